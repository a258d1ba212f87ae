"""The figures in lesson 0's plan.md."""

from pathlib import Path

from ....rules.sport import Sport
from ...paper.plan import PlanTemplate
from .experiment import CHANCES, SHOTS, in_the_right_order


def _figures(_: Sport, pairs: int) -> dict[str, object]:
    return {
        "SHOTS": SHOTS,
        "CHANCES": CHANCES,
        "trials": SHOTS * pairs,
        "pair_in_order": in_the_right_order(1),
        "class_in_order": in_the_right_order(pairs),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
