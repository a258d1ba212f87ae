"""One game of dice hockey, from the face-off to the shootout."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

from ...text import checks
from ...text.display import shots_table
from ...text.table import Table
from ..distribution import FACES
from ..game import Ask, Game, Script
from ..score import AWAY, HOME
from .chart import NEVER, OUTRIGHT, Route
from .rules import OVERTIME_RUSHES, SHOOTOUT_NEEDS, SHOOTOUT_SHOTS, HockeyRules

SKATERS = (2, 3, 4, 5, 6)
COIN = ("Heads", "Tails")
KEEP, PULL = "Keep the goalie in", "Pull the goalie"
PAIRS = tuple(product(FACES, FACES))


class PeriodLine(NamedTuple):
    """One period on the scoresheet; each list holds the home figure, then the away figure."""

    shots: list[int]
    goals: list[int]

    @property
    def saves(self) -> list[int]:
        """A shot that fails is a save by the other team."""
        return [self.shots[side] - self.goals[side] for side in (AWAY, HOME)]


class HockeyGame(Game):
    """A game of dice hockey."""

    def __init__(
        self, rules: HockeyRules, teams: Sequence[str], entries: Iterable[Any], goalies: Sequence[str]
    ) -> None:
        self.rules = rules
        named = checks.both(goalies, "goalies", "('The Wall', 'Mitts')")
        self.goalies = [checks.name(goalie, "A goalie") if str(goalie).strip() else "" for goalie in named]
        self._routes = [
            {t: route for route in rules.routes(out) for t in route.totals} for out in (False, True)
        ]
        super().__init__(teams, entries)

    def _script(self) -> Script[None]:
        self.lines: dict[str, PeriodLine] = {}
        self.scorers: Counter[tuple[int, int]] = Counter()
        self.goalie_out: int | None = None
        self.route: Route | None = None  # the row of the chart that the last rush hit
        self.net_was_empty = False
        self.stage = "Period 1"
        first = yield from self._toss("Face-off")
        for period in range(1, self.rules.periods + 1):
            self._begin(f"Period {period}")
            for number in range(1, self.rules.rushes + 1):
                for side in (first, 1 - first):
                    left = self.rules.rushes + 1 - number if period == self.rules.periods else None
                    if (yield from self._rush(side, f"rush {number} of {self.rules.rushes}", left)):
                        self._add_goals(side, 1)
                    if self.score.home == self.score.away:
                        self.goalie_out = None
            first = 1 - first
        self.goalie_out = None
        if self.score.home == self.score.away:
            yield from self._break_tie()
        winner = self.score.winner()
        self.stage = "Final score"
        self.commentary += " It is a tie." if winner is None else f" Game to {self.teams[winner]}!"

    def _begin(self, stage: str) -> None:
        self.stage, self.lines[stage] = stage, PeriodLine([0, 0], [0, 0])

    def _toss(self, name: str) -> Script[int]:
        call = yield Ask("call", AWAY, f"{name}: {self.teams[AWAY]} to call the toss.", COIN, chosen=True)
        coin = yield Ask("coin", AWAY, f"The call is {call.lower()}. Toss the coin.", COIN, follows=True)
        winner = AWAY if coin == call else HOME
        self.dice, self.route, self.commentary = (), None, f"{coin}! {self.teams[winner]} to rush first."
        return winner

    def _decide_pull(self, side: int, left: int) -> Script[None]:
        if self.goalie_out is not None or self.score.winner() != 1 - side:
            return
        choice = PULL if left <= self.rules.pull[side] else KEEP
        if self.rules.empty_net:
            prompt = f"{self.teams[side]}: behind, with {left} to go. Pull the goalie?"
            choice = yield Ask("pull", side, prompt, (KEEP, PULL), chosen=True, planned=choice)
        if choice == PULL:
            self.goalie_out = side

    def _rush(self, side: int, label: str, left: int | None) -> Script[bool]:
        """One rush, with any extra ones that penalties bring; left counts down only in the last period."""
        team = self.teams[side]
        while True:
            if left is not None:
                yield from self._decide_pull(side, left)
            empty = self.goalie_out is not None
            net = ", net empty" if empty else ""
            self.dice = yield Ask("rush", side, f"{team}, {label}{net}: two dice.", PAIRS)
            route = self.route = self._routes[empty][sum(self.dice)]
            self.net_was_empty = empty
            self.commentary = f"{team}: {sum(self.dice)}. {route.name}{'.' if route.needs == NEVER else '!'}"
            if not route.again:
                break
            label = "extra rush"
        if route.needs == NEVER:
            return False
        scored = route.needs == OUTRIGHT
        if not scored:
            roll = yield Ask(
                "follow-up", side, f"{team}, {route.then[0].lower()}{route.then[1:]}", follows=True
            )
            self.dice, scored = (*self.dice, roll), roll >= route.needs
            self.commentary += f" Then {roll}: " + (
                "GOAL!" if scored else f"saved by {self._saver(1 - side)}."
            )
        self.lines[self.stage].shots[side] += 1
        self.lines[self.stage].goals[side] += scored
        if scored and self.rules.skaters:
            yield from self._name_scorer(side)
        return scored

    def _saver(self, side: int) -> str:
        return "a skater" if self.goalie_out == side else self.goalies[side] or "the goalie"

    def _name_scorer(self, side: int) -> Script[None]:
        prompt = "Who scored? One die."
        while (skater := (yield Ask("scorer", side, prompt, follows=True))) not in SKATERS:
            prompt = "No skater wears 1. Roll again."
        self.scorers[side, skater] += 1
        self.commentary += f" Skater {skater} scored."

    def _break_tie(self) -> Script[None]:
        self._begin("Overtime")
        first = yield from self._toss("Overtime")
        for number in range(1, OVERTIME_RUSHES + 1):
            for side in (first, 1 - first):
                if (yield from self._rush(side, f"rush {number} of {OVERTIME_RUSHES}", None)):
                    return self._settle("overtime", side)
        if not self.rules.shootout:
            self.score = self.score._replace(ending="tie")
            return None
        self.stage = "Shootout"
        prompts = [
            f"{self.teams[side]} to shoot: one die"
            + (f", rolled by {self._saver(1 - side)}." if self.rules.goalie_rolls else ".")
            for side in (HOME, AWAY)
        ]
        yield from self._shoot_out(first, SHOOTOUT_SHOTS, SHOOTOUT_NEEDS, prompts)
        return self._settle("shootout", HOME if sum(self.shots[HOME]) > sum(self.shots[AWAY]) else AWAY)

    def _settle(self, ending: str, winner: int) -> None:
        self.score = self.score._replace(ending=ending, decider=(1 - winner, winner))

    def chart(self) -> tuple[Table, int | None]:
        if self.route is None or any(self.shots):
            return self.rules.table(), None
        return self.rules.table(self.net_was_empty), self.rules.routes(self.net_was_empty).index(self.route)

    def tables(self) -> list[Table]:
        rows, total = [], PeriodLine([0, 0], [0, 0])
        for stage, line in self.lines.items():
            for side in (HOME, AWAY):
                total.shots[side] += line.shots[side]
                total.goals[side] += line.goals[side]
            rows.append((stage, *map(_pair, (line.shots, line.goals, line.saves, total.goals))))
        rows.append(("Total", *map(_pair, (total.shots, total.goals, total.saves, total.goals))))
        tables = [Table(("Home-away", "Shots", "Goals", "Saves", "Score"), rows)]
        if any(self.shots):
            tables.append(shots_table("Shootout", self.teams, self.shots))
        if self.rules.skaters:
            goals = [
                (team, *(self.scorers[side, n] for n in SKATERS)) for side, team in enumerate(self.teams)
            ]
            tables.append(Table(("Goals by skater", *SKATERS), goals))
        return tables


def _pair(figures: list[int]) -> str:
    return "{}-{}".format(*figures)
