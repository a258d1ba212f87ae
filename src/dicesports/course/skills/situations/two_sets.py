"""Two events that overlap, known by their probabilities."""

from typing import NamedTuple

from ....questions.steps import added, comes_to, other, value
from ..picker import Picker, insist


class TwoSets(NamedTuple):
    """The probability of each event, of both, and of at least one."""

    first: str
    second: str
    both: str
    either: str
    parts: tuple[str, str, str, str]  # as a Venn diagram has them


def two_sets(pick: Picker) -> TwoSets:
    """No part is empty."""
    first_only, both, second_only = (pick.chance("decimal", high=40) for _ in range(3))
    either = comes_to(added((first_only, both, second_only)))
    insist(value(either) < 1)
    first, second = comes_to(f"{first_only} + {both}"), comes_to(f"{second_only} + {both}")
    return TwoSets(first, second, both, either, (first_only, both, second_only, other(either)))
