// Counting, and numbers in words.

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const upTo = (count) => Array.from({ length: count }, (_, number) => number);
export const inFigures = (number) => number.toLocaleString("en-GB", { maximumFractionDigits: 1 });
export const counted = (count, [one, many]) => `${inFigures(count)} ${count === 1 ? one : many}`;

// What was typed in a box, or null if it is not a whole number.
export const wholeNumber = (text) => (/^\s*(\d{1,9}|[1-9]\d{0,2}(,\d{3})+)\s*$/.test(text) ? Number(text.replace(/,/g, "")) : null);

export function percent(top, bottom) {
  const figure = Math.round((100 * top) / bottom);
  if (figure === 0 && top > 0) return "under 1%";
  return figure === 100 && top < bottom ? "over 99%" : `${figure}%`;
}
