// Reads a fraction, a decimal or a percentage, and looks up the mark that the kit gave that number.

const HOW = "Type one number, such as 3/8 or 0.375 or 37.5%.";

// A number is a `top` and a `bottom`. One that was not typed as a fraction has so many significant `figures`.
export function readNumber(text) {
  const typed = text.normalize("NFKC").trim().toLowerCase().replace(/^[1-9]\d{0,2}(,\d{3})+$/, (digits) => digits.replace(/,/g, ""));
  const fraction = /^(\d{1,9}) *(?:[/⁄]|in|out of) *(\d{1,9})$/.exec(typed);
  if (fraction) return Number(fraction[2]) ? { top: Number(fraction[1]), bottom: Number(fraction[2]), figures: 0 } : "The bottom of a fraction cannot be 0. Try again.";
  const [, whole, places = "", sign] = /^(\d{0,6})(?:[.,](\d{1,9})\d*)? *(%?)$/.exec(typed) || [];
  if (!(whole || places)) return typed ? HOW : "Type your answer in the box.";
  return { top: Number(whole + places), bottom: 10 ** places.length * (sign ? 100 : 1), figures: (whole + places).replace(/^0+/, "").length, sign };
}

// How far a value is above what was typed, in units of the last figure typed.
const gap = (value, { top, bottom }) => Math.round((value * bottom - top) * 1e5) / 1e5;

// Exact, rounded to two figures or more, or cut off after three.
function isTyped(value, typed) {
  const off = gap(value, typed);
  return value === typed.top / typed.bottom || (typed.figures >= 2 && off >= -0.5 && off < (typed.figures >= 3 ? 1 : 0.5));
}

export function markOf({ known, isChance, small, big }, typed, hints) {
  const [answer, value, isFraction] = [known[0][0], typed.top / typed.bottom, !("sign" in typed)];
  const fits = (number, right) => (right && number !== answer ? number === value : isTyped(number, typed)); // “1 in 28” is not rounded again
  const own = known.find(([number, right, , bottom]) => fits(number, right) && !(isFraction && bottom % typed.bottom));
  if (own) return { right: own[1], hint: own[2] };
  if (isChance && value > 1) return { right: false, hint: isFraction || typed.sign ? hints.overOne : hints.lacksPercent };
  const isClose = typed.figures && Math.abs(gap(answer, typed)) < 1 && Math.abs(value - answer) < answer / 2;
  return { right: false, hint: isClose ? hints.close : value > answer ? big : small };
}
