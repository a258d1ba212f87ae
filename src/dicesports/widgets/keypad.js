// A keypad for a touch board. It types into a box, so touch and the keyboard do exactly the same things.
// It comes out when the box is touched, and goes away when the keyboard is used.

const DOUBLE_TAP = 500; // milliseconds
const TYPES = { Space: " ", OT: " OT", SO: " SO", aet: " aet", pens: " pens " };
const SPOKEN = { "⌫": "Delete", "/": "Over", ".": "Point", "%": "Percent", OT: "Overtime", SO: "Shootout", aet: "Extra time", pens: "Penalties" };

function addKeypad(el, box, enter) {
  const pad = make(el, "div", { className: "ds-keypad" });
  let [offered, lastEntered] = [null, 0];
  function press(key) {
    box.focus({ preventScroll: true });
    if (key === "Enter") {
      // A bare Enter skips a pair, so the second half of a double tap must not send one.
      if (box.value || Date.now() - lastEntered > DOUBLE_TAP) enter();
      return (lastEntered = Date.now());
    }
    // A refused line comes back selected. A figure types over it, and any other key mends it from its end.
    if (box.selectionEnd > box.selectionStart && /\d/.test(key)) box.value = "";
    box.value = key === "⌫" ? box.value.replace(/( [a-z]+ ?|.)$/i, "") : box.value + (TYPES[key] ?? key);
    box.dispatchEvent(new Event("input"));
  }
  const show = (shown) => el.classList.toggle("ds-with-keypad", shown);
  pad.addEventListener("pointerdown", (event) => event.preventDefault()); // the box keeps the focus
  box.addEventListener("keydown", (event) => event.key.length === 1 && show(false));
  box.addEventListener("pointerdown", () => show(true));
  box.inputMode = "none"; // or the screen's own keyboard would cover the board
  function offer(more) {
    if (offered === (offered = more.join())) return;
    pad.replaceChildren();
    for (const key of [..."1234567890⌫", ...more, "Space", "Enter"]) {
      const button = make(pad, "button", { textContent: key, tabIndex: -1, onclick: () => press(key) });
      button.dataset.key = key;
      if (key in SPOKEN) button.setAttribute("aria-label", SPOKEN[key]);
    }
  }
  return { offer, show };
}
