// The class chart's Pool step. What is in the boxes is a draft for the pair that the heading names, until it is saved.
import { capital, doubtOf, refusalOf, written } from "./class_checks.js";
import { MOST_PAIRS, reach, same, valueAt } from "./class_store.js";
import { pairTiles } from "./class_tiles.js";
import { box, button, element, fill, statusLine } from "./dom.js";
import { numberBoxes } from "./number_boxes.js";
import { upTo, wholeNumber } from "./numbers.js";

export const option = (value, words, disabled = false) => element("option", { value, disabled }, words);
export const choice = (words, select) => element("label", { className: "choice" }, words, select);

// `redraw` keeps the tab's state and draws the whole chart, which calls `show` here.
export function classEntry(activity, tab, redraw) {
  const [{ report }, { state }] = [activity.chart, tab];
  const { who, pairs_each: pairsEach } = report;
  const [heading, chips, note] = [element("h2", {}), box("chips"), statusLine()];
  const [pairs, rounds] = [element("select", {}), element("select", {})];
  chips.style.setProperty("--numbers", report.fields.length);
  const aim = () => [state.place.group, state.place.round, state.place.pair];
  const found = () => valueAt(tab.classes(), aim());
  const hasDraft = () => state.place.step === "pool" && Boolean(state.drafts[aim()]);
  let [loaded, seen] = [null, null]; // the place that the boxes were filled for, and the result that was there

  const boxes = numberBoxes(report.fields, save, skip, (refused) => {
    draft(refused);
    redraw();
  });
  const accept = button("Yes, save it", () => save(boxes.typed().map(wholeNumber)), "plain");
  const remove = button("", () => (hasDraft() ? rubOut() : put(null, {}, `Removed ${who} ${state.place.pair}'s result.`)), "plain once");

  function draft(refused) {
    const [slot, typed] = [aim(), boxes.typed()];
    const { asked } = state.drafts[slot] && same(state.drafts[slot].typed, typed) ? state.drafts[slot] : {};
    state.drafts[slot] = { slot, typed, was: seen, refused, asked };
    if (!typed.join("") || same(typed, found())) delete state.drafts[slot];
    return state.drafts[slot];
  }

  function query({ typed, was }) {
    const theirs = !same(found(), was) && found();
    return theirs ? `Another tab has saved ${written(report, theirs)} for this ${who}. Do you want to replace it?` : doubtOf(activity, typed);
  }

  function save(numbers) {
    const [{ pair }, refusal, typed] = [state.place, refusalOf(activity, numbers), draft()];
    if (refusal) return refusal;
    if (typed && query(typed) && query(typed) !== typed.asked) {
      typed.asked = query(typed);
      return redraw();
    }
    put(numbers, { pair: waitingAfter(pair) }, `Saved ${written(report, numbers)} for ${who} ${pair}.`);
  }

  function put(numbers, next, words) {
    delete state.drafts[aim()];
    tab.act(next, aim(), numbers);
    reload(state.writes.length ? "" : words);
  }

  function rubOut() {
    delete state.drafts[aim()];
    reload("Rubbed out what you typed.");
  }

  function skip() {
    const { pair } = state.place;
    state.place.pair = waitingAfter(pair) || pair;
    reload(state.place.pair === pair ? "" : `Skipped ${who} ${pair}.`);
  }

  function choose(pair) {
    state.place.pair = pair;
    reload("");
    boxes.focus();
  }

  const highestPair = () => {
    const drafted = Object.values(state.drafts).filter(({ slot }) => slot[0] === state.place.group);
    return Math.max(1, ...drafted.map(({ slot }) => slot[2]), ...[].concat(...tab.classes()[state.place.group].rounds.map(Object.keys)));
  };
  const size = () => Math.max(Math.round(tab.classes()[state.place.group].pairs / pairsEach), highestPair());

  function waitingAfter(pair) {
    const [results, count] = [reach(tab.classes(), aim()), size()];
    return upTo(count).map((n) => ((pair + n) % count) + 1).find((number) => number !== pair && !results[number]) || null;
  }

  pairs.onchange = () => {
    tab.act({ pair: null }, [state.place.group], Number(pairs.value) * pairsEach);
    redraw();
  };
  rounds.onchange = () => {
    tab.act({ round: Number(rounds.value), pair: null });
    redraw();
  };

  function show() {
    state.place.pair = state.place.pair || waitingAfter(0);
    const [{ group, round, pair }, highest] = [state.place, highestPair()];
    const [played, typed, result] = [tab.classes()[group].rounds, state.drafts[aim()], pair && found()];
    const another = Object.keys(played[played.length - 1]).length > 0 && option(played.length, "Next round");
    fill(pairs, ...upTo(Math.floor(MOST_PAIRS / pairsEach)).map((n) => option(n + 1, n + 1, n + 1 < highest))).value = size();
    fill(rounds, ...played.map((_, n) => option(n, n + 1)), another).value = round;
    fill(chips, ...pairTiles(activity, tab, size(), choose));
    const count = `${Object.keys(played[round]).length} of ${size()} are in.`;
    fill(heading, !pair ? "All are in." : `${result ? `Correct ${who}` : capital(who)} ${pair}`, element("small", {}, pair ? count : `Tap a ${who} to correct it.`));
    boxes.view.hidden = !pair;
    remove.hidden = !typed && !result;
    remove.textContent = typed ? "Rub it out" : "Remove it";
    const asking = typed && query(typed);
    fill(note, asking, asking && asking === typed.asked && accept).classList.toggle("bad", Boolean(asking));
    if (same(loaded, aim())) return;
    [loaded, seen] = [aim(), typed ? typed.was : result];
    boxes.show(typed ? typed.typed : result || [], typed && typed.refused);
  }

  // Draws the chart with the boxes filled afresh, and says what has been done.
  function reload(words) {
    loaded = null;
    redraw();
    if (!note.textContent) note.append(words);
  }

  function undo() {
    if (hasDraft()) return rubOut();
    const { write, overtaken } = tab.undo();
    const pair = write && write.slot[2];
    const change = pair && write.value ? `${written(report, write.value)} for ${who} ${pair}` : "the last change";
    reload(overtaken ? `Another tab has changed ${who} ${pair} since, so it stays as it is.` : `Undid ${change}.`);
    boxes.focus();
  }

  const form = box("class-entry", box("row", heading, remove), boxes.view, note);
  return { form, chips, sizes: box("row", choice(`${capital(who)}s `, pairs), choice("Round ", rounds)), show, undo, hasDraft };
}
