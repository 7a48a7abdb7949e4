// Making a correction to who is who, saying how it went, and offering to undo it.
import { call } from "./api.js";
import { dotted, failure, fill, h } from "./dom.js";
import { say } from "./wording.js";

export class Corrections {
  notice = h("div", { role: "status" });
  isBusy = false;

  /** `redraw` shows the directory as it is after an undo. */
  constructor(redraw) {
    this.redraw = redraw;
  }

  get undoButton() {
    return this.notice.querySelector("button");
  }

  /** A dialog covers the view, so it has a notice of its own. The view takes over its Undo when it closes. */
  lendTo(dialog, place, redraw) {
    const view = { notice: this.notice, redraw: this.redraw };
    Object.assign(this, { notice: h("div", { role: "status" }), redraw });
    place.append(this.notice);
    dialog.addEventListener("close", () => {
      if (this.notice.querySelector(".undo")) fill(view.notice, [...this.notice.children]);
      Object.assign(this, view);
    });
  }

  /** The server's result; or nothing if it failed, or if the last press is still on its way. */
  async send(action, given) {
    if (this.isBusy) return null;
    this.isBusy = true;
    try {
      return (await call(action, given)) ?? {};
    } catch (error) {
      fill(this.notice, failure(error));
      return null;
    } finally {
      this.isBusy = false;
    }
  }

  /** `names` are what the notice says was changed. */
  async make(action, given, names) {
    const result = await this.send(action, given);
    if (result?.correction) {
      fill(this.notice, h("div.undo", {},
        h("p", {}, say(`people.done.${action}`), " ", dotted(...names)),
        h("button", { onclick: () => this.undo(result.correction) }, say("people.undo"))));
    }
    return result;
  }

  async undo(correction) {
    if (!(await this.send("undocorrection", { correction }))) return;
    fill(this.notice, h("div.undo", {}, h("p", {}, say("people.undone"))));
    this.redraw();
  }
}
