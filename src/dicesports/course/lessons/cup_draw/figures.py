"""The figures in lesson 10's lesson.md."""

from ....rules.distribution import binomial
from ....rules.sport import Sport
from ...paper.phrases import expected_counts
from .experiment import CHANCES, DRAWS, IF_PUT_BACK


def figures(_: Sport, pairs: int) -> dict[str, object]:
    """For so many pairs. A class can tell if its middle bar is nearer to the right figure."""
    draws = DRAWS * pairs
    midway = draws * (CHANCES["One"] + IF_PUT_BACK["One"]) / 2
    return {
        "DRAWS": DRAWS,
        "CHANCES": CHANCES,
        "draws": draws,
        "put_back": expected_counts(draws, IF_PUT_BACK.values()),
        "can_tell": binomial(draws, CHANCES["One"]).chance(lambda count: count > midway),
    }
