// The box for a pupil's answer, with keys for the signs that a number pad lacks.
import { built } from "./data.js";
import { box, button, element, markup } from "./dom.js";
import { markOf, readAnswer } from "./marking.js";

// An answer is what is `typed`, and the `fraction` that it was when last checked, if the box still holds it.
export const noAnswer = () => ({ typed: [], fraction: null, tried: false, shown: false });

export const markFor = (marking, typed) => markOf(marking, typed, built.hints);

export function showVerdict(verdict, mark) {
  verdict.className = `verdict ${!mark ? "" : mark.right ? "good" : mark.right === false ? "bad" : "noted"}`;
  verdict.innerHTML = mark ? mark.hint : "";
}

// `onChange` is given the answer, and its mark if it has just been checked.
export function answerBox(marking, answer, onChange, judge = markFor) {
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would go on to press whichever button takes the focus
    if (!event.repeat) check();
  };
  const input = element("input", { "aria-label": "Your answer", inputmode: "decimal", maxLength: 60, autocomplete: "off", oninput, onkeydown });
  const verdict = element("div", { className: "verdict", role: "status" });

  const read = () => readAnswer(marking, input.value, built.hints);

  function oninput() {
    Object.assign(answer, { typed: [input.value], fraction: null });
    showVerdict(verdict, null);
    onChange(answer);
  }

  function check() {
    const typed = read();
    if (typeof typed === "string") return showVerdict(verdict, { right: false, hint: typed });
    Object.assign(answer, { fraction: [typed.top, typed.bottom], tried: true });
    showVerdict(verdict, judge(marking, typed));
    onChange(answer, judge(marking, typed));
  }

  const sign = (character) => button(character, () => {
    input.value += character;
    input.focus();
    oninput();
  }, "plain sign");
  input.value = answer.typed.filter(Boolean).join("/");
  showVerdict(verdict, answer.fraction && typeof read() !== "string" && judge(marking, read()));
  return box("answer", input, ...(marking.isChance ? ["/", "%"] : []).map(sign), button("Check", check), verdict);
}

export const workingBox = (html) => markup("working", html);
