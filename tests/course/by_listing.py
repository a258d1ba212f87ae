"""Chances found by listing every outcome, with nothing from the package."""

from fractions import Fraction as F
from itertools import product
from math import comb

PAIRS = list(product(range(1, 7), repeat=2))
CHART = {2: 1, 12: 1, 3: 4, 11: 5, 7: 6}
GOALS = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 4}


def rush_scores(empty_net=False, chart=CHART):
    needs = chart | {7: 1} if empty_net else chart
    return F(sum(last >= needs.get(a + b, 7) for a, b, last in product(range(1, 7), repeat=3)), 216)


def ending_won(pull, left=3, chart=CHART):
    """One goal down and going first: every run of goals and misses, with a coin if it ends level."""
    chances, won = {out: rush_scores(out, chart) for out in (False, True)}, F(0)
    for rushes in product((True, False), repeat=2 * left):
        chance, lead, out = F(1), -1, False
        for turn, scored in enumerate(rushes):
            ours = turn % 2 == 0
            out = out or (pull and ours and lead < 0)
            chance *= chances[out] if scored else 1 - chances[out]
            lead += scored * (1 if ours else -1)
            out = out and lead != 0
        won += chance * (1 if lead > 0 else F(1, 2) if lead == 0 else 0)
    return won


def no_better(games, better, worse):
    """The chance that the better plan wins no more of its games than the worse."""
    ours, theirs = (
        [comb(games, n) * float(p) ** n * float(1 - p) ** (games - n) for n in range(games + 1)]
        for p in (better, worse)
    )
    return sum(ours[a] * theirs[b] for a in range(games + 1) for b in range(a, games + 1))
