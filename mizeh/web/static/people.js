// The directory: looking someone up, and the people who may be one.
import { call } from "./api.js";
import { Corrections } from "./correcting.js";
import { failure, fill, h, paged } from "./dom.js";
import { lookingUp, openPerson, summary } from "./person.js";
import { say } from "./wording.js";

export async function peopleView() {
  const suggestions = h("div"), list = h("div"), trouble = h("div");
  const complain = (error) => fill(trouble, failure(error));
  const refresh = () => read().catch(complain);
  const corrections = new Corrections(refresh);
  let people = [];

  const row = (person) => h("li", {}, h("button.person", { onclick: () => openPerson(person, people, corrections, refresh) }, summary(person)));
  const { input, lookUp } = lookingUp(say("people.search"), () => people, complain, (found, name) => {
    suggestions.hidden = Boolean(name);
    fill(list, people.length ? paged(found, row) : h("p.muted", {}, say("people.none")));
  });
  input.dataset.first = "";

  function suggestion(pair) {
    const ids = pair.map((person) => person.id), names = pair.map((person) => person.name);
    const button = (action, label) =>
      h("button", { onclick: () => corrections.make(action, { ids }, names).then((made) => made && refresh()) }, say(label));
    return h("li.pair", {}, pair.map(summary),
      h("div.actions", {}, button("dismissmerge", "people.dismiss"), button("merge", "people.merge")));
  }

  async function read() {
    const directory = await call("people");
    const byId = new Map((people = directory.people).map((person) => [person.id, person]));
    const pairs = directory.merges.map((ids) => ids.map((id) => byId.get(id)));
    fill(suggestions, pairs.length > 0 && [h("h3", {}, say("people.suggested")), paged(pairs, suggestion)]);
    fill(trouble);
    await lookUp();
    if (document.activeElement === document.body) (corrections.undoButton ?? input).focus({ preventScroll: true });
  }

  await read();
  return [h("h2", {}, say("nav.people")), input, h("div.notices", {}, corrections.notice), trouble, suggestions, list];
}
