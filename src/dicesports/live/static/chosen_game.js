// A game in which players make choices. No table can hold it, so the teacher's computer rolls it.
import { box, button, element, fill, markup, paragraph } from "../../lab/static/dom.js";

export function chosenGame(roll, sendScore) {
  const [headline, dice, moves, tables] = [box("scoreboard"), box(""), box("moves"), box("rules")];
  const said = element("p", { className: "said", role: "status" });
  let offered = null;

  function buttons(game, kind) {
    if (game.done && kind !== "score") return [paragraph("All are played. Count them up, and send your numbers.")];
    if (game.done) return [box("", paragraph("The game is over.", "next"), button("Send this score", sendScore, "big"))];
    return game.choices.length ? game.choices.map((choice) => button(choice, () => roll(choice))) : [button("Roll", () => roll(), "big")];
  }

  function show(state) {
    const game = state.game || { headline: state.rules, dice: "", commentary: "", prompt: "", choices: [], tables: "" };
    const offer = JSON.stringify([game.choices, Boolean(game.done)]);
    headline.textContent = game.headline;
    said.textContent = `${game.commentary} ${game.prompt}`;
    fill(dice, markup("", game.dice || '<div class="ds-dice"></div>'));
    fill(tables, markup("", game.tables));
    if (offer !== offered) fill(moves, ...buttons(game, state.kind));
    offered = offer;
  }

  return { view: box("", box("stage", headline, dice, said), paragraph(""), moves, tables), show };
}
