// A pair with no dice rolls its trials here, by the same tables as the Dice lab, and sees its own tally.
import { diceTray } from "../../lab/static/dice_tray.js";
import { box, button, fill, paragraph } from "../../lab/static/dom.js";
import { tallyChart } from "../../lab/static/tally.js";
import { newRun, reportOf, rollOnce, trialOf, trialsEach } from "../../lab/static/trials.js";

// `saved` is the run so far, if there is one, and `keep` is given it after each roll.
export function ownTrials(tables, fields, saved, keep, send) {
  const run = saved || newRun(tables);
  const [tally, finished] = [box(""), box("finished")];
  const roll = button("", () => {
    rollOnce(tables, run);
    keep(run);
    show();
  }, "big");
  const tray = diceTray(tables, roll, finished);

  function show() {
    const [{ name }, times] = [trialOf(tables, run.kind), tables.trials[run.kind][1]];
    const done = run.done >= trialsEach(tables);
    roll.disabled = done; // it stays where it was, so that a spare tap sends nothing
    roll.textContent = done ? "All rolled" : tables.rolls[run.roll].button;
    tray.show(run, done ? "" : times > 1 ? `${name} ${run.number + 1} of ${times}` : name);
    fill(tally, tables.sends !== "score" && tallyChart(tables, run));
    if (!done) return;
    const numbers = reportOf(tables, run);
    const words = fields.map((field, n) => `${field}: ${numbers[n]}.`).join(" ");
    fill(finished, paragraph(words), button(tables.sends === "score" ? "Send this score" : "Send our result", () => send(numbers)));
  }

  show();
  return box("", tray.view, tally, tray.rules);
}
