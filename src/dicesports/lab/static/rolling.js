// An experiment's second step: rolling on the screen, or tapping in real dice or whole scores.
import { diceTray, facePicture } from "./dice_tray.js";
import { box, button, element, fill, switches } from "./dom.js";
import { numberBoxes } from "./number_boxes.js";
import { inFigures } from "./numbers.js";
import { enterFaces, enterScore, rollOnce, rollTrials, scoreTrouble, trialOf } from "./trials.js";

const BATCHES = [10, 100, 10000];

// `change` is given a function that changes the run.
export function batchButtons({ tables, trial }, change) {
  const batch = (count) => button(`+${inFigures(count)}`, () => change((run) => rollTrials(tables, run, count)), "plain");
  return box("row batches", element("span", {}, `More ${trial[1]}:`), ...BATCHES.map(batch));
}

function ownDice(tables, change) {
  const view = box("own-dice takes-figures");
  let [dice, rows, faces, drawn] = [[], [], [], null];

  function choose(place, face) {
    faces[place] = face;
    rows[place].show(face);
    if (!dice.every((_, n) => n in faces)) return;
    const thrown = faces;
    faces = [];
    change((run) => enterFaces(tables, run, thrown));
  }

  function faceRow(die, place) {
    const choices = [...new Set(die.faces)].map((face) => [face, facePicture(tables, die, face)]);
    return switches(dice.length > 1 ? `The ${die.look} die` : "The die", choices, (face) => choose(place, face));
  }

  view.takeFigure = (face) => {
    const place = dice.findIndex((_, n) => !(n in faces));
    if (dice[place].faces.includes(face)) choose(place, face);
  };

  function show(run) {
    ({ dice } = tables.rolls[run.roll]);
    if (drawn !== JSON.stringify(dice)) {
      const hadFocus = view.contains(document.activeElement);
      [drawn, rows] = [JSON.stringify(dice), dice.map(faceRow)];
      fill(view, dice.length > 1 ? "Roll two dice, and tap what each one shows." : "Roll one die, and tap what it shows.", ...rows.map((row) => row.view));
      if (hadFocus) view.querySelector("button").focus();
    }
    faces = [];
    rows.forEach((row) => row.show(null));
  }

  return { view, show };
}

export function rollingStep(activity, change, chooseWay) {
  const { tables } = activity;
  const { name, teams } = trialOf(tables, 0);
  const roll = button("", () => change((run) => rollOnce(tables, run)), "big");
  const finish = teams.length > 0 && button(`Finish this ${activity.trial[0]}`, () => change((run) => rollTrials(tables, run, 1)), "plain");
  const own = ownDice(tables, change);
  const scores = numberBoxes(teams.length ? teams.map((team) => `${team} goals`) : [""], (score) => {
    if (scoreTrouble(tables, score)) return scoreTrouble(tables, score);
    change((run) => enterScore(tables, run, score));
    scores.show();
  });
  const panes = { screen: box("", box("row", roll, finish), batchButtons(activity, change)), own: own.view, score: scores.view };
  const choices = [["screen", "Screen dice"], ["own", "My own dice"], ["score", "Whole scores"]];
  const ways = switches("How to roll", choices.slice(0, teams.length ? 3 : 2), chooseWay);
  const tray = diceTray(tables, ...Object.values(panes));

  function show(run, way) {
    const heading = `${name} number ${inFigures(run.done + 1)}`;
    ways.show(way);
    Object.entries(panes).forEach(([key, pane]) => (pane.hidden = key !== way));
    roll.textContent = tables.rolls[run.roll].button;
    own.show(run);
    tray.show(run, way === "score" ? "" : heading);
  }

  ways.view.classList.add("ways");
  return { view: box("rolling", ways.view, tray.view), rules: tray.rules, show };
}
