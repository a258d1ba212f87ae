// The top of a table: whose it is, how many are in, and what to type or what has gone wrong.
import { box, element } from "../dom.js";
import { setWords, tool } from "./tile.js";

export function tableHead(numberBox, undo, toggleKeypad) {
  const [title, status] = [element("b", {}), element("span", { className: "ds-status" })];
  const [hint, undoer] = [element("p", { className: "ds-tiles-hint", role: "status" }), tool("Undo", undo)];
  const view = box("ds-tiles-head", box("ds-tiles-title", title, " ", status), numberBox, hint, box("ds-tiles-tools", undoer, tool("Keypad", toggleKeypad)));

  // `lines` are those on its tiles, oldest first, and `inUse` is the tile with the focus.
  function draw(table, { lines, inUse, complaint, isAway }) {
    const troubles = lines.filter(({ why }) => why);
    const trouble = troubles.find(({ key }) => inUse && key === inUse.key) || troubles[troubles.length - 1];
    const unsaved = (isAway ? lines : troubles).length;
    const mend = trouble && inUse && inUse.key === trouble.key ? "" : " Tap it to mend it.";
    const bad = complaint || (trouble ? `${trouble.tile} is not saved.${mend} ${trouble.why}` : "");
    setWords(title, table.title || "");
    setWords(status, table.status ? table.status + (unsaved ? `; ${unsaved} not saved` : "") : "");
    setWords(hint, bad || (inUse && inUse.asks) || table.asks || "");
    hint.classList.toggle("ds-missed", Boolean(bad));
    [undoer.hidden, undoer.disabled] = [!table.undo, isAway];
  }

  return { view, draw };
}
