// The frame: navigation, the state of the connection, and the current view.
import { connection } from "./api.js";
import { askView } from "./ask.js";
import { watchDialogs } from "./dialogs.js";
import { fill, h, load } from "./dom.js";
import { acceptDrops } from "./importing.js";
import { modelView } from "./model.js";
import { peopleView } from "./people.js";
import { searchView } from "./search.js";
import { sourcesView } from "./sources.js";
import { directionOf, language, say, switchLanguage } from "./wording.js";

const VIEWS = { ask: askView, search: searchView, people: peopleView, sources: sourcesView, model: modelView };
const tabs = Object.keys(VIEWS).map((name) => h("a", { href: `#${name}` }, say(`nav.${name}`)));
const banner = h("p.banner", { role: "alert", hidden: true });
const main = h("main");
let leaving = new AbortController();

async function show() {
  const name = Object.keys(VIEWS).find((one) => location.hash === `#${one}`) ?? "ask";
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  // A place of its own, so that a slow view cannot draw over the next one.
  const place = h(`div.view.${name}`);
  leaving.abort();
  leaving = new AbortController();
  fill(main, place);
  await load(place, () => VIEWS[name](show, leaving.signal));
  place.querySelector("[data-first]")?.focus({ preventScroll: true });
  // A new tab opens on the brief, and a reload returns to the conversation.
  if (sessionStorage.getItem("has_asked")) place.querySelector(".turn:last-child")?.scrollIntoView();
}

for (const state of ["stopped", "locked"]) {
  connection.addEventListener(state, () => (fill(banner, say(state)).hidden = false));
}
connection.addEventListener("reached", () => (banner.hidden = true));
addEventListener("hashchange", show);
acceptDrops(show);
watchDialogs();

Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
fill(document.body,
  h("header.top", {},
    h("h1", {}, h("img", { src: "/static/icon.svg", alt: "" }), h("span", {}, "Mizeh")),
    h("nav", {}, tabs),
    h("button.plain", { onclick: switchLanguage }, say("other_language"))),
  banner,
  main);
show();
