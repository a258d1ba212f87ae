// One tab's part in a class chart: the place that it shows, and the classes as it counts them.
import { refusalOf } from "./class_checks.js";
import { roundPage } from "./class_pool.js";
import { classStore, reach, setResult } from "./class_store.js";
import { votePage } from "./class_votes.js";
import { classWrites } from "./class_writes.js";
import { remembered } from "./memory.js";

export function classTab(key, activity, redraw) {
  const stored = classStore(key, (numbers) => !refusalOf(activity, numbers));
  const memory = remembered(`${key} tab`, opening, { area: "sessionStorage" });
  const state = memory.get();
  const writes = classWrites(key, pageAt, redraw);

  function opening() {
    const all = stored.read();
    const place = { group: all.length - 1, round: all[all.length - 1].rounds.length - 1 };
    return { place, size: 0, others: null, thousand: null };
  }

  function pageAt(place) {
    if (place.chart !== activity.chart.key) return null;
    if (!place.vote) return roundPage(activity, stored, place);
    const pupils = () => 2 * classes()[place.group].pairs;
    return place.vote === activity.label ? votePage(key, activity.vote, pupils, place) : null;
  }

  // Those that are stored, with whatever the browser has had no room for. They go at least as far as `last`.
  function classes(last = 0) {
    const all = stored.read();
    const places = [state.place, { group: last }, ...writes.outbox.all().map(({ place }) => place).filter(pageAt)];
    places.forEach(({ group, round }) => reach(all, group, round));
    writes.unstored().filter(({ place }) => !place.vote).forEach((line) => setResult(all, line.place, line.key, writes.numbersOf(line)));
    Object.entries(state.unstoredPairs || {}).forEach(([group, pairs]) => sizeClass(all, Number(group), pairs));
    return all;
  }

  function sizeClass(all, group, pairs) {
    reach(all, group);
    all[group].pairs = pairs;
  }

  function setPairs(group, pairs) {
    state.unstoredPairs = { ...state.unstoredPairs, [group]: pairs };
    if (stored.change((all) => sizeClass(all, group, pairs))) delete state.unstoredPairs[group];
  }

  // An earlier lab kept a tab's unsaved results in its state. Each becomes a draft on its tile.
  function takeOverDrafts(tableOf) {
    const unsaved = [...(state.writes || []).map(({ slot, value }) => ({ slot, typed: value })), ...Object.values(state.drafts || {})];
    for (const { slot: [group, round, pair], typed } of unsaved.filter((one) => one.slot[2] && one.typed)) {
      const its = tableOf(group, round, pair);
      writes.outbox.write(its, its.tiles[pair - 1], typed.join(" "));
    }
    ["writes", "drafts", "done"].forEach((part) => delete state[part]);
  }

  return { state, stored, writes, pageAt, classes, setPairs, takeOverDrafts, keep: () => memory.set(state) };
}
