// The class chart's Pool step: a table with a tile for each pair, and the lists that choose its size and its round.
import { LINE_WORDS, capital, doubtOf, refusalOf } from "./class_checks.js";
import { MOST_PAIRS, reach, same, setResult } from "./class_store.js";
import { box, choice, element, fill, option } from "./dom.js";
import { upTo } from "./numbers.js";

const asWritten = ({ kind }, numbers) => (numbers || []).join(kind === "score" ? "-" : " ");

// One round of one class, for class_writes.js.
export function roundPage(activity, stored, { group, round }) {
  return {
    held: (pair) => reach(stored.read(), group, round)[pair] || null,
    put: (pair, numbers) => stored.change((classes) => setResult(classes, { group, round }, pair, numbers)),
    words: (numbers) => asWritten(activity.chart.report, numbers),
    refusal: (numbers, text) => refusalOf(activity, numbers, text),
    doubt: (numbers) => doubtOf(activity, numbers),
  };
}

export function classPool(activity, tab, redraw) {
  const [{ report, key: chart }, { state, writes }] = [activity.chart, tab];
  const { who, fields, prompt, pairs_each: pairsEach } = report;
  const [pairs, rounds] = [element("select", {}), element("select", {})];

  function highestPair(group) {
    const typed = writes.outbox.all().filter(({ place }) => place.chart === chart && place.group === group && !place.vote);
    return Math.max(1, ...typed.map(({ key }) => key), ...[].concat(...tab.classes(group)[group].rounds.map(Object.keys)));
  }
  const size = (group) => Math.max(Math.round(tab.classes(group)[group].pairs / pairsEach), highestPair(group));

  function tile(place, pair, result) {
    const [key, holds] = [String(pair), asWritten(report, result)];
    const last = writes.lastChange(place, key);
    const note = last && last.was && result && same(last.value, result) ? `was ${asWritten(report, last.was)}` : "";
    return { key, name: `${capital(who)} ${pair}`, shows: holds, holds, wanted: !result, note, numbers: fields.length };
  }

  function tableOf(group, round, count = size(group)) {
    const [place, results] = [{ chart, group, round }, reach(tab.stored.read(), group, round)];
    const played = tab.classes(group)[group].rounds;
    return {
      place,
      layout: "grid",
      title: `Class ${group + 1}${played.length > 1 ? `, round ${round + 1}` : ""}`,
      about: "the results",
      tiles: upTo(count).map((n) => tile(place, n + 1, results[n + 1])),
      asks: prompt,
      status: `${Object.keys(results).length} of ${count} in`,
      undo: writes.lastPress(place),
      words: LINE_WORDS,
    };
  }

  function showLists() {
    const { group, round } = state.place;
    const [played, highest] = [tab.classes()[group].rounds, highestPair(group)];
    const another = Object.keys(played[played.length - 1]).length > 0 && option(played.length, "Next round");
    fill(pairs, ...upTo(Math.floor(MOST_PAIRS / pairsEach)).map((n) => option(n + 1, n + 1, n + 1 < highest))).value = size(group);
    fill(rounds, ...played.map((_, n) => option(n, n + 1)), another).value = round;
  }

  pairs.onchange = () => {
    tab.setPairs(state.place.group, Number(pairs.value) * pairsEach);
    redraw();
  };
  rounds.onchange = () => {
    state.place.round = Number(rounds.value);
    redraw();
  };
  return { lists: box("row", choice(`${capital(who)}s `, pairs), choice("Round ", rounds)), tableOf, showLists };
}
