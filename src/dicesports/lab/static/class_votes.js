// A class chart's two votes, by a show of hands. They are kept beside each class's results.
import { barChart } from "./bars.js";
import { box, button, element, fill, markup, statusLine, table } from "./dom.js";
import { remembered } from "./memory.js";
import { numberBoxes } from "./number_boxes.js";

const MOST_HANDS = 999;

// `when` is "vote" or "again". `redraw` draws the whole chart, which calls `show` here.
export function classVotes(key, { question, options, answer }, redraw) {
  const votes = remembered(key, () => ({}), { mend: Object });
  const chart = barChart(options.map((label) => ({ label, chance: 0 })), "", "Votes");
  const [beside, answered] = [box("votes"), markup("noted", answer)];
  const uncover = button("Show the answer", () => show(...place, true), "plain");
  const saved = statusLine();
  let place = [];

  const hands = (group, when) => {
    const counts = votes.get()[[group, when]];
    return Array.isArray(counts) && counts.length === options.length && counts.every(Number.isInteger) ? counts : [];
  };
  const boxes = numberBoxes(options, (counts) => {
    if (counts.some((count) => count > MOST_HANDS)) return "That is too many hands. Is it two numbers in one box?";
    const earlier = hands(...place);
    if (!earlier.length || String(earlier) === String(counts)) return keep(counts);
    saved.classList.add("bad");
    fill(saved, `This class voted ${earlier.join(", ")} already. Is this another class? `, button("No, replace its vote", () => keep(counts), "plain"));
  });

  function keep(counts) {
    votes.change((all) => (all[place] = counts));
    redraw();
  }

  function show(group, when, withAnswer = false) {
    const [now, before] = [hands(group, when), when === "again" ? hands(group, "vote") : []];
    if (String(place) !== String([group, when])) boxes.show(now);
    place = [group, when];
    saved.classList.remove("bad");
    saved.textContent = now.length ? `Class ${group + 1}'s vote is saved.` : `This is class ${group + 1}.`;
    chart.show(options.map((_, n) => now[n] || 0));
    fill(beside, before.length > 0 && table(["", ...options], [["Our first vote", ...before]]));
    [boxes.view.hidden, answered.hidden, uncover.hidden] = [withAnswer, !withAnswer, when !== "again" || withAnswer || !answer];
  }

  const view = box("voting", element("h2", {}, question), box("layout", box("", boxes.view, answered, uncover, saved), box("drawn", beside, chart.view)));
  return { view, show, hasVoted: (group) => hands(group, "vote").length > 0 };
}
