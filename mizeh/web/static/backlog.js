// The media that waits to be read, and the text that waits to be embedded.
// There is one panel, which moves between the import's dialog and the Sources view, so its work goes on in any view.
import { call } from "./api.js";
import { busy, failure, fill, h } from "./dom.js";
import { say } from "./wording.js";

const told = h("div"), controls = h("div.chips");
const panel = h("section.backlog", { tabindex: -1, hidden: true }, told, controls);
let running = null, downloads = [], hasMoreToRead = false;

/** The lines of a report. They take the page's direction, since many start with a file's name. */
export const reported = ({ problems = [], notes = [] }) => [
  problems.map((problem) => h("div.failure", { role: "alert" }, h("p", {}, problem))),
  notes.map((note) => h("p.muted", {}, note)),
];

/** A bar, and the function that moves it. */
export function progressBar() {
  const bar = h("progress", { "aria-label": say("progress") }), step = busy(), count = h("span.muted");
  function showProgress({ progress: { step: name, done, total } }) {
    total ? Object.assign(bar, { max: total, value: done }) : bar.removeAttribute("value");
    if (step.textContent !== name) fill(step, name);
    fill(count, total > 1 && say("progress.count", { done, total }));
  }
  return [h("div.progress", {}, step, bar, count), showProgress];
}

/** The keyboard stays in the panel when the button that it was on goes. */
function offer(...buttons) {
  const hadFocus = controls.contains(document.activeElement);
  fill(controls, buttons);
  if (hadFocus) panel.focus();
  panel.hidden = !told.children.length && !controls.children.length;
}

async function offerWhatWaits() {
  const { unread, failed, to_embed } = await call("backlog").catch(() => ({}));
  if (running) return;
  const button = (selector, key, values, onclick) => h(selector, { onclick }, say(`backlog.${key}`, values));
  offer(
    unread > 0 && downloads.map(({ model, megabytes }) => button("button.primary", "download", { megabytes }, () => readMedia({ agreed: [model] }))),
    unread > 0 && !downloads.length && button("button", "read", { count: unread }, () => readMedia()),
    failed > 0 && button("button", "retry", { count: failed }, () => readMedia({ retry: true })),
    to_embed > 0 && button("button", "embed", {}, () => run("embed")));
}

async function run(name, given) {
  const [bar, showProgress] = progressBar(), { signal } = (running = new AbortController());
  fill(told, bar);
  offer(h("button", { onclick: () => running?.abort() }, say("backlog.stop")));
  downloads = [];
  try {
    const result = await call(name, given, showProgress, signal);
    downloads = result.downloads ?? [];
    fill(told, h("p.summary", { role: "status" }, result.outcome), reported(result));
  } catch (error) {
    fill(told, signal.aborted ? h("p.summary", { role: "status" }, say("backlog.stopped")) : failure(error));
  }
  const goesOn = hasMoreToRead && !signal.aborted;
  running = null;
  hasMoreToRead = false;
  await (goesOn ? readMedia() : offerWhatWaits());
}

export function readMedia(given = {}) {
  if (running) hasMoreToRead = true;
  else return run("readmedia", given);
}

/** An earlier report stays only while it explains a download that is offered. */
export function backlog() {
  if (!running && !downloads.length) fill(told);
  offerWhatWaits();
  return panel;
}
