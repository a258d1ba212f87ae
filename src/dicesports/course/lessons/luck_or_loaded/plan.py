"""The figures in lesson 4's plan.md."""

from pathlib import Path

from ....rules.hockey import Hockey
from ...paper.plan import PlanTemplate
from . import loaded
from .loaded import ROLLS


def _figures(_: Hockey, pairs: int) -> dict[str, object]:
    biggest, loading = loaded.biggest_count(), loaded.loading(loaded.MYSTERY)
    return {
        "ROLLS": ROLLS,
        "commonest": max(biggest, key=lambda count: biggest[count]),
        "accused": loaded.accused(),
        "any_accused": loaded.any_accused(pairs),
        "caught": loaded.accused(loading),
        "mystery": loaded.mystery_rolls(),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
