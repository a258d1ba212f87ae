// Each screen opens with its box or its tile ready, and a line that is not saved holds Next up once.

const ANSWER_WAIT = 1500; // milliseconds that Next waits to hear whether a line was saved
const tablesOnShow = () => [...document.querySelectorAll(".ds-on-show .ds-tiles")].filter((tiles) => tiles.offsetParent);

function focusTheBox() {
  const box = [...document.querySelectorAll(".ds-on-show .ds-ready :is(.ds-tiles, input)")].find((one) => one.offsetParent);
  if (box?.resume) box.resume();
  else box?.focus({ preventScroll: true });
}

// Whether a result is half typed, refused, or still waiting to be saved.
const hasUnsaved = () => tablesOnShow().some((tiles) => tiles.querySelector(".ds-unsaved"));

// Leaving a screen saves a whole line, as leaving its tile does. Then it is known whether anything is left unsaved.
async function leaveTheTiles() {
  const isWaiting = () => tablesOnShow().some((tiles) => tiles.querySelector("[data-state=waiting]"));
  const deadline = Date.now() + ANSWER_WAIT;
  for (const tiles of tablesOnShow()) tiles.leave();
  while (isWaiting() && !window.diceSportsBoard.lost && Date.now() < deadline) await new Promise((done) => setTimeout(done, 30));
}

let held = false;
function hold(on) {
  if (on !== held) notice(on ? "Something here is not saved. Press Next again to leave it." : "");
  return (held = on);
}

const holdsUp = () => hold(!held && hasUnsaved());
addEventListener("input", () => hold(false), true);
setInterval(() => {
  if (!hasUnsaved()) hold(false);
  if (document.activeElement === document.body && tablesOnShow().length) focusTheBox(); // as after a reload
}, 300);
