// A keypad for a touch screen. It types into a box, so touch and the keyboard do exactly the same things.
// It goes away when the keyboard is used.

const DOUBLE_TAP = 400; // milliseconds
const TYPES = { Space: " ", OT: " OT", SO: " SO", aet: " aet", pens: " pens " };
const SPOKEN = { "⌫": "Delete", "/": "Over", ".": "Point", "%": "Percent", OT: "Overtime", SO: "Shootout", aet: "Extra time", pens: "Penalties" };

// `focusTheBox` answers with the box to type in, if there is one.
export function newKeypad(parent, focusTheBox, enter) {
  const pad = parent.appendChild(Object.assign(document.createElement("div"), { className: "ds-keypad" }));
  let [offered, lastEntered] = [null, 0];

  function press(key) {
    const input = focusTheBox();
    if (!input) return;
    if (key === "Enter") {
      // A bare Enter skips a pair, so the second half of a double tap must not send one.
      if (input.value || Date.now() - lastEntered > DOUBLE_TAP) enter();
      lastEntered = Date.now();
      return;
    }
    // A figure types over what is selected, and any other key mends it from its end.
    if (input.selectionEnd > input.selectionStart && /\d/.test(key)) input.value = "";
    input.value = key === "⌫" ? input.value.replace(/( [a-z]+ ?|.)$/i, "") : input.value + (TYPES[key] || key);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // It may come out under the finger, so a tap counts only if it is a first tap, or follows one on the keypad.
  let lastTapped = false;
  function tapped(event, key) {
    lastTapped = lastTapped || event.detail < 2;
    if (lastTapped) press(key);
  }

  function show(shown) {
    if (parent.classList.contains("ds-with-keypad") !== shown) lastTapped = false;
    parent.classList.toggle("ds-with-keypad", shown);
  }

  function offer(more) {
    if (offered === (offered = more.join())) return;
    pad.textContent = "";
    for (const key of [..."1234567890⌫", ...more, "Space", "Enter"]) {
      const made = Object.assign(document.createElement("button"), { textContent: key, tabIndex: -1, onclick: (event) => tapped(event, key) });
      made.dataset.key = key;
      if (key in SPOKEN) made.setAttribute("aria-label", SPOKEN[key]);
      pad.append(made);
    }
  }

  pad.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  parent.addEventListener("keydown", (event) => event.key.length === 1 && show(false));
  return { offer, show, toggle: () => show(!parent.classList.contains("ds-with-keypad")) };
}
