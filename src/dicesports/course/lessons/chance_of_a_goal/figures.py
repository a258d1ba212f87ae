"""The figures in the lesson.md for lesson 3's first period."""

from ....rules.hockey import Hockey
from .experiment import ROLLS, trials_name


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    return {"ROLLS": ROLLS, "rolls": ROLLS * pairs, "rushes": trials_name(rules)}
