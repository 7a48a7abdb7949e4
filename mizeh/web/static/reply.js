// One reply: its headline, its sources, a menu, and "more".
import { billsBlock } from "./bills.js";
import { h, link, own } from "./dom.js";
import { openReader } from "./reader.js";
import { directionOf, say } from "./wording.js";

const LONG_HEADLINE = 28;
const ISOLATES = /[\u2066-\u2069]/g;
const IS_ONE_QUOTATION = /^"[^"]*"$/;
const AROUND_A_QUOTATION = /^(|.*? )(".*")(| [·(].*)$/;

/** The text, with each [1] that a model cited as a button. */
function cited(text, sources) {
  return text.split(/(\[\d+\])/).map((piece) => {
    const count = Number(piece.match(/^\[(\d+)\]$/)?.[1]);
    const id = sources[count - 1];
    return id ? h("button.number", { "aria-label": say("ask.source", { count }), onclick: () => openReader(id) }, count) : piece;
  });
}

/** A quotation runs in its own direction, and Mizeh's words in the reply's. */
const directed = (line) => (IS_ONE_QUOTATION.test(line) ? own(line.replace(ISOLATES, "")) : line);

/** Or the 4 of "WhatsApp, 4 messages" clings to the Latin word in a Hebrew line. */
const inOrder = (text) => text.split(", ").flatMap((part, i) => [i > 0 && ", ", own(part)]);

/** A quotation gets a line to itself: wrapped among words of the other direction, it cannot be read. */
function sourceLine(line, isAside) {
  const [, before, quotation, after] = line.match(AROUND_A_QUOTATION) ?? [];
  if (!quotation || (isAside && before)) return h("span.muted", {}, line);
  const caption = [before.replace(/:? $/, ""), after.replace(/^ (· )?/, "")].filter(Boolean).join(" · ");
  return [caption && h("span.muted", {}, caption), h("span", {}, own(quotation.replace(ISOLATES, "")))];
}

/** An unsure reply shows a conversation, in which no speaker's line is an aside. */
const source = ({ id, number, lines }, isUnsure) =>
  h("button.source", { onclick: () => openReader(id) },
    h("span.number", {}, number),
    h("span.lines", {}, lines.map((line, i) => sourceLine(line, i > 0 && !isUnsure))));

export function replyCard(reply, send) {
  const word = (key) => say(key, {}, reply.language);
  const saying = (key) => h("button.chip.says", { onclick: () => send(word(key)) }, word(key));
  const text = (line) => (line.startsWith('"') ? directed(line) : cited(line, reply.sources));
  const draw = {
    headline: ({ lines: [line] }) => h(line.length > LONG_HEADLINE || reply.is_menu ? "h3.headline.long" : "h3.headline", {}, text(line)),
    line: ({ lines: [line] }) => h("p", {}, text(line)),
    heading: ({ lines: [line] }) => h("p.heading", {}, line),
    link: ({ lines: [url] }) => link(url),
    source: (block) => source(block, reply.found === "closest"),
    bills: () => billsBlock(reply.bills),
    option: ({ number, lines: [name, description] }) =>
      h("button.option.says", { onclick: () => send(String(number)) },
        h("span.number", {}, number),
        h("span.lines", {}, h("strong", {}, own(name)), h("span.muted", {}, inOrder(description)))),
  };
  const attributes = { lang: reply.language, dir: directionOf(reply.language), "data-found": reply.found };
  return h("article.card.reply", attributes,
    reply.blocks.map((block) => draw[block.type](block)),
    h("div.chips", {}, reply.has_more && saying("more"), reply.is_menu && saying("ask.cancel")));
}
