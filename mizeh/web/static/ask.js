// The conversation: today's brief, the turns so far, and the box to ask in.
import { call } from "./api.js";
import { busy, failure, fill, h, load } from "./dom.js";
import { welcome } from "./importing.js";
import { replyCard } from "./reply.js";
import { language, say } from "./wording.js";

function briefPage(reply) {
  const next = h("div");
  const more = (text) => load(next, async () => briefPage(await call("ask", { text, of_brief: true })));
  return [replyCard(reply, more), next];
}

function brief() {
  const place = h("div");
  load(place, async () => briefPage(await call("brief", { language })));
  return h("section.brief", {}, h("h2", {}, say("ask.today")), place);
}

/** A number that was the reply to a menu is shown as what it chose. */
function spelledOut(text, previous) {
  const chosen = previous?.blocks.find((block) => block.type === "option" && String(block.number) === text);
  return chosen?.lines[0] ?? text;
}

class Conversation {
  turns = h("div.turns", { role: "log" });
  input = h("input", {
    dir: "auto", placeholder: say("ask.placeholder"), "aria-label": say("ask.placeholder"),
    autocomplete: "off", enterkeyhint: "send", "data-first": true,
  });
  sendButton = h("button.primary", { type: "submit" }, say("ask.send"));
  lastReply = null;

  add(text) {
    const place = h("div");
    const turn = h("section.turn", {}, h("p.asked", { dir: "auto" }, spelledOut(text, this.lastReply)), place);
    this.turns.append(turn);
    return [turn, place];
  }

  draw(place, reply) {
    // Only the newest menu or "more" means what it says.
    for (const button of this.turns.querySelectorAll(".says")) button.disabled = true;
    fill(place, replyCard((this.lastReply = reply), (text) => this.send(text)));
  }

  async send(text) {
    if (this.sendButton.disabled) return;
    this.sendButton.disabled = true;
    sessionStorage.setItem("has_asked", "yes");
    const [turn, place] = this.add(text);
    const steps = h("div.steps");
    fill(place, h("div.card.pending", {}, steps, busy(say("ask.working"))));
    turn.scrollIntoView();
    this.input.focus({ preventScroll: true });
    try {
      this.draw(place, await call("ask", { text }, (event) => steps.append(h("p", { dir: "auto" }, event.step))));
    } catch (error) {
      fill(place, failure(error, () => (turn.remove(), this.send(text))));
    }
    this.sendButton.disabled = false;
    turn.scrollIntoView();
  }

  submit(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text || this.sendButton.disabled) return;
    this.input.value = "";
    this.send(text);
  }
}

export async function askView(refresh) {
  const held = await call("holdings");
  if (!held.messages && !held.documents && !held.people) return welcome(refresh);
  const talk = new Conversation();
  for (const { asked, reply } of await call("history")) talk.draw(talk.add(asked)[1], reply);
  const example = (text) => h("button.chip", { onclick: () => talk.send(text) }, text);
  const clear = () => call("clear").then(refresh, (error) => talk.turns.append(failure(error)));
  return [
    brief(),
    talk.turns,
    h("div.chips.examples", {}, say("ask.examples").split("\n").map(example)),
    h("form.composer", { onsubmit: (event) => talk.submit(event) },
      h("div.box", {}, talk.input, talk.sendButton),
      h("button.plain.clear", { onclick: clear }, say("ask.clear"))),
  ];
}
