// Playing a recording. The page's policy allows no <audio> source, so it is fetched, and played through Web Audio.
import { fill, h, svg } from "./dom.js";
import { say } from "./wording.js";

const TICK_MILLISECONDS = 200;
const SHAPES = { play: "M7 4v16l13-8z", pause: "M6 4h4v16H6zm8 0h4v16h-4z" };
let context, pauseCurrent;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export function player(url) {
  const button = h("button", { onclick: () => (isWanted ? pause() : play()) });
  const slider = h("input", { type: "range", max: 1, value: 0, disabled: true, "aria-label": say("player.position"), oninput: seek });
  const time = h("span.muted", {}, clock(0));
  const element = h("div.player", { dir: "ltr" }, button, slider, time);
  let decoding, sound, source, ticker, isWanted = false, position = 0, startedAt = 0;

  function show() {
    const action = isWanted ? "pause" : "play";
    if (button.dataset.action !== action) {
      Object.assign(button, { ariaLabel: say(`player.${action}`) }).dataset.action = action;
      fill(button, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: SHAPES[action] })));
    }
    if (!sound) return;
    Object.assign(slider, { disabled: false, max: Math.ceil(sound.duration), value: position, ariaValueText: clock(position) });
    fill(time, `${clock(position)} / ${clock(sound.duration)}`);
  }

  function silence() {
    clearInterval(ticker);
    if (source) Object.assign(source, { onended: null }).stop();
    source = null;
  }

  function pause() {
    if (source) position = context.currentTime - startedAt;
    isWanted = false;
    silence();
    show();
  }

  function tick() {
    position = Math.min(context.currentTime - startedAt, sound.duration);
    element.isConnected ? show() : pause();
  }

  function start() {
    silence();
    source = new AudioBufferSourceNode(context, { buffer: sound });
    source.connect(context.destination);
    source.onended = () => (pause(), (position = 0), show());
    source.start(0, position);
    startedAt = context.currentTime - position;
    ticker = setInterval(tick, TICK_MILLISECONDS);
  }

  function seek() {
    position = Math.min(slider.valueAsNumber, sound.duration);
    if (source) start();
    show();
  }

  async function play() {
    pauseCurrent?.();
    pauseCurrent = pause;
    isWanted = true;
    context ??= new AudioContext();
    context.resume();
    show();
    try {
      sound = await (decoding ??= fetch(url).then(async (reply) => context.decodeAudioData(await reply.arrayBuffer())));
    } catch {
      decoding = null;
      pause();
      slider.hidden = true;
      return void fill(time, h("span", { role: "alert", dir: "auto" }, say("player.failed")));
    }
    slider.hidden = false;
    if (isWanted && !source) start();
    show();
  }

  show();
  return element;
}
