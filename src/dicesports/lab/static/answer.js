// A pupil's answer, in one box or as a top and a bottom. Its marks and hints are all looked up.
import { box, button, element, markup } from "./dom.js";
import { numberBox } from "./number_boxes.js";
import { wholeNumber } from "./numbers.js";

const commonFactor = (a, b) => (b ? commonFactor(b, a % b) : a);

export function markOf(marking, top, bottom) {
  const factor = commonFactor(top, bottom);
  const own = marking.asWritten[`${top}/${bottom}`] || marking.marks[`${top / factor}/${bottom / factor}`];
  return own || (top > bottom && marking.overOne) || (top / bottom > marking.value ? marking.big : marking.small);
}

function typingTrouble(typed) {
  if (typed.some((text) => text.trim() && wholeNumber(text) === null)) {
    return typed.length > 1 ? "Put one whole number in each box. For 0.45, put 45 over 100." : "Type a whole number in figures, such as 12.";
  }
  if (typed.some((text) => !text.trim())) {
    return typed.length > 1 ? "Fill in both the top and the bottom of your fraction." : "Type your answer in the box.";
  }
  return wholeNumber(typed[1] || "1") ? "" : "The bottom of a fraction cannot be 0. Try again.";
}

// An answer is what is `typed` in its boxes, and the `fraction` that was last checked, if they still hold it.
export const noAnswer = () => ({ typed: [], fraction: null, tried: false, shown: false });

export function answerBoxes(marking, answer, onChange, judge = markOf) {
  const names = marking.boxes === 1 ? ["Your answer"] : ["Top of your fraction", "Bottom of your fraction"];
  const inputs = names.map((name, n) => numberBox({ "aria-label": name, value: answer.typed[n] || "", oninput }, () => enter(n)));
  const verdict = element("div", { className: "verdict", role: "status" });

  function showMark() {
    const mark = answer.fraction && judge(marking, ...answer.fraction);
    verdict.className = `verdict ${!mark ? "" : mark.right ? "good" : mark.right === false ? "bad" : "noted"}`;
    verdict.innerHTML = mark ? mark.hint : "";
  }

  function oninput() {
    Object.assign(answer, { typed: inputs.map((input) => input.value), fraction: null });
    showMark();
    onChange(answer);
  }

  function check() {
    const typed = inputs.map((input) => input.value);
    if (typingTrouble(typed)) {
      Object.assign(verdict, { className: "verdict bad", textContent: typingTrouble(typed) });
      return;
    }
    Object.assign(answer, { fraction: [wholeNumber(typed[0]), wholeNumber(typed[1] || "1")], tried: true });
    showMark();
    onChange(answer);
  }

  function enter(place) {
    if (inputs[place + 1] && !inputs[place + 1].value) inputs[place + 1].focus();
    else check();
  }

  inputs[0].onkeypress = (event) => {
    if (event.key !== "/" || !inputs[1]) return;
    event.preventDefault();
    inputs[1].focus();
    inputs[1].select();
  };
  showMark();
  return box("answer", box(inputs[1] ? "fraction two" : "fraction", ...inputs), button("Check", check), verdict);
}

export const workingBox = (html) => markup("working", html);
