// What a teacher is asked before a lesson: how long the period is, and which class is in the room.
import { box, button, element, markup, paragraph, switches } from "./dom.js";
import { remembered } from "./memory.js";

const LENGTHS = [40, 50, 60];
const usualLength = () => LENGTHS[1];
export const periodLength = remembered("dicesports period length", usualLength, { mend: (one) => (LENGTHS.includes(one) ? one : usualLength()) });

export function lengthSwitches(onChange) {
  const lengths = switches("The length of the period", LENGTHS.map((minutes) => [minutes, `${minutes} minutes`]), (minutes) => {
    periodLength.set(minutes);
    lengths.show(minutes);
    onChange();
  });
  lengths.show(periodLength.get());
  return lengths.view;
}

// `start` is given the number of the class, counted from 0.
export function lessonStart(lesson, chart, start) {
  const used = chart.usedClasses();
  const [carryOn, isSecond] = [lesson.isSecondPeriod ? "Teach" : "Carry on with", lesson.isSecondPeriod && used.length];
  const old = used.map(({ group, day }) => button(`${carryOn} class ${group + 1}${day ? ` (${day})` : ""}`, () => start(group), isSecond ? "" : "plain"));
  const fresh = button(used.length ? "Start with a new class" : "Start the lesson", () => start(chart.newClass()), isSecond ? "plain" : "");
  return box(
    "lesson-start",
    element("h2", {}, lesson.question),
    paragraph("How long is the period?", "talk"),
    lengthSwitches(() => {}),
    paragraph("Bring", "talk"),
    markup("", lesson.bring),
    box("row starts", ...(isSecond ? [...old, fresh] : [fresh, ...old])),
    paragraph("Move on with a clicker, the arrow keys or Next. Press F11 to fill the screen. Notes says what to ask, and the class can see it.", "tip"),
  );
}
