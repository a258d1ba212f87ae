// A game for the class to watch.
import { diceTray } from "./dice_tray.js";
import { box, button } from "./dom.js";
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
