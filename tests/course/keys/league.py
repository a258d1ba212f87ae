"""Lesson 7's league, simulated with nothing from the package."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

from tests.course.by_listing import DIE, GOALS

LEAGUES = 40_000
TOLERANCE = 0.013  # three standard errors, and half a point for the key's rounding


@cache
def places():
    """How often the club with +1 takes each of the six places. Clubs that cannot be split share one."""
    dice, found = Random(7), Counter()
    for _ in range(LEAGUES):
        rolls, table = iter(dice.choices(DIE, k=30)), [[0, 0, 0] for _ in range(6)]
        for pair in combinations(range(6), 2):
            score = [GOALS[next(rolls) + (club == 0)] for club in pair]
            for club, ours, theirs in zip(pair, score, score[::-1], strict=True):
                table[club][0] += 3 * (ours > theirs) + (ours == theirs)
                table[club][1] += ours - theirs
                table[club][2] += ours
        found[sum(row > table[0] for row in table)] += 1
    return [found[place] / LEAGUES for place in range(6)]
