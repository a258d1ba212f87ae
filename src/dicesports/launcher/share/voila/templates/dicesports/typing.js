// Each screen opens with its box ready, and a line that is not saved holds Next up once.

function focusTheBox() {
  const box = document.querySelector(".ds-on-show .ds-left > .ds-has-keys:not(.ds-keys-on-touch) input");
  if (box?.offsetParent) box.focus({ preventScroll: true });
}

// After a new class is named, the next line is a result and not another name.
function leaveTheClassBox() {
  const box = document.activeElement;
  if (box.matches("[data-kind=class] input") && !box.value) box.blur();
}

// Whether a line is half typed, refused or waiting for a yes.
function hasUnsaved() {
  const entry = document.querySelector(".ds-on-show .ds-has-keys:not(:has([data-kind=answer]))");
  return !!(entry && (entry.querySelector("input").value || entry.querySelector(".ds-missed:not(:empty), [data-kind=question]")));
}

let held = false;
function hold(on) {
  if (on !== held) notice(on ? "Something here is not saved. Press Next again to leave it." : "");
  return (held = on);
}

const holdsUp = () => hold(!held && hasUnsaved());
setInterval(() => hasUnsaved() || hold(false), 300);
