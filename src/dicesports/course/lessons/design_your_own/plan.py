"""The figures in lesson 8's plan.md."""

from fractions import Fraction
from pathlib import Path

from ....results import real
from ....rules.hockey import Hockey
from ....text.wording import listed, percent
from ...paper.plan import PlanTemplate
from .experiment import TARGET_CHANCE, TARGET_GOALS


def _figures(rules: Hockey, pairs: int) -> dict[str, object]:
    nhl, goals = real.SEASONS[0], rules.goals()
    return {
        "TARGET_GOALS": TARGET_GOALS,
        "TARGET_CHANCE": TARGET_CHANCE,
        "teams": 2 * pairs,
        "rushes": rules.rushes_a_game,
        "ways": 216 * TARGET_CHANCE,
        "exactly": goals[TARGET_GOALS],
        "five_or_more": goals.chance(lambda scored: scored >= 5),
        "nhl": nhl,
        "real_shares": listed(percent(Fraction(count, sum(nhl.teams))) for count in nhl.teams[:6]),
        "our_shares": listed(percent(goals[scored]) for scored in range(6)),
    }


PLAN = PlanTemplate(Path(__file__).parent, _figures)
