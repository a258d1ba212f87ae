"""The figures in lesson 1's plan.md."""

from pathlib import Path

from ....results.comparison import what_to_expect
from ....rules.hockey import Hockey
from ...paper.plan import PlanTemplate


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    by_luck = len(rules.goals()) > 1
    return {"by_luck": by_luck, "what_to_expect": what_to_expect(rules, pairs) if by_luck else []}


PLAN = PlanTemplate(Path(__file__).parent, _figures)
