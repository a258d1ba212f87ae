// A keypad for a touch board. It types into a box, so touch and the keyboard do exactly the same things.

const KEYPADS = {
  counts: [..."12345⌫67890", "Pair #", "Skip", "Space", "Enter"],
  numbers: [..."12345⌫67890", "Space", "Enter"],
  hands: [..."12345⌫67890+", "Space", "Enter"],
  answer: [..."12345⌫67890.", "/", "%", "Enter"],
  question: ["Yes", "No"],
};
const DOUBLE_TAP = 500; // milliseconds
const TYPES = { Space: " ", "Pair #": "#" };
const WHOLE_LINES = { Yes: "y", No: "n", Skip: "" };
const SPOKEN = { "⌫": "Delete", "/": "Over", ".": "Point", "%": "Percent", "Pair #": "Pair number" };

function addKeypad(el, box, enter) {
  const pad = el.appendChild(Object.assign(document.createElement("div"), { className: "ds-keypad" }));
  let [shown, lastEntered] = ["", 0];
  function press(key) {
    // A bare Enter skips a pair, so the second half of a double tap must not send one.
    if (key === "Enter" && !box.value && Date.now() - lastEntered < DOUBLE_TAP) return;
    // A refused line comes back selected. A figure types over it, and Space or ⌫ mends it from its end.
    if (box.selectionEnd > box.selectionStart && !["Enter", "Space", "⌫"].includes(key)) box.value = "";
    if (key in WHOLE_LINES) box.value = WHOLE_LINES[key];
    else if (key === "⌫") box.value = box.value.slice(0, -1);
    else if (key !== "Enter") box.value += TYPES[key] ?? key;
    if (key !== "Enter") box.dispatchEvent(new Event("input"));
    box.focus({ preventScroll: true });
    if (key !== "Enter" && !(key in WHOLE_LINES)) return;
    lastEntered = Date.now();
    enter();
  }
  pad.addEventListener("pointerdown", (event) => event.preventDefault()); // the box keeps the focus
  box.addEventListener("keydown", (event) => event.key.length === 1 && el.classList.add("ds-typing"));
  box.addEventListener("pointerdown", () => el.classList.remove("ds-typing"));
  box.inputMode = "none"; // or the screen's own keyboard would cover the board
  el.classList.add("ds-has-keys");
  return (kind) => {
    if (kind === shown) return;
    pad.dataset.kind = shown = kind;
    pad.replaceChildren();
    for (const key of KEYPADS[kind]) {
      const button = Object.assign(document.createElement("button"), { textContent: key, tabIndex: -1, onclick: () => press(key) });
      button.dataset.key = key;
      button.classList.toggle("ds-once", key === "Skip");
      if (key in SPOKEN) button.setAttribute("aria-label", SPOKEN[key]);
      pad.append(button);
    }
  };
}

