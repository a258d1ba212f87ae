"""The figures in lesson 2's lesson.md."""

from ....rules.distribution import TWO_DICE
from ....rules.sport import Sport
from .experiment import ROLLS


def figures(_: Sport, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    return {
        "ROLLS": ROLLS,
        "TWO_DICE": TWO_DICE,
        "rolls": ROLLS * pairs,
        "no_twos": (1 - TWO_DICE[2]) ** ROLLS,
    }
