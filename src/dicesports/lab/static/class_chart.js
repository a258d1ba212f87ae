// The live parts of a lesson: a class's votes and results, the theory, and its place among eleven classes rolled here.
import { barChart } from "./bars.js";
import { capital } from "./class_checks.js";
import { classPool } from "./class_pool.js";
import { rowsOf } from "./class_store.js";
import { classTab } from "./class_tab.js";
import { classVotes } from "./class_votes.js";
import { watching } from "./class_watch.js";
import { box, button, choice, element, fill, option, paragraph, statusLine, table } from "./dom.js";
import { inFigures, percent, sum, upTo } from "./numbers.js";
import { classFile } from "./saving.js";
import { strayNotice } from "./tiles/strays.js";
import { tileTable } from "./tiles/table.js";
import { countOf, enterScore, newRun, pick, reportOf, rollTrials, trialsEach } from "./trials.js";

const LETTERS = "ABCDEFGHIJKL";
const TALK = {
  bars: "What do you notice? Is it what you expected?",
  theory: "The diamonds show what the theory expects. Where are we close? Where are we not?",
  spot: "One bar chart is ours. The computer played fairly for the rest. Can you spot ours?",
  pooled: "Twelve times as many results. Are the bars nearer to the diamonds now? Why?",
  thousand: "The computer played for 1,000 classes like ours. What has happened to the gaps?",
};
const CLASSES_POOLED = { pooled: LETTERS.length, thousand: 1000 };
const needsResults = (step) => step in TALK || step === "ours";
const VOTES = ["vote", "again", "answer"];

export function classChart(activity, onClassChanged) {
  const { tables, bars, what, unit } = activity;
  const { report, tries, heights } = activity.chart;
  const key = `dicesports class ${activity.chart.key}`;
  const tab = classTab(key, activity, show);
  const { state, writes } = tab;
  const ourRows = () => rowsOf(tab.classes()[state.place.group]);
  const ourHeights = () => heightsOf(ourRows().map((row) => row.slice(2)));

  function heightsOf(reports) {
    const added = (counts, bar) => heights.lowest[bar] + sum(counts.map((count, n) => heights.more[n][count - report.each[0]][bar]));
    if (heights) return bars.map((_, bar) => sum(reports.map((counts) => added(counts, bar))));
    const run = newRun(tables);
    reports.forEach((score) => enterScore(tables, run, score));
    return bars.map(({ label }) => countOf(run, [label]));
  }

  // The other classes are rolled again only when ours changes in size.
  function rollOthers(step, size) {
    const oneReport = () => reportOf(tables, rollTrials(tables, newRun(tables), trialsEach(tables)));
    const rolled = (classes) => heightsOf(upTo(classes * size).map(oneReport));
    if (state.size !== size) Object.assign(state, { size, others: null, thousand: null });
    if (step === "thousand" && !state.thousand) state.thousand = rolled(CLASSES_POOLED.thousand);
    if (!["spot", "ours", "pooled"].includes(step) || state.others) return;
    state.others = { ours: pick(LETTERS.length), heights: upTo(LETTERS.length - 1).map(() => rolled(1)) };
  }

  function twelve() {
    const classes = [...state.others.heights];
    classes.splice(state.others.ours, 0, ourHeights());
    return classes;
  }

  function heightsOnShow(step) {
    if (step === "pooled") return bars.map((_, n) => sum(twelve().map((one) => one[n])));
    return step === "thousand" ? state.thousand : ourHeights();
  }

  function smallCharts(step) {
    const classes = twelve();
    const small = (counts, n) => {
      const [chart, ours] = [barChart(bars, what, unit), step === "ours" && n === state.others.ours];
      chart.show(counts, 0, Math.max(...[].concat(...classes)));
      return box(ours ? "small ours" : "small", element("b", {}, LETTERS[n] + (ours ? ": ours" : "")), chart.view);
    };
    return [box("twelve", ...classes.map(small)), paragraph(`The bars, in order: ${bars.map(({ label }) => label).join(", ")}.`, "tip")];
  }

  // The bars are named by their row and their column, as in "Breakaway, no goal".
  function twoWay([a, b, c, d]) {
    const [[first, left], , , [second, right]] = bars.map(({ label }) => label.split(", "));
    const rows = [[first, a, b], [second, c, d], ["Total", a + c, b + d]];
    return [table(["", capital(left), capital(right), "Total"], rows.map(([name, x, y]) => [name, ...[x, y, x + y].map(inFigures)]))];
  }

  function figures(counts, total, theory) {
    if (report.overlap_of && !theory) return twoWay(counts);
    const row = ({ label, chance }, n) => [label, inFigures(counts[n]), theory ? inFigures(chance * total) : percent(counts[n], total)];
    return [table([what, unit, theory ? "Expected" : `% of ${inFigures(total)}`], bars.map(row))];
  }

  const [pool, file, said] = [classPool(activity, tab, show), classFile(key, activity.chart, tab), statusLine()];
  const [poolTiles, voteTiles] = [tileTable(writes.outbox, writes.undo), tileTable(writes.outbox, writes.undo)];
  const tilesOnShow = () => [poolTiles, voteTiles].filter(({ view }) => view.offsetParent);
  const focusTheTiles = () => tilesOnShow().forEach(({ view }) => view.resume());
  const isOnShow = (line) => tilesOnShow().some(({ has }) => has(line));
  const strays = strayNotice(writes.outbox, (line) => tab.pageAt(line.place) && !writes.unstored().includes(line) && !isOnShow(line));
  const [chart, talk, beside] = [barChart(bars, what, unit), element("p", { className: "talk", role: "status" }), box("beside")];
  const [watch, votes] = [watching(activity), classVotes(activity, tab, voteTiles.view)];
  const drawn = box("drawn", chart.view);
  const results = box("layout", beside, drawn);
  const changeTo = (group) => (openClass(group), onClassChanged());
  const groups = element("select", { onchange: () => changeTo(Number(groups.value)) });
  const again = button("New class", () => changeTo(newClass()), "plain once");
  const canShow = (step) => !needsResults(step) || ourRows().length > 0;
  const isUsed = (group) => rowsOf(tab.classes()[group]).length > 0 || votes.hasVoted(group);
  const usedClasses = () => tab.classes().map(({ day }, group) => ({ group, day })).filter(({ group }) => isUsed(group));

  // Its number. It starts with as many pairs as the class on show.
  function newClass() {
    const classes = tab.classes();
    const group = classes.length - (isUsed(classes.length - 1) ? 0 : 1);
    if (group === classes.length) tab.setPairs(group, classes[state.place.group].pairs);
    return group;
  }

  function openClass(group) {
    state.place = { group, round: tab.classes(group)[group].rounds.length - 1 };
  }

  function showResults(step) {
    const [size, isSmall, theory] = [ourRows().length, step === "spot" || step === "ours", step === "theory" || step in CLASSES_POOLED];
    rollOthers(step, size);
    const [counts, total] = [heightsOnShow(step), size * tries * (CLASSES_POOLED[step] || 1)];
    drawn.hidden = isSmall;
    talk.textContent = step === "ours" ? `Ours is ${LETTERS[state.others.ours]}. Does it look odder than the others?` : TALK[step];
    fill(beside, ...(isSmall ? smallCharts(step) : figures(counts, total, theory)));
    chart.show(counts, theory ? total : 0);
  }

  function show(words = "") {
    const { step, group, round } = state.place;
    said.textContent = words;
    pool.showLists();
    poolTiles.show(pool.tableOf(group, round));
    file.show();
    fill(groups, ...tab.classes().map(({ day }, n) => option(n, day ? `${n + 1} (${day})` : n + 1))).value = group;
    view.className = `class-chart at-${step}`;
    poolTiles.view.hidden = pool.lists.hidden = step !== "pool";
    watch.hidden = step !== "watch";
    votes.view.hidden = !VOTES.includes(step);
    if (!votes.view.hidden) {
      const when = step === "vote" ? step : "again";
      votes.show(group, when, step === "answer");
      voteTiles.show(votes.tableOf(group, when));
    }
    results.hidden = talk.hidden = !needsResults(step) || !canShow(step);
    if (!results.hidden) showResults(step);
    again.disabled = !isUsed(group);
    again.hidden = activity.isSecondPeriod || step === "end"; // a second period's classes are those of the first
    strays.draw();
    tab.keep();
  }

  // Leaving saves a whole line. One that is half typed or refused holds the lesson up once.
  let hasHeldUp = false;
  function mayLeave() {
    tilesOnShow().forEach((tiles) => tiles.view.leave());
    hasHeldUp = !hasHeldUp && tilesOnShow().some((tiles) => tiles.view.querySelector(".ds-unsaved:not([data-state=waiting])"));
    if (hasHeldUp) said.textContent = "Something here is not saved. Press again to leave it.";
    return !hasHeldUp;
  }

  function showPart(step) {
    hasHeldUp = false;
    state.place.step = step;
    state.thousand = null;
    show();
    focusTheTiles();
  }

  function arrive() {
    focusTheTiles();
    writes.outbox.changed();
  }

  const tools = box("row tools", box("row sizes", choice("Class ", groups), pool.lists), said, again, file.save);
  const view = box("", talk, watch, votes.view, poolTiles.view, results, tools, file.line);
  view.addEventListener("input", () => (hasHeldUp = false));
  const group = () => state.place.group;
  tab.takeOverDrafts(pool.tableOf);
  return { view, strays: strays.view, showPart, canShow, arrive, mayLeave, focus: focusTheTiles, redraw: () => show(), group, usedClasses, newClass, openClass };
}
