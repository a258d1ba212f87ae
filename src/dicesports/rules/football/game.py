"""One match of dice football, from the calls to the last penalty."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...text.display import shots_table
from ...text.table import Table
from ...text.wording import counted
from ..game import Ask, Game, Script
from ..score import AWAY, HOME
from .rules import BEATS, KICK_NEEDS, KICKS, FootballRules, goals_for


class FootballGame(Game):
    """A match of dice football."""

    def __init__(self, rules: FootballRules, teams: Sequence[str], entries: Iterable[Any], lead: int) -> None:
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
        columns: dict[str, Sequence[object]] = {"Team": self.teams}
        if self.rules.tactics:
            columns["Call"] = [call.title() or "?" for call in self.calls]
        columns["Rolled"] = [", ".join(map(str, rolls)) for rolls in self.rolls]
        columns["Bonus"] = [f"+{bonus}" for bonus in self.rules.bonuses(*self.calls)]
        columns["Goals"] = self.score.final
        sheet = Table(tuple(columns), list(zip(*columns.values(), strict=True)))
        return [sheet, shots_table("Penalties", self.teams, self.shots)] if any(self.shots) else [sheet]
