// The class chart's first step: each pair's result, tapped in. A pair and a round name a result.
import { box, button, element, fill, statusLine } from "./dom.js";
import { numberBoxes } from "./number_boxes.js";
import { sum, upTo } from "./numbers.js";
import { scoreTrouble } from "./trials.js";

const MOST_PAIRS = 40;

function countsTrouble({ fields, each: [least, most], total }, counts) {
  const wrong = counts.findIndex((count) => count < least || count > most);
  if (wrong >= 0) return `“${fields[wrong]}” must be from ${least} to ${most}. Check the count.`;
  if (!total || (sum(counts) >= total[0] && sum(counts) <= total[1])) return "";
  return `Those add up to ${sum(counts)}. They should add up to ${total[0] < total[1] ? "at most " : ""}${total[1]}.`;
}

function waitingAfter(work, pair) {
  const after = upTo(work.pairs).map((n) => ((pair + n) % work.pairs) + 1);
  return after.find((number) => !work.rounds[work.round][number]) || null;
}

// `step` makes a change that Undo takes back, and `change` one that it does not.
export function classEntry({ tables, chart: { report } }, step, change) {
  const isScore = report.kind === "score";
  const written = (numbers) => numbers.join(isScore ? "–" : ", ");
  const [heading, chips, note] = [element("h2", {}), box("chips"), statusLine()];
  const [pairs, rounds] = [element("select", {}), element("select", {})];
  let [aim, drawn] = [null, null]; // the pair and round that the heading names

  const boxes = numberBoxes(report.fields, save, skip);
  const remove = button("Remove it", () => put(null, `Removed pair ${aim.pair}'s result.`), "plain");

  function save(numbers) {
    const trouble = isScore ? scoreTrouble(tables, numbers) : countsTrouble(report, numbers);
    note.textContent = "";
    if (trouble) return trouble;
    put(numbers, `Saved ${written(numbers)} for pair ${aim.pair}.`);
  }

  function skip() {
    const { pair } = aim;
    change((work) => (work.pair = waitingAfter(work, pair)));
    if (aim.pair !== pair) note.textContent = `Skipped pair ${pair}.`;
  }

  function put(numbers, words) {
    const { round, pair } = aim;
    change((work) => Object.assign(work, { round, pair })); // so that Undo comes back to this pair
    step((work) => {
      const results = (work.rounds[round] = work.rounds[round] || {});
      if (numbers) results[pair] = numbers;
      else delete results[pair];
      work.pair = numbers ? waitingAfter(work, pair) : pair;
    });
    note.textContent = words;
  }

  function chip(work, pair) {
    const result = work.rounds[work.round][pair];
    const choose = () => {
      const left = aim.pair;
      const unsaved = left !== pair && boxes.typed().join("") !== (work.rounds[work.round][left] || []).join("");
      change((now) => (now.pair = pair));
      resume(unsaved ? `What you typed for pair ${left} was not saved. Tap that pair to type it again.` : "");
    };
    const made = button(element("b", {}, pair), choose, result ? "plain in" : "plain");
    made.append(element("span", {}, result ? written(result) : "\u00a0"));
    made.setAttribute("aria-label", `Pair ${pair}: ${result ? written(result) : "waiting"}`);
    made.setAttribute("aria-pressed", pair === work.pair);
    return made;
  }

  pairs.onchange = () => step((work) => Object.assign(work, { pairs: Number(pairs.value), pair: null }));
  rounds.onchange = () =>
    step((work) => {
      Object.assign(work, { round: Number(rounds.value), pair: null });
      work.rounds[work.round] = work.rounds[work.round] || {};
    });

  function show(work) {
    const results = work.rounds[work.round];
    const numbers = upTo(work.pairs).map((n) => n + 1);
    const pair = work.pair || numbers.find((number) => !results[number]);
    const option = (value, words, disabled = false) => element("option", { value, disabled }, words);
    const highest = Math.max(...[].concat(...work.rounds.map(Object.keys)), 1);
    const another = Object.keys(work.rounds[work.rounds.length - 1]).length > 0 && option(work.rounds.length, "Next round");
    fill(pairs, ...upTo(MOST_PAIRS).map((n) => option(n + 1, n + 1, n + 1 < highest))).value = work.pairs;
    fill(rounds, ...work.rounds.map((_, n) => option(n, n + 1)), another).value = work.round;
    fill(chips, ...numbers.map((number) => chip(Object.assign({}, work, { pair }), number)));
    aim = { round: work.round, pair };
    const count = `${Object.keys(results).length} of ${work.pairs} are in.`;
    fill(heading, !pair ? "All are in." : `${results[pair] ? "Correct pair" : "Pair"} ${pair}`, element("small", {}, pair ? count : "Tap a pair to correct it."));
    boxes.view.hidden = !pair;
    remove.hidden = !results[pair];
    note.textContent = "";
    if (drawn !== JSON.stringify([aim, results[pair]])) boxes.show(results[pair]);
    drawn = JSON.stringify([aim, results[pair]]);
  }

  function resume(words) {
    note.textContent = words;
    boxes.focus();
  }

  const choice = (words, select) => element("label", { className: "choice" }, words, select);
  const form = box("class-entry", box("row", heading, remove), boxes.view, note);
  return { form, chips, sizes: box("row sizes", choice("Pairs ", pairs), choice("Round ", rounds)), show, resume };
}
