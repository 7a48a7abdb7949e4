// Bringing files in: the first screen, the place to drop them, and the import's progress.
import { call } from "./api.js";
import { backlog, progressBar, readMedia, reported } from "./backlog.js";
import { failure, fill, h, openDialog } from "./dom.js";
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

/** The options, filled in as `chosen` has them. */
function options(chosen, ...buttons) {
  const field = (key, control) => h("label", {}, say(key), control);
  const text = (name, attributes) => h("input", { name, value: chosen.get(name), ...attributes });
  const choice = (name, key, values) =>
    field(key, h("select", { name }, values.map((value) => h("option", { value, selected: value === chosen.get(name) }, say(`${key}.${value}`)))));
  return h("details", {},
    h("summary.muted", {}, say("import.options")),
    h("form.options", { onsubmit: (event) => event.preventDefault() },
      field("import.me", text("me", { dir: "auto" })),
      choice("date_order", "import.order", ["auto", "dmy", "mdy"]),
      choice("kind", "import.kind", ["auto", "chat", "document", "contacts"]),
      field("import.key", text("key", { dir: "ltr", autocomplete: "off", spellcheck: "false" })),
      h("label.ticked", {}, h("input", { type: "checkbox", name: "restore", checked: chosen.has("restore") }), say("import.restore")),
      buttons));
}

function importFiles(listing, refresh) {
  const title = h("span"), body = h("div.body");
  const dialog = openDialog("small", title, body);
  const goOn = h("button.primary", { onclick: () => dialog.close() }, say("import.go_on"));
  const again = h("button", { onclick: () => send(again.form) }, say("import.again"));
  let failed = [];

  /** A kind that is chosen after a failure is meant for what failed. The rest would be imported twice, as two kinds. */
  async function filesFor(form) {
    const files = await listing, named = files.filter(([, path]) => failed.some((name) => `${name}/`.startsWith(`${path}/`)));
    return form.get("kind") !== "auto" && named.length ? named : files;
  }

  async function send(optionsForm) {
    const form = new FormData(optionsForm ?? undefined), [bar, showProgress] = progressBar();
    dialog.removeEventListener("close", refresh);
    fill(title, say("import.working"));
    fill(body, bar);
    try {
      for (const [file, path] of await filesFor(form)) {
        form.append("modified", file.lastModified);
        form.append("file", file, path);
      }
      const result = await call("import", form, showProgress);
      if (result.failed.length) failed = result.failed;
      fill(title, say(result.problems.length ? "import.problems" : "import.done"));
      fill(body, h("p.outcome", { role: "status" }, result.outcome), reported(result), backlog());
      if (result.has_unread_media) readMedia();
    } catch (error) {
      fill(title, say("import.problems"));
      fill(body, failure(error));
    }
    body.append(options(form, again), h("div.actions", {}, goOn));
    // It may have been closed while the import ran, and the outcome must still be seen.
    if (!dialog.open) {
      document.body.append(dialog);
      dialog.showModal();
    }
    goOn.focus();
    dialog.addEventListener("close", refresh);
  }

  send(document.querySelector(".drop form.options"));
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
  function picker(selector, key, attributes) {
    const input = h("input", { type: "file", hidden: true, ...attributes, onchange: chosen });
    function chosen() {
      importFiles([...input.files].map((file) => [file, file.webkitRelativePath || file.name]), refresh);
      input.value = "";
    }
    return [h(selector, { onclick: () => input.click() }, say(key)), input];
  }
  return h("section.drop", {},
    h("strong", {}, say("import.drop")),
    h("p.muted", {}, say("import.kinds")),
    h("div.chips", {},
      picker("button.primary", "import.choose", { multiple: true }),
      picker("button", "import.choose_folder", { webkitdirectory: true })),
    options(new FormData()));
}

export const welcome = (refresh) =>
  h("section.welcome", {},
    h("h2", {}, say("welcome.title")),
    h("p.muted", {}, say("welcome.lead")),
    h("ol.card", {}, say("welcome.steps").split("\n").map((step, i) => h("li", {}, h("span.number", {}, i + 1), step))),
    dropZone(refresh));
