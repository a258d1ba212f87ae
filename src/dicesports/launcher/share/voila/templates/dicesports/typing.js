// Each screen opens with its box or its tile ready, and a line that is not saved holds Next up once.

const ANSWER_WAIT = 1500; // milliseconds that Next waits to hear whether a line was saved
const tablesOnShow = () => [...document.querySelectorAll(".ds-on-show .ds-tiles")].filter((tiles) => tiles.offsetParent);

function focusTheBox() {
  const box = [...document.querySelectorAll(".ds-on-show .ds-ready :is(.ds-tiles, input)")].find((one) => one.offsetParent);
  if (box?.resume) box.resume();
  else box?.focus({ preventScroll: true });
}

// Results that are typed before their table has loaded go nowhere. The next one must not take the first one's tile.
let [lastKeyAt, typedTooSoon] = [0, false];
function noticeTyping({ key }) {
  lastKeyAt = Date.now();
  const isLoading = cells.some((cell) => cell.matches(".ds-on-show[data-kind=panel]") && !panels.has(cell));
  if (/^\d$/.test(key) && isLoading) typedTooSoon = true;
  else warnOfMissedLines();
}

function warnOfMissedLines() {
  if (!typedTooSoon || !tablesOnShow().length) return;
  typedTooSoon = false;
  for (const tiles of tablesOnShow()) tiles.setAdrift();
}
addEventListener("keydown", noticeTyping, true);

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
  warnOfMissedLines();
  if (document.activeElement === document.body && tablesOnShow().length) focusTheBox(); // as after a reload
}, 300);
