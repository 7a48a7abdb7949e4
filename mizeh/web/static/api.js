// Calls to the server. Each answers in JSON lines: any progress, then a result or an error.
import { language, say } from "./wording.js";

/** Tells of "stopped", "locked" and "reached". */
export const connection = new EventTarget();

function lost(state) {
  connection.dispatchEvent(new Event(state));
  return new Error(say(`${state}.brief`));
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

export async function call(name, given = {}, onEvent = () => {}, signal = null) {
  const body = given instanceof FormData ? given : JSON.stringify(given);
  const response = await fetch(`/api/${name}`, { method: "POST", body, signal, headers: { "Accept-Language": language } }).catch(() => null);
  signal?.throwIfAborted();
  if (!response) throw lost("stopped");
  if (response.status === 401) throw lost("locked");
  connection.dispatchEvent(new Event("reached"));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  for await (const line of linesOf(response)) {
    const event = JSON.parse(line);
    if ("error" in event) throw new Error(event.error);
    if ("result" in event) return event.result;
    onEvent(event);
  }
  signal?.throwIfAborted();
  throw lost("stopped");
}
