"""The figures in lesson 7's plan.md."""

from pathlib import Path

from ....rules.football import Football
from ...paper.plan import PlanTemplate
from .experiment import GROUP, PLACES, Leagues


def _figures(rules: Football, pairs: int) -> dict[str, object]:
    leagues = Leagues(rules)
    return {"GROUP": GROUP, "groups": leagues.report.reporters(pairs), "top": leagues.chances()[PLACES[0]]}


PLAN = PlanTemplate(Path(__file__).parent, _figures)
