// A lesson's classes, as the browser holds them for every tab.
// The newest class is stored with the `earlier` ones inside it, and a class's number never changes.
import { remembered } from "./memory.js";

export const MOST_PAIRS = 40;
const isPair = (number) => Number.isInteger(number) && number >= 1 && number <= MOST_PAIRS;
const blankClass = () => ({ pairs: 15, rounds: [{}] });

export const same = (one, other) => String(one) === String(other);
export const rowsOf = ({ rounds }) =>
  [].concat(...rounds.map((results, round) => Object.entries(results).map(([pair, numbers]) => [round + 1, pair, ...numbers])));

// A class's results in one round. The class and the round are added if they are new.
export function reach(classes, group, round = 0) {
  while (classes.length <= group) classes.push(blankClass());
  while (classes[group].rounds.length <= round) classes[group].rounds.push({});
  return classes[group].rounds[round];
}

// With no numbers, the pair's result is removed. A class is dated by its first result.
export function setResult(classes, { group, round }, pair, numbers) {
  const results = reach(classes, group, round);
  if (!rowsOf(classes[group]).length) classes[group].day = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  if (numbers) results[pair] = numbers;
  else delete results[pair];
}

// `isResult` says whether some numbers could be a pair's result.
export function classStore(key, isResult) {
  function mend(one) {
    const sound = ([pair, numbers]) => isPair(Number(pair)) && isResult(numbers) && { [pair]: numbers };
    const rounds = Array.isArray(one.rounds) && one.rounds.length ? one.rounds : [{}];
    const earlier = one.earlier && [].concat(one.earlier).map((other) => mend(Object(other)));
    const pairs = isPair(one.pairs) ? one.pairs : blankClass().pairs;
    return { ...one, pairs, earlier, rounds: rounds.map((results) => Object.assign({}, ...Object.entries(results || {}).map(sound))) };
  }

  const stored = remembered(key, blankClass, { mend });
  const oldUndo = remembered(`${key} before`, () => [], { mend: (steps) => steps.map((one) => mend(Object(one))) });

  // Version 1.0.0 kept an earlier class only in its list for Undo, just ahead of the empty chart that replaced it.
  function replacedClasses(newest) {
    const steps = oldUndo.get();
    return steps.filter((one, n) => rowsOf(one).length && !rowsOf(steps[n + 1] || newest).length);
  }

  function read() {
    const { earlier, ...newest } = stored.get();
    return [...(earlier || replacedClasses(newest)), newest];
  }

  // Says whether the browser took the change.
  function change(edit) {
    const classes = read();
    edit(classes);
    return stored.store({ ...classes[classes.length - 1], earlier: classes.slice(0, -1) });
  }

  return { read, change };
}
