// The model that is on, those that could be, the chats kept from it, and the lists that it keeps.
import { call } from "./api.js";
import { dotted, failure, fill, h, load, own } from "./dom.js";
import { chooseChats, connect, connectAgain, readChats, testModel } from "./model_steps.js";
import { say } from "./wording.js";

const section = (key, ...content) => h("section", {}, h("h3", {}, say(key)), content);
const buttons = (...all) => h("div.chips", {}, all);

/** A button for a change that asks nothing. */
function atOnce(key, action, refresh) {
  const place = h("div.at-once");
  const onclick = () => call(action).then(refresh, (error) => fill(place, failure(error)));
  return [h("button", { onclick }, say(key)), place];
}

function optionsIn(place, held, refresh) {
  return load(place, async () => {
    const { missing, options } = await call("modeloptions");
    const row = (option) => h("li", {}, h("button.choice", { onclick: () => connect(option, held, refresh) }, option.label));
    const lookAgain = () => optionsIn(place, held, refresh).then(() => place.querySelector("button").focus());
    return section("model.choose",
      missing.map((text) => h("p", {}, text)),
      h("ul.rows.card", {}, options.map(row)),
      buttons(h("button.plain", { onclick: lookAgain }, say("model.look_again"))));
  });
}

const whenOff = (held, refresh) =>
  h("section.card.status", { tabindex: -1, "data-first": true },
    h("h3", {}, say("model.none")),
    h("p", {}, say("model.why")),
    held.was && buttons(h("button.primary", { onclick: () => connectAgain(held, refresh) }, say("model.on_again"), " ", own(held.was))));

function whenOn(held, options, refresh) {
  const another = () => optionsIn(options, held, refresh).then(() => options.querySelector("button").focus());
  return h("section.card.status", { tabindex: -1, "data-first": true },
    h("h3", {}, say("model.is_on"), " ", own(held.on.name)),
    h("p", {}, held.on.privacy),
    buttons(
      h("button", { onclick: () => testModel(held.on) }, say("model.test")),
      atOnce("model.off", "modeloff", refresh),
      h("button", { onclick: another }, say("model.another"))));
}

function keptChats(held, refresh) {
  const titles = held.chats.filter((chat) => chat.is_kept).map((chat) => chat.title);
  return section("model.kept",
    h("p", {}, titles.length ? dotted(...titles) : say("model.kept.none")),
    held.unknown_chats.length > 0 && failure({ message: say("model.kept.unknown", { names: held.unknown_chats.join(", ") }) }),
    buttons(h("button", { onclick: () => chooseChats(held, refresh) }, say("model.kept.choose"))));
}

const lists = (held, refresh) =>
  section("model.lists",
    h("p.muted", {}, say("model.lists.why")),
    h("p", {}, say(`model.lists.${held.notes}`)),
    buttons(
      h("button", { onclick: () => readChats(false, refresh) }, say("model.lists.read")),
      h("button", { onclick: () => readChats(true, refresh) }, say("model.lists.read_all")),
      held.notes === "on" && atOnce("model.lists.stop", "modelstopreading", refresh)));

export async function modelView(refresh) {
  const held = await call("model"), options = h("div");
  if (!held.on) optionsIn(options, held, refresh);
  return [
    h("h2", {}, say("nav.model")),
    held.overrides.map((text) => h("p.heads-up", {}, text)),
    held.on ? whenOn(held, options, refresh) : whenOff(held, refresh),
    options,
    held.chats.length + held.unknown_chats.length > 0 && keptChats(held, refresh),
    held.on && held.chats.length > 0 && lists(held, refresh),
  ];
}
