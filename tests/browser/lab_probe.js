// The lab's own functions, put where a test can call them.
import { markOf, readAnswer } from "../../src/dicesports/lab/static/marking.js";
import { moveOf, newRun, reportOf, rollOnce, rollTrials, trialsEach } from "../../src/dicesports/lab/static/trials.js";

// Every throw of so many trials, with what the page made of it.
function throwsOf(tables, count) {
  const run = newRun(tables);
  return Array.from({ length: count }, () => {
    const [trial, done, before] = [{ order: run.order, kind: run.kind, throws: [] }, run.done, { ...run.counts }];
    while (run.done === done) {
      const { side, words } = moveOf(tables, run);
      rollOnce(tables, run);
      trial.throws.push({ ...run.last.throws[run.last.throws.length - 1], side, words, score: run.last.score });
    }
    const added = Object.entries(run.counts).map(([name, now]) => [name, now - (before[name] || 0)]);
    return { ...trial, added: Object.fromEntries(added.filter(([, more]) => more)) };
  });
}

window.probe = {
  throwsOf,
  longRun: (tables, count) => rollTrials(tables, newRun(tables), count).counts,
  reports: (tables, pairs) =>
    Array.from({ length: pairs }, () => reportOf(tables, rollTrials(tables, newRun(tables), trialsEach(tables)))),
  marks: (marking, texts, hints) => 
    texts.map((text) => readAnswer(marking, text, hints)).map((typed) => (typeof typed === "string" ? { right: false, hint: typed } : markOf(marking, typed, hints))),
};
