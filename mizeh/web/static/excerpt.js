// Messages and the lines of a document, as the reader and the search draw them.
import { asTyped, dotted, h, link, pieces } from "./dom.js";
import { mediaOf } from "./media.js";
import { fullDay, hour, say } from "./wording.js";

const LINK = /((?:https?:\/\/|www\.)[!-~]*[\w/=#])/;

/** `marked` is a pattern with one group, of the words that were searched for. */
function words(text, marked) {
  const plain = (rest) => asTyped(rest).flatMap((piece) =>
    marked && typeof piece === "string" ? pieces(piece, marked, (word) => h("mark", {}, word)) : piece);
  return pieces(text, LINK, (url) => link(url.startsWith("www.") ? `https://${url}` : url, url), plain);
}

function bubble(message, page, marked) {
  const medium = message.media && say(`media.${message.media}`);
  const asides = dotted(medium, message.file_name, say(`derived.${message.derivation}`));
  return h(message.is_owner ? "div.bubble.mine" : "div.bubble", { "data-day": message.time.slice(0, 10) },
    page.is_group && !message.is_owner && h("strong", { dir: "auto" }, asTyped(message.sender)),
    mediaOf(message),
    asides.length > 0 && h("p.muted", {}, asides),
    message.text ? h("p.text", {}, words(message.text, marked)) : !medium && h("p.muted", {}, say("reader.no_text")),
    h("time.muted", {}, hour(message.time)));
}

export const drawItem = (item, page, marked = null) =>
  page.kind === "chat" ? bubble(item, page, marked) : h("p.text.line", { dir: "auto" }, words(item.text, marked));

export function markDays(items) {
  for (const old of items.querySelectorAll(".day")) old.remove();
  let last;
  for (const message of items.querySelectorAll(".bubble")) {
    if (message.dataset.day !== last) message.before(h("p.day", {}, fullDay((last = message.dataset.day))));
  }
}
