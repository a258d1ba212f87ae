// Each screen opens with its box ready, and a line that is not saved holds Next up once.

function focusTheBox() {
  const box = document.querySelector(".ds-on-show .ds-ready input");
  if (box?.offsetParent) box.focus({ preventScroll: true });
}

// After a new class is named, the next line is a result and not another name.
function leaveTheClassBox() {
  const box = document.activeElement;
  if (box.matches("[data-kind=class] input") && !box.value) box.blur();
}

// Whether a result is half typed, refused, or still waiting to be saved.
function hasUnsaved() {
  const tiles = [...document.querySelectorAll(".ds-on-show .ds-tiles")].filter((tiles) => tiles.offsetParent);
  return tiles.some((tiles) => tiles.querySelector("input").value || tiles.querySelector("[data-unsaved]"));
}

let held = false;
function hold(on) {
  if (on !== held) notice(on ? "Something here is not saved. Press Next again to leave it." : "");
  return (held = on);
}

const holdsUp = () => hold(!held && hasUnsaved());
setInterval(() => hasUnsaved() || hold(false), 300);
