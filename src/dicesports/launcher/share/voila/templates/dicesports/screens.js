// Sorts a notebook's cells into screens. It reads only headings and code, so a teacher's edited copy works too.

const LONG_TEXT = 130; // letters; more than this does not share a screen with a panel
const TEACHERS_PAGES = {
  "bring_in\\(further": "Import all the totals",
  "bring_in\\(counts": "Import counts",
  bring_in: "Import scores",
  printouts: "Print",
  what_to_expect: "What to expect",
};
const cells = [...document.querySelectorAll(".ds-cell")];

function teachersPage(cell) {
  if (cell.querySelector(".celltag_teacher") && cell.dataset.code.includes("pick_pairs")) return "Pick pairs or teams";
  return Object.entries(TEACHERS_PAGES).find(([call]) => RegExp(`^lesson\\.${call}`, "m").test(cell.dataset.code))?.[1];
}

function kindOf(cell) {
  const { code } = cell.dataset;
  if (cell.querySelector(".celltag_notebook-only")) return "none";
  if (cell.querySelector(".jp-MarkdownCell")) return "text";
  if (/^lesson\.choose_class/m.test(code)) return "class";
  if (/^lesson\.how_to_play/m.test(code)) return "rules";
  if (/^(lesson\.)?answer\(/m.test(code)) return "answer";
  return /^lesson\.\w+\(/m.test(code) || cell.querySelector(".jp-OutputArea-output") ? "panel" : "none";
}

const headingOf = (cell, tag) => cell.querySelector(tag)?.firstChild.textContent;
const lettersIn = (screen) =>
  screen.cells.flatMap((cell) => [...cell.querySelectorAll("h3, p, li")]).reduce((sum, line) => sum + Math.max(line.textContent.length, 60), 0);

// A screen is some text, or one thing that a cell shows, or a little text above that thing.
function sortIntoScreens() {
  const screens = [];
  let step = "";
  for (const cell of cells) {
    const kind = (cell.dataset.kind = kindOf(cell));
    if (kind === "none" || kind === "class") continue;
    let screen = screens.at(-1);
    const page = teachersPage(cell);
    const tooFull = kind === "panel" && !page && screen && (lettersIn(screen) > LONG_TEXT || screen.isTitle);
    if (kind === "text") step = headingOf(cell, "h2") ?? step;
    if (!screen || screen.kind !== "text" || tooFull || (page && screen.isTitle) || cell.querySelector(".jp-RenderedMarkdown :is(h1, h2, h3)")) {
      screens.push((screen = { cells: [], step, isTitle: kind === "text" && !!cell.querySelector("h1") }));
    }
    screen.cells.push(cell);
    Object.assign(screen, { kind, page });
  }
  return screens.filter((screen) => screen.kind !== "text" || screen.isTitle || lettersIn(screen));
}
