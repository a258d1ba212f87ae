"""The rules of dice hockey. Start here: game.py plays them, and odds.py works out their chances."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar

from ...text import checks
from ...text.checks import Refusal
from ...text.table import Table
from ...text.wording import counted, listed
from .. import limits
from ..distribution import TWO_DICE, at_least
from ..options import number_option, option
from ..score import SIDES, Score
from ..sport import Sport
from .chart import NEVER, OUTRIGHT, STANDARD, Route, RushChart

PENALTY_TOTAL = 4
EMPTY_NET_TOTAL = 7
SHORT_GAME = 5
SERIES_WINS = 4
OVERTIME_RUSHES = 5
SHOOTOUT_SHOTS = 3
SHOOTOUT_NEEDS = 5
PLANS = {0: "never", **{left: f"{left} left" for left in range(1, limits.MOST_RUSHES_PULLED + 1)}}


@dataclass(frozen=True)
class HockeyRules(Sport):
    """The options, the rush chart in force, and the rules in words."""

    game: ClassVar[str] = "hockey"
    full_time: ClassVar[str] = "regulation"

    rushes: int = number_option(
        8, "Rushes", "rushes each in a period", limits.MOST_RUSHES, limits.MOST_RUSHES_PULLED
    )
    periods: int = number_option(3, "Periods", "periods in a game", limits.MOST_PERIODS, limits.MOST_PERIODS)
    penalties: bool = option(False, "Penalties", f"a total of {PENALTY_TOTAL} gives another rush")
    shootout: bool = option(True, "Shootout", "settle a game that is level after overtime")
    pull: tuple[int, int] = option(
        (0, 0),
        "Plans to pull",
        "each side pulls its goalie when behind with at most this many rushes left",
        check=partial(checks.whole, what="Rushes left for a pull", low=0, high=limits.MOST_RUSHES),
        example="3,0",
        offered=PLANS,
        each_side=True,
    )
    chart: Mapping[int, Any] = option(
        STANDARD,
        "Rush chart",
        "each total and the lowest roll that then scores, 1 being a goal outright",
        check=lambda rows: rows if isinstance(rows, RushChart) else RushChart(rows),
        example="2:1,3:4",
    )
    skaters: bool = option(False, "Skaters", "roll to see who scored")
    empty_net: bool = option(False, "Empty net (players choose)", "players choose when to pull the goalie")
    goalie_rolls: bool = option(False, "Goalie rolls the shootout", "the goalie rolls in the shootout")

    def routes(self, empty_net: bool = False) -> list[Route]:
        """The rows of the chart in force, with each total in exactly one of them."""
        assert isinstance(self.chart, RushChart)
        events = {total: (needs, name, False) for total, (name, needs) in self.chart.named().items()}
        if self.penalties:
            events[PENALTY_TOTAL] = (NEVER, "Penalty", True)
        if empty_net:
            events[EMPTY_NET_TOTAL] = (OUTRIGHT, "Empty net goal", False)
        rows: dict[tuple[int, str, bool], list[int]] = {}
        for total in TWO_DICE:
            rows.setdefault(events.get(total, (NEVER, "No goal", False)), []).append(total)
        routes = [Route(name, tuple(totals), needs, again) for (needs, name, again), totals in rows.items()]
        return sorted(routes, key=lambda route: (route.needs, not route.again))

    def scoring_routes(self, empty_net: bool = False) -> list[Route]:
        """The rows of the chart that can bring a goal."""
        return [route for route in self.routes(empty_net) if route.needs != NEVER]

    def goal_chance(self, empty_net: bool = False) -> Fraction:
        """The chance that a rush scores: over the totals, add P(total) × P(the next die scores)."""
        needs = dict(self.chart)
        if empty_net:
            needs[EMPTY_NET_TOTAL] = OUTRIGHT
        if self.penalties:
            needs[PENALTY_TOTAL] = NEVER
        chance = sum((TWO_DICE[total] * at_least(needs[total]) for total in needs), Fraction(0))
        # A penalty is rolled again, so only the other totals settle a rush.
        return chance / (1 - TWO_DICE[PENALTY_TOTAL]) if self.penalties else chance

    @property
    def rushes_a_game(self) -> int:
        """For each team, before any overtime."""
        return self.rushes * self.periods

    @property
    def independent(self) -> bool:
        return not any(self.pull)

    def possible_goals(self) -> list[int]:
        chance, most = self.goal_chance(), self.rushes_a_game
        if chance == 1:
            return [most]
        return list(range(most + 1)) if chance else [0]

    def check(self, score: Score) -> None:
        possible = self.possible_goals()
        for goals in (score.home, score.away):
            if goals not in possible:
                rushes = counted(self.rushes_a_game, "rush")
                raise Refusal(f"A team cannot score {goals} from {rushes} by these rules. Check the score.")
        if score.ending in ("extra time", "penalties"):
            raise Refusal("Extra time and penalty kicks belong to football. In hockey, write OT or SO.")
        if score.ending == "tie" and self.shootout:
            raise Refusal("These rules have no ties. Give the level score alone (3-3), or a winner (4-3 OT).")
        if score.ending == "shootout" and not self.shootout:
            raise Refusal("These rules have no shootout. A game with no overtime goal is a tie: 3-3 tie.")
        if score.ending and self.goal_chance() == (0 if score.ending == "overtime" else 1):
            raise Refusal(f"No game ends in {score.ending} with this chart. Check the score.")

    @property
    def assumes(self) -> str:
        if not self.empty_net:
            return ""
        return "no goalie is pulled" if self.independent else f"goalies are pulled by plan ({self._plans()})"

    def _plans(self) -> str:
        plans = [f"with {counted(k, 'rush')} left" if k else "never" for k in self.pull]
        return ", ".join(f"{side} {plan}" for side, plan in zip(SIDES, plans, strict=True))

    def variations(self) -> list[str]:
        length = "short game" if self.rushes == SHORT_GAME else f"{counted(self.rushes, 'rush')} a period"
        changes = {
            length: self.rushes != HockeyRules.rushes,
            counted(self.periods, "period"): self.periods != HockeyRules.periods,
            "own chart": self.chart != STANDARD,
            "penalties": self.penalties,
            "empty net": self.empty_net,
            f"pull {self._plans()}": not self.independent,
            "skaters": self.skaters,
            "no shootout": not self.shootout,
            "goalie rolls": self.goalie_rolls,
        }
        return [words for words, changed in changes.items() if changed]

    def table(self, empty_net: bool = False) -> Table:
        rows = [(", ".join(map(str, r.totals)), r.name, r.then) for r in self.routes(empty_net)]
        return Table(("Total", "Event", "Then"), rows)

    def how_to_play(self) -> list[str]:
        odd = range(1, self.periods + 1, 2)
        order = f" in {'periods' if len(odd) > 1 else 'period'} {listed(odd)}" if self.periods > 1 else ""
        scores = listed(range(SHOOTOUT_NEEDS, NEVER), "or")
        roller = "The goalie rolls" if self.goalie_rolls else "Roll"
        steps = [
            f"Toss a coin. The winner rushes first{order}.",
            f"Play {counted(self.periods, 'period')}. In each, take turns until both teams have had "
            f"{counted(self.rushes, 'rush')}.",
            "For a rush, roll two dice, add them and read the rush chart.",
        ]
        if self.penalties:
            steps.append(
                f"A total of {PENALTY_TOTAL} is a penalty: take an extra rush at once. "
                f"It is not one of your {self.rushes}."
            )
        if self.empty_net or not self.independent:
            plans = "" if self.empty_net else f" Pull by plan: {self._plans()}."
            steps.append(
                "Behind in the last period? Before your rush you may pull your goalie, "
                "which means swapping them for an extra skater. "
                f"Until the score is level or the period ends, a total of {EMPTY_NET_TOTAL} is a goal "
                "for either team." + plans
            )
        if self.skaters:
            steps.append("After a goal, roll one die to see who scored: skater 2 to 6. Roll a 1 again.")
        overtime = (
            f"Level at the end? Toss again for overtime: up to {OVERTIME_RUSHES} rushes each, "
            "and the first goal wins."
        )
        shootout = (
            f"Still level? Take {SHOOTOUT_SHOTS} shots each. {roller} one die. "
            f"It is a goal if it shows a {scores}. "
            "If still level, take one shot each until only one team scores."
        )
        return [*steps, overtime, shootout if self.shootout else "Still level? The game is a tie."]
