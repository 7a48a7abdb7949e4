// The bills behind a figure: a chart over time, and the rows.
import { dotted, fill, h, own, svg } from "./dom.js";
import { openReader } from "./reader.js";
import { day, month, say } from "./wording.js";

const WIDTH = 600, HEIGHT = 100, WIDEST_BAR = 44, ROWS_AT_FIRST = 12;

/** Of one currency. Bills of one day stand on each other, and credits hang below the line. */
function chart(bills, namesCurrency) {
  const days = [...new Set(bills.map((bill) => bill.day))].sort();
  if (days.length < 2) return null;
  const times = days.map(Date.parse), span = times.at(-1) - times[0];
  const nearest = Math.min(...times.slice(1).map((time, i) => time - times[i]));
  const width = Math.max(4, Math.min(WIDEST_BAR, (0.7 * WIDTH * nearest) / span));
  const piles = new Map();
  const bars = bills.map((bill) => {
    const pile = `${bill.day} ${bill.amount < 0}`, base = piles.get(pile) ?? 0;
    piles.set(pile, base + bill.amount);
    return { bill, top: Math.max(base, base + bill.amount) };
  });
  const highest = Math.max(0, ...piles.values());
  const scale = HEIGHT / (highest - Math.min(0, ...piles.values()) || 1);
  const bar = ({ bill, top }) =>
    svg("rect", {
      x: ((WIDTH - width) * (Date.parse(bill.day) - times[0])) / span, y: (highest - top) * scale,
      width, height: Math.abs(bill.amount) * scale, rx: 2, class: bill.amount < 0 ? "credit" : null,
      onclick: () => openReader(bill.id),
    }, svg("title", {}, `${bill.written} · ${day(bill.day)}`));
  return h("figure.chart", { dir: "ltr" },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": say("bills.chart") },
      bars.map(bar),
      svg("line", { x1: 0, x2: WIDTH, y1: highest * scale, y2: highest * scale })),
    h("figcaption.muted", {}, own(month(days[0])), namesCurrency && own(bills[0].currency), own(month(days.at(-1)))));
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
  return [currencies.map((currency) => chart(drawable.filter((bill) => bill.currency === currency), currencies.length > 1)), rows];
}
