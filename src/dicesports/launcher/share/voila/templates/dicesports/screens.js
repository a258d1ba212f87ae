// Sorts a notebook's cells into screens, by their headings and by what each panel says that it is.

const LONG_TEXT = { panel: 130, scene: 240 }; // letters; more than this does not share a screen with one
const cells = [...document.querySelectorAll(".ds-cell")];
const panels = new Map(); // by cell: its model, and how many presses of Next or Back it has yet to answer

function teachersPage(cell) {
  const model = panels.get(cell)?.model;
  return model && (model.get("screen") === "drawer" || cell.querySelector(".celltag_teacher")) ? model.get("title") : undefined;
}

// Once the steps have begun, a cell that has yet to run keeps a place, so that Next cannot skip it.
function kindOf(cell, step) {
  if (cell.querySelector(".celltag_notebook-only")) return "none";
  if (cell.querySelector(".jp-MarkdownCell")) return "text";
  if (panels.has(cell)) return panels.get(cell).model.get("screen").replace("drawer", "panel");
  if (cell.querySelector(".ds-scene")) return "scene";
  if (cell.querySelector("details.ds-answer")) return "answer";
  const waiting = cell.querySelector("[cell-index]:not(:has(.jp-OutputArea)), [data-mime-type*=widget]");
  return (waiting ? step : cell.querySelector(".jp-OutputArea-output")) ? "panel" : "none";
}

// A quotation that starts with "Notes:" is for the teacher.
for (const quote of document.querySelectorAll(".jp-RenderedMarkdown blockquote")) {
  quote.classList.toggle("ds-notes", quote.textContent.trim().startsWith("Notes:"));
}

const headingOf = (cell, tag) => cell.querySelector(tag)?.firstChild.textContent;
const lettersIn = (screen) =>
  screen.cells.flatMap((cell) => [...cell.querySelectorAll("h3, p:not(.ds-notes p), li")]).reduce((sum, line) => sum + Math.max(line.textContent.length, 60), 0);

// A screen is some text, or one thing that a cell shows, or a little text above that thing.
function sortIntoScreens() {
  const screens = [];
  let step = "";
  for (const cell of cells) {
    const kind = (cell.dataset.kind = kindOf(cell, step));
    if (kind === "none" || kind === "class") continue;
    let screen = screens.at(-1);
    const page = teachersPage(cell);
    const tooFull = !page && screen && (lettersIn(screen) > LONG_TEXT[kind] || (kind === "panel" && screen.isTitle));
    if (kind === "text") step = headingOf(cell, "h2") ?? step;
    if (!screen || screen.kind !== "text" || tooFull || (page && screen.isTitle) || cell.querySelector(".jp-RenderedMarkdown :is(h1, h2, h3)")) {
      screens.push((screen = { cells: [], step, isTitle: kind === "text" && !!cell.querySelector("h1") }));
    }
    screen.cells.push(cell);
    Object.assign(screen, { kind, page });
  }
  return screens.filter((screen) => screen.kind !== "text" || screen.isTitle || lettersIn(screen));
}
