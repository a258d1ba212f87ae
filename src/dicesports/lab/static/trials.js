// Picks faces, looks them up in tables and counts. course/experiments/trials.py describes the tables.
// A run is plain data: the tally's counts, the trials done, the place in this trial, and what was last thrown.
import { sum, upTo } from "./numbers.js";

export const pick = (count) => Math.floor(Math.random() * count);
export const trialsEach = (tables) => sum(tables.trials.map(([, times]) => times));
export const countOf = (run, counters) => sum(counters.map((counter) => run.counts[counter] || 0));
export const trialOf = (tables, kind) => tables.trials[kind][0];
const lead = ([first, second]) => Math.sign(first - second) + 1;

export function moveOf(tables, run) {
  const [words, rolls, side] = trialOf(tables, run.kind).orders[run.order][run.move] || [];
  return { words, rolls, side };
}

function add(run, adds) {
  for (const counter in adds) {
    run.counts[counter] = (run.counts[counter] || 0) + adds[counter];
    run.last.counters.push(counter);
  }
}

function begin(tables, run) {
  [run.kind, run.number] = [0, run.done % trialsEach(tables)];
  while (run.number >= tables.trials[run.kind][1]) run.number -= tables.trials[run.kind++][1];
  const trial = trialOf(tables, run.kind);
  Object.assign(run, { order: pick(trial.orders.length), move: -1, score: [...trial.start] });
  advance(tables, run);
}

function end(tables, run) {
  const trial = trialOf(tables, run.kind);
  trial.by_goals.forEach((adds, side) => add(run, adds[run.last.score[side]]));
  run.last.ending = trial.by_lead[lead(run.last.score)] || null;
  if (run.last.ending) add(run, run.last.ending.adds);
  run.done += 1;
}

function advance(tables, run) {
  run.follows = false;
  do {
    run.move += 1;
    const { rolls } = moveOf(tables, run);
    if (!rolls) {
      end(tables, run);
      return begin(tables, run);
    }
    run.roll = rolls[lead(run.score)];
  } while (!run.roll);
}

export function newRun(tables) {
  const run = { counts: {}, done: 0, last: null };
  begin(tables, run);
  return run;
}

export function enterFaces(tables, run, faces) {
  const landing = tables.rolls[run.roll].landings[sum(faces)];
  const throws = [...(run.follows && run.last ? run.last.throws.slice(-1) : []), { roll: run.roll, faces }];
  run.score = [run.score[0] + landing.goals[0], run.score[1] + landing.goals[1]];
  run.last = { throws, kind: run.kind, side: moveOf(tables, run).side, score: run.score, counters: [], ending: null };
  add(run, landing.adds);
  if (landing.then) Object.assign(run, { roll: landing.then, follows: true });
  else advance(tables, run);
}

export function rollOnce(tables, run) {
  const faces = tables.rolls[run.roll].dice.map((die) => die.faces[pick(die.faces.length)]);
  enterFaces(tables, run, faces);
}

// Finishes so many more trials, of which any that is under way is the first.
export function rollTrials(tables, run, count) {
  const target = run.done + count;
  while (run.done < target) rollOnce(tables, run);
  return run;
}

// Why a whole game cannot have had this score, or nothing if it can.
export function scoreTrouble(tables, score) {
  const { teams, by_goals } = trialOf(tables, 0);
  const side = upTo(2).find((team) => !(score[team] in by_goals[team]));
  return side === undefined ? "" : `${teams[side]} cannot score ${score[side]} by these rules. Check the score.`;
}

// Counts a game that was played elsewhere. A game that is under way here is left as it is.
export function enterScore(tables, run, score) {
  run.last = { throws: [], kind: run.kind, side: null, score, counters: [] };
  end(tables, run);
}

// The numbers that a pair reports when it has made all its trials.
export function reportOf(tables, run) {
  const rows = tables.rows.map(([, counters]) => counters.map((counter) => countOf(run, [counter])));
  const beatsFirst = (row) => row.map((count, column) => count - rows[0][column]).find((gap) => gap) > 0;
  if (tables.sends === "score") return run.last.score;
  if (tables.sends === "biggest") return [Math.max(...rows.map(([count]) => count))];
  if (tables.sends === "place") return [1 + rows.filter(beatsFirst).length];
  return tables.sums.map((counters) => countOf(run, counters));
}
