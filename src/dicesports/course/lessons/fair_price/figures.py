"""The figures in lesson 12's lesson.md."""

from fractions import Fraction

from ....rules.distribution import binomial
from ....rules.hockey import Hockey
from .experiment import PRIZE, ROLLS


def comes_out_ahead(rules: Hockey, rushes: int) -> Fraction:
    """The chance that players who pay for so many rushes win back more than that."""
    return binomial(rushes, rules.goal_chance()).chance(lambda goals: PRIZE * goals > rushes)


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For so many pairs."""
    rushes, lucky = ROLLS * pairs, comes_out_ahead(rules, ROLLS)
    return {
        "ROLLS": ROLLS,
        "PRIZE": PRIZE,
        "rushes": rushes,
        "stall_wins": binomial(rushes, rules.goal_chance()).chance(lambda goals: PRIZE * goals < rushes),
        "lucky_pair": lucky,
        "any_lucky_pair": 1 - (1 - lucky) ** pairs,
    }
