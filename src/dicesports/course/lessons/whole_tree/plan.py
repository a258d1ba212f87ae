"""The figures in the plan.md for lesson 3's second period."""

from pathlib import Path

from ....results.frequency_tree import tree_size
from ....rules.hockey import Hockey
from ...paper.plan import PlanTemplate
from ..chance_of_a_goal.experiment import ROLLS, trials_name
from .shootout import GOAL, TRIES


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    return {
        "GOAL": GOAL,
        "TRIES": TRIES,
        "rolls": ROLLS * pairs,
        "rushes": trials_name(rules),
        "size": tree_size(rules),
        "scores": sum(route.chance for route in rules.scoring_routes()),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
