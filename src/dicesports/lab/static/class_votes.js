// A class chart's two votes, by a show of hands. They are kept beside each class's results.
import { barChart } from "./bars.js";
import { LINE_WORDS, voteDoubtOf, voteRefusalOf } from "./class_checks.js";
import { samePlace } from "./class_writes.js";
import { box, element, fill, markup, table } from "./dom.js";
import { remembered } from "./memory.js";

// One vote of one class, for class_writes.js. `when` is "vote" or "again".
export function votePage(key, { options }, pupils, { group, vote, when }) {
  const votes = remembered(`${key} votes ${vote}`, () => ({}), { mend: Object });
  const refusal = (numbers) => voteRefusalOf(options, numbers);
  const saved = () => votes.get()[[group, when]];
  return {
    held: () => (refusal(saved()) ? null : saved()),
    put: (_, numbers) => votes.store({ ...votes.get(), [[group, when]]: numbers || undefined }),
    words: (numbers) => (numbers || []).join(" "),
    refusal,
    doubt: (numbers) => voteDoubtOf(pupils(), numbers),
  };
}

// `tiles` is the table's element, which goes under the question.
export function classVotes(activity, { pageAt, writes }, tiles) {
  const { question, options, answer } = activity.vote;
  const chart = barChart(options.map((label) => ({ label, chance: 0 })), "", "Votes");
  const [beside, answered] = [box("votes"), markup("good", answer)];
  const placeOf = (group, when) => ({ chart: activity.chart.key, group, vote: activity.label, when });

  function hands(group, when) {
    const place = placeOf(group, when);
    const line = writes.unstored().find((one) => samePlace(one.place, place));
    return (line ? writes.numbersOf(line) : pageAt(place).held()) || [];
  }

  function tableOf(group, when) {
    const place = placeOf(group, when);
    const holds = (pageAt(place).held() || []).join(" ");
    return {
      place,
      layout: "row",
      title: `Class ${group + 1}`,
      about: when === "again" ? "the second vote" : "the first vote",
      tiles: [{ key: "0", name: "The vote", shows: holds, holds, wanted: !holds, numbers: options.length, parts: options }],
      asks: "Count the hands for each answer, and type them in order.",
      undo: writes.lastPress(place),
      words: LINE_WORDS,
    };
  }

  function show(group, when, withAnswer) {
    const [now, before] = [hands(group, when), when === "again" ? hands(group, "vote") : []];
    chart.show(options.map((_, n) => now[n] || 0));
    fill(beside, before.length > 0 && table(["", ...options], [["Our first vote", ...before]]));
    [tiles.hidden, answered.hidden] = [withAnswer, !withAnswer || !answer];
  }

  const view = box("voting", element("h2", {}, question), tiles, box("layout", box("", answered, beside), box("drawn", chart.view)));
  return { view, show, tableOf, hasVoted: (group) => hands(group, "vote").length > 0 };
}
