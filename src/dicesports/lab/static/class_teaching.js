// The class chart's steps that need no results: a game to watch, and the grid to fill in together.
import { diceTray } from "./dice_tray.js";
import { box, button, markup, paragraph } from "./dom.js";
import { newRun, rollOnce, trialOf } from "./trials.js";

// Nothing that is rolled here is counted.
export function watching({ tables }) {
  const run = newRun(tables);
  const roll = button("", () => {
    rollOnce(tables, run);
    show();
  }, "big");
  const tray = diceTray(tables, roll);

  function show() {
    roll.textContent = tables.rolls[run.roll].button;
    tray.show(run, `${trialOf(tables, run.kind).name} number ${tables.trials.length > 1 ? run.number + 1 : run.done + 1}`);
  }

  show();
  return box("layout rules-on-show", tray.view, tray.rules);
}

// `uncover` shows or hides one more row, and says whether there was one.
export function gridByRows(html) {
  const grid = markup("class-grid", html);
  const rows = [...grid.querySelectorAll("tr")].slice(1);
  const next = button("Fill the next row", () => uncover(1));
  let filled = 0;

  function uncover(more) {
    const before = filled;
    filled = Math.min(Math.max(filled + more, 0), rows.length);
    rows.forEach((row, n) => row.classList.toggle("covered", n >= filled));
    next.disabled = filled === rows.length;
    return filled !== before;
  }

  uncover(0);
  const words = paragraph("Each square is one way for the two dice to land. What goes in the next row?", "talk");
  return { view: box("layout", box("", words, next), grid), uncover };
}
