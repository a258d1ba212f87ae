"""What every lesson's plan shares."""

from fractions import Fraction

from ..rules.distribution import binomial
from ..text.wording import rounded

COMPARE = "Show our bars, then add the theory."
EXPLAIN = "Pupils mend the sample answer on the sheet. Talk about it, then vote again."
EXIT = ("Exit ticket", 5, "Pupils answer the last three questions alone.")
TAIL = 0.05


def copies(pupils: int, equipment: str) -> list[str]:
    """The photocopying and the equipment."""
    return [
        f"{pupils} pupil sheets, double-sided, and a few pages of hints and challenges, cut up.",
        equipment,
    ]


def usually(tries: int, chance: Fraction, things: str = "") -> str:
    """The range that a count stays in for nine classes in ten, and the count expected."""
    up_to = binomial(tries, chance).up_to()
    low, high = (next(count for count in up_to if up_to[count] >= level) for level in (TAIL, 1 - TAIL))
    return f"{low} to {high} {things}".strip() + f" ({number(tries * chance)} expected)"


def number(value: Fraction) -> str:
    """A whole number as it is, and any other to one decimal place."""
    return rounded(value, 0 if value.denominator == 1 else 1)
