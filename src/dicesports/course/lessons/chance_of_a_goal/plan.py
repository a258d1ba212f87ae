"""The figures in the plan.md for lesson 3's first period."""

from fractions import Fraction
from pathlib import Path

from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT
from ...paper.plan import PlanTemplate
from .experiment import ROLLS, rivals, small_tree, trials_name


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    # What to say follows one shot. A rush chart with no shots borrows the usual one's.
    borrowed = all(route.needs == OUTRIGHT for route in rules.scoring_routes())
    explained = Hockey() if borrowed else rules
    route = next(route for route in rivals(explained) if route.needs != OUTRIGHT)
    return {
        "ROLLS": ROLLS,
        "rolls": ROLLS * pairs,
        "rushes": trials_name(rules),
        "borrowed": borrowed,
        "start": small_tree(explained, route).trials,
        "route": route,
        "first": Fraction(route.ways, 36),
        "last": Fraction(route.faces, 6),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
