// A source in its place: the conversation around a message, or the document around a line.
import { call } from "./api.js";
import { dotted, failure, fill, h, link, load, openDialog, own, unbroken } from "./dom.js";
import { day, fullDay, hour, say } from "./wording.js";

const PAGE = 30;

function bubble(message, page) {
  const medium = message.media && say(`media.${message.media}`);
  const asides = dotted(medium, message.file_name, say(`derived.${message.derivation}`));
  return h(message.is_owner ? "div.bubble.mine" : "div.bubble", { "data-day": message.time.slice(0, 10) },
    page.is_group && !message.is_owner && h("strong", { dir: "auto" }, message.sender),
    asides.length > 0 && h("p.muted", {}, asides),
    message.text ? h("p.text", {}, unbroken(message.text)) : !medium && h("p.muted", {}, say("reader.no_text")),
    h("time.muted", {}, hour(message.time)));
}

const documentLine = (line) => h("p.text.line", { dir: "auto" }, unbroken(line.text));

/** Every page marks the id that it was asked around, but only the first one's is the hit. */
function drawn(page, marksHit) {
  return (page.messages ?? page.lines).map((item) => {
    const element = page.kind === "chat" ? bubble(item, page) : documentLine(item);
    if (marksHit && item.is_hit) element.ariaCurrent = "true";
    return element;
  });
}

function markDays(items) {
  for (const old of items.querySelectorAll(".day")) old.remove();
  let last;
  for (const message of items.querySelectorAll(".bubble")) {
    if (message.dataset.day !== last) message.before(h("p.day", {}, fullDay((last = message.dataset.day))));
  }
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

export async function openReader(id) {
  const title = h("span"), scroller = h("div.scroller", { tabindex: 0, autofocus: true });
  openDialog("reader", title, scroller);
  await load(scroller, async () => {
    const page = await call("context", { id, before: PAGE, after: PAGE });
    const about = dotted(page.sender, day(page.time), say(`derived.${page.derivation}`));
    fill(title, own(page.title), h("small.muted", {}, about, " ", page.url && link(page.url, say("reader.original"))));
    const items = h(`div.${page.kind}`, {}, drawn(page, true));
    markDays(items);
    return [edge("earlier", page, scroller, items), items, edge("later", page, scroller, items)];
  });
  scroller.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
