"""The figures in the lesson.md for lesson 3's second period."""

from ....results.frequency_tree import tree_size
from ....rules.hockey import Hockey
from ..chance_of_a_goal.experiment import ROLLS, trials_name
from .shootout import GOAL, TURNS


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    return {
        "GOAL": GOAL,
        "TURNS": TURNS,
        "BY_ADDING": TURNS * 2 * GOAL,
        "rolls": ROLLS * pairs,
        "rushes": trials_name(rules),
        "size": tree_size(rules),
        "scores": sum(route.chance for route in rules.scoring_routes()),
    }
