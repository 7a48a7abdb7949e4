// One person: their aliases, their parts, and whoever else is the same person.
import { call } from "./api.js";
import { dotted, failure, fill, h, load, openDialog, own } from "./dom.js";
import { offerToForget } from "./forgetting.js";
import { say } from "./wording.js";

const TYPING_MILLISECONDS = 150, OTHERS_SHOWN = 8, LONGEST_NAME = 200;

export const summary = (person) =>
  h("span.lines", {},
    h("strong", {}, own(person.name)),
    h("span.muted", {}, dotted(
      person.is_owner && say("people.you"), ...person.names.slice(1), ...person.phones,
      person.messages && say("count.messages", { count: person.messages }),
      person.documents && say("count.documents", { count: person.documents }),
      ...person.groups.slice(0, 2))));

const nameBox = (label, attributes) =>
  h("input", { dir: "auto", maxlength: LONGEST_NAME, autocomplete: "off", placeholder: label, "aria-label": label, ...attributes });

/** A box for a name. `draw` gets those of `everyone()` whom it can mean, and the name. */
export function lookingUp(label, everyone, complain, draw) {
  let typing;
  const input = nameBox(label, { type: "search" });
  async function lookUp() {
    const name = input.value.trim();
    const meant = name ? await call("lookup", { name }) : [];
    if (name !== input.value.trim()) return;
    const fits = (person) => meant.includes(person.id) || [...person.names, ...person.phones].join("\n").toLowerCase().includes(name.toLowerCase());
    draw(everyone().filter(fits), name);
  }
  input.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => lookUp().catch(complain), TYPING_MILLISECONDS);
  });
  return { input, lookUp };
}

const submitted = (handle) => (event) => {
  event.preventDefault();
  handle(new FormData(event.target));
};

function aliasing(id, aliases, corrections, redraw) {
  const input = nameBox(say("people.alias"), { name: "alias", required: true }), question = h("div");
  const keep = () => (fill(question), input.focus());
  async function add(alias, taken_from = []) {
    const result = await corrections.make("alias", { id, alias, taken_from }, [alias]);
    if (!result?.holders) return result && redraw();
    const cancel = h("button", { onclick: keep }, say("cancel"));
    fill(question, h("div.moving", { role: "alert" },
      h("p", {}, say("people.held"), " ", h("strong", {}, dotted(...result.holders))),
      h("div.actions", {}, cancel, h("button.primary", { onclick: () => add(alias, result.holders) }, say("people.move")))));
    cancel.focus();
  }
  const remove = async (alias) => (await corrections.make("unalias", { alias }, [alias])) && redraw();
  const chip = (alias) =>
    h("button.chip", { "aria-label": say("people.remove", { name: alias }), onclick: () => remove(alias) }, own(alias), " ×");
  return [
    h("h3", {}, say("people.aliases")),
    h("div.chips", {}, aliases.map(chip)),
    h("form.inline", { onsubmit: submitted((form) => add(form.get("alias"))) }, input, h("button", { type: "submit" }, say("people.add"))),
    question,
  ];
}

function splitting(id, { parts, aliases }, makeAndClose) {
  const canSplit = parts.length > 1;
  const tickable = (name, value, ...content) => h("label.part", {}, canSplit && h("input", { type: "checkbox", name, value }), content);
  const part = (one) => tickable("part", one.id,
    h("span.lines", {}, h("span", {}, own(one.name)), h("span.muted", {}, dotted(say(`part.${one.kind}`), one.chat, ...one.identifiers))));
  const button = h("button", { type: "submit", disabled: true }, say("people.split"));
  const going = h("div", { hidden: true },
    h("p.muted", {}, say("people.split_aliases")), aliases.map((alias) => tickable("going", alias, own(alias))));
  function ticked(event) {
    button.disabled = [0, parts.length].includes(new FormData(event.currentTarget).getAll("part").length);
    going.hidden = button.disabled || !aliases.length;
  }
  function split(form) {
    const leaving = parts.filter((one) => form.getAll("part").includes(String(one.id)));
    const given = { id, parts: leaving.map((one) => one.id), aliases: form.getAll("going") };
    makeAndClose("split", given, new Set(leaving.map((one) => one.name)));
  }
  return [
    h("h3", {}, say("people.parts")),
    h("form", { onsubmit: submitted(split), onchange: ticked },
      canSplit && h("p.muted", {}, say("people.split_hint")),
      parts.map(part),
      canSplit && [going, h("div.actions", {}, button)]),
  ];
}

function merging(person, people, makeAndClose) {
  const found = h("div"), others = people.filter((other) => other.id !== person.id);
  const merge = (other) => makeAndClose("merge", { ids: [person.id, other.id] }, [person.name, other.name]);
  const row = (other) =>
    h("li", {}, summary(other),
      h("button", { "aria-label": say("people.merge_with", { name: other.name }), onclick: () => merge(other) }, say("people.merge")));
  const listed = (fitting) =>
    fitting.length ? h("ul.rows.card", {}, fitting.slice(0, OTHERS_SHOWN).map(row)) : h("p.muted", {}, say("no_match"));
  const { input } = lookingUp(say("people.same_search"), () => others, (error) => fill(found, failure(error)),
    (fitting, name) => fill(found, name && listed(fitting)).scrollIntoView({ block: "nearest" }));
  return others.length > 0 && [h("h3", {}, say("people.same")), input, found];
}

/** `refresh` draws the view behind it. */
export function openPerson(person, people, corrections, refresh) {
  const { id, name } = person, notices = h("div.notices"), body = h("div.body");
  const dialog = openDialog("small", own(name), notices, body);
  const forget = () => (dialog.close(), offerToForget("person", id, name, refresh));
  const makeAndClose = async (...correction) => (await corrections.make(...correction)) && dialog.close();
  const mayBeOwner = person.messages > 0 && !people.some((one) => one.is_owner);
  const redraw = () => show().then(() => body.querySelector("input")?.focus());
  const show = () => load(body, async () => {
    const details = await call("person", { id });
    return [
      mayBeOwner && h("button", { onclick: () => makeAndClose("owner", { id }) }, say("people.this_is_me")),
      aliasing(id, details.aliases, corrections, redraw),
      splitting(id, details, makeAndClose),
      merging(person, people, makeAndClose),
      h("div.actions", {}, h("button.plain.warning", { onclick: forget }, say("forget.person"))),
    ];
  });
  corrections.lendTo(dialog, notices, redraw);
  show();
  dialog.addEventListener("close", refresh);
}
