// An experiment's third step: the fraction that a pupil expects, then the exact one with its working.
import { answerBox, markFor, noAnswer, workingBox } from "./answer.js";
import { box, button, choice, element, fill, fold, markup, option, paragraph, table } from "./dom.js";
import { inFigures, percent } from "./numbers.js";
import { countOf } from "./trials.js";

const stacked = (top, bottom) =>
  element("span", { className: "ds-fraction" }, element("span", {}, inFigures(top)), element("span", { className: "ds-unseen" }, "/"), element("span", {}, inFigures(bottom)));

function judge(marking, typed) {
  const mark = markFor(marking, typed);
  if (!marking.estimate || mark.right || typed.top > typed.bottom) return mark;
  return { right: null, hint: "That is your estimate. Now see what the theory says." };
}

function findings(event, answer, run) {
  const [hits, tries] = [countOf(run, event.rows), countOf(run, event.among)];
  const rows = [
    answer.expected && ["I expected", stacked(...answer.expected), percent(...answer.expected)],
    tries > 0 && ["My dice gave", stacked(hits, tries), percent(hits, tries)],
    ["The theory says", markup("", event.theory), event.percent],
  ];
  return table([event.name, "Fraction", "Percent"], rows.filter(Boolean));
}

function predictionVerdict(prediction, { words, labels }) {
  return `${words} ${labels.includes(prediction) ? "Your prediction was right!" : `You predicted “${prediction}”.`}`;
}

// `change` is given a function that changes the pupil's work.
export function comparingStep({ events, tallest, grid }, change) {
  const list = element("select", {}, ...events.map(({ name }, n) => option(n, name)));
  const [asked, found] = [box("asked"), box("found")];
  const reveal = button("Show the theory", () => change(uncover), "big");
  const help = grid && fold("See the grid", markup("", grid));
  let drawn = null;
  list.onchange = () => change((work) => (work.event = Number(list.value)));

  function uncover({ answers, event }) {
    Object.assign(answers[event], { shown: true, expected: answers[event].fraction });
  }

  function ask(number, answer) {
    const { text, marking } = events[number];
    const keep = ({ typed, fraction, tried }) =>
      change((work) => {
        work.answers[number] = Object.assign(work.answers[number] || noAnswer(), { typed, fraction, tried });
        drawn = JSON.stringify([number, typed]);
      });
    const tip = marking.estimate && paragraph("The exact fraction is very long, so an estimate will do.", "tip");
    fill(asked, markup("question", text), tip, answerBox(marking, answer, keep, judge));
  }

  function show(work) {
    const [event, answer] = [events[work.event], work.answers[work.event] || noAnswer()];
    list.value = work.event;
    if (drawn !== JSON.stringify([work.event, answer.typed])) ask(work.event, answer);
    drawn = JSON.stringify([work.event, answer.typed]);
    reveal.hidden = answer.shown;
    reveal.disabled = !answer.tried;
    fill(found);
    if (!answer.shown) return;
    const exact = event.exact && fold("See the exact fraction", paragraph(event.exact, "exact"));
    fill(found, findings(event, answer, work.run), workingBox(event.working), exact, paragraph(predictionVerdict(work.prediction, tallest), "talk"));
  }

  return { view: box("comparing", choice("Ask about: ", list), asked, help, reveal, found), show };
}
