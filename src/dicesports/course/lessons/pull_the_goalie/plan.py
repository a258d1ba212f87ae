"""The figures in lesson 6's plan.md."""

from pathlib import Path

from ....results.comparison import classes_in
from ....rules.hockey import Hockey
from ...paper.plan import PlanTemplate
from .experiment import ENDINGS_EACH, Endings


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    endings = Endings(rules)
    kept, pulled = endings.chances().values()
    return {
        "ENDINGS_EACH": ENDINGS_EACH,
        "games": ENDINGS_EACH * pairs,
        "kept": kept,
        "pulled": pulled,
        "misled": classes_in(endings.misled(pairs), "sees", "see"),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
