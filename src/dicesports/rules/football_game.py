"""One match of dice football, from the calls to the last penalty."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .game import Ask, Game, Script
from .score import AWAY, HOME
from .table import Table
from .wording import counted

if TYPE_CHECKING:
    from .football import Football

GOALS = (1, 3, 5, 6, 7)  # the lowest roll, with bonuses, that gives 0, 1, 2, 3 and 4 goals
BEATS = {"attack": "possession", "possession": "defend", "defend": "attack"}
KICKS = 5
KICK_NEEDS = 3


def goals_for(roll: int) -> int:
    """The goals that a roll with its bonuses is worth.

    >>> [goals_for(roll) for roll in range(9)]
    [0, 0, 0, 1, 1, 2, 3, 4, 4]
    """
    return max(0, bisect_right(GOALS, roll) - 1)


class FootballGame(Game):
    """A match of dice football."""

    def __init__(self, rules: "Football", teams: Sequence[str], entries: Iterable[Any], lead: int) -> None:
        self.rules, self.lead = rules, lead
        super().__init__(teams, entries)

    def _script(self) -> Script[None]:
        self.stage = "Normal time"
        self.rolls: tuple[list[int], list[int]] = ([], [])
        self.calls = ["", ""]  # both stay blank until both have been made
        self._row: int | None = None
        if self.rules.tactics:
            yield from self._call_tactics()
        for _ in range(self.rules.rolls):
            for side, bonus in enumerate(self.rules.bonuses(*self.calls)):
                roll = yield Ask("roll", side, f"{self.teams[side]} to roll: one die.", self.rules.dice[side])
                goals = self._row = goals_for(roll + bonus)
                self.rolls[side].append(roll)
                self._add_goals(side, goals)
                self.dice, added = (roll,), f" + {bonus} = {roll + bonus}" if bonus else ""
                self.commentary = f"{self.teams[side]}: {roll}{added}. That is {counted(goals, 'goal')}."
        if self.rules.extra_time and self.score.winner(self.lead) is None:
            yield from self._break_tie()
        winner = self.score.winner(self.lead)
        self.stage = "Final score"
        won = "Tie" if self.lead else "Match"
        self.commentary += " It is a draw." if winner is None else f" {won} to {self.teams[winner]}!"

    def _call_tactics(self) -> Script[None]:
        calls = []
        for side, call in enumerate(self.rules.calls):
            if not call:
                prompt = f"{self.teams[side]}: pick a call in secret."
                call = yield Ask("tactic", side, prompt, tuple(BEATS), chosen=True)
                self.commentary = f"{self.teams[side]}: the call is made."
            calls.append(call)
        self.calls = calls
        winners = [self.teams[side] for side in (HOME, AWAY) if BEATS[calls[side]] == calls[1 - side]]
        bonus = f"+1 to {winners[0]}" if winners else "no bonus"
        self.commentary = f"{calls[HOME].title()} against {calls[AWAY].title()}: {bonus}."

    def _break_tie(self) -> Script[None]:
        self.stage, rolls = "Extra time", []
        for side, team in enumerate(self.teams):
            rolls.append((yield Ask("extra time", side, f"Extra time. {team} to roll: one ordinary die.")))
            self.dice, self._row = tuple(rolls), None
            self.commentary = f"Extra time: {' against '.join(map(str, rolls))}."
        home, away = rolls
        if home != away:
            self.score = self.score._replace(ending="extra time", decider=(1, 0) if home > away else (0, 1))
            return
        self.stage = "Penalties"
        yield from self._shoot_out(
            HOME, KICKS, KICK_NEEDS, [f"{team} to kick: one die." for team in self.teams]
        )
        self.score = self.score._replace(
            ending="penalties", decider=(sum(self.shots[HOME]), sum(self.shots[AWAY]))
        )

    def chart(self) -> tuple[Table, int | None]:
        return self.rules.table(), self._row

    def tables(self) -> list[Table]:
        rows = [
            (
                team,
                *[call.title() or "?"] * self.rules.tactics,
                ", ".join(map(str, rolls)),
                f"+{bonus}",
                goals,
            )
            for team, call, rolls, bonus, goals in zip(
                self.teams,
                self.calls,
                self.rolls,
                self.rules.bonuses(*self.calls),
                self.score.final,
                strict=True,
            )
        ]
        head = ("Team", *["Call"] * self.rules.tactics, "Rolled", "Bonus", "Goals")
        return [Table(head, rows), *self._shots_table("Penalties")]
