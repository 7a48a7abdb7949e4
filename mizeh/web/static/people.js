// The directory: looking someone up, and correcting who is who.
import { call } from "./api.js";
import { dotted, failure, fill, h, load, openDialog, own, paged } from "./dom.js";
import { offerToForget } from "./forgetting.js";
import { say } from "./wording.js";

const TYPING_MILLISECONDS = 150;

const summary = (person) =>
  h("span.lines", {},
    h("strong", {}, own(person.name)),
    h("span.muted", {}, dotted(
      person.is_owner && say("people.you"), ...person.names.slice(1), ...person.phones,
      person.messages && say("count.messages", { count: person.messages }),
      person.documents && say("count.documents", { count: person.documents }),
      ...person.groups.slice(0, 2))));

/** A handler that makes one correction, and shows in `place` why it could not. */
const correcting = (place, action, given, then) => (event) => {
  event.preventDefault();
  call(action, given(new FormData(event.target.closest("form") ?? undefined))).then(then, (error) => fill(place, failure(error)));
};

function openPerson({ id, name }, refresh) {
  const body = h("div.body"), trouble = h("div");
  const dialog = openDialog("small", own(name), body);
  const aliased = () => show().then(() => body.querySelector("input").focus());
  const forget = () => (dialog.close(), offerToForget("person", id, name, refresh));
  const chip = (alias) =>
    h("button.chip", { "aria-label": say("people.remove", { name: alias }), onclick: correcting(trouble, "unalias", () => ({ alias }), aliased) },
      own(alias), " ×");
  const part = (one, canSplit) =>
    h("label.part", {},
      canSplit && h("input", { type: "checkbox", name: "part", value: one.id }),
      h("span.lines", {}, h("span", {}, own(one.name)), h("span.muted", {}, dotted(say(`part.${one.kind}`), one.chat, ...one.identifiers))));
  const addAlias = correcting(trouble, "alias", (form) => ({ id, alias: form.get("alias") }), aliased);
  const split = correcting(trouble, "split", (form) => ({ id, parts: form.getAll("part") }), () => dialog.close());

  const show = () => load(body, async () => {
    const { parts, aliases } = await call("person", { id }), canSplit = parts.length > 1;
    const splitButton = h("button", { type: "submit", disabled: true }, say("people.split"));
    const ticked = (event) => (splitButton.disabled = [0, parts.length].includes(event.currentTarget.querySelectorAll(":checked").length));
    return [
      h("h3", {}, say("people.aliases")),
      h("div.chips", {}, aliases.map(chip)),
      h("form.inline", { onsubmit: addAlias },
        h("input", { name: "alias", dir: "auto", required: true, autocomplete: "off", placeholder: say("people.alias"), "aria-label": say("people.alias") }),
        h("button", { type: "submit" }, say("people.add"))),
      h("h3", {}, say("people.parts")),
      h("form", { onsubmit: split, onchange: ticked },
        canSplit && h("p.muted", {}, say("people.split_hint")),
        parts.map((one) => part(one, canSplit)),
        h("div.actions", {}, h("button.plain.warning", { onclick: forget }, say("forget.person")), canSplit && splitButton)),
      fill(trouble),
    ];
  });
  show();
  dialog.addEventListener("close", refresh);
}

export async function peopleView() {
  const suggestions = h("div"), list = h("div"), trouble = h("div");
  const label = say("people.search");
  const input = h("input", { type: "search", dir: "auto", placeholder: label, "aria-label": label, "data-first": true });
  const complain = (error) => fill(trouble, failure(error));
  const refresh = () => read().catch(complain);
  const row = (person) => h("li", {}, h("button.person", { onclick: () => openPerson(person, refresh) }, summary(person)));
  let people = [], typing;

  async function lookUp() {
    const name = input.value.trim();
    const meant = name ? await call("lookup", { name }) : [];
    if (name !== input.value.trim()) return;
    const fits = (person) => meant.includes(person.id) || [...person.names, ...person.phones].join("\n").toLowerCase().includes(name.toLowerCase());
    fill(list, people.length ? paged(people.filter(fits), row) : h("p.muted", {}, say("people.none")));
  }

  async function read() {
    const directory = await call("people");
    const byId = new Map((people = directory.people).map((person) => [person.id, person]));
    const suggestion = (ids) =>
      h("li", {}, ids.map((id) => summary(byId.get(id))),
        h("button", { onclick: correcting(trouble, "merge", () => ({ ids }), refresh) }, say("people.merge")));
    fill(suggestions, directory.merges.length > 0 && [h("h3", {}, say("people.suggested")), paged(directory.merges, suggestion)]);
    fill(trouble);
    await lookUp();
    if (document.activeElement === document.body) input.focus({ preventScroll: true });
  }

  input.addEventListener("input", () => {
    clearTimeout(typing);
    suggestions.hidden = Boolean(input.value.trim());
    typing = setTimeout(() => lookUp().catch(complain), TYPING_MILLISECONDS);
  });
  await read();
  return [h("h2", {}, say("nav.people")), input, trouble, suggestions, list];
}
