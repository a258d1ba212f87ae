// A run's tally chart.
/* global TALLY_GATES -- the drawings of one to five marks, which bundle.py supplies */
import { markup, table } from "./dom.js";
import { inFigures, upTo } from "./numbers.js";
import { countOf } from "./trials.js";

const MOST_STROKES = 40;

function strokes(count) {
  const gates = upTo(Math.ceil(count / 5)).map((n) => TALLY_GATES[Math.min(5, count - 5 * n) - 1]);
  return markup("marks", gates.join(""));
}

export function tallyChart(tables, run) {
  const [what, ...columns] = tables.head;
  const counts = tables.rows.map(([, counters]) => counters.map((counter) => countOf(run, [counter])));
  const fit = counts.filter(([count]) => count <= MOST_STROKES).length * 2 > counts.length;
  const tally = (count) => (count > MOST_STROKES ? "too many to draw" : strokes(count));
  const rows = tables.rows.map(([label], n) => [label, ...(fit ? [tally(counts[n][0])] : []), ...counts[n].map(inFigures)]);
  const fresh = upTo(rows.length).filter((n) => run.last && run.last.counters.includes(tables.rows[n][1][0]));
  const view = table([what, ...(fit ? ["Tally"] : []), ...columns], rows, fresh);
  view.classList.add("tally");
  return view;
}
