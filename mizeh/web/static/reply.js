// One reply: its headline, its sources, a menu, and "more".
import { billsBlock } from "./bills.js";
import { asTyped, h, link, own, pieces } from "./dom.js";
import { calendarButton, closable } from "./lists.js";
import { openReader } from "./reader.js";
import { directionOf, say } from "./wording.js";

const LONG_HEADLINE = 28;
const ISOLATES = /[\u2066-\u2069]/g, ISOLATED = /([\u2066-\u2068][^\u2066-\u2069]*\u2069)/;
const CITATION = /(\[\d+\])/, STRUCK = /(~~\S.*?~~)/;
const AROUND_A_QUOTATION = /^(|.*? )(".*")(| [·(].*)$/;
const IS_ONE_QUOTATION = /^"[^"]*"$/;

const bare = (text) => text.replace(ISOLATES, "");

/** The marks that set someone's words apart become elements, since marks would be copied along with a code. */
const apart = (line, ofRest = asTyped) =>
  pieces(line, ISOLATED, (words) => (words[0] === "\u2066" ? h("bdi", { dir: "ltr" }, bare(words)) : own(bare(words))),
    (rest) => ofRest(bare(rest)));

/** Draws the lines of one reply. Each [1] is a button, and what a model stressed is stressed. */
function writer({ sources, by_model: byModel }) {
  const left = [...(byModel?.emphasis ?? [])].map(({ text, sort }) => ({ text: text.replace(/ ?\[[^\]]*\]/g, ""), sort }));
  function stressed(text) {
    const at = left.findIndex((one) => one.text && text.includes(one.text));
    if (at < 0) return byModel ? pieces(text, STRUCK, (words) => h("s", {}, asTyped(words.slice(2, -2))), asTyped) : asTyped(text);
    const [{ text: words, sort }] = left.splice(at, 1), start = text.indexOf(words);
    return [stressed(text.slice(0, start)), h(sort, {}, asTyped(words)), stressed(text.slice(start + words.length))];
  }
  function citation(mark) {
    const count = Number(mark.slice(1, -1)), id = sources[count - 1];
    return id ? h("button.number", { "aria-label": say("ask.source", { count }), onclick: () => openReader(id) }, count) : mark;
  }
  return (line) => (IS_ONE_QUOTATION.test(line) ? own(bare(line)) : apart(line, (rest) => pieces(rest, CITATION, citation, stressed)));
}

/** Or the 4 of "WhatsApp, 4 messages" clings to the Latin word in a Hebrew line. */
const inOrder = (text) => text.split(", ").flatMap((part, i) => [i > 0 && ", ", own(part)]);

/** A quotation gets a line to itself: wrapped among words of the other direction, it cannot be read. */
function sourceLine(line, isAside) {
  const [, before, quotation, after] = line.match(AROUND_A_QUOTATION) ?? [];
  if (!quotation || (isAside && before)) return h("span.muted", {}, apart(line));
  const caption = [before.replace(/:? $/, ""), after.replace(/^ (· )?/, "")].filter(Boolean).join(" · ");
  return [caption && h("span.muted", {}, apart(caption)), h("span", {}, own(bare(quotation)))];
}

/** An unsure reply shows a conversation, in which no speaker's line is an aside. */
const source = ({ id, number, lines }, isUnsure) =>
  h("button.source", { onclick: () => openReader(id) },
    h("span.number", {}, number),
    h("span.lines", {}, lines.map((line, i) => sourceLine(line, i > 0 && !isUnsure))));

/** Items that follow each other are one list. */
function inLists(elements) {
  const grouped = [];
  for (const element of elements) {
    const tag = element.tagName === "LI" && (element.value ? "OL" : "UL");
    if (tag && grouped.at(-1)?.tagName !== tag) grouped.push(h(`${tag}.items`));
    if (tag) grouped.at(-1).append(element);
    else grouped.push(element);
  }
  return grouped;
}

export const stepLine = (step) => h("li", {}, apart(step));

/** `send` says something in reply. `further` is offered under an answer that is unsure, or that found nothing. */
export function replyCard(reply, { send, steps = reply.by_model?.steps ?? [], further = [], offersCalendar = false }) {
  const word = (key, values = {}) => say(key, values, reply.language), text = writer(reply);
  const saying = (key) => h("button.chip.says", { onclick: () => send(word(key)) }, word(key));
  const draw = {
    headline: ({ lines: [line] }) => h(line.length > LONG_HEADLINE || reply.is_menu ? "h3.headline.long" : "h3.headline", {}, text(line)),
    line: ({ lines: [line] }) => h("p", {}, text(line)),
    item: ({ lines: [line], number }) => h("li", { value: number || null }, text(line)),
    heading: ({ lines: [line] }) => h("p.heading", {}, apart(line)),
    link: ({ lines: [url] }) => link(url),
    source: (block) => closable(source(block, reply.found === "closest"), block, reply.language),
    bills: () => billsBlock(reply.bills),
    option: ({ number, lines: [name, description] }) =>
      h("button.option.says", { onclick: () => send(String(number)) },
        h("span.number", {}, number),
        h("span.lines", {}, h("strong", {}, own(name)), h("span.muted", {}, inOrder(description)))),
  };
  const hasPlans = reply.blocks.some((block) => block.entry?.sort === "plan");
  const attributes = { lang: reply.language, dir: directionOf(reply.language), "data-found": reply.found };
  return h("article.card.reply", attributes,
    inLists(reply.blocks.map((block) => draw[block.type](block))),
    steps.length > 0 && h("details", {}, h("summary", {}, word("ask.steps", { count: steps.length })), h("ol.steps", {}, steps.map(stepLine))),
    h("div.chips", {},
      reply.has_more && send && saying("more"), reply.is_menu && saying("ask.cancel"),
      offersCalendar && hasPlans && calendarButton(reply.language),
      ["closest", "nothing"].includes(reply.found) && further));
}
