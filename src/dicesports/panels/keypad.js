// A keypad for a touch board. It types into a box, so touch and the keyboard do exactly the same things.

const KEYPADS = {
  counts: [..."12345⌫67890", "Pair #", "Space", "Enter"],
  answer: [..."12345⌫67890.", "/", "%", "Enter"],
  question: ["Yes", "No"],
};
const TYPES = { Space: " ", "Pair #": "#", Yes: "y", No: "n" };
const SPOKEN = { "⌫": "Delete", "/": "Over", ".": "Point", "%": "Percent", "Pair #": "Pair number" };

function addKeypad(el, box, enter) {
  const pad = el.appendChild(Object.assign(document.createElement("div"), { className: "ds-keypad" }));
  let shown = "";
  function press(key) {
    const selected = box.selectionStart === 0 && box.selectionEnd === box.value.length;
    if (key === "Yes" || key === "No") box.value = TYPES[key];
    else if (key === "⌫") box.value = box.value.slice(0, -1);
    else if (key !== "Enter") box.value = (selected ? "" : box.value) + (TYPES[key] ?? key);
    if (key !== "Enter") box.dispatchEvent(new Event("input"));
    box.focus({ preventScroll: true });
    if (["Enter", "Yes", "No"].includes(key)) enter();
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

