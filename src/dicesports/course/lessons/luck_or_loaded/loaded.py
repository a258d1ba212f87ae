"""The test for a loaded die: roll it 30 times, and accuse it if one face comes up too often."""

from fractions import Fraction
from functools import cache
from math import comb

from ....results.simulation import FAIR
from ....rules.distribution import FACES, Distribution, tallied

ROLLS = 30
FALSE_ALARMS = Fraction(1, 20)  # the test accuses a fair die no more often than this
LOADINGS = {
    "half the time": Fraction(5),
    "a quarter of the time": Fraction(5, 3),
    "a fifth of the time": Fraction(5, 4),
}
MYSTERY = "half the time"  # how often the plan's and the picture's mystery die shows a 6


def loading(how_often: str, face: int = 6) -> tuple[int, ...]:
    """The weight of each face, on a die that favours one of them."""
    heavy = LOADINGS[how_often]
    return tuple(heavy.numerator if side == face else heavy.denominator for side in FACES)


def mystery_rolls() -> list[int]:
    """The test's rolls of the mystery die, for a class with no board to roll it on."""
    return list(Distribution(dict(zip(FACES, loading(MYSTERY), strict=True))).roll(ROLLS, seed=2))


@cache
def biggest_count(weights: tuple[int, ...] = FAIR) -> Distribution[int]:
    """How many times the commonest face shows in the test's rolls."""

    def ways_within(cap: int) -> int:
        ways = [1] + [0] * ROLLS  # by how many of the rolls the faces so far account for
        for weight in weights:
            ways = [
                sum(comb(rolls, n) * weight**n * ways[rolls - n] for n in range(min(cap, rolls) + 1))
                for rolls in range(ROLLS + 1)
            ]
        return ways[ROLLS]

    within = [ways_within(cap) for cap in range(ROLLS + 1)]
    return tallied(((cap, within[cap] - within[cap - 1]) for cap in range(1, ROLLS + 1)), "Biggest count")


def _reaches(count: int, weights: tuple[int, ...]) -> Fraction:
    return biggest_count(weights).chance(lambda biggest: biggest >= count)


@cache
def accuse_at() -> int:
    """The smallest count of one face that a fair die seldom reaches."""
    return next(count for count in biggest_count() if _reaches(count, FAIR) <= FALSE_ALARMS)


def accused(weights: tuple[int, ...] = FAIR) -> Fraction:
    """The chance that the test accuses a die."""
    return _reaches(accuse_at(), weights)


def any_accused(dice: int) -> Fraction:
    """The chance that the test accuses at least one of so many fair dice."""
    return 1 - (1 - accused()) ** dice
