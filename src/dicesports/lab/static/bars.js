// A bar chart whose bars grow, with a diamond at each expected count once the theory is asked for.
import { box, element, fill, paragraph } from "./dom.js";
import { inFigures, upTo } from "./numbers.js";

const MOST_LABELS = 12;

function gridStep(tallest) {
  const power = 10 ** Math.floor(Math.log10(tallest / 5));
  return Math.max(1, [1, 2, 5, 10].find((size) => tallest <= 5 * size * power) * power);
}

// Each of the `bars` has a label and a chance.
export function barChart(bars, what, unit) {
  const every = Math.ceil(bars.length / MOST_LABELS);
  const columns = bars.map(() => ({ bar: box("bar"), count: box("count"), diamond: box("diamond") }));
  const [grid, key] = [box("grid"), paragraph("", "key")];
  const plot = box("plot", grid, ...columns.map(({ bar, count, diamond }) => box("column", bar, diamond, count)));
  const labels = box("labels", ...bars.map(({ label }, n) => box("", n % every ? "" : label)));
  const view = element("div", { className: "chart", role: "img" }, box("top", paragraph(unit), key), plot, labels, paragraph(what));

  // With `tries`, the theory is shown for so many. The scale goes up to `least`, or higher.
  function show(counts, tries = 0, least = 5) {
    const expected = bars.map(({ chance }) => chance * tries);
    const tallest = Math.max(least, ...counts, ...expected);
    const step = gridStep(tallest);
    const lines = Math.ceil(tallest / step);
    const height = (count) => `${(100 * count) / (lines * step)}%`;
    const line = (n) => box("line", element("span", {}, inFigures((lines - n) * step)));
    fill(grid, ...upTo(lines + 1).map(line));
    view.style.setProperty("--figures", inFigures(lines * step).length);
    view.classList.toggle("crowded", bars.length * inFigures(Math.round(tallest)).length > 30);
    columns.forEach(({ bar, count, diamond }, n) => {
      bar.style.height = height(counts[n]);
      diamond.style.bottom = height(expected[n]);
      diamond.hidden = !tries;
      count.style.bottom = height(counts[n]);
      count.hidden = tries > 0 || !counts[n]; // or it might be read as the diamond's
      count.textContent = inFigures(counts[n]);
    });
    fill(key, ...(tries ? [element("span", { className: "diamond" }), " Expected in theory"] : []));
    const said = bars.map(({ label }, n) => `${label}: ${counts[n]}${tries ? ` (${inFigures(expected[n])} expected)` : ""}`);
    view.setAttribute("aria-label", `Bar chart of ${unit} by ${what}. ${said.join("; ")}.`);
  }

  return { view, show };
}
