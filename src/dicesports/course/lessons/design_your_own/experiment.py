"""Lesson 8's target, its vote and its games."""

from fractions import Fraction

from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ...experiments.experiment import Goals
from ...paper.parts import Poll

SLUG = "design-your-own"
TARGET_GOALS = 2
TARGET_CHANCE = Fraction(TARGET_GOALS, Hockey().rushes_a_game)
# One game that meets the target. All that do have the same odds.
TARGET_RULES = Hockey(chart={max(total for total in TWO_DICE if TWO_DICE[total] == TARGET_CHANCE): 1})
POLL = Poll(
    "A rush chart averages two goals a team. How often will a team score exactly two?",
    ("Less than half the time", "About half the time", "Nearly always"),
)


class DesignedGames(Goals):
    """Games by the class's own charts, kept apart from its other scores."""

    topic = SLUG


def why_not_on_paper(rules: Hockey) -> str:
    """Any chart that meets the target will do, if nothing else changes the goals."""
    plain = Hockey(
        chart=rules.chart, shootout=rules.shootout, skaters=rules.skaters, goalie_rolls=rules.goalie_rolls
    )
    if rules == plain and rules.goal_chance() == TARGET_CHANCE:
        return ""
    return f"they ask for a game of the usual length that averages {TARGET_GOALS} goals, with no variation"
