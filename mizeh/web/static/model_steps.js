// The dialogs of the model's view. Closing one stops its work, and nothing is saved before its last step.
import { call } from "./api.js";
import { busy, failure, fill, h, openDialog, own } from "./dom.js";
import { say } from "./wording.js";

const paragraphs = (texts) => texts.map((text) => h("p", {}, text));

class Steps {
  #stopping = new AbortController();
  #body = h("div.body");
  #foot = h("div.actions");

  constructor(title) {
    this.dialog = openDialog("small", title, this.#body, this.#foot);
    this.dialog.classList.add("model-steps");
    // A stray click beside it must not end a long download.
    this.dialog.setAttribute("closedby", "closerequest");
    this.dialog.addEventListener("close", () => this.#stopping.abort());
  }

  closer(key, selector = "button") {
    return h(selector, { onclick: () => this.dialog.close() }, say(key));
  }

  /** The focus goes to the first field, or else to the first button, which is never a yes. */
  show(content, ...buttons) {
    fill(this.#body, content);
    fill(this.#foot, buttons);
    (this.#body.querySelector(".field input") ?? this.#foot.querySelector("button")).focus();
    this.#body.querySelector(".summary")?.scrollIntoView({ block: "nearest" });
  }

  /** Settles on a yes alone: a no closes the dialog, and the steps after it never come. */
  agree(content, yes) {
    return new Promise((onclick) => this.show(content, this.closer("cancel"), h("button.primary", { onclick }, say(yes))));
  }

  /** A call, with its progress and a button that stops it. */
  work(name, given, content = [], onEvent = () => {}) {
    const bar = h("progress", { hidden: true, "aria-label": say("loading") }), step = busy();
    this.show([content, step, bar], this.closer("model.stop"));
    return call(name, given, (event) => {
      const { progress } = event;
      if (!progress) return onEvent(event);
      Object.assign(bar, { hidden: false, max: progress.total || 1, value: progress.done });
      if (step.textContent !== progress.step) fill(step, progress.step);
      bar.scrollIntoView({ block: "nearest" });
    }, this.#stopping.signal);
  }

  /** A failure is shown, with a way to start over. */
  async run(steps) {
    try {
      await steps();
    } catch (error) {
      const again = h("button", { onclick: () => this.run(steps) }, say("retry"));
      if (this.dialog.open) this.show(failure(error), again, this.closer("close"));
    }
  }
}

const FEW_CHATS = 8;

function chatPicker({ chats, unknown_chats }) {
  const kept = new Set(chats.filter((chat) => chat.is_kept).map((chat) => chat.id));
  const sorted = chats.toSorted((a, b) => b.is_kept - a.is_kept || a.title.localeCompare(b.title));
  const rows = sorted.map(({ id, title, is_kept }) => {
    const onchange = ({ target }) => (target.checked ? kept.add(id) : kept.delete(id));
    return h("label", {}, h("input", { type: "checkbox", checked: is_kept, onchange }), own(title));
  });
  const oninput = ({ target }) => {
    for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
  };
  const label = say("model.kept.search");
  const element = h("fieldset.chats", { hidden: chats.length + unknown_chats.length === 0 },
    h("legend", {}, say("model.kept")),
    h("p.muted", {}, say("model.kept.means")),
    unknown_chats.length > 0 && h("p.heads-up", {}, say("model.kept.dropping", { names: unknown_chats.join(", ") })),
    rows.length > FEW_CHATS && h("input", { type: "search", dir: "auto", placeholder: label, "aria-label": label, oninput }),
    rows);
  return { element, kept: () => [...kept] };
}

/** Gives a function that asks for a service's details. What was typed is still there on a second try. */
function serviceForm(steps, option) {
  const input = (attributes) => h("input", { dir: "ltr", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
  const url = input({ required: true, inputmode: "url" }), name = input({ required: true }), key = input({ type: "password" });
  const field = (text, element) => h("label.field", {}, say(text), element, h("span.muted", {}, say(`${text}.hint`)));
  // Enter submits a form of several fields only if it holds a button for that.
  const form = h("form", {}, !option.url && field("model.address", url), field("model.name", name), field("model.key", key),
    h("input", { type: "submit", hidden: true }));
  return () => new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve({ url: option.url || url.value, name: name.value, key: key.value });
    };
    steps.show(form, steps.closer("cancel"), h("button.primary", { onclick: () => form.requestSubmit() }, say("model.go_on")));
  });
}

/** Gives whether it passed, and what to show of that. */
async function tested(steps, choice, above = []) {
  const answers = h("ol.answers", { role: "log" });
  const row = ({ question, mark, seconds }) =>
    h("li", {}, h(`strong.${mark}`, {}, say(`model.mark.${mark}`)), own(question), h("span.muted", {}, say("model.seconds", { seconds })));
  const { has_passed, lines } = await steps.work("modeltest", { choice }, [above, answers], ({ answer }) => answers.append(row(answer)));
  const summary = h("div.summary", { role: "status" }, paragraphs(lines));
  return { has_passed, summary, report: [answers, summary] };
}

/** The owner's yes to a model elsewhere, with the chats to keep from it. */
async function consent(steps, chosen, held) {
  if (chosen.is_local) return {};
  const picker = chatPicker(held);
  await steps.agree([h("p.heads-up", { role: "alert" }, chosen.privacy), picker.element], "model.agree");
  return { agreed: true, kept: picker.kept() };
}

async function use(steps, given, refresh, { report = [], summary } = {}) {
  const said = h("p.outcome", { role: "status" }, (await call("modeluse", given)).join(" "));
  if (!steps.dialog.open) return refresh();
  steps.dialog.addEventListener("close", refresh);
  const onclick = () => {
    steps.dialog.removeEventListener("close", refresh);
    // In place of the dialog's entry in the history, which closes it. Closing it first would go back from there.
    location.replace("#ask");
  };
  summary?.append(said);
  steps.show(summary ? report : said, h("button.primary", { onclick }, say("model.ask")), steps.closer("close"));
}

export function connect(option, held, refresh) {
  const steps = new Steps(option.name ? own(option.name) : option.label);
  const details = option.program ? async () => option : serviceForm(steps, option);
  steps.run(async () => {
    const given = await details();
    let chosen = await steps.work("modelchoose", given);
    if (chosen.download) {
      await steps.agree(h("p", { role: "alert" }, chosen.download), "model.download");
      chosen = await steps.work("modelchoose", { ...given, may_download: true });
    }
    const { choice, is_local, privacy, warnings } = chosen;
    const agreed = await consent(steps, chosen, held);
    const notices = [is_local && h("p", {}, privacy), warnings.map((text) => h("p.heads-up", {}, text))];
    const test = await tested(steps, choice, notices);
    test.report.unshift(notices);
    if (!test.has_passed) await steps.agree(test.report, "model.insist");
    await use(steps, { choice, ...agreed, insists: !test.has_passed }, refresh, test);
  });
}

export function connectAgain(held, refresh) {
  const steps = new Steps(own(held.was));
  steps.run(async () => {
    const chosen = await steps.work("modelagain", {});
    await use(steps, { choice: chosen.choice, ...(await consent(steps, chosen, held)) }, refresh);
  });
}

export function testModel({ name }) {
  const steps = new Steps(own(name));
  steps.run(async () => steps.show((await tested(steps, null)).report, steps.closer("close")));
}

export function chooseChats(held, refresh) {
  const steps = new Steps(say("model.kept.choose")), picker = chatPicker(held);
  steps.run(async () => {
    await steps.agree(picker.element, "model.save");
    await call("modelkeep", { kept: picker.kept() });
    steps.dialog.close();
    refresh();
  });
}

export function readChats(everything, refresh) {
  const steps = new Steps(say("model.lists"));
  steps.dialog.addEventListener("close", refresh);
  steps.run(async () => {
    const { said, needs_yes, destination } = await steps.work("modelestimate", { everything });
    if (needs_yes) await steps.agree(h("p.heads-up", { role: "alert" }, said), "model.lists.send");
    const given = { everything, agreed_to: needs_yes ? destination : null };
    const { read, failed } = await steps.work("modelread", given, !needs_yes && h("p", {}, said));
    steps.show([h("p.outcome", { role: "status" }, read), failed.map((message) => failure({ message }))], steps.closer("close"));
  });
}
