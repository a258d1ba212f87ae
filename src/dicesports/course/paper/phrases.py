"""Words and figures that the lessons' plans and keys share."""

from collections.abc import Iterable
from fractions import Fraction

from ...rules.distribution import binomial
from ...text.wording import counted, listed, rounded

TAIL = 0.05  # left out at each end of a range that holds nine classes in ten


def for_each_pair(pairs: int, things: str) -> str:
    """The equipment."""
    return f"For each of {counted(pairs, 'pair')}, bring {things}."


def usually(tries: int, chance: Fraction, things: str = "") -> str:
    """The range that a count stays in for nine classes in ten, and the count expected."""
    up_to = binomial(tries, chance).up_to()
    low, high = (next(count for count in up_to if up_to[count] >= level) for level in (TAIL, 1 - TAIL))
    return f"{low} to {high} {things}".strip() + f" ({whole_or_tenths(tries * chance)} expected)"


def expected_counts(trials: int, chances: Iterable[Fraction]) -> str:
    """The expected frequency for each chance, as a list in a sentence."""
    return listed(whole_or_tenths(trials * chance) for chance in chances)


def whole_or_tenths(value: Fraction) -> str:
    """A whole number as it is, and any other to one decimal place."""
    return rounded(value, 0 if value.denominator == 1 else 1)
