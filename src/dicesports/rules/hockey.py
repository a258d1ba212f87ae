"""The rules of dice hockey, and the exact odds that follow from them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import Any, ClassVar

from . import checks, empty_net
from .chart import NEVER, OUTRIGHT, STANDARD, Chart, Route
from .checks import Refusal
from .distribution import TWO_DICE, Distribution, at_least, binomial, from_chances
from .hockey_game import OVERTIME_RUSHES, SHOOTOUT_NEEDS, SHOOTOUT_SHOTS, HockeyGame
from .score import AWAY, HOME, SIDES, Score
from .sport import Sport, home_draw_away, level_after
from .table import Table
from .wording import counted, listed

PENALTY_TOTAL = 4
EMPTY_NET_TOTAL = 7
SHORT_GAME = 5
SERIES_WINS = 4


def _goalless_overtime(goal_chance: Fraction) -> Fraction:
    return (1 - goal_chance) ** (2 * OVERTIME_RUSHES)


@dataclass(frozen=True)
class Hockey(Sport):
    """Dice hockey, with any of its variations.

    >>> Hockey().goal_chance(), Hockey(rushes=5).goals().mean()
    (Fraction(7, 54), Fraction(35, 18))
    """

    game: ClassVar[str] = "hockey"
    full_time: ClassVar[str] = "regulation"

    rushes: int = 8
    periods: int = 3
    penalties: bool = False
    shootout: bool = True
    pull: tuple[int, int] = (
        0,
        0,
    )  # each side pulls its goalie when behind with at most this many rushes left
    chart: Mapping[int, Any] = STANDARD
    skaters: bool = False
    empty_net: bool = False  # in play, the players choose when to pull
    goalie_rolls: bool = False

    def __post_init__(self) -> None:
        for option in ("penalties", "shootout", "skaters", "empty_net", "goalie_rolls"):
            checks.switch(getattr(self, option), option)
        plans = checks.both(self.pull, "The plan for pulling the goalie", "3,0")
        vars(self).update(
            rushes=checks.whole(self.rushes, "Rushes a period", 1, checks.MOST_RUSHES),
            periods=checks.whole(self.periods, "Periods", 1, checks.MOST_PERIODS),
            pull=tuple(checks.whole(plan, "Rushes left for a pull", 0, checks.MOST_RUSHES) for plan in plans),
            chart=self.chart if isinstance(self.chart, Chart) else Chart(self.chart),
        )

    def routes(self, empty_net: bool = False) -> list[Route]:
        """The rows of the chart in force, with each total in exactly one of them."""
        assert isinstance(self.chart, Chart)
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

    def goal_chance(self, empty_net: bool = False) -> Fraction:
        """The chance that a rush scores, counting any extra rushes that penalties bring."""
        ways = TWO_DICE.weights.copy()
        needs = {**self.chart, EMPTY_NET_TOTAL: OUTRIGHT} if empty_net else self.chart
        if self.penalties:
            ways[PENALTY_TOTAL] = 0  # rolled again, so the other totals share its chance
        return Fraction(sum(ways[total] * (NEVER - needs[total]) for total in needs), 6 * sum(ways.values()))

    @property
    def independent(self) -> bool:
        return not any(self.pull)

    def _goals(self, side: int) -> Distribution[int]:
        if self.independent:
            return binomial(self.rushes * self.periods, self.goal_chance(), "Goals")
        return self.scorelines().map(lambda score: score[side], "Goals")

    def scorelines(self) -> Distribution[tuple[int, int]]:
        if self.independent:
            return self._goals(HOME).combine(self._goals(AWAY), lambda home, away: (home, away), "Score")
        if self.rushes > checks.MOST_RUSHES_PULLED:
            raise Refusal(
                "With a pulled goalie, goals and scorelines are worked out for up to "
                f"{checks.MOST_RUSHES_PULLED} rushes a period. Use fewer rushes, or no pull."
            )
        return self._pulled_scorelines

    @cached_property
    def _pulled_scorelines(self) -> Distribution[tuple[int, int]]:
        return empty_net.scorelines(self)

    def regulation(self, first: str | None = None) -> Distribution[str]:
        """Who leads after regulation; first names the side that won the face-off, if that is known."""
        if first is not None:
            checks.one_of(first, "The face-off's winner", SIDES)
        if self.independent:
            level = level_after(self.rushes * self.periods, self.goal_chance())
            return home_draw_away((1 - level) / 2, level)
        return empty_net.regulation(self, None if first is None else SIDES.index(first))

    def overtime(self) -> Distribution[str]:
        """Who wins overtime: the 'starter', the 'other' team, or 'nobody'."""
        nobody = _goalless_overtime(self.goal_chance())
        starter = (1 - nobody) / (2 - self.goal_chance())  # the other team's chance is the starter's × a miss
        return from_chances({"starter": starter, "other": 1 - nobody - starter, "nobody": nobody}, "Won by")

    def shootout_odds(self) -> Distribution[str]:
        """Who leads a shootout after the first three shots each; sudden death is then an even chance."""
        level = level_after(SHOOTOUT_SHOTS, at_least(SHOOTOUT_NEEDS))
        return home_draw_away((1 - level) / 2, level, "After three shots")

    def endings(self) -> Distribution[str]:
        chance = self.goal_chance()
        level = (
            level_after(self.rushes * self.periods, chance) if self.independent else self.regulation()["draw"]
        )
        goalless = _goalless_overtime(chance)
        ways, all_ways = level.numerator, level.denominator
        return Distribution(
            {
                "regulation": (all_ways - ways) * goalless.denominator,
                "overtime": ways * (goalless.denominator - goalless.numerator),
                "shootout" if self.shootout else "tie": ways * goalless.numerator,
            },
            "Ends in",
        )

    def result(self, first: str | None = None) -> Distribution[str]:
        """Who wins by any ending; overtime has a fresh toss, so a level game is an even chance."""
        after = self.regulation(first)
        tie = Fraction(0) if self.shootout else after["draw"] * _goalless_overtime(self.goal_chance())
        return home_draw_away(after["home"] + (after["draw"] - tie) / 2, tie)

    def pull_plans(self) -> dict[int, Fraction]:
        """The home side's chance of winning with each plan, against the away side's own."""
        plans = range(self.rushes + 1)
        return {plan: replace(self, pull=(plan, self.pull[AWAY])).result()["home"] for plan in plans}

    def best_pull(self) -> int:
        """The home side's best plan; of equally good ones, the one that waits longest."""
        plans = self.pull_plans()
        return max(plans, key=plans.__getitem__)

    def check_series(self) -> None:
        """Refuse rules under which a series could never end."""
        if not self.shootout and not self.goal_chance():
            raise Refusal(
                "A series could never end: this chart never scores and there is no shootout, "
                "so every game is a tie. Allow the shootout, or let a total score."
            )

    def series(self) -> Distribution[tuple[str, int]]:
        """The winner and length of a best-of-seven series, not counting tied games, which are replayed."""
        self.check_series()
        game = self.result()
        home = game["home"] / (1 - game["draw"])
        wins = {"home": home.numerator, "away": home.denominator - home.numerator}
        ways = {
            (side, SERIES_WINS + losses): (
                comb(SERIES_WINS - 1 + losses, losses)
                * wins[side] ** SERIES_WINS
                * wins[other] ** losses
                * home.denominator ** (SERIES_WINS - 1 - losses)
            )
            for side, other in (SIDES, SIDES[::-1])
            for losses in range(SERIES_WINS)
        }
        return Distribution(ways, "Winner and games")

    def series_length(self) -> Distribution[int]:
        """How many games a series lasts."""
        return self.series().map(lambda end: end[1], "Games")

    def series_winner(self) -> Distribution[str]:
        """Who wins a series."""
        home = self.series().chance(lambda end: end[0] == "home")
        return from_chances({"home": home, "away": 1 - home}, "Series won by")

    def start(
        self,
        teams: Sequence[str] = ("Home", "Away"),
        entries: Iterable[Any] = (),
        goalies: Sequence[str] = ("", ""),
    ) -> HockeyGame:
        return HockeyGame(self, teams, entries, goalies)

    def possible_goals(self) -> list[int]:
        chance, most = self.goal_chance(), self.rushes * self.periods
        if chance == 1:
            return [most]
        return list(range(most + 1)) if chance else [0]

    def check(self, score: Score) -> None:
        possible = self.possible_goals()
        for goals in (score.home, score.away):
            if goals not in possible:
                rushes = counted(self.rushes * self.periods, "rush")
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
            length: self.rushes != Hockey.rushes,
            counted(self.periods, "period"): self.periods != Hockey.periods,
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
        order = f" in period{'s' * (len(odd) > 1)} {listed(odd)}" if self.periods > 1 else ""
        scores = listed(range(SHOOTOUT_NEEDS, NEVER), "or")
        roller = "The goalie rolls" if self.goalie_rolls else "Roll"
        steps = [
            f"Toss a coin. The winner rushes first{order}.",
            f"Play {counted(self.periods, 'period')}. In each, take turns until both teams have had "
            f"{counted(self.rushes, 'rush')}.",
            "For a rush, roll two dice, add them and read the chart.",
        ]
        if self.penalties:
            steps.append(
                f"A total of {PENALTY_TOTAL} is a penalty: take an extra rush at once. "
                f"It is not one of your {self.rushes}."
            )
        if self.empty_net or not self.independent:
            steps.append(
                "Behind in the last period? Before your rush you may pull your goalie. "
                f"Until the score is level or the period ends, {EMPTY_NET_TOTAL} is a goal for either team."
                + f" Pull by plan: {self._plans()}."
                * (not self.empty_net)
            )
        if self.skaters:
            steps.append("After a goal, roll one die to see who scored: skater 2 to 6. Roll a 1 again.")
        overtime = (
            f"Level at the end? Toss again for overtime: up to {OVERTIME_RUSHES} rushes each, "
            "and the first goal wins."
        )
        shootout = (
            f"Still level? Take {SHOOTOUT_SHOTS} shots each. {roller} one die: {scores} scores. "
            "If still level, take one shot each until only one team scores."
        )
        return [*steps, overtime, shootout if self.shootout else "Still level? The game is a tie."]
