// Reading a line that was typed for the class chart. Each check answers with words, or with nothing.
import { sum } from "./numbers.js";
import { scoreTrouble } from "./trials.js";

const MOST_HANDS = 999;
export const LINE_WORDS = "ot|so|st|nd|rd|th|[osnrt]"; // the only words that a line keeps

export const capital = (word) => word[0].toUpperCase() + word.slice(1);
const inASentence = (words) => words.join(", ").replace(/, ([^,]*)$/, " and $1");

// The numbers on a line, with NaN for anything that is not a whole number. A dash before a number is a minus.
export function numbersOn(text) {
  const pieces = text.replace(/(\d)(st|nd|rd|th)\b/gi, "$1").replace(/(\d)\s*[-–:](?=\s*\d)/g, "$1 ").split(/[\s,]+/);
  return pieces.filter(Boolean).map((piece) => (/^\d{1,9}$/.test(piece) ? Number(piece) : NaN));
}

function formTrouble(fields, numbers) {
  if (Array.isArray(numbers) && numbers.length === fields.length && numbers.every(Number.isInteger)) return "";
  return fields.length > 1 ? `Type ${fields.length} whole numbers with spaces between: ${inASentence(fields)}.` : `Type one whole number: ${fields[0]}.`;
}

export function refusalOf({ tables, chart: { report } }, numbers, text = "") {
  const { kind, fields, each: [least, most], total, overlap_of: sorted } = report;
  if (kind === "score" && /ot|so/i.test(text)) return "Type the score before any overtime. For 4-3 OT, that is 3 3.";
  if (formTrouble(fields, numbers)) return formTrouble(fields, numbers);
  if (kind === "score") return scoreTrouble(tables, numbers);
  const wrong = numbers.findIndex((count) => count < least || count > most);
  if (wrong >= 0) return `“${fields[wrong]}” must be from ${least} to ${most}. Check the count.`;
  const [first, both, second] = numbers;
  if (sorted && both > Math.min(first, second)) return `“${fields[1]}” cannot be more than “${fields[both > first ? 0 : 2]}”. Check the order of the numbers.`;
  if (sorted && first + second - both > sorted) return `Those need more than ${sorted} trials. Count the tally marks again.`;
  if (!total || (sum(numbers) >= total[0] && sum(numbers) <= total[1])) return "";
  return `Those add up to ${sum(numbers)}. They should add up to ${total[0] < total[1] ? "at most " : ""}${total[1]}.`;
}

export function doubtOf({ chart: { report, usual } }, numbers) {
  const high = numbers.findIndex((number, n) => number > usual[n]);
  return high < 0 ? "" : `${numbers[high]} is very unusual for “${report.fields[high]}”.`;
}

export const voteRefusalOf = (options, numbers) => formTrouble(options, numbers) || (sum(numbers) > MOST_HANDS ? "That is too many hands. Count them again." : "");
export const voteDoubtOf = (pupils, numbers) => (sum(numbers) > pupils + 1 ? `That is ${sum(numbers)} votes, from about ${pupils} pupils.` : "");
