// What is held and how fresh it is.
import { call } from "./api.js";
import { backlog } from "./backlog.js";
import { dotted, fill, h, own, paged } from "./dom.js";
import { offerToForget } from "./forgetting.js";
import { dropZone } from "./importing.js";
import { openReader } from "./reader.js";
import { day, say } from "./wording.js";

const freshness = (source) =>
  h("li", {},
    h("span.lines", {},
      h("strong", {}, say(`source.${source.name}`) ?? source.name),
      h("span.muted", {}, dotted(
        say(`count.${source.holds}s`, { count: source.count }),
        source.newest && say("sources.newest", { day: day(source.newest) }),
        source.last_read && say("sources.read", { day: day(source.last_read) })))));

function row({ kind, id, title, messages, newest, opens_at }, refresh) {
  const facts = dotted(say(`sources.${kind}`), messages && say("count.messages", { count: messages }), day(newest));
  const onclick = () => offerToForget(kind, id, title, refresh);
  const name = opens_at ? h("button.named", { onclick: () => openReader(opens_at) }, own(title)) : h("span", {}, own(title));
  return h("li", {},
    h("span.lines", {}, name, h("span.muted", {}, facts)),
    h("button.plain", { onclick, "aria-label": `${say("forget")} ${title}` }, say("forget")));
}

export async function sourcesView(refresh) {
  const [held, contents] = await Promise.all([call("holdings"), call("contents")]);
  const list = h("div");
  const show = (text) => {
    const matching = contents.filter(({ title }) => title.toLowerCase().includes(text.trim().toLowerCase()));
    fill(list, paged(matching, (item) => row(item, refresh)));
  };
  show("");
  const counts = ["chats", "messages", "documents", "people"].map((noun) => say(`count.${noun}`, { count: held[noun] }));
  const label = say("sources.search");
  return [
    h("h2", {}, say("nav.sources")),
    h("p.muted", {}, dotted(...counts)),
    contents.length > 0 && h("ul.rows.card", {}, held.sources.filter((source) => source.count).map(freshness)),
    backlog(),
    dropZone(refresh),
    contents.length > 0 && [
      h("h2", {}, say("sources.held")),
      h("input", { type: "search", dir: "auto", placeholder: label, "aria-label": label, oninput: (event) => show(event.target.value) }),
      list,
    ],
  ];
}
