// A class's chart on the projector: its results, the theory, and its place among eleven classes rolled here.
import { barChart } from "./bars.js";
import { capital } from "./class_checks.js";
import { classPool } from "./class_pool.js";
import { rowsOf } from "./class_store.js";
import { classTab } from "./class_tab.js";
import { gridByRows, watching } from "./class_teaching.js";
import { classVotes } from "./class_votes.js";
import { ruleTable } from "./dice_tray.js";
import { box, button, choice, element, fill, option, paragraph, statusLine, switches, table } from "./dom.js";
import { howToPlay } from "./experiment.js";
import { counted, inFigures, percent, sum, upTo } from "./numbers.js";
import { classFile } from "./saving.js";
import { strayNotice } from "./tiles/strays.js";
import { tileTable } from "./tiles/table.js";
import { countOf, enterScore, newRun, pick, reportOf, rollTrials, trialsEach } from "./trials.js";

const LETTERS = "ABCDEFGHIJKL";
const CLASS_STEPS = new Map([
  ["watch", "Watch"],
  ["vote", "Vote"],
  ["play", "Play"],
  ["pool", "Pool"],
  ["grid", "The grid"],
  ["bars", "1 Our bars"],
  ["theory", "2 Add the theory"],
  ["spot", "3 Spot ours"],
  ["ours", "Show ours"],
  ["pooled", "Pool all twelve"],
  ["thousand", "Pool 1,000"],
  ["again", "Vote again"],
]);
const TALK = {
  bars: "What do you notice? Is it what you expected?",
  theory: "The diamonds show what the theory expects. Where are we close? Where are we not?",
  spot: "One bar chart is ours. The computer played fairly for the rest. Can you spot ours?",
  pooled: "Twelve times as many results. Are the bars nearer to the diamonds now? Why?",
  thousand: "The computer played for 1,000 classes like ours. What has happened to the gaps?",
};
const CLASSES_POOLED = { pooled: LETTERS.length, thousand: 1000 };
const needsResults = (step) => step in TALK || step === "ours";
const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

// It opens at the `linked` step, if there is one, and tells `onStep` which step is on show.
export function classScreen(activity, linked, onStep) {
  const { tables, bars, what, unit, question } = activity;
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

  function goTo(step) {
    state.place.step = step;
    state.thousand = null;
    show();
    focusTheTiles();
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
    return [table([what, unit, theory ? "Expected" : "Percent"], bars.map(row))];
  }

  const ownSteps = new Map([...CLASS_STEPS].filter(([step]) => step !== "grid" || activity.grid));
  const steps = switches("Steps", ownSteps, goTo);
  const [pool, file, said] = [classPool(activity, tab, show), classFile(key, activity.chart, tab), statusLine()];
  const [poolTiles, voteTiles] = [tileTable(writes.outbox, writes.undo), tileTable(writes.outbox, writes.undo)];
  const tilesOnShow = () => [poolTiles, voteTiles].filter(({ view }) => view.offsetParent);
  const focusTheTiles = () => tilesOnShow().forEach(({ view }) => view.resume());
  const isOnShow = (line) => tilesOnShow().some(({ has }) => has(line));
  const strays = strayNotice(writes.outbox, (line) => tab.pageAt(line.place) && !writes.unstored().includes(line) && !isOnShow(line));
  const [chart, talk, beside] = [barChart(bars, what, unit), element("p", { className: "talk", role: "status" }), box("beside")];
  const firstRoll = tables.rolls[newRun(tables).roll];
  const [watch, grid] = [watching(activity), gridByRows(activity.grid)];
  const each = activity.trial && paragraph(`Each pair reports on ${counted(trialsEach(tables), activity.trial)}.`);
  const votes = classVotes(activity, tab, voteTiles.view);
  const rules = box("layout rules-on-show", box("", element("h2", {}, question), howToPlay(activity), each), firstRoll.table && ruleTable(firstRoll));
  const drawn = box("drawn", chart.view);
  const groups = element("select", { onchange: () => openClass(Number(groups.value)) });
  const again = button("New class", () => {
    const classes = tab.classes();
    const group = classes.length - (isUsed(classes.length - 1) ? 0 : 1);
    tab.setPairs(group, classes[state.place.group].pairs);
    state.place = { group, round: 0, step: "watch" };
    show();
  }, "plain once");
  const allowed = (step) => ownSteps.has(step) && (!needsResults(step) || ourRows().length > 0);

  const isUsed = (group) => rowsOf(tab.classes()[group]).length > 0 || votes.hasVoted(group);

  function openClass(group) {
    state.place = { group, round: tab.classes()[group].rounds.length - 1, step: "pool" };
    show();
  }

  function show(words = "") {
    if (!allowed(state.place.step)) state.place.step = "pool";
    const [size, { step, group, round }] = [ourRows().length, state.place];
    const [isSmall, theory] = [step === "spot" || step === "ours", step === "theory" || step in CLASSES_POOLED];
    rollOthers(step, size);
    const counts = heightsOnShow(step);
    const total = size * tries * (CLASSES_POOLED[step] || 1);
    steps.show(step, allowed);
    said.textContent = words;
    pool.showLists();
    poolTiles.show(pool.tableOf(group, round));
    file.show();
    fill(groups, ...tab.classes().map(({ day }, n) => option(n, day ? `${n + 1} (${day})` : n + 1))).value = group;
    view.className = `class-chart at-${step}`;
    rules.hidden = step !== "play";
    poolTiles.view.hidden = pool.lists.hidden = step !== "pool";
    watch.hidden = step !== "watch";
    grid.view.hidden = step !== "grid";
    votes.view.hidden = step !== "vote" && step !== "again";
    if (!votes.view.hidden) votes.show(group, step);
    if (!votes.view.hidden) voteTiles.show(votes.tableOf(group, step));
    drawn.hidden = isSmall || !needsResults(step);
    talk.textContent = step === "ours" ? `Ours is ${LETTERS[state.others.ours]}. Does it look odder than the others?` : TALK[step] || "";
    fill(beside, ...(isSmall ? smallCharts(step) : step in TALK ? figures(counts, total, theory) : []));
    chart.show(counts, theory ? total : 0);
    again.disabled = !isUsed(group);
    again.hidden = activity.isSecondPeriod; // its classes are those of the first
    onStep(step);
    strays.draw();
    tab.keep();
  }

  const tools = box("row tools", box("row sizes", choice("Class ", groups), pool.lists), said, again, file.save);
  const panes = [watch, votes.view, rules, poolTiles.view, grid.view, box("layout", beside, drawn)];
  const view = box("", box("bar-of-steps", steps.view), strays.view, talk, ...panes, tools, file.line);
  view.onOtherTab = () => show();
  view.onArrival = () => {
    focusTheTiles();
    writes.outbox.changed();
  };
  view.onClicker = (name) => {
    if (!(name in CLICKER)) return false;
    tilesOnShow().forEach((tiles) => tiles.view.leave());
    const [order, { step }] = [[...ownSteps.keys()], state.place];
    const next = order[order.indexOf(step) + CLICKER[name]];
    if (!(step === "grid" && grid.uncover(CLICKER[name])) && next && allowed(next)) goTo(next);
    return true;
  };
  tab.takeOverDrafts(pool.tableOf);
  if (ownSteps.has(linked)) state.place.step = linked;
  show();
  return view;
}
