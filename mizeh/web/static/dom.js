// Building elements. Strings only ever become text nodes, so nobody's words can be markup.
import { say } from "./wording.js";

const isShown = (child) => child || child === 0;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** h("p.note.small", {dir: "auto"}, child, ...). Children that are false or null are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  return filled(element, attributes, children);
}

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

// A sign at either end of a code, or a space within a number, would take the direction of the line around it.
const SIGNED = String.raw`(?<![\w#*+$@])(?:[#*+$@]+\d[\d#*]*|[#*+$@]*\w[\w#*+$@&-]*[#*+$@]|[#$@]\w+)(?![\w#*+$@])`;
const PHONE = String.raw`\+\d[\d()\u00a0 \u2011-]{5,18}\d|(?<![\w.,:/-])\d{2,4}(?:[ -]\d{3,4}){1,3}(?![\w:/])`;
const PASSWORD = String.raw`(?<![!-~])(?=[!-~]*\d)(?=[!-~]*[A-Za-z])[\w#*+$@&!-]+[!%&](?![!-~])`;
const CODE = new RegExp(`(${PHONE}|${PASSWORD}|${SIGNED})`), HYPHENED_NUMBER = /(\d+(?:-\d+){1,3})/;

/** Split by a pattern with one group, and make something of the matches and of the rest. */
export const pieces = (text, pattern, ofMatch, ofRest = (rest) => rest) =>
  text.split(pattern).flatMap((piece, i) => (i % 2 ? ofMatch(piece) : ofRest(piece)));

/** Codes read left to right, with no character added that would be copied. No phone number wraps at its hyphen. */
export const asTyped = (text) =>
  typeof text !== "string" ? text
    : pieces(text, CODE, (code) => h("bdi.code", { dir: "ltr" }, code),
      (rest) => pieces(rest, HYPHENED_NUMBER, (number) => h("span.unbroken", {}, number)));

/** Someone's words, in their own direction. */
export const own = (text) => h("bdi", {}, asTyped(text));
export const dotted = (...parts) => parts.filter(Boolean).flatMap((part, i) => [i > 0 && " · ", own(part)]);
export const busy = (text = say("loading")) => h("p.busy", { role: "status" }, text);

export const link = (url, text = url) =>
  /^https?:\/\//.test(url) && h("a.link", { href: url, target: "_blank", rel: "noreferrer", dir: "auto" }, text);

export const failure = (error, retry) =>
  h("div.failure", { role: "alert" },
    h("p", { dir: "auto" }, error.message),
    retry && h("button", { onclick: retry }, say("retry")));

/** Fill a place with what `make` gives: a spinner until then, and a way to try again if it fails. */
export async function load(place, make) {
  fill(place, busy());
  try {
    fill(place, await make());
  } catch (error) {
    fill(place, failure(error, () => load(place, make)));
  }
}

const PAGE = 50;

/** A long list, a page at a time. */
export function paged(items, draw) {
  const list = h("ul.rows.card");
  const more = h("button.more", { onclick: () => extend()?.querySelector("button").focus() }, say("more"));
  function extend() {
    const rows = items.slice(list.children.length, list.children.length + PAGE).map(draw);
    list.append(...rows);
    more.hidden = list.children.length >= items.length;
    return rows[0];
  }
  extend();
  return items.length ? [list, more] : h("p.muted", {}, say("no_match"));
}

/** A modal dialog, which holds the keyboard's focus and gives it back. */
export function openDialog(className, title, ...content) {
  const close = h("button.plain.close", { "aria-label": say("close"), onclick: () => dialog.close() }, "×");
  const dialog = h(`dialog.${className}`, { "aria-labelledby": `${className}-title`, closedby: "any" },
    h("header", {}, h("h2", { id: `${className}-title` }, title), close), content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
