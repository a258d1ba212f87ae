// Typing goes to the box on show, and a line that is not saved holds Next up once.

function focusTheBox() {
  const box = document.querySelector(".ds-on-show .ds-left > .ds-has-keys:not(.ds-keys-on-touch) input");
  if (box?.offsetParent) box.focus({ preventScroll: true });
}

// A line starts with a figure or #. It reaches the box after a reload too, or whatever was pressed last.
addEventListener(
  "keydown",
  ({ key, target, altKey, ctrlKey, metaKey }) => {
    if (/^[\d#]$/.test(key) && !(altKey || ctrlKey || metaKey) && !target.matches?.("input:not([type=checkbox]), textarea")) focusTheBox();
  },
  true,
);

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
