"""The exact odds of dice hockey."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import comb
from typing import Any

from ...text import checks
from ...text.checks import Refusal
from .. import limits
from ..distribution import Distribution, at_least, binomial, from_chances
from ..score import AWAY, HOME, SIDE_NAMES, SIDES
from ..sport import home_draw_away, level_after
from . import empty_net_quick
from .game import HockeyGame
from .rules import OVERTIME_RUSHES, SERIES_WINS, SHOOTOUT_NEEDS, SHOOTOUT_SHOTS, HockeyRules


@dataclass(frozen=True)
class Hockey(HockeyRules):
    """Dice hockey, with any of its variations.

    >>> Hockey().goal_chance(), Hockey(rushes=5).goals().mean()
    (Fraction(7, 54), Fraction(35, 18))
    """

    def _goals(self, side: int) -> Distribution[int]:
        if self.independent:
            return binomial(self.rushes_a_game, self.goal_chance(), "Goals")
        return self.scorelines().map(lambda score: score[side], "Goals")

    def scorelines(self) -> Distribution[tuple[int, int]]:
        if self.independent:
            return self._goals(HOME).combine(self._goals(AWAY), lambda home, away: (home, away), "Score")
        if self.rushes > limits.MOST_RUSHES_PULLED:
            raise Refusal(
                "With a pulled goalie, goals and scorelines are worked out for up to "
                f"{limits.MOST_RUSHES_PULLED} rushes a period. Use fewer rushes, or no pull."
            )
        return self._pulled_scorelines

    @cached_property
    def _pulled_scorelines(self) -> Distribution[tuple[int, int]]:
        return empty_net_quick.scorelines(self)

    def regulation(self, first: str | None = None) -> Distribution[str]:
        """Who leads after regulation; first names the side that won the face-off, if that is known."""
        if first is not None:
            checks.one_of(first, "The face-off's winner", SIDES)
        if self.independent:
            level = level_after(self.rushes_a_game, self.goal_chance())
            return home_draw_away((1 - level) / 2, level)
        return empty_net_quick.regulation(self, None if first is None else SIDES.index(first))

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
        level = level_after(self.rushes_a_game, chance) if self.independent else self.regulation()["draw"]
        level_ways, game_ways = level.as_integer_ratio()
        goalless_ways, overtime_ways = _goalless_overtime(chance).as_integer_ratio()
        ways = {
            "regulation": (game_ways - level_ways) * overtime_ways,
            "overtime": level_ways * (overtime_ways - goalless_ways),
            "shootout" if self.shootout else "tie": level_ways * goalless_ways,
        }
        return Distribution(ways, "Ends in")

    def result(self, first: str | None = None) -> Distribution[str]:
        """Who wins by any ending; overtime has a fresh toss, so a level game is an even chance."""
        after = self.regulation(first)
        tie = Fraction(0) if self.shootout else after["draw"] * _goalless_overtime(self.goal_chance())
        return home_draw_away(after["home"] + (after["draw"] - tie) / 2, tie)

    def pull_plans(self, progress: Callable[[int], object] | None = None) -> dict[int, Fraction]:
        """The home side's chance of winning with each plan, against the away side's own."""
        plans = {}
        for plan in range(self.rushes + 1):
            plans[plan] = _home_wins(replace(self, pull=(plan, self.pull[AWAY])))
            if progress:
                progress(plan)
        return plans

    def best_pull(self) -> int:
        """The home side's best plan; of equally good ones, the one that waits longest."""
        plans = self.pull_plans()
        return max(plans, key=lambda plan: plans[plan])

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
        teams: Sequence[str] = SIDE_NAMES,
        entries: Iterable[Any] = (),
        goalies: Sequence[str] = ("", ""),
    ) -> HockeyGame:
        return HockeyGame(self, teams, entries, goalies)


def _goalless_overtime(goal_chance: Fraction) -> Fraction:
    return (1 - goal_chance) ** (2 * OVERTIME_RUSHES)


@lru_cache(maxsize=2 * limits.MOST_RUSHES)
def _home_wins(rules: Hockey) -> Fraction:
    return rules.result()["home"]
