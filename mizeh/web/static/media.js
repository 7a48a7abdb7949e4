// A photo or a voice note in its message. Each takes its full room at once, and gives it up only if its file is not held.
import { call } from "./api.js";
import { h } from "./dom.js";
import { player } from "./player.js";
import { say } from "./wording.js";

let asked = null;

/** The messages that are drawn together are asked about together. */
async function isHeld(id) {
  if (!asked) {
    const ids = [];
    const held = Promise.resolve().then(() => {
      asked = null;
      return call("held", { ids }).catch(() => []);
    });
    asked = { ids, held };
  }
  asked.ids.push(id);
  return (await asked.held).includes(id);
}

/** What is in the middle of the view stays where it is. */
function withdraw(element) {
  const scroller = element.closest(".scroller, main");
  if (!scroller) return void (element.hidden = true);
  const view = scroller.getBoundingClientRect(), fromEnd = scroller.scrollHeight - scroller.scrollTop;
  const isAbove = element.getBoundingClientRect().bottom < view.top + view.height / 2;
  element.hidden = true;
  if (isAbove) scroller.scrollTop = scroller.scrollHeight - fromEnd;
}

function photo(url, held) {
  const frame = h("a.photo", { target: "_blank", "aria-label": say("photo.open") });
  const picture = h("img", { loading: "lazy", alt: say("media.photo"), onerror: () => withdraw(frame) });
  held.then((isThere) => isThere && Object.assign(frame, { href: url }).append(Object.assign(picture, { src: url })));
  return frame;
}

const DRAW = { photo, voice: player, audio: player };

export function mediaOf({ id, media }) {
  if (!DRAW[media]) return null;
  const held = isHeld(id), element = DRAW[media](`/media/${id}`, held);
  held.then((isThere) => isThere || withdraw(element));
  return element;
}
