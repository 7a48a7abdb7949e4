// The conversation: today's brief, the turns so far, and the box to ask in.
import { call } from "./api.js";
import { asTyped, busy, failure, fill, h, load } from "./dom.js";
import { welcome } from "./importing.js";
import { calendarButton } from "./lists.js";
import { replyCard, stepLine } from "./reply.js";
import { searchFor } from "./search.js";
import { language, say } from "./wording.js";

function briefPage(reply) {
  const next = h("div");
  return [replyCard(reply, { send: (more) => load(next, async () => briefPage(await call("brief", { more }))) }), next];
}

function brief(chip) {
  const place = h("div");
  load(place, async () => briefPage(await call("brief")));
  return h("section.brief", {},
    h("h2", {}, say("ask.today")), place,
    h("div.chips", {}, say("ask.lists").split("\n").map(chip), calendarButton(language)));
}

/** A number that was the reply to a menu is shown as what it chose. */
function spelledOut(text, previous) {
  const chosen = previous?.reply.blocks.find((block) => block.type === "option" && String(block.number) === text);
  return chosen?.lines[0] ?? text;
}

/** A question that is running: the first look, each step, and Stop. */
class Work {
  lines = [];
  firstLook = h("div");
  steps = h("ol.steps");
  stop = h("button", { hidden: true, onclick: () => call("stop").catch(() => {}) }, say("ask.stop"));
  state = h("div.working", {}, busy(say("ask.working")), this.stop);
  card = h("div.card.pending", {}, this.steps, this.state, this.firstLook);

  take({ step, first_look: firstLook }) {
    this.stop.hidden = false;
    if (firstLook) fill(this.firstLook, h("p.heading", {}, say("ask.first_look")), replyCard(firstLook, {}));
    if (step) this.lines.push(step), this.steps.append(stepLine(step));
  }
}

class Conversation {
  turns = h("div.turns", { role: "log" });
  notice = h("div");
  input = h("input", {
    dir: "auto", placeholder: say("ask.placeholder"), "aria-label": say("ask.placeholder"),
    autocomplete: "off", enterkeyhint: "send", "data-first": true,
  });
  sendButton = h("button.primary", { type: "submit" }, say("ask.send"));
  drawn = new Map();
  last = null;

  constructor(hasModel, leaving) {
    Object.assign(this, { hasModel, leaving });
  }

  section = (text, previous, ...content) =>
    h("section.turn", {}, h("p.asked", { dir: "auto" }, asTyped(spelledOut(text, previous))), content);

  card({ id, asked, reply }, steps) {
    const further = [
      !this.hasModel && h("a.chip.further", { href: "#model" }, say("ask.try_model", {}, reply.language)),
      h("button.chip.further", { onclick: () => searchFor(asked) }, say("ask.try_search", {}, reply.language)),
    ];
    return replyCard(reply, { send: (text) => this.send(text, id), steps, further, offersCalendar: true });
  }

  /** The server's turns, which another tab may have added to. `steps` are those that were seen of the newest. */
  draw(turns, steps) {
    const kept = this.drawn;
    this.last = turns.at(-1);
    this.drawn = new Map(turns.map((turn, i) => [
      turn.id, kept.get(turn.id) ?? this.section(turn.asked, turns[i - 1], this.card(turn, turn === this.last ? steps : undefined)),
    ]));
    const sections = [...this.drawn.values()];
    for (const old of [...this.turns.children]) if (!sections.includes(old)) old.remove();
    this.turns.append(...sections.filter((section) => !section.parentNode));
    // Only the newest menu or "more" means what it says.
    for (const button of sections.slice(0, -1).flatMap((one) => [...one.querySelectorAll(".says")])) button.disabled = true;
  }

  /** Shows a question at work until `action` ends. Returns whether the server took it. */
  async watch(text, action, given) {
    const work = new Work(), turn = this.section(text, this.last, work.card);
    const again = () => (turn.remove(), this.send(text, given.answers));
    this.sendButton.disabled = true;
    this.turns.append(turn);
    turn.scrollIntoView();
    let state = {};
    try {
      state = await call(action, given, (event) => (work.take(event), turn.scrollIntoView()), this.leaving);
      if (state.was_stopped) fill(work.state, h("p.muted", {}, say("ask.stopped")), h("button", { onclick: again }, say("retry")));
      else this.draw(state.turns, work.lines.length ? work.lines : undefined);
    } catch (error) {
      work.card.replaceWith(failure(error, again));
    }
    this.sendButton.disabled = false;
    if (document.activeElement === document.body) this.input.focus({ preventScroll: true });
    if (state.refused) fill(this.notice, h("p.notice", { role: "alert" }, say(`ask.${state.refused}`)));
    this.turns.lastElementChild?.scrollIntoView();
    if (state.refused && state.open) this.watch(state.open, "follow", {});
    return !state.refused;
  }

  /** `answers` is the turn that this replies to, if it is a reply. */
  async send(text, answers = null) {
    if (this.sendButton.disabled) return false;
    sessionStorage.setItem("has_asked", "yes");
    fill(this.notice);
    this.input.focus({ preventScroll: true });
    return this.watch(text, "ask", { text, answers });
  }

  async submit(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text || this.sendButton.disabled) return;
    this.input.value = "";
    // Words typed under a menu, or a bare number, may be meant for what this tab shows.
    const isReply = this.last && (this.last.reply.is_menu || /^\D{0,12}\d{1,2}\D{0,12}$/.test(text));
    if (!(await this.send(text, isReply ? this.last.id : null))) this.input.value ||= text;
  }
}

export async function askView(refresh, leaving) {
  const held = await call("holdings");
  if (!held.messages && !held.documents && !held.people) return welcome(refresh);
  const { turns, open, has_model: hasModel } = await call("history");
  const talk = new Conversation(hasModel, leaving);
  talk.draw(turns);
  if (open) talk.watch(open, "follow", {});
  const chip = (text) => h("button.chip", { onclick: () => talk.send(text) }, text);
  const clear = () => call("clear").then(refresh, (error) => talk.turns.append(failure(error)));
  return [
    brief(chip),
    talk.turns,
    h("div.chips.examples", {}, say("ask.examples").split("\n").map(chip)),
    h("form.composer", { onsubmit: (event) => talk.submit(event) },
      talk.notice,
      h("div.box", {}, talk.input, talk.sendButton),
      h("button.plain.clear", { onclick: clear }, say("ask.clear"))),
  ];
}
