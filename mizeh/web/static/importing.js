// Bringing files in: the first screen, the place to drop them, and the import's progress.
import { call } from "./api.js";
import { busy, failure, fill, h, openDialog } from "./dom.js";
import { say } from "./wording.js";

/** Each file of a dropped entry, with its path inside the dropped folder. */
async function filesIn(entry) {
  if (entry.isFile) return [[await new Promise((...settle) => entry.file(...settle)), entry.fullPath.slice(1)]];
  const reader = entry.createReader(), found = [];
  for (;;) {
    const batch = await new Promise((...settle) => reader.readEntries(...settle));
    if (!batch.length) return found;
    for (const inner of batch) found.push(...(await filesIn(inner)));
  }
}

async function importFiles(listing, refresh) {
  const form = new FormData(document.querySelector("form.options") ?? undefined);
  const title = h("span", {}, say("import.working")), bar = h("progress"), step = h("div", {}, busy());
  const body = h("div.body", {}, bar, step);
  const dialog = openDialog("small", title, body);
  const showProgress = ({ progress }) => {
    Object.assign(bar, { max: progress.total || 1, value: progress.done });
    fill(step, busy(progress.step));
  };
  try {
    for (const [file, path] of await listing) form.append("file", file, path);
    const { outcome, notes, problems } = await call("import", form, showProgress);
    fill(title, say(problems.length ? "import.problems" : "import.done"));
    fill(body,
      h("p.outcome", { dir: "auto", role: "status" }, outcome),
      problems.map((message) => failure({ message })),
      notes.map((note) => h("p.muted", { dir: "auto" }, note)));
  } catch (error) {
    fill(title, say("import.problems"));
    fill(body, failure(error));
  }
  const goOn = h("button.primary", { onclick: () => dialog.close() }, say("import.go_on"));
  body.append(h("div.actions", {}, goOn));
  // It may have been closed while the import ran, and the outcome must still be seen.
  if (!dialog.open) {
    document.body.append(dialog);
    dialog.showModal();
  }
  goOn.focus();
  dialog.addEventListener("close", refresh);
}

export function acceptDrops(refresh) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const showTarget = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), showTarget(true)));
  addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    // A file that is dragged from another program has no entry on disk.
    const lists = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry(), file = item.getAsFile();
      return entry ? filesIn(entry) : [[file, file.name]];
    });
    importFiles(Promise.all(lists).then((all) => all.flat()), refresh);
  });
}

export function dropZone(refresh) {
  const chosen = () => importFiles([...picker.files].map((file) => [file, file.name]), refresh);
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: chosen });
  const field = (key, control) => h("label", {}, say(key), control);
  const order = (value) => h("option", { value }, say(`import.order.${value}`));
  return h("section.drop", {},
    h("strong", {}, say("import.drop")),
    h("p.muted", {}, say("import.kinds")),
    h("button.primary", { onclick: () => picker.click() }, say("import.choose")),
    picker,
    h("details", {},
      h("summary.muted", {}, say("import.options")),
      h("form.options", { onsubmit: (event) => event.preventDefault() },
        field("import.me", h("input", { name: "me", dir: "auto" })),
        field("import.order", h("select", { name: "date_order" }, ["auto", "dmy", "mdy"].map(order))),
        field("import.key", h("input", { name: "key", dir: "ltr", autocomplete: "off", spellcheck: "false" })))));
}

export const welcome = (refresh) =>
  h("section.welcome", {},
    h("h2", {}, say("welcome.title")),
    h("p.muted", {}, say("welcome.lead")),
    h("ol.card", {}, say("welcome.steps").split("\n").map((step, i) => h("li", {}, h("span.number", {}, i + 1), step))),
    dropZone(refresh));
