// Shows a run: the score, the dice just thrown, what they mean, and the table that they were read against.
import { box, element, fill, markup, paragraph, table } from "./dom.js";
import { sum } from "./numbers.js";
import { moveOf, trialOf } from "./trials.js";

const UNTHROWN = `<svg viewBox="0 0 60 60" aria-hidden="true"><rect x="2" y="2" width="56" height="56" rx="10" fill="#fff" stroke="#111" stroke-width="3"/>
  <path d="M21 23a9 9 0 1 1 9 9v6m0 7v2" fill="none" stroke="#111" stroke-width="5" stroke-linecap="round"/></svg>`;

function scoreboard(tables, { kind, score }) {
  const { teams } = trialOf(tables, kind);
  if (!teams.length) return [];
  return [element("span", {}, teams[0]), element("b", {}, ` ${score[0]}–${score[1]} `), element("span", {}, teams[1])];
}

export function facePicture(tables, die, face) {
  return markup("face", tables.pictures[die.look][face]);
}

export function ruleTable(roll, row) {
  return table(roll.table.head, roll.table.rows, [row]);
}

// `controls` go under the dice, where they stay still from one roll to the next. The caller places `rules`.
export function diceTray(tables, ...controls) {
  const [score, dice, rules, next] = [box("scoreboard"), box("dice"), box("rules"), paragraph("", "next")];
  const said = element("p", { className: "said", role: "status" });
  const stage = box("stage", score, dice, said);
  const landingOf = ({ roll, faces }) => tables.rolls[roll].landings[sum(faces)];
  const pictures = ({ roll, faces }) => faces.map((face, n) => facePicture(tables, tables.rolls[roll].dice[n], face));
  let drawn = null;

  function commentary({ throws, kind, side, ending }) {
    const landings = [...throws.slice(-1).map(landingOf), ending].filter(Boolean);
    const who = side === null ? "" : `${trialOf(tables, kind).teams[side]}: `;
    stage.classList.toggle("cheer", landings.some((landing) => landing.cheer));
    return who + landings.map((landing) => landing.words).join(" ");
  }

  // `heading` says which trial is next; with none, there is nothing more to roll.
  function show(run, heading) {
    next.textContent = heading && `${heading}. ${moveOf(tables, run).words}`;
    if (drawn === JSON.stringify(run)) return; // or the dice would tumble again
    drawn = JSON.stringify(run);
    const throws = run.last ? run.last.throws : [];
    const looked = throws.filter(({ roll }) => tables.rolls[roll].table).pop();
    const roll = tables.rolls[looked ? looked.roll : run.roll];
    stage.classList.remove("cheer");
    fill(score, ...scoreboard(tables, run.last || run));
    fill(dice, ...throws.map((thrown) => box("throw", ...pictures(thrown))));
    if (!run.last) fill(dice, box("throw waiting", ...roll.dice.map(() => markup("face", UNTHROWN))));
    fill(rules, roll.table && ruleTable(roll, looked && landingOf(looked).row));
    said.textContent = run.last ? commentary(run.last) : "Ready when you are.";
  }

  return { view: box("tray", stage, next, ...controls), rules, show };
}
