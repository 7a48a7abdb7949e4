// The bills behind a figure: a chart over time, and the rows.
import { dotted, fill, h, own, svg } from "./dom.js";
import { openReader } from "./reader.js";
import { day, figure, month, say } from "./wording.js";

const ROWS_AT_FIRST = 12, MOST_VALUES = 7, LINES_WANTED = 3;
// Heights are in pixels and widths in percent, so that the chart stretches and its figures do not.
const HEIGHT = 110, ABOVE = 18, WIDEST_BAR = 8, NARROWEST_BAR = 0.7, ROOM_FOR_A_VALUE = 13;

/** Round figures from `low` to `high`. */
function scaleOf(low, high) {
  const rough = (high - low || 1) / LINES_WANTED, unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((times) => unit * times >= rough);
  const first = Math.floor(low / step), last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** Of one currency. Bills of one day stand on each other, and credits hang below the line. */
function chart(bills) {
  const days = [...new Set(bills.map((bill) => bill.day))].sort();
  if (days.length < 2) return null;
  const times = days.map(Date.parse), span = times.at(-1) - times[0];
  const nearest = Math.min(...times.slice(1).map((time, i) => time - times[i]));
  const width = Math.max(NARROWEST_BAR, Math.min(WIDEST_BAR, (70 * nearest) / span));
  const middle = (when) => WIDEST_BAR + ((100 - 2 * WIDEST_BAR) * (Date.parse(when) - times[0])) / span;
  const piles = new Map();
  const bars = bills.map((bill) => {
    const key = `${bill.day} ${bill.amount < 0}`, base = piles.get(key)?.sum ?? 0;
    piles.set(key, { x: middle(bill.day), sum: base + bill.amount });
    return { bill, top: Math.max(base, base + bill.amount) };
  });
  const sums = [...piles.values()].map((pile) => pile.sum), marks = scaleOf(Math.min(0, ...sums), Math.max(0, ...sums));
  const pixels = HEIGHT / (marks.at(-1) - marks[0]), y = (amount) => ABOVE + (marks.at(-1) - amount) * pixels;
  // The largest first, and then whichever have room.
  const labelled = [];
  for (const pile of [...piles.values()].sort((a, b) => Math.abs(b.sum) - Math.abs(a.sum))) {
    if (labelled.length < MOST_VALUES && labelled.every((other) => Math.abs(other.x - pile.x) >= ROOM_FOR_A_VALUE)) labelled.push(pile);
  }
  const bar = ({ bill, top }) =>
    svg("rect", {
      x: `${middle(bill.day) - width / 2}%`, y: y(top), width: `${width}%`, height: Math.abs(bill.amount) * pixels,
      rx: 2, class: bill.amount < 0 ? "credit" : null, onclick: () => openReader(bill.id),
    }, svg("title", {}, `${bill.written} · ${day(bill.day)}`));
  const mark = (amount) => [
    svg("line", { x1: 0, x2: "100%", y1: y(amount), y2: y(amount), class: amount ? null : "zero" }),
    svg("text", { x: -6, y: y(amount) + 4, class: "scale" }, figure(amount)),
  ];
  const value = ({ x, sum }) => svg("text", { x: `${x}%`, y: y(Math.max(sum, 0)) - 5, class: "value" }, figure(sum));
  return h("figure.chart", { dir: "ltr" },
    svg("svg", { height: HEIGHT + ABOVE + 6, role: "img", "aria-label": say("bills.chart") },
      marks.map(mark), bars.map(bar), labelled.map(value)),
    h("figcaption.muted", {}, own(month(days[0])), own(bills[0].currency), own(month(days.at(-1)))));
}

const row = (bill) =>
  h("button.bill", { onclick: () => openReader(bill.id) },
    h("span.lines", {},
      h("span", {}, own(bill.title)),
      h("span.muted", {}, dotted(day(bill.day), bill.is_machine_read && say("derived.scan")))),
    h("strong", {}, own(bill.written)));

export function billsBlock(bills) {
  const drawable = bills.filter((bill) => bill.day && bill.amount !== null);
  const currencies = [...new Set(drawable.map((bill) => bill.currency))];
  const showAll = () => fill(rows, bills.map(row)).children[ROWS_AT_FIRST].focus();
  const rows = h("div", {},
    bills.slice(0, ROWS_AT_FIRST).map(row),
    bills.length > ROWS_AT_FIRST && h("button.more", { onclick: showAll }, say("bills.all", { count: bills.length })));
  return [currencies.map((currency) => chart(drawable.filter((bill) => bill.currency === currency))), rows];
}
