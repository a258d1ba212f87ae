// One pupil's experiment: predict, roll, compare.
import { barChart } from "./bars.js";
import { comparingStep } from "./comparing.js";
import { box, button, element, fill, fold, paragraph, switches } from "./dom.js";
import { experimentMemory } from "./experiment_memory.js";
import { counted } from "./numbers.js";
import { batchButtons, rollingStep } from "./rolling.js";
import { tallyChart } from "./tally.js";
import { countOf, newRun } from "./trials.js";

const STEPS = [["predict", "1 Predict"], ["roll", "2 Roll"], ["compare", "3 Compare"]];
const SAME = "All the same";
const NARROW = 720; // pixels; the chart is then under the dice
const MANY = 10; // trials; a narrow screen then puts the chart above the rush chart

function howToPlay({ rules, howToPlay: steps }) {
  return box("how", rules && paragraph(rules, "tip"), ...steps.map((step) => paragraph(step)));
}

export function experimentScreen(activity) {
  const { tables, bars } = activity;
  const fresh = () => ({ step: "predict", prediction: null, way: "screen", run: newRun(tables), event: 0, answers: {} });
  const memory = experimentMemory(activity, fresh);
  const shownAfter = (action) => (edit) => {
    action(edit);
    show();
  };
  const [change, step] = [shownAfter(memory.change), shownAfter(memory.step)];
  const roll = (edit) => step((work) => edit(work.run));

  const steps = switches("Steps", STEPS, (name) => change((work) => (work.step = name)));
  const options = [...bars.map(({ label }) => label), SAME].map((label) => [label, label]);
  const predictions = switches("Your prediction", options, (label) => {
    const event = Math.max(0, activity.events.findIndex(({ rows }) => rows[0] === label));
    change((work) => Object.assign(work, { prediction: label, step: "roll", event }));
    steps.view.children[1].focus();
    if (innerWidth < NARROW) rolling.view.scrollIntoView();
  });
  const rolling = rollingStep(activity, roll, (way) => change((work) => (work.way = way)));
  const comparing = comparingStep(activity, change);
  const panes = {
    predict: box("predicting", element("h2", {}, activity.prediction), predictions.view, howToPlay(activity)),
    roll: rolling.view,
    compare: comparing.view,
  };
  const undo = button("Undo", () => {
    const before = memory.get(); // Undo is for the dice, so what has been typed since is kept
    memory.undo();
    change((work) => {
      Object.assign(work.answers, before.answers);
      if (before.step === "compare" && work.run.done > 0) Object.assign(work, { step: before.step, event: before.event });
    });
  }, "plain");
  const again = button("Start again", shownAfter(memory.startAgain), "plain");
  const tools = box("row tools", undo, again, button("Print", () => print(), "plain"));
  const [chart, tally, summary] = [barChart(bars, activity.what, activity.unit), box(""), paragraph("", "summary")];
  const more = batchButtons(activity, roll);
  const reminder = activity.rules && fold("How to play", howToPlay(activity));
  const results = box("results", box("drawn", rolling.rules, chart.view, more), box("counted", summary, tally, reminder));

  function show() {
    const work = memory.get();
    const { run } = work;
    const begun = Boolean(run.last);
    const tries = countOf(run, tables.rows.map(([label]) => label));
    const theory = Object.values(work.answers).some((answer) => answer.shown);
    steps.show(work.step, (name) => name === "predict" || (name === "roll" ? work.prediction !== null : run.done > 0));
    predictions.show(work.prediction, (label) => !begun || label === work.prediction);
    Object.entries(panes).forEach(([name, pane]) => (pane.hidden = name !== work.step));
    rolling.show(run, work.way);
    comparing.show(work);
    undo.disabled = !memory.canUndo();
    again.disabled = work.prediction === null;
    rolling.rules.hidden = work.step === "compare" && Boolean((work.answers[work.event] || {}).shown);
    results.classList.toggle("many", run.done >= MANY);
    more.hidden = work.step !== "compare";
    const predicted = work.prediction === null ? "" : ` My prediction for the tallest bar: ${work.prediction}.`;
    fill(summary, element("b", {}, `${counted(run.done, activity.trial)} so far.`), predicted);
    chart.show(bars.map(({ label }) => countOf(run, [label])), theory ? tries : 0);
    fill(tally, tallyChart(tables, run));
  }

  show();
  return box("experiment", box("bar-of-steps", steps.view, tools), box("layout", box("pane", ...Object.values(panes)), results));
}
