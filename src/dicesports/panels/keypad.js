// A keypad for a touch board. It types into a box, so touch and the keyboard do exactly the same things.

const KEYPADS = {
  counts: [..."12345⌫67890", "Pair #", "Space", "Enter"],
  numbers: [..."12345⌫67890+", "Space", "Enter"],
  answer: [..."12345⌫67890.", "/", "%", "Enter"],
  question: ["Yes", "No"],
};
const DOUBLE_TAP = 800; // milliseconds
const TYPES = { Space: " ", "Pair #": "#", Yes: "y", No: "n" };
const SPOKEN = { "⌫": "Delete", "/": "Over", ".": "Point", "%": "Percent", "Pair #": "Pair number" };

function addKeypad(el, box, enter) {
  const pad = el.appendChild(Object.assign(document.createElement("div"), { className: "ds-keypad" }));
  let [shown, lastEntered] = ["", 0];
  function press(key) {
    // A bare Enter skips a pair, so the second half of a double tap must not send one.
    if (key === "Enter" && !box.value && Date.now() - lastEntered < DOUBLE_TAP) return;
    // A wrong answer comes back selected, to be typed over. A line of counts is mended from its end.
    if (shown === "answer" && box.selectionEnd > box.selectionStart && !["Enter", "⌫"].includes(key)) box.value = "";
    if (key === "Yes" || key === "No") box.value = TYPES[key];
    else if (key === "⌫") box.value = box.value.slice(0, -1);
    else if (key !== "Enter") box.value += TYPES[key] ?? key;
    if (key !== "Enter") box.dispatchEvent(new Event("input"));
    box.focus({ preventScroll: true });
    if (!["Enter", "Yes", "No"].includes(key)) return;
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
      if (key in SPOKEN) button.setAttribute("aria-label", SPOKEN[key]);
      pad.append(button);
    }
  };
}

