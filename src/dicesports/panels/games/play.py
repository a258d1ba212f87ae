"""Playing one game on the screen, with virtual dice or real ones."""

from typing import Any

from ...rules.game import Game
from ...rules.hockey import Hockey
from ...rules.score import SIDE_NAMES
from ...text.checks import Refusal
from ...widgets.panel import bar, for_teacher, reveal, stage
from ..lesson_panel import LessonPanel
from ..pooling.class_reports import ClassReports
from ..rules_choice import RulesChoice
from .game_view import GameView

ADDED = "Added"


class Play(LessonPanel):
    """A game by the rules chosen, whose score can join the class's."""

    title = "Play a game"

    def __init__(self, choice: RulesChoice, scores: ClassReports) -> None:
        super().__init__(choice.session)
        self.choice, self.scores, self.board = choice, scores, GameView(self)
        self.teams = [self.field(side, self._rename, side) for side in SIDE_NAMES]
        self.goalies = [self.field(f"{side} goalie", self._rename) for side in SIDE_NAMES]
        names = self.teams[0], self.goalies[0], self.teams[1], self.goalies[1]
        self.arrange(
            bar(*names, self.board.computer, style="small teacher"),
            bar(
                *self.board.buttons,
                self.button("Undo", self._undo, "once"),
                self.button("New game", self.reset),
                *for_teacher(self.button("Add to our results", self._add)),
            ),
            stage([*self.board.left, self.note], self.board.sheet, style="tall"),
        )

    @property
    def game(self) -> Game:
        """The game on show."""
        return self.board.game

    def subject(self) -> object:
        return self.choice.rules

    def new_class(self) -> None:
        for box in (*self.teams, *self.goalies):  # they may be pupils' names
            box.value = box.description if box in self.teams else ""

    def reset(self) -> None:
        self._change = 0  # the one that added this game's score
        self.board.start(self.choice.rules.start(), self.choice.rules)  # in case a name is refused
        self._rename()

    def memory(self) -> dict[str, Any]:
        return self.board.memory() | {"change": self._change}

    def recall(self, memory: dict[str, Any]) -> None:
        self.board.recall(memory)
        self._change = memory["change"]

    def _rename(self, _: str = "") -> None:
        rules, entries = self.choice.rules, self.game.entries
        teams = [box.value.strip() or box.description for box in self.teams]
        if isinstance(rules, Hockey):
            self.board.game = rules.start(teams, entries, [box.value for box in self.goalies])
        else:
            self.board.game = rules.start(teams, entries)

    def _is_in(self) -> bool:
        return bool(self._change and self.scores.ledger.added_by(self._change))

    def _undo(self) -> str:
        self.board.undo()
        return (
            "The score that was added stays in our results. It can be removed there." if self._is_in() else ""
        )

    def _add(self) -> str:
        rules, pooled_by = self.choice.rules, self.scores.choice.rules
        if self.game.ask:
            raise Refusal("Finish the game first.")
        if self._is_in():
            raise Refusal("This game is in our results already. Press New game to play another.")
        if rules != pooled_by and (rules.game, rules.scorelines()) != (
            pooled_by.game,
            pooled_by.scorelines(),
        ):
            raise Refusal(
                "This game does not have the same odds as those that we are pooling, so it cannot join them."
            )
        self._change = self.scores.ledger.put(None, self.game.score)
        self.scores.sample = False
        return f"{ADDED} {self.game.score} to the results of {self.scores.name}."

    def refresh(self) -> None:
        for goalie in self.goalies:
            reveal(goalie, isinstance(self.choice.rules, Hockey))
        self.board.refresh()
        if self.note.text.startswith((ADDED, "This game is in")) and not self._is_in():
            self.say("That game has been taken out of our results.")
