// A pupil's work on one experiment. It is kept under the experiment's id, with the names that it calls things by.
import { remembered, undoable } from "./memory.js";

const keyFor = (id) => `dicesports experiment ${id}`;

// Some work, with each name replaced by the one that now has its place in the list.
function inTodaysWords(work, names) {
  const today = (words) => (work.names.includes(words) ? names[work.names.indexOf(words)] : words);
  const { counts, roll, last } = work.run;
  const run = { ...work.run, roll: today(roll), counts: Object.assign({}, ...Object.keys(counts).map((name) => ({ [today(name)]: counts[name] }))) };
  if (last) run.last = { ...last, counters: last.counters.map(today), throws: last.throws.map((one) => ({ ...one, roll: today(one.roll) })) };
  return { ...work, names, run, prediction: today(work.prediction) };
}

export function experimentMemory({ key, names, former }, fresh) {
  const [now, before] = [keyFor(key), `${keyFor(key)} before`].map((name) => remembered(name, () => null));
  const [old, oldBefore] = [keyFor(former.key), `${keyFor(former.key)} before`].map((name) => remembered(name, () => null));
  const [work, steps] = now.get() ? [now, before] : [old, oldBefore];
  const isUpToDate = work === now && String(now.get().names) === String(names);
  if (work.get() && !isUpToDate) {
    const renamed = (one) => inTodaysWords({ names: former.names, ...one }, names);
    before.set((steps.get() || []).filter(Boolean).map(renamed));
    now.set(renamed(work.get()));
  }
  return undoable(keyFor(key), () => ({ ...fresh(), names }));
}
