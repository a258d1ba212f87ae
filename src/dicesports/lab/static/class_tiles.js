// A round's tiles: each pair's result, and whether it is saved.
import { capital, doubtOf, written } from "./class_checks.js";
import { same, valueAt } from "./class_store.js";
import { button, element } from "./dom.js";
import { upTo } from "./numbers.js";

export function pairTiles(activity, tab, pairs, choose) {
  const [{ place, drafts, done }, classes, stored] = [tab.state, tab.classes(), tab.stored()];
  const figures = (numbers) => written(activity.chart.report, numbers);

  function tile(pair) {
    const slot = [place.group, place.round, pair];
    const [draft, result] = [drafts[slot], valueAt(classes, slot)];
    const { write } = done.filter((one) => one.write && same(one.write.slot, slot)).pop() || {};
    const shown = draft ? draft.typed.map((number) => number || "?") : result;
    const was = draft ? result : write && same(write.value, result) && !same(write.was, result) && write.was;
    const isSaved = !draft && same(result, valueAt(stored, slot));
    const stop = draft && (draft.refused ? "refused" : doubtOf(activity, draft.typed) && "check it");
    const marks = [!isSaved && (stop || "not saved"), was && `was ${figures(was)}`].filter(Boolean);
    const made = button(element("b", {}, pair), () => choose(pair), `plain ${!isSaved ? "unsaved" : result ? "in" : ""}`);
    made.append(element("span", {}, shown ? figures(shown) : "\u00a0"), ...marks.map((mark) => element("small", {}, mark)));
    made.title = marks.join(", ");
    made.setAttribute("aria-label", `${capital(activity.chart.report.who)} ${pair}: ${shown ? figures(shown) : "waiting"}${isSaved ? "" : ", not saved"}`);
    made.setAttribute("aria-pressed", pair === place.pair);
    return made;
  }

  return upTo(pairs).map((n) => tile(n + 1));
}
