"""One game on a panel, played a roll at a time with virtual dice or real ones."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...charts import arena
from ...results.typed import parse_dice
from ...rules.football import Football
from ...rules.game import Game
from ...rules.hockey import Hockey
from ...rules.hockey.game import HockeyGame
from ...rules.randomness import random_source
from ...rules.score import AWAY, HOME
from ...rules.sport import Sport
from ...text.checks import Refusal
from ...widgets.panel import Pane, Panel, bar, paragraph, reveal, styled

MOST_CHOICES = 3
MOVES = {
    "hockey": "Roll one rush",
    "football": "Roll",
    "call": "Toss the coin",
    "shot": "Take the shot",
    "follow-up": "Roll the deciding die",
}


class GameView:
    """The buttons, the dice and the scoresheet of whichever game it is given."""

    game: Game

    def __init__(self, panel: Panel, at_the_end: Callable[[], object] = lambda: None) -> None:
        self._rng, self._at_the_end = random_source(), at_the_end
        self.computer = panel.tick("The computer calls for the away side", lambda _: self._computer_calls())
        self.roll = panel.button("Roll", self._undoable(self._move, True), "main")
        self.to_a_shot = panel.button("On to the next shot", self._undoable(self._on_to_a_shot))
        self.period = panel.button("Finish the period", self._undoable(self._finish_period))
        self.choices = [
            panel.button("", self._undoable(partial(self._choose, n))) for n in range(MOST_CHOICES)
        ]
        self.typed = styled(panel.entry("Or type real dice", self._type), "numbers")
        self.scene, self.sheet = Pane("The game"), Pane("The rules and the scoresheet")
        self.roll.layout.width = "12em"
        self.buttons = (
            self.roll,
            self.to_a_shot,
            self.period,
            panel.button("Finish the game", self._undoable(self._finish)),
        )
        self.left = (self.scene, bar(*self.choices, self.typed, style="choices"))

    def start(self, game: Game, rules: Sport) -> None:
        """Begin another game."""
        self.game, self._rules = game, rules
        self._presses: list[int] = []  # how many entries there were before each press
        self._scored: int | None = None  # the side that scored with the last press

    def memory(self) -> dict[str, Any]:
        """The rolls and choices so far, without the teams' names."""
        return {"entries": self.game.entries, "presses": self._presses}

    def recall(self, memory: dict[str, Any]) -> None:
        """Play a game that has just been started as far as it had got."""
        for entry in memory["entries"][len(self.game.entries) :]:
            self.game.enter(entry)
        self._presses = memory["presses"]

    def _goals(self, side: int) -> int:
        return self.game.score.final[side] + sum(self.game.shots[side])

    def _undoable(self, action: Callable[[], None], needs_choice: bool = False) -> Callable[[], object]:
        def press() -> object:
            ask, before = self.game.ask, len(self.game.entries)
            if ask is None:
                raise Refusal("This game is over, so there is nothing more to roll.")
            if needs_choice and ask.chosen and ask.kind != "call":
                raise Refusal("There is a choice to make first. Use the buttons under the dice.")
            goals = list(map(self._goals, (HOME, AWAY)))
            action()
            one_move = len(self.game.entries) - before == 1 or action in (self._move, self._on_to_a_shot)
            scorers = [side for side in (HOME, AWAY) if self._goals(side) > goals[side]]
            self._scored = scorers[0] if one_move and scorers else None
            self._computer_calls()
            self._presses.append(before)
            return None if self.game.ask else self._at_the_end()

        return press

    def _computer_calls(self) -> None:
        ask = self.game.ask
        if ask and ask.kind == "tactic" and ask.side == AWAY and self.computer.value:
            self.game.step(self._rng)

    def _choose(self, number: int) -> None:
        ask = self.game.ask
        if not ask or not ask.chosen or number >= len(ask.options):
            raise Refusal("There is no choice to make just now.")
        self.game.enter(ask.options[number])
        if self.game.ask and self.game.ask.follows:
            self.game.step(self._rng)
        self.typed.send({"focus": True})  # or the focus ring would give a secret call away

    def _type(self, text: str) -> object:
        entry = self.game.ask and parse_dice(text, self.game.ask)
        return self._undoable(partial(self.game.enter, entry))()

    def _move(self) -> None:
        """One toss or roll. The die that decides a shot is held back for a press of its own."""
        self.game.step(self._rng)
        while self.game.ask and self.game.ask.follows and self.game.ask.kind != "follow-up":
            self.game.step(self._rng)

    def _on_to_a_shot(self) -> None:
        """Roll until there is something to watch: a goal, a shot to take, or a choice to make."""
        goals = self._goals(HOME) + self._goals(AWAY)
        self._move()
        while self.game.ask and self.game.ask.kind in ("rush", "call"):
            if self._goals(HOME) + self._goals(AWAY) > goals:
                break
            self._move()

    def _finish_period(self) -> None:
        stage = self.game.stage
        self.game.step(self._rng)
        while self.game.ask and self.game.stage == stage and self.game.ask.kind != "pull":
            self.game.step(self._rng)

    def _finish(self) -> None:
        self.game.finish(self._rng)

    def undo(self) -> None:
        """Take back the last press."""
        if not self._presses:
            raise Refusal("There is nothing to undo.")
        self._scored = None
        self.game.undo(len(self.game.entries) - self._presses.pop())

    def clear(self) -> None:
        """Take the game off the panel."""
        self.scene.show("")

    def refresh(self, more: str = "") -> None:
        """Draw the game, with any more HTML under it."""
        game, ask, rules = self.game, self.game.ask, self._rules
        for button in (self.to_a_shot, self.period):
            reveal(button, isinstance(rules, Hockey))
        reveal(self.computer, isinstance(rules, Football) and rules.tactics)
        self.roll.description = MOVES.get(ask.kind if ask else "") or MOVES[rules.game]
        options = ask.options if ask and ask.chosen else ()
        for number, button in enumerate(self.choices):
            button.description = options[number].capitalize() if number < len(options) else "-"
            reveal(button, number < len(options))
        self.typed.secret = bool(ask and ask.kind == "tactic")
        words = bool(ask and isinstance(ask.options[0], str))
        self.typed.label = "Or type its first letter" if words else "Or type real dice"
        self.typed.hint = (
            "" if words or not ask else "3 4" if isinstance(ask.options[0], tuple) else str(ask.options[-1])
        )
        self.scene.show(
            f'<div class="ds-game-in-play">{arena.scoreboard(game)}{arena.arena(game, self._scored)}'
            + paragraph(game.commentary, "words")
            + paragraph(f"{game.stage}. {ask.prompt}" if ask else game.stage, "next")
            + f"{more}</div>"
        )
        table, hit = game.chart()
        chart = table.html(hit)
        if isinstance(game, HockeyGame):
            chart = arena.rush_chart(game.rules, hit is not None and game.net_was_empty, hit)
        sheet, *others = (table.html() for table in game.tables())
        self.sheet.show(f'{chart}<div class="ds-two ds-scoresheet">{sheet}{"".join(others)}</div>')
