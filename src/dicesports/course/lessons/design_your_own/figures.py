"""The figures in lesson 8's lesson.md."""

from fractions import Fraction

from ....results import real
from ....rules.hockey import Hockey
from ....text.wording import listed, percent
from .experiment import TARGET_CHANCE, TARGET_GOALS


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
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
