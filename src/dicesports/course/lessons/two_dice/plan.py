"""The figures in lesson 2's plan.md."""

from pathlib import Path

from ....rules.distribution import TWO_DICE
from ....rules.sport import Sport
from ...paper.plan import PlanTemplate
from .experiment import ROLLS


def _figures(_: Sport, pairs: int) -> dict[str, object]:
    return {
        "ROLLS": ROLLS,
        "TWO_DICE": TWO_DICE,
        "rolls": ROLLS * pairs,
        "no_twos": (1 - TWO_DICE[2]) ** ROLLS,
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
