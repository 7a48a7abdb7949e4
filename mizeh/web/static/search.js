// Searching and browsing, over the look-up that a model uses too.
import { call } from "./api.js";
import { dotted, failure, fill, h, load, own, paged } from "./dom.js";
import { drawItem } from "./excerpt.js";
import { openReader } from "./reader.js";
import { day, say } from "./wording.js";

const TABS = ["", "link", "file", "photo", "voice"], PAGE = 20;
const BLANK = { text: "", exact: false, newest: false, chat: "", person: "", since: "", until: "", has: "" };
const NARROWING = ["chat", "person", "since", "until"];
// Not in the address, which the browser would keep in its history.
let wanted = { ...BLANK };

export function searchFor(text) {
  wanted = { ...BLANK, text };
  location.hash = "#search";
}

function markedWords({ text, exact }) {
  const words = (exact ? [text.trim()] : text.match(/[\p{L}\p{N}]{3,}/gu) ?? []).filter(Boolean);
  return words.length ? new RegExp(`(${words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|")})`, "i") : null;
}

/** Of an exchange, the hits and the line on either side of each. Under a tab, whatever is of its sort. */
function worthShowing(items, { has }) {
  const isOfSort = (item) => (has === "link" ? /https?:|www\./.test(item.text) : item.media);
  const ofSort = has ? items.filter(isOfSort) : [];
  const near = (item, i) => item.is_hit || ofSort.includes(item) || (!ofSort.length && (items[i - 1]?.is_hit || items[i + 1]?.is_hit));
  return items.filter(near).filter((item) => item.text || item.time);
}

function result(page, given) {
  const items = page.messages ?? page.lines, hit = items.find((item) => item.is_hit) ?? items[0];
  const shown = worthShowing(items, given), marked = markedWords(given);
  const draw = (item) => {
    const element = drawItem(item, page, marked);
    element.classList.toggle("hit", item.is_hit && Boolean(given.text));
    element.addEventListener("click", ({ target }) => target.closest("a, button, input") || String(getSelection()) || openReader(item.id));
    return element;
  };
  return h("article.card.result", {},
    h("button.opens", { onclick: () => openReader(hit.id) },
      h("span.lines", {}, h("strong", {}, own(page.title)), h("span.muted", {}, dotted(page.sender, day(hit.time ?? page.time))))),
    h(`div.${page.kind}`, {}, shown.map(draw)));
}

async function results(given) {
  if (given.since && given.until && given.since > given.until) return failure({ message: say("search.backwards") });
  // A list with no words starts at the newest, unless it is to start from a day.
  const newest = given.newest || !(given.text || given.since);
  const asked = { ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)), newest, limit: PAGE };
  const list = h("div.found"), edge = h("div");
  function extend(page) {
    const cards = page.exchanges.map((exchange) => result(exchange, given));
    const more = () => load(edge, async () => {
      const before = list.children.length, button = extend(await call("search", { given: { ...asked, offset: page.next_offset } }));
      list.children[before]?.querySelector("button").focus();
      return button;
    });
    list.append(...cards);
    return page.next_offset !== null && h("button.more", { onclick: more }, say("more"));
  }
  const first = await call("search", { given: asked });
  const tally = first.total ? say(first.is_total_cut ? "search.found_more" : "search.found", { count: first.total }) : say("no_match");
  return [
    h("div.tally", {},
      h("p.muted", { role: "status" }, tally, first.total > 0 && first.unmatched.length > 0 && [" · ", say("search.unmatched"), " ", dotted(...first.unmatched)]),
      given.chat && h("button.chip", { onclick: () => openReader(given.chat, given.since) }, say("search.read_chat"))),
    list, fill(edge, extend(first)),
  ];
}

const chatRow = ({ opens_at: id, title, messages, newest }) =>
  h("li", {}, h("button.opens", { onclick: () => openReader(id) },
    h("span.lines", {}, h("strong", {}, own(title)), h("span.muted", {}, dotted(say("count.messages", { count: messages }), day(newest))))));

/** Namesakes are told apart by a number, a group or how much they wrote. */
function personChoices(people) {
  const named = Object.groupBy(people, (person) => person.name);
  const apart = (person) => person.phones[0] ?? person.groups[0] ?? say("count.messages", { count: person.messages });
  return people.map((person) => [`person:${person.id}`, named[person.name].length > 1 ? `${person.name} (\u2068${apart(person)}\u2069)` : person.name]);
}

export async function searchView() {
  const { chats, people } = await call("choices");
  const choices = { chat: chats.map((chat) => [chat.opens_at, chat.title]), person: personChoices(people) };
  for (const [name, rows] of Object.entries(choices)) if (!rows.some(([id]) => id === wanted[name])) wanted[name] = "";
  const shown = h("div");
  const field = (name, control) => h("label.muted", {}, say(`search.${name}`), control);
  const tick = (name) => h("label", {}, h("input", { type: "checkbox", name }), say(`search.${name}`));
  const select = (name) => field(name, h("select", { name },
    h("option", { value: "" }, say("search.any")),
    choices[name].toSorted(([, a], [, b]) => a.localeCompare(b)).map(([value, label]) => h("option", { value }, label))));
  const tabs = TABS.map((has) => h("button", { onclick: () => run({ has }) }, say(`search.has.${has}`)));
  const label = say("search.words");
  const form = h("form.filters", { role: "search", onsubmit: (event) => (event.preventDefault(), run()), onchange: ({ target }) => target.name === "text" || run() },
    h("div.words", {},
      h("input", { type: "search", name: "text", dir: "auto", placeholder: label, "aria-label": label, autocomplete: "off", "data-first": true }),
      h("button.primary", { type: "submit" }, say("search.go"))),
    h("div.ticks", {}, tick("exact"), tick("newest")),
    h("details", { open: NARROWING.some((name) => wanted[name]) },
      h("summary", {}, say("search.narrow")),
      h("div.narrowing", {}, select("chat"), select("person"), ["since", "until"].map((name) => field(name, h("input", { type: "date", name, max: "9999-12-31" })))),
      h("button.plain", { onclick: () => show((wanted = { ...BLANK })) }, say("search.clear"))),
    h("div.tabs", { role: "group", "aria-label": say("search.sort") }, tabs));
  const controls = [...form.elements].filter((control) => control.name);
  const valueKey = (control) => (control.type === "checkbox" ? "checked" : "value");

  function show() {
    // Setting a date that is being typed would move its cursor.
    for (const control of controls) if (control[valueKey(control)] !== wanted[control.name]) control[valueKey(control)] = wanted[control.name];
    tabs.forEach((tab, i) => (tab.ariaPressed = TABS[i] === wanted.has));
    // A place of its own, so that a slow search cannot draw over the next one.
    const place = h("div.results"), given = { ...wanted, text: wanted.text.trim() };
    fill(shown, place);
    if (["text", "has", ...NARROWING].some((name) => given[name])) load(place, () => results(given));
    else fill(place, chats.length ? [h("h3", {}, say("search.chats")), paged(chats, chatRow)] : h("p.muted", {}, say("search.empty")));
  }

  function run(changes = {}) {
    wanted = { ...wanted, ...Object.fromEntries(controls.map((control) => [control.name, control[valueKey(control)]])), ...changes };
    show();
  }

  show();
  return [form, shown];
}
