"""The figures in lesson 0's lesson.md."""

from ....rules.sport import Sport
from .experiment import CHANCES, SHOTS, in_the_right_order


def figures(_: Sport, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    return {
        "SHOTS": SHOTS,
        "CHANCES": CHANCES,
        "trials": SHOTS * pairs,
        "pair_in_order": in_the_right_order(1),
        "class_in_order": in_the_right_order(pairs),
    }
