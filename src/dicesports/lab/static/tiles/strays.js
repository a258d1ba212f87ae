// What was typed and is not saved, where there is no tile on the page to show it.
import { box, element, fill } from "../dom.js";
import { tool } from "./tile.js";

export function strayNotice(outbox, isStray) {
  const view = element("div", { className: "ds-strays", role: "status", hidden: true });
  let drawn = "[]";

  function ofOneTable(lines) {
    const typed = (some) => some.map(({ tile, text }) => `${tile} “${text.trim()}”`).join(", ");
    const reasons = [...new Set(lines.map(({ why }) => why))];
    const words = reasons.map((reason) => `${typed(lines.filter(({ why }) => why === reason))}. ${reason || "Go back to where you typed, to finish."}`);
    const throwAway = tool(lines.length > 1 ? "Throw them away" : "Throw it away", () => {
      lines.forEach(outbox.drop);
      outbox.changed();
    });
    return box("", element("p", {}, element("b", {}, `Not saved for ${lines[0].whose}: `), words.join(" ")), throwAway);
  }

  function draw() {
    const strays = outbox.all().filter(isStray);
    if (drawn === (drawn = JSON.stringify(strays))) return;
    const tables = [...new Set(strays.map(({ whose }) => whose))];
    fill(view, ...tables.map((name) => ofOneTable(strays.filter(({ whose }) => whose === name)))).hidden = !strays.length;
  }

  outbox.watchers.add(draw);
  return { view, draw, close: () => outbox.watchers.delete(draw) };
}
