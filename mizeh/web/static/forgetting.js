// Forgetting, after showing what will go.
import { call } from "./api.js";
import { busy, failure, fill, h, load, openDialog, own } from "./dom.js";
import { say } from "./wording.js";

export function offerToForget(kind, id, name, refresh) {
  const body = h("div.body");
  const dialog = openDialog("small", [say("forget"), ": ", own(name)], body);

  async function forget(confirmed) {
    fill(body, busy(say("forget.working")));
    try {
      const { uncleared } = await call("forget", { kind, id, confirmed });
      const close = h("button.primary", { onclick: () => dialog.close() }, say("import.go_on"));
      dialog.addEventListener("close", refresh);
      fill(body, uncleared ? failure({ message: uncleared }) : h("p", { role: "status" }, say("forget.done")), h("div.actions", {}, close));
      close.focus();
    } catch (error) {
      fill(body, failure(error));
    }
  }

  load(body, async () => {
    const going = await call("forget", { kind, id });
    const named = (key) => (title) => h("li", {}, say(key), " ", h("strong", {}, own(title)));
    return [
      going.is_owner && h("p.caution", { role: "alert" }, say("forget.owner")),
      h("p", {}, say("forget.lead")),
      h("ul", {},
        kind !== "document" && h("li", {}, say("count.messages", { count: going.messages })),
        going.chats.map(named("forget.chat")),
        going.documents.map(named("forget.document")),
        going.cards.map(named("forget.card")),
        h("li", {}, say("forget.threads"))),
      h("p.muted", {}, say("forget.warning")),
      h("div.actions", {},
        h("button", { onclick: () => dialog.close() }, say("cancel")),
        h("button.danger", { onclick: () => forget(going.name) }, say("forget.confirm"))),
    ];
  });
}
