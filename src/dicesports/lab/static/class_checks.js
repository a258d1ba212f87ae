// Whether a pair's numbers cannot be true, or are so unlikely that they may be a slip. Each check answers with words, or with nothing.
import { sum } from "./numbers.js";
import { scoreTrouble } from "./trials.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const written = ({ kind }, numbers) => numbers.join(kind === "score" ? "-" : ", ");

export function refusalOf({ tables, chart: { report } }, numbers) {
  const { kind, fields, each: [least, most], total, overlap_of: sorted } = report;
  if (!Array.isArray(numbers) || numbers.length !== fields.length || !numbers.every(Number.isInteger)) return "Each box needs one whole number.";
  if (kind === "score") return scoreTrouble(tables, numbers);
  const wrong = numbers.findIndex((count) => count < least || count > most);
  if (wrong >= 0) return `“${fields[wrong]}” must be from ${least} to ${most}. Check the count.`;
  const [first, both, second] = numbers;
  if (sorted && both > Math.min(first, second)) return `“${fields[1]}” cannot be more than “${fields[both > first ? 0 : 2]}”. Check the order of the numbers.`;
  if (sorted && first + second - both > sorted) return `Those need more than ${sorted} trials. Count the tally marks again.`;
  if (!total || (sum(numbers) >= total[0] && sum(numbers) <= total[1])) return "";
  return `Those add up to ${sum(numbers)}. They should add up to ${total[0] < total[1] ? "at most " : ""}${total[1]}.`;
}

export function doubtOf({ chart: { report, usual } }, typed) {
  const high = typed.findIndex((number, n) => Number(number) > usual[n]);
  return high < 0 ? "" : `${typed[high]} is very unusual for “${report.fields[high]}”. Is it two numbers in one box?`;
}
