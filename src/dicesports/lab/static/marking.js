// Marks a typed answer as questions/calculation.py does. lab/questions.py describes a question's `marking`.
import { gapTo, isSame, matches, readNumber, valueOf } from "./typed_answer.js";

// The count alone, from "14 pupils" or from "15 out of 24" where the question has 24 of something.
function countIn(text, totals, notUnits) {
  const [, figures, units] = /^(.*\d) ?([a-z][a-z ]*)\.?$/.exec(text.toLowerCase().trim()) || [];
  const count = units && !units.split(" ").some((word) => RegExp(`^(${notUnits})$`).test(word)) ? figures : text;
  const [, part, whole] = /^ *(\d+) (?:out )?of (\d+) *$/.exec(count.toLowerCase()) || [];
  return totals.includes(Number(whole)) ? part : count;
}

// What was typed as a number, or else the words that say why it is not one.
export function readAnswer({ isChance, totals }, text, words) {
  const typed = readNumber(isChance ? text : countIn(text, totals, words.notUnits));
  return typeof typed === "string" ? typed : { ...typed, mayLackPercent: !/[/%]/.test(text) };
}

// `right` is null for an answer that is neither a miss nor finished.
export function markOf({ known, isChance, small, big }, typed, words) {
  const [answer, value] = [known[0][0], valueOf(typed)];
  const isCertainty = isChance && value === 1 && answer < 1;
  if (isCertainty && matches(typed, answer)) return { right: false, hint: words.notCertain };
  const fits = (number, right) => (right && number !== answer ? isSame(value, number) : matches(typed, number)); // “1 in 28” is not rounded again
  const own = known.find(([number, right, , bottom]) => fits(number, right) && !(typed.written && bottom % typed.written));
  if (own) return { right: own[1], hint: own[2] };
  if (isChance && value > 1) return { right: false, hint: typed.mayLackPercent ? words.lacksPercent : words.overOne };
  const gap = gapTo(answer, typed);
  if (!(typed.figures && Math.abs(gap) < 1 && Math.abs(value - answer) < answer / 2)) return { right: false, hint: value > answer ? big : small };
  const isRoundedToOneFigure = typed.figures === 1 && gap >= -0.5 && gap < 0.5 && !isCertainty;
  return isRoundedToOneFigure ? { right: null, hint: words.oneMoreFigure } : { right: false, hint: words.close };
}
