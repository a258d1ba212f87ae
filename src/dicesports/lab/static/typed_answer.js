// Reads a typed answer by the grammar in questions/answers.py. One table of answers tests them both.
//
// A number is a `top` over a `bottom`. If it was typed as a decimal it has so many significant `figures`, and may be
// out by its `slack`. If it `goesOn`, it is one of those that are `repeated`. A plain fraction keeps its `written` bottom.

const HOW = "Type one number, such as 3/8 or 0.375 or 37.5%.";
const NAME = /(^|[=≈:] ?| or )(the )?(pr?|prob(ability)?|chance|answer|mean|expected|[a-z]) ?(\(([^()]|\([^()]*\))*\))?(?= ?([=≈]|or |$))/g;
// Each kind of token, with the ways to write it. The first that fits is taken.
const TOKENS = Object.entries({
  aside: / |about|roughly|~|((goal|team|game)s?|chance|th)\b/,
  thousands: /[1-9]\d{0,2}(,\d{3})+(?![\d,]| ?%)(\.\d+)?/,
  decimal: /\d*[.,](\d*\(\d+\)|\d(\d|\u0307|\u0305)*)/,
  whole: /\d+/,
  exponent: /e[-+]?\d\d?(?!\d)/,
  index: /(\^|\*\*) ?(-?\d+|\(-?\d+\))/,
  recurs: /\.{2,}|recurring|repeating|rec|r/,
  percent: /%|per ?cent/,
  over: /\/|in|out of/,
  times: /[×*·x]|of/,
  divide: /÷/,
  plus: /\+/,
  minus: /-/,
  equals: /[=≈]|or/,
  and: /and/,
  open: /\(/,
  close: /\)/,
  unknown: /[^]/,
}).map(([kind, ways]) => [kind, RegExp(`^(?:${ways.source})`)]);

// The text with its fraction signs and raised figures written out, and its names and asides left out.
function plainly(text) {
  return text
    .replace(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+/g, " $&")
    .replace(/([\d)])([⁻⁰¹²³⁴-⁹]+)/g, "$1^$2")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/⁄/g, "/")
    .replace(/[−–]/g, "-")
    .replace(/(^|[^\d/])(\d+)·(?=\d+(?![\d/]))/g, "$1$2.")
    .replace(/ \(?\d ?(dp|sf)\)?$/, "")
    .replace(/(\d)\.$/, "$1")
    .replace(/ \(([\d.,]+%)\)$/, " = $1")
    .replace(/ ?[×*x] ?100 ?(?==.*%)/, "")
    .replace(NAME, "$1")
    .replace(/^pr? ?\([^()]*\)|^answer:/, "");
}

function tokensOf(text) {
  const tokens = [];
  for (let rest = text; rest; ) {
    const [kind, ways] = TOKENS.find(([, pattern]) => pattern.test(rest));
    const [words] = ways.exec(rest);
    if (kind !== "aside") tokens.push({ kind, words });
    rest = rest.slice(words.length);
  }
  return tokens;
}

const exactly = (top, bottom = 1) => ({ top, bottom, figures: 0, slack: 0, goesOn: false, repeated: [], written: 0 });
export const valueOf = ({ top, bottom }) => top / bottom;
const plus = (one, other, sign = 1) => exactly(one.top * other.bottom + sign * other.top * one.bottom, one.bottom * other.bottom);
const times = (one, other) => exactly(one.top * other.top, one.bottom * other.bottom);

function divided(one, other) {
  if (!other.top) throw new RangeError("The bottom of a fraction cannot be 0. Try again.");
  return exactly(one.top * other.bottom, one.bottom * other.top);
}

// The same figures with the point moved.
function scaled(number, factor) {
  const { top, bottom } = times(number, factor);
  return { ...number, top, bottom, written: 0, slack: number.slack * valueOf(factor), repeated: number.repeated.map((one) => one * valueOf(factor)) };
}

// A decimal whose figures repeat for ever from one place on.
function recurring(whole, places, start) {
  const cycle = places.slice(start);
  return plus(exactly(Number(whole + places.slice(0, start)), 10 ** start), exactly(Number(cycle), (10 ** cycle.length - 1) * 10 ** start));
}

function fromFigures(figures, goesOn) {
  const [whole, places = ""] = figures.split(".");
  const cycle = /\(|\d(\u0307|\u0305)/.exec(places);
  if (cycle) return recurring(whole, places.replace(/\D/g, ""), cycle.index);
  return {
    ...exactly(Number(whole + places), 10 ** places.length),
    figures: (whole + places).replace(/^0+/, "").length,
    slack: 0.5 / 10 ** places.length,
    goesOn: goesOn && places !== "",
    repeated: goesOn ? [...places].map((_, start) => valueOf(recurring(whole, places, start))) : [],
  };
}

export const isSame = (one, other) => Math.abs(one - other) <= 1e-13 * Math.abs(other);

// How far a value is above what was typed, in units of the last figure typed.
export const gapTo = (value, typed) => Math.round((1e5 * (value - valueOf(typed))) / (2 * typed.slack)) / 1e5;

// Exact, rounded to two figures or more, or cut off after three.
export function matches(typed, value) {
  if (typed.repeated.some((one) => isSame(one, value)) || (isSame(valueOf(typed), value) && !typed.goesOn)) return true;
  const gap = gapTo(value, typed);
  const isCutOff = typed.figures >= (typed.goesOn ? 2 : 3) && gap > 0 && gap < 1;
  return isCutOff || (typed.figures >= 2 && gap >= -0.5 && gap < 0.5 && !typed.goesOn);
}

// Each side of any = signs. There is a function for each rule of the grammar.
function sidesOf(tokens) {
  const ahead = (...kinds) => kinds.every((kind, n) => tokens[n] && tokens[n].kind === kind);
  const take = (kind) => (ahead(kind) ? tokens.shift().words : "");

  function atom() {
    if (take("open")) {
      const inside = sum();
      if (!take("close")) throw new RangeError("Every bracket that opens must close. Check yours.");
      return inside;
    }
    const figures = take("thousands").replace(/,/g, "") || take("decimal").replace(",", ".") || take("whole");
    if (!figures) throw new RangeError(HOW);
    if (ahead("percent", "recurs")) tokens.unshift(...tokens.splice(1, 1));
    const number = fromFigures(figures, Boolean(take("recurs")));
    return ahead("exponent") ? scaled(number, raised(exactly(10), Number(take("exponent").slice(1)))) : number;
  }

  function raised({ top, bottom }, index) {
    const number = exactly(top ** Math.abs(index), bottom ** Math.abs(index));
    return index < 0 ? divided(exactly(1), number) : number;
  }

  function power() {
    const base = atom();
    return ahead("index") ? raised(base, Number(take("index").replace(/[^-\d]/g, ""))) : base;
  }

  function fraction() {
    const isPlain = ahead("whole", "over", "whole") && !ahead("whole", "over", "whole", "index");
    const top = power();
    if (!take("over")) return top;
    const bottom = power();
    return { ...divided(top, bottom), written: isPlain ? bottom.top : 0 };
  }

  function quantity() {
    const wholePart = (ahead("whole", "whole", "over") || ahead("whole", "and", "whole", "over")) && atom();
    take("and");
    const number = wholePart ? plus(wholePart, fraction()) : fraction();
    return take("percent") ? scaled(number, exactly(1, 100)) : number;
  }

  function product() {
    let total = quantity();
    while (ahead("divide") || ahead("times") || ahead("open")) {
      const isStandardForm = ahead("times", "whole", "index") && tokens[1].words === "10";
      const combine = take("divide") ? divided : isStandardForm ? scaled : times;
      take("times");
      total = combine(total, quantity());
    }
    return total;
  }

  function sum() {
    let total = product();
    while (ahead("plus") || ahead("minus")) {
      const sign = tokens.shift().kind === "plus" ? 1 : -1;
      total = plus(total, product(), sign);
    }
    return total;
  }

  const sides = [];
  while (tokens.length) {
    if (take("equals")) continue;
    sides.push(sum());
    if (tokens.length && !ahead("equals")) throw new RangeError(HOW);
  }
  return sides;
}

// The number, or else the words that say why it cannot be read.
export function readNumber(text) {
  if (!text.trim()) return "Type your answer in the box.";
  let sides;
  try {
    sides = sidesOf(tokensOf(plainly(text)));
  } catch (error) {
    return error.message;
  }
  if (!sides.length) return HOW;
  if (!sides.every(({ top, bottom }) => Number.isFinite(top + bottom))) return "That power is too big to check. Work it out, then type your answer.";
  const follows = (side, n) => !n || matches(side, valueOf(sides[n - 1])) || matches(sides[n - 1], valueOf(side));
  return sides.every(follows) ? sides.pop() : "The two sides of your = sign are not equal. Check that step.";
}
