// The Dice lab as the table's store. It saves a line in this browser, as panels/pooling/writes.py does in the kit's file.
//
// A place names a chart and a class, and then a round or a vote. What is at a place is read through its `page`:
//   held(key)          the numbers on a tile, or null
//   put(key, numbers)  saves them, and says whether the browser took them
//   words(numbers)     them as a tile shows them
//   refusal(numbers, text), doubt(numbers)
import { numbersOn } from "./class_checks.js";
import { same } from "./class_store.js";
import { remembered } from "./memory.js";
import { newOutbox } from "./tiles/outbox.js";

const MOST_TAKEN_BACK = 50;
const NO_ROOM = "This browser's storage is full or blocked. It is counted, but only until this tab is closed.";
export const samePlace = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// Each tab has its own unsaved lines. They are saved by whichever class chart is open, if they are its own.
let [labOutbox, takeLine] = [null, null];

// `pageAt` gives a place's page, or nothing if it is another chart's. `redraw` is given words for what was done.
export function classWrites(key, pageAt, redraw) {
  labOutbox = labOutbox || newOutbox({ area: "sessionStorage", prefix: "dicesports line ", deliver: (line) => takeLine(line) });
  labOutbox.watchers.clear();
  const presses = remembered(`${key} presses`, () => [], { area: "sessionStorage", mend: (all) => all.filter(Boolean) });
  const pressesAt = (place) => presses.get().filter((one) => samePlace(one.place, place));

  function lastPress(place) {
    const last = pressesAt(place).pop();
    return last ? { press: last.id, empties: last.was ? null : last.key } : { press: 0, empties: null };
  }

  // What became of a line, as outbox.js names it, and the words for that.
  function write(page, { id, place, key, tile, text, expects, earlier, sure }) {
    const [value, was] = [text ? numbersOn(text) : null, page.held(key)];
    const refusal = value && page.refusal(value, text);
    if (refusal) return ["refused", refusal];
    if (same(value, was)) return ["saved", ""];
    const isExpected = [expects, ...earlier].some((line) => same(line ? numbersOn(line) : null, was));
    if (!isExpected) return ["refused", `Another tab has changed it to ${page.words(was) || "no result"}. To replace that, press Enter on its tile.`];
    const doubt = value && page.doubt(value) && `${page.doubt(value)} To go ahead, press Enter on its tile.`;
    if (doubt && doubt !== sure) return ["doubted", doubt];
    if (!page.put(key, value)) return ["waiting", NO_ROOM];
    presses.set([...presses.get(), { id, place, key, tile, was, value }].slice(-MOST_TAKEN_BACK));
    const name = tile.toLowerCase();
    return ["saved", value ? `Saved ${page.words(value)} for ${name}.` : `Removed ${page.words(was)} from ${name}. Undo brings it back.`];
  }

  takeLine = (line) => {
    const page = pageAt(line.place);
    if (!page) return;
    const [outcome, why] = write(page, line);
    if (outcome === line.state && why === line.why) return;
    labOutbox.answered({ id: line.id, outcome, why, saw: page.words(page.held(line.key)), after: lastPress(line.place).press });
    redraw(outcome === "saved" ? why : "");
  };

  function undo(place) {
    const [last, page] = [pressesAt(place).pop(), pageAt(place)];
    if (!last) return redraw("There is nothing to undo.");
    const [name, isOvertaken] = [last.tile.toLowerCase(), !same(page.held(last.key), last.value)];
    if (!isOvertaken && !page.put(last.key, last.was)) return redraw("This browser's storage is full or blocked, so nothing was undone.");
    presses.set(presses.get().filter(({ id }) => id !== last.id));
    if (isOvertaken) return redraw(`Another tab has changed ${name} since, so it stays as it is.`);
    redraw(last.value ? `Undid entering ${page.words(last.value)} for ${name}.` : `Undid removing ${page.words(last.was)} from ${name}.`);
  }

  // What the browser would not take is still counted, so that the lesson can go on.
  const unstored = () => labOutbox.all().filter(({ place, why }) => why === NO_ROOM && pageAt(place));
  const numbersOf = ({ text }) => (text ? numbersOn(text) : null);
  const lastChange = (place, tileKey) => pressesAt(place).filter((one) => one.key === tileKey).pop();
  return { outbox: labOutbox, undo, lastPress, lastChange, unstored, numbersOf };
}
