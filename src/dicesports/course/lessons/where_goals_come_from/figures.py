"""The figures in lesson 9's lesson.md."""

from fractions import Fraction
from typing import Any

import numpy as np

from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ...paper.phrases import TAIL
from .experiment import BREAKAWAY, ROLLS, Breakaways


def _usual_share(rushes: int, given: Fraction, conditional: Fraction) -> str:
    """Where nine classes in ten find a conditional relative frequency, whose bottom number varies too."""
    logs = np.concatenate(([0], np.cumsum(np.log(np.arange(1, rushes + 1)))))  # of the factorials

    def chances(tries: int, chance: Fraction) -> Any:
        hits = np.arange(tries + 1)
        ways = logs[tries] - logs[hits] - logs[tries - hits]
        return np.exp(ways + hits * np.log(float(chance)) + (tries - hits) * np.log(float(1 - chance)))

    by_percent = np.zeros(101)
    for size, weight in enumerate(chances(rushes, given)):
        if size and weight > 1e-9:
            np.add.at(
                by_percent,
                np.floor(100 * np.arange(size + 1) / size + 0.5).astype(int),
                weight * chances(size, conditional),
            )
    low, high = np.searchsorted(np.cumsum(by_percent) / by_percent.sum(), (TAIL, 1 - TAIL))
    return f"{low}% to {high}%"


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """The figures, which both periods use."""
    both, saved, other_goals, _ = cells = Breakaways(rules).expected()
    scores, came_from = Fraction(both, both + saved), Fraction(both, both + other_goals)
    rushes = ROLLS * pairs
    return {
        "ROLLS": ROLLS,
        "rushes": rushes,
        "size": sum(cells),
        "both": both,
        "saved": saved,
        "other_goals": other_goals,
        "scores": scores,
        "usual_scoring": _usual_share(rushes, TWO_DICE[BREAKAWAY], scores),
        "usual_source": _usual_share(rushes, rules.goal_chance(), came_from),
    }
