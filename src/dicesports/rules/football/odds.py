"""The exact odds of dice football."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from operator import add
from typing import Any

from ...text.checks import Refusal
from ..distribution import DIE, Distribution, at_least, die, from_chances, mixture
from ..score import AWAY, HOME, SIDE_NAMES, SIDES, Score
from ..sport import home_draw_away, level_after
from .game import FootballGame
from .rules import KICK_NEEDS, KICKS, FootballRules, goals_for


@dataclass(frozen=True)
class Football(FootballRules):
    """Dice football, with any of its options.

    >>> Football(home_advantage=True).result()["home"]
    Fraction(19, 36)
    """

    def _goals_with(self, side: int, bonus: int) -> Distribution[int]:
        one_roll = die(self.dice[side]).map(lambda roll: goals_for(roll + bonus))
        return reduce(add, [one_roll] * self.rolls)

    def _goals(self, side: int) -> Distribution[int]:
        return mixture((self._goals_with(side, bonus[side]) for bonus in self.possible_bonuses()), "Goals")

    def scorelines(self) -> Distribution[tuple[int, int]]:
        return mixture(
            (
                self._goals_with(HOME, home).combine(self._goals_with(AWAY, away), lambda h, a: (h, a))
                for home, away in self.possible_bonuses()
            ),
            "Score",
        )

    def _margins(self) -> Distribution[int]:
        return self.scorelines().map(lambda score: score[HOME] - score[AWAY])

    def regulation(self) -> Distribution[str]:
        return _leader(self._margins())

    def result(self) -> Distribution[str]:
        return _settled(self.regulation()) if self.extra_time else self.regulation()

    def endings(self) -> Distribution[str]:
        level = self.regulation()["draw"]
        if not self.extra_time:
            return from_chances({"normal time": 1 - level, "draw": level}, "Ends in")
        kicks = level * DIE.combine(DIE, lambda home, away: home == away)[True]
        return from_chances(
            {"normal time": 1 - level, "extra time": level - kicks, "penalties": kicks}, "Ends in"
        )

    def penalty_odds(self) -> Distribution[str]:
        """Who leads after five penalties each; sudden death is then an even chance."""
        level = level_after(KICKS, at_least(KICK_NEEDS))
        return home_draw_away((1 - level) / 2, level, "After five kicks")

    def two_legs(self, return_advantage: bool | None = None) -> Distribution[str]:
        """Who leads after a leg at each ground, 'home' being the first host.

        The second host has home advantage if the first does, unless return_advantage says otherwise.
        """
        advantage = self.home_advantage if return_advantage is None else return_advantage
        back = replace(
            self,
            home_die=self.away_die,
            away_die=self.home_die,
            calls=self.calls[::-1],
            home_advantage=advantage,
        )
        return _leader(self._margins().combine(back._margins(), lambda first, second: first - second))

    def cup_tie(self, return_advantage: bool | None = None) -> Distribution[str]:
        """Who goes through a two-legged tie, after extra time and penalties if need be."""
        return _settled(self.two_legs(return_advantage))

    def start(
        self, teams: Sequence[str] = SIDE_NAMES, entries: Iterable[Any] = (), lead: int = 0
    ) -> FootballGame:
        """A match to play step by step; lead is the home side's lead from a first leg."""
        return FootballGame(self, teams, entries, lead)

    @cached_property
    def _possible(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.scorelines())

    def possible_goals(self) -> list[int]:
        return sorted({goals for score in self._possible for goals in score})

    def check(self, score: Score) -> None:
        if (score.home, score.away) not in self._possible:
            for side, goals in enumerate((score.home, score.away)):
                if goals not in (possible := self._goals(side)):
                    raise Refusal(
                        f"The {SIDES[side]} side cannot score {goals} by these rules (its most is "
                        f"{max(possible)}). Check the score."
                    )
            raise Refusal(f"No pair of calls gives a score of {score.home}-{score.away}. Check the score.")
        if score.ending == "extra time" and sum(score.decider) != 1:
            raise Refusal("With dice, extra time brings exactly one goal. Check the score.")
        most, fewest = max(score.decider), min(score.decider)
        if score.ending == "penalties" and most > KICKS and most - fewest != 1:
            raise Refusal(
                f"Penalties cannot end {most}-{fewest}. After {KICKS} kicks each, they are won by one."
            )
        if score.ending in ("overtime", "shootout", "tie"):
            raise Refusal(
                "OT, SO and tie belong to hockey. In football, write 2-2, 3-2 aet or 2-2 (4-3 pens)."
            )


def _leader(margins: Distribution[int]) -> Distribution[str]:
    return home_draw_away(
        margins.chance(lambda margin: margin > 0), margins.chance(lambda margin: margin == 0)
    )


def _settled(after: Distribution[str]) -> Distribution[str]:
    """Extra time and penalties use ordinary dice, so they favour neither side."""
    return home_draw_away(after["home"] + after["draw"] / 2, Fraction(0))
