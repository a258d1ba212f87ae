// A run's tally chart.
import { markup, table } from "./dom.js";
import { inFigures, upTo } from "./numbers.js";
import { countOf } from "./trials.js";

const MOST_MARKS = 40;

function gate(count) {
  const strokes = upTo(count).map((n) => (n === 4 ? "M1 17l30 -14" : `M${5 + 7 * n} 1v18`));
  return `<svg viewBox="0 0 38 20" aria-hidden="true"><path d="${strokes.join("")}"/></svg>`;
}

function marks(count) {
  const gates = upTo(Math.ceil(count / 5)).map((n) => gate(Math.min(5, count - 5 * n)));
  return markup("marks", gates.join(""));
}

export function tallyChart(tables, run) {
  const [what, ...columns] = tables.head;
  const counts = tables.rows.map(([, counters]) => counters.map((counter) => countOf(run, [counter])));
  const fit = counts.filter(([count]) => count <= MOST_MARKS).length * 2 > counts.length;
  const tally = (count) => (count > MOST_MARKS ? "too many to draw" : marks(count));
  const rows = tables.rows.map(([label], n) => [label, ...(fit ? [tally(counts[n][0])] : []), ...counts[n].map(inFigures)]);
  const fresh = upTo(rows.length).filter((n) => run.last && run.last.counters.includes(tables.rows[n][1][0]));
  const view = table([what, ...(fit ? ["Tally"] : []), ...columns], rows, fresh);
  view.classList.add("tally");
  return view;
}
