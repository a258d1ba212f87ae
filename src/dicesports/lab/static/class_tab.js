// One tab's part in a class chart: the place it shows, what is typed but not saved, the writes that the browser
// has not taken yet, and what Undo takes back. No other tab can change any of these.
import { classStore, reach, rowsOf, valueAt, writeTo } from "./class_store.js";
import { remembered } from "./memory.js";

const MOST_TAKEN_BACK = 50;

export function classTab(key, isResult) {
  const stored = classStore(key, isResult);
  const memory = remembered(`${key} tab`, opening, { area: "sessionStorage" });
  const state = memory.get();

  function opening() {
    const all = stored.read();
    const newest = all[all.length - 1];
    const place = { group: all.length - 1, round: newest.rounds.length - 1, pair: null, step: rowsOf(newest).length ? "pool" : "watch" };
    return { place, drafts: {}, writes: [], done: [], size: 0, others: null, thousand: null };
  }

  // The classes with this tab's writes made. One that another tab has overtaken goes back to being a draft.
  function classes() {
    const all = stored.read();
    const overtaken = state.writes.filter((write) => !writeTo(all, write));
    overtaken.forEach(({ slot, was, value }) => value && (state.drafts[slot] = { slot, was, typed: value.map(String) }));
    state.writes = state.writes.filter((write) => !overtaken.includes(write));
    [[state.place.group, state.place.round], ...Object.values(state.drafts).map(({ slot }) => slot)].forEach((slot) => reach(all, slot));
    return all;
  }

  function keep() {
    const all = classes();
    if (state.writes.length && stored.store(all)) state.writes = [];
    memory.set(state);
  }

  // Goes to another place, after any write, in a way that Undo takes back.
  function act(place, slot, value) {
    const write = slot && { slot, value, was: valueAt(classes(), slot) };
    state.done = [...state.done, { place: state.place, write }].slice(-MOST_TAKEN_BACK);
    state.place = { ...state.place, ...place };
    if (write) state.writes.push(write);
    keep();
  }

  // Answers with the write that it was for, if any, and with whether another tab has changed that result since.
  function undo() {
    const { place, write } = state.done.pop();
    const back = write && { slot: write.slot, was: write.value, value: write.was };
    const overtaken = back && !writeTo(classes(), back);
    if (back && !overtaken) state.writes.push(back);
    state.place = place;
    keep();
    return { write, overtaken };
  }

  return { state, classes, stored: stored.read, keep, act, undo };
}
