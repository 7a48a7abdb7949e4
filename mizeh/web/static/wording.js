// The interface's language. Replies keep the language of their question.
// Each text is [English, Hebrew], a line for each, since editors scramble lines of mixed direction.
import asking from "./words/asking.js";
import frame from "./words/frame.js";
import importing from "./words/importing.js";
import model from "./words/model.js";
import people from "./words/people.js";
import reading from "./words/reading.js";

const WORDS = { ...asking, ...frame, ...importing, ...model, ...people, ...reading };
const preferred = navigator.language.startsWith("he") ? "he" : "en";
export const language = localStorage.getItem("language") ?? preferred;
export const directionOf = (code) => (code === "he" ? "rtl" : "ltr");
const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

export function switchLanguage() {
  localStorage.setItem("language", language === "he" ? "en" : "he");
  location.reload();
}

export function say(key, values = {}, code = language) {
  const text = ((values.count === 1 && WORDS[`${key}.one`]) || WORDS[key])?.[code === "he" ? 1 : 0];
  return text?.replace(/{(\w+)}/g, (_, name) => values[name].toLocaleString(locale));
}

// Times are wall-clock, with no zone. Read and written as UTC, they are never shifted.
const written = (iso, options) =>
  new Date(`${iso.padEnd(19, "T00:00:00").slice(0, 19)}Z`).toLocaleString(locale, { ...options, timeZone: "UTC" });

export const day = (iso) => iso && written(iso, { day: "numeric", month: "short", year: "numeric" });
export const fullDay = (iso) => written(iso, { dateStyle: "full" });
export const month = (iso) => written(iso, { month: "short", year: "numeric" });
export const hour = (iso) => iso.slice(11, 16);

/** Short enough for a chart. */
export const figure = (amount) =>
  amount.toLocaleString("en", Math.abs(amount) < 1e5 ? { maximumFractionDigits: Math.abs(amount) < 100 ? 2 : 0 } : { notation: "compact" });
