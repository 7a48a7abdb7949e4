// A source in its place: the conversation around a message, or the document around a line.
import { call } from "./api.js";
import { dotted, failure, fill, h, link, load, openDialog, own } from "./dom.js";
import { drawItem, markDays } from "./excerpt.js";
import { day, say } from "./wording.js";

const PAGE = 30;

/** Every page marks the id that it was asked around, but only the first one's is the hit. */
function drawn(page, marksHit) {
  return (page.messages ?? page.lines).map((item) => {
    const element = drawItem(item, page);
    if (marksHit && item.is_hit) element.ariaCurrent = "true";
    return element;
  });
}

/** One end of what is shown. It reads on when it is pressed, or scrolled into view. */
function edge(side, first, scroller, items) {
  const isEarlier = side === "earlier";
  const button = h("button.more", { onclick: readOn }, say(`reader.${side}`));
  const place = h("div.edge", { hidden: !first[side] }, button);
  let next = first[side], isReading = false;

  async function readOn() {
    if (isReading || !next) return;
    isReading = true;
    try {
      const page = await call("context", { id: next, before: isEarlier ? PAGE : 0, after: isEarlier ? 0 : PAGE });
      const fromEnd = scroller.scrollHeight - scroller.scrollTop;
      items[isEarlier ? "prepend" : "append"](...drawn(page, false));
      markDays(items);
      next = page[side];
      if (place.contains(document.activeElement)) scroller.focus({ preventScroll: true });
      fill(place, button).hidden = !next;
      if (isEarlier) scroller.scrollTop = scroller.scrollHeight - fromEnd;
    } catch (error) {
      fill(place, failure(error, readOn));
    }
    isReading = false;
  }

  const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && readOn(), { root: scroller });
  watcher.observe(place);
  return place;
}

/** At a message or a place in a document; or, given a chat's id, on that day or else at its end. */
export function openReader(firstId, firstDay = null) {
  const title = h("span"), scroller = h("div.scroller", { tabindex: 0, autofocus: true });
  const date = h("input", { type: "date", required: true, max: "9999-12-31" });
  const jump = h("form.jump", { hidden: true, onsubmit: (event) => (event.preventDefault(), open(chat, date.value), scroller.focus()) },
    h("label.muted", {}, say("reader.from"), date), h("button", { type: "submit" }, say("reader.go")));
  let chat;

  async function open(given, from) {
    const isWholeChat = given.startsWith("chat:");
    await load(scroller, async () => {
      const id = isWholeChat ? await call("chatat", { chat: Number(given.split(":")[1]), day: from || null }) : given;
      const page = await call("context", { id, before: PAGE, after: PAGE });
      const about = dotted(page.sender, day(page.time), say(`derived.${page.derivation}`));
      fill(title, own(page.title), h("small.muted", {}, about, " ", page.url && link(page.url, say("reader.original"))));
      jump.hidden = page.kind !== "chat";
      chat = page.id;
      date.value ||= page.messages?.find((message) => message.is_hit)?.time.slice(0, 10) ?? "";
      const items = h(`div.${page.kind}`, {}, drawn(page, true));
      markDays(items);
      return [edge("earlier", page, scroller, items), items, edge("later", page, scroller, items)];
    });
    scroller.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  openDialog("reader", title, jump, scroller);
  open(firstId, firstDay);
}
