// A class's chart on the projector: its results, the theory, and its place among eleven classes rolled here.
import { barChart } from "./bars.js";
import { classEntry } from "./class_entry.js";
import { gridByRows, watching } from "./class_teaching.js";
import { ruleTable } from "./dice_tray.js";
import { box, button, element, fill, paragraph, switches, table } from "./dom.js";
import { howToPlay } from "./experiment.js";
import { undoable } from "./memory.js";
import { counted, inFigures, percent, sum, upTo } from "./numbers.js";
import { countOf, enterScore, newRun, pick, rollTrials, trialsEach } from "./trials.js";

const LETTERS = "ABCDEFGHIJKL";
const CLASS_STEPS = new Map([
  ["watch", "Watch"],
  ["rules", "Play"],
  ["entry", "Pool"],
  ["grid", "The grid"],
  ["bars", "1 Our bars"],
  ["theory", "2 Add the theory"],
  ["spot", "3 Spot ours"],
  ["ours", "Show ours"],
  ["pooled", "Pool all twelve"],
  ["thousand", "Pool 1,000"],
]);
const TALK = {
  bars: "What do you notice? Which bar is tallest? Was your prediction right?",
  theory: "The diamonds show what the theory expects. Where are we close? Where are we not?",
  spot: "One bar chart is ours. The computer rolled fair dice for the rest. Can you spot ours?",
  pooled: "Twelve times as many results. Are the bars nearer to the diamonds now? Why?",
  thousand: "The computer rolled 1,000 classes like ours. What has happened to the gaps?",
};
const CLASSES_POOLED = { pooled: LETTERS.length, thousand: 1000 };
const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

const rowsOf = (work) =>
  [].concat(...work.rounds.map((results, round) => Object.entries(results).map(([pair, numbers]) => [round + 1, pair, ...numbers])));

function saveFile(name, text) {
  const link = element("a", { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: name });
  document.body.append(link);
  link.click();
  link.remove();
}

export function classScreen(activity, question) {
  const { tables, what, unit } = activity;
  const { bars, report, tries, key, csv, file } = activity.chart;
  const memory = undoable(`dicesports class ${key}`, () => ({ pairs: 15, rounds: [{}], round: 0, pair: null, step: "watch", others: null, thousand: null }));
  const shownAfter = (action) => (edit) => {
    action(edit);
    show();
  };
  const change = shownAfter(memory.change);
  const heights = (run) => bars.map(({ label }) => countOf(run, [label]));

  function ourHeights(work) {
    const reports = rowsOf(work).map((row) => row.slice(2));
    if (report.kind !== "score") return bars.map((_, n) => sum(reports.map((counts) => counts[n])));
    const run = newRun(tables);
    reports.forEach((score) => enterScore(tables, run, score));
    return heights(run);
  }

  function goTo(step) {
    change((work) => {
      const size = rowsOf(work).length;
      const rolled = (classes) => heights(rollTrials(tables, newRun(tables), classes * size * trialsEach(tables)));
      work.step = step;
      if (step === "thousand") work.thousand = rolled(CLASSES_POOLED.thousand);
      if (!["spot", "ours", "pooled"].includes(step) || (work.others && work.others.size === size)) return;
      work.others = { size, ours: pick(LETTERS.length), heights: upTo(LETTERS.length - 1).map(() => rolled(1)) };
    });
  }

  function twelve(work) {
    const classes = [...work.others.heights];
    classes.splice(work.others.ours, 0, ourHeights(work));
    return classes;
  }

  function heightsOnShow(work) {
    if (work.step === "pooled") return bars.map((_, n) => sum(twelve(work).map((one) => one[n])));
    return work.step === "thousand" ? work.thousand : ourHeights(work);
  }

  function smallCharts(work) {
    const classes = twelve(work);
    const small = (counts, n) => {
      const [chart, ours] = [barChart(bars, what, unit), work.step === "ours" && n === work.others.ours];
      chart.show(counts, 0, Math.max(...[].concat(...classes)));
      return box(ours ? "small ours" : "small", element("b", {}, LETTERS[n] + (ours ? ": ours" : "")), chart.view);
    };
    return [box("twelve", ...classes.map(small)), paragraph(`The bars, in order: ${bars.map(({ label }) => label).join(", ")}.`, "tip")];
  }

  function figures(counts, total, theory) {
    const row = ({ label, chance }, n) => [label, inFigures(counts[n]), theory ? inFigures(chance * total) : percent(counts[n], total)];
    return [table([what, unit, theory ? "Expected" : "Percent"], bars.map(row))];
  }

  const ownSteps = new Map([...CLASS_STEPS].filter(([step]) => step !== "grid" || activity.grid));
  const steps = switches("Steps", ownSteps, goTo);
  const entry = classEntry(activity, shownAfter(memory.step), change);
  const [chart, talk, beside] = [barChart(bars, what, unit), element("p", { className: "talk", role: "status" }), box("beside")];
  const firstRoll = tables.rolls[newRun(tables).roll];
  const [watch, grid] = [watching(activity), gridByRows(activity.grid)];
  const each = paragraph(`Each pair reports on ${counted(trialsEach(tables), activity.trial)}.`);
  const rules = box("layout rules-on-show", box("", element("h2", {}, question), howToPlay(activity), each), firstRoll.table && ruleTable(firstRoll));
  const drawn = box("drawn", entry.chips, chart.view);
  const undo = button("Undo", () => {
    memory.undo();
    show();
    entry.resume("Undid the last change.");
  }, "plain once");
  const again = button("New class", shownAfter(memory.startAgain), "plain");
  const save = button("Save as CSV", () => saveFile(file, csv + rowsOf(memory.get()).map((row) => `${row.join(",")}\r\n`).join("")), "plain");
  const allowed = (step) => ["watch", "rules", "entry", "grid"].includes(step) || rowsOf(memory.get()).length > 0;

  function show() {
    const work = memory.get();
    const [size, { step }] = [rowsOf(work).length, work];
    const [isSmall, theory] = [step === "spot" || step === "ours", step === "theory" || step in CLASSES_POOLED];
    const counts = heightsOnShow(work);
    const total = size * tries * (CLASSES_POOLED[step] || 1);
    steps.show(step, allowed);
    entry.show(work);
    view.className = `class-chart at-${step}`;
    rules.hidden = step !== "rules";
    entry.form.hidden = entry.chips.hidden = entry.sizes.hidden = step !== "entry";
    watch.hidden = step !== "watch";
    grid.view.hidden = step !== "grid";
    drawn.hidden = ["watch", "rules", "grid"].includes(step) || isSmall;
    talk.textContent = step === "ours" ? `Ours is ${LETTERS[work.others.ours]}. Does it look odder than the others?` : TALK[step] || "";
    fill(beside, ...(isSmall ? smallCharts(work) : step in TALK ? figures(counts, total, theory) : []));
    chart.show(counts, theory ? total : 0);
    undo.disabled = !memory.canUndo();
    save.disabled = again.disabled = !size;
  }

  const view = box("", box("bar-of-steps", steps.view), talk, watch, rules, grid.view, box("layout", entry.form, beside, drawn), box("row tools", entry.sizes, undo, again, save));
  view.onClicker = (name) => {
    if (!(name in CLICKER)) return false;
    const [order, { step }] = [[...ownSteps.keys()], memory.get()];
    const next = order[order.indexOf(step) + CLICKER[name]];
    if (!(step === "grid" && grid.uncover(CLICKER[name])) && next && allowed(next)) goTo(next);
    return true;
  };
  show();
  return view;
}
