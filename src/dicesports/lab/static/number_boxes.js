// Boxes for a pupil's own score, with a keypad for a screen that has no keyboard.
import { box, button, element, statusLine } from "./dom.js";
import { wholeNumber } from "./numbers.js";

const BETWEEN = " -–:,"; // what people type between the numbers of a result

function numberBox(properties, onEnter) {
  const onkeydown = (event) => {
    if (event.key === "Enter" && !event.repeat) onEnter();
  };
  const usual = { inputmode: "numeric", pattern: "[0-9]*", maxLength: 9, autocomplete: "off", onkeydown };
  return element("input", Object.assign(usual, properties));
}

// `save` is given whole numbers, and answers with what is wrong with them, or with nothing.
export function numberBoxes(fields, save) {
  const trouble = statusLine();
  const inputs = fields.map(() => numberBox({ inputmode: "none", maxLength: 4 }, onward));
  const isEmpty = () => !inputs.some((input) => input.value);
  const next = button("", onward, "wide");
  let [at, replacing] = [0, true];

  function goTo(place) {
    [at, replacing] = [place, true];
    inputs.forEach((input, n) => input.classList.toggle("on", n === at));
    next.textContent = at === inputs.length - 1 ? "Save" : "Next box";
  }

  function focusOn(place) {
    if (inputs.includes(document.activeElement)) inputs[place].focus();
    goTo(place);
  }

  function onward() {
    const numbers = inputs.map((input) => wholeNumber(input.value));
    if (isEmpty()) return; // a double tap
    if (at < inputs.length - 1) return focusOn(at + 1);
    const gap = numbers.indexOf(null);
    trouble.textContent = gap < 0 ? save(numbers) || "" : `“${fields[gap]}” needs one whole number, even if it is 0.`;
    focusOn(gap > 0 && !inputs[gap].value ? gap : 0);
  }

  function edit(text) {
    inputs[at].focus(); // or Enter would press the same key again
    inputs[at].value = text;
    edited();
  }

  function edited() {
    replacing = false;
    trouble.textContent = "";
  }

  inputs.forEach((input, place) => {
    input.onfocus = () => {
      goTo(place);
      input.select();
    };
    input.oninput = edited;
    input.onkeypress = (event) => {
      if (!BETWEEN.includes(event.key)) return;
      if (!replacing && place === inputs.length - 1) return; // it stays, so that "2 1" is refused and never read as 21
      event.preventDefault();
      if (!replacing && input.value) focusOn(place + 1);
    };
  });

  function show() {
    inputs.forEach((input) => (input.value = ""));
    trouble.textContent = "";
    focusOn(0);
  }

  const key = (figure) => edit(((replacing ? "" : inputs[at].value) + figure).slice(0, 4));
  const keys = [..."1234567890"].map((figure) => button(figure, () => key(figure), "plain"));
  const rubOut = button("Clear", () => edit(""), "plain narrow");
  const boxes = box(fields.length % 2 ? "boxes" : "boxes even", ...fields.map((name, n) => element("label", {}, name, inputs[n])));
  trouble.classList.add("bad");
  show();
  const view = box("entry takes-figures", boxes, box("keypad", ...keys, rubOut, next), trouble);
  view.takeFigure = () => inputs[at].focus();
  return { view, show };
}
