// One tile: its name, its text box and a note. A tile with `parts`, as a vote has, has a box for each.
import { box, button, element } from "../dom.js";

const UNSAVED_NOTES = { draft: "not saved", waiting: "not saved yet", lost: "not saved" };

// What the browser keeps has every word that could be a name blanked out.
export const withoutNames = (text, words) => text.replace(/\p{L}+/gu, (word) => (RegExp(`^(${words})$`, "i").test(word) ? word : "xx"));

// Setting something to what it already is would still make the board measure everything again.
export function setWords(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

// A button that leaves the focus where it is, and takes a double click as one press.
export function tool(words, action) {
  const made = button(words, (event) => event.detail < 2 && action(), "ds-tool");
  made.onmousedown = (event) => event.preventDefault();
  return made;
}

export function tileView({ name, parts = [] }, onAction) {
  const names = parts.length ? parts : [name];
  const boxes = names.map((words) => element("input", { type: "text", inputmode: "none", autocomplete: "off", spellcheck: false, "aria-label": words }));
  const [heading, note, actions] = [element("b", { className: "ds-tile-group" }), element("small", {}), box("ds-tile-actions")];
  const face = box("ds-tile", ...names.map((words, n) => element("label", {}, element("span", {}, words), boxes[n])), note, actions);
  const view = box("ds-tile-place", heading, face);

  // Its boxes as one line. A box that is empty leaves a gap between two spaces.
  const text = () => (boxes.some(({ value }) => value.trim()) ? boxes.map(({ value }) => value).join(" ") : "");

  function setText(line) {
    const pieces = line.split(" ");
    boxes.forEach((input, n) => {
      const value = n === boxes.length - 1 ? pieces.slice(n).join(" ") : pieces[n] || "";
      if (input.value === value) return;
      input.value = value;
      if (input === document.activeElement) input.select();
    });
  }

  // A space in one box goes on to the next, and the last takes whatever is left. Gives the box that is reached.
  function spread(from) {
    const [start, last] = [boxes.indexOf(from), boxes.length - 1];
    if (start === last) return null;
    const pieces = from.value.trimStart().split(/[\s,]+/);
    const reached = boxes.slice(start, start + pieces.length);
    reached.forEach((input, n) => {
      const piece = input === boxes[last] ? pieces.slice(n).join(" ") : pieces[n];
      if (piece || input === from) input.value = piece;
    });
    return reached.pop();
  }

  // An empty box is 0. If the last has a number for every box, the teacher has typed the row again from its start.
  function wholeRow() {
    const last = boxes[boxes.length - 1].value.trim().split(/[\s,]+/);
    return (last.length === boxes.length ? last : boxes.map(({ value }) => value || "0")).join(" ");
  }

  // `unsaved` is its draft, or else its line. The heading is for the first tile of a group.
  let drawn = "";
  function draw(tile, unsaved, { group, words, isAway }) {
    const shown = unsaved ? unsaved.text : tile.shows;
    if (withoutNames(text(), words) !== shown) setText(shown);
    const isRefused = Boolean(unsaved) && ["refused", "doubted"].includes(unsaved.state);
    const said = unsaved ? UNSAVED_NOTES[unsaved.state] || unsaved.why : tile.note || "";
    const state = unsaved ? unsaved.state : shown ? "saved" : "empty";
    if (drawn === (drawn = JSON.stringify([shown.length, said, state, group, isAway, tile.actions]))) return;
    face.dataset.state = state;
    face.classList.toggle("ds-unsaved", Boolean(unsaved));
    face.classList.toggle("ds-refused", isRefused);
    face.style.setProperty("--letters", Math.max(shown.length, 4));
    setWords(note, said);
    setWords(heading, group || "");
    boxes.forEach((input) => {
      input.setAttribute("aria-invalid", isRefused);
      input.setAttribute("aria-description", said);
    });
    const offered = Object.entries(tile.actions || {});
    if (actions.children.length !== offered.length) {
      actions.textContent = "";
      offered.forEach(([action, label]) => actions.appendChild(tool(label, () => onAction(action))).setAttribute("aria-label", `${label} ${name}`));
    }
    [...actions.children].forEach((one) => (one.disabled = isAway));
  }

  return { view, face, boxes, text, spread, wholeRow, draw };
}
