"""The figures in lesson 3's plan.md."""

from pathlib import Path

from ....results.frequency_tree import frequency_tree, tree_size
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT
from ...paper.plan import PlanTemplate
from .experiment import ROLLS, trials_name


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    # What to say follows one shot. A rush chart with no shots borrows the usual one's.
    borrowed = all(route.needs == OUTRIGHT for route in rules.scoring_routes())
    explained = Hockey() if borrowed else rules
    route, count, goals = [branch for branch in frequency_tree(explained) if branch.goals][-1]
    return {
        "ROLLS": ROLLS,
        "rolls": ROLLS * pairs,
        "rushes": trials_name(rules),
        "size": tree_size(rules),
        "borrowed": borrowed,
        "start": tree_size(explained),
        "route": route,
        "count": count,
        "goals": goals,
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
