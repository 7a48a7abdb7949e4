// What can be done with plans, requests and promises: closing one, and saving the plans as a calendar.
import { call } from "./api.js";
import { failure, fill, h } from "./dom.js";
import { say } from "./wording.js";

const SECONDS_TO_SAVE = 60;
const changes = new EventTarget();
const isSame = (one, other) =>
  one.sort === other.sort && one.day === other.day && ["messages", "documents"].some((ids) => one[ids].some((id) => other[ids].includes(id)));

/** A source with Done and Dismiss, if it stands for an entry of a list. */
export function closable(source, { entry, is_closed: isClosed }, language) {
  if (!entry) return source;
  const buttons = h("div.closing"), trouble = h("div"), whole = h("div.entry", {}, source, buttons, trouble);
  const button = (key, closes) => {
    const label = say(key, {}, language);
    return h("button.plain", { "aria-label": `${label}: ${entry.words}`, onclick: () => change(closes) }, label);
  };
  function show(closed) {
    whole.classList.toggle("closed", closed);
    fill(trouble);
    fill(buttons, closed
      ? [h("span.muted", {}, say("entry.closed", {}, language)), button("entry.undo", false)]
      : [button("entry.done", true), button("entry.dismiss", true)]);
  }
  async function change(closes) {
    try {
      await call("close", { ...entry, is_closed: closes });
      changes.dispatchEvent(new CustomEvent("change", { detail: { entry, closes } }));
      buttons.querySelector("button").focus();
    } catch (error) {
      fill(trouble, failure(error));
    }
  }
  // The brief and a list below it can hold the same entry.
  changes.addEventListener("change", function follow({ detail }) {
    if (!whole.isConnected) changes.removeEventListener("change", follow);
    else if (isSame(entry, detail.entry)) show(detail.closes);
  });
  show(isClosed);
  return whole;
}

export function calendarButton(language) {
  const outcome = h("span.muted", { role: "status" });
  async function save() {
    try {
      const { text, plans } = await call("calendar");
      if (text.includes("BEGIN:VEVENT")) {
        const href = URL.createObjectURL(new Blob([text], { type: "text/calendar" }));
        h("a", { href, download: "plans.ics" }).click();
        setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_SAVE * 1000);
      }
      fill(outcome, say(plans ? "calendar.saved" : "calendar.none", { count: plans }, language));
    } catch (error) {
      fill(outcome, failure(error));
    }
  }
  return h("span.calendar", {}, h("button.chip", { onclick: save }, say("calendar.save", {}, language)), outcome);
}
