"""Ten thousand imaginary classes, always the same ones, for judging how odd a real class is."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules.score import SIDES
from ..rules.sport import Sport

CLASSES = 10_000
SEED = 754
NEGLIGIBLE = 1e-13  # too rare to turn up in ten thousand classes of ten million games

Tallies = NDArray[np.int64]  # a row for each class, a column for each number of goals


@lru_cache(maxsize=2)
def imaginary_classes(rules: Sport, teams: int) -> Tallies:
    """The tallies of classes of this size, drawn as whole games."""
    rng = np.random.RandomState(SEED)  # unlike NumPy's newer generators, it never changes between versions
    likely = [goals for goals, chance in rules.goals().floats().items() if chance > NEGLIGIBLE / 4]
    tallies = np.zeros((CLASSES, max(likely) + 1), np.int64)

    def draw(count: int, chances: Mapping[Any, float]) -> None:
        outcomes = sorted(
            (key for key in chances if chances[key] > NEGLIGIBLE), key=lambda key: -chances[key]
        )
        weights = np.array([chances[key] for key in outcomes])
        drawn = rng.multinomial(count, weights / weights.sum(), CLASSES)
        for column, key in enumerate(outcomes):
            for goals in key if isinstance(key, tuple) else (key,):
                tallies[:, goals] += drawn[:, column]

    if rules.independent:
        for side in SIDES:
            draw(teams // 2, rules.goals(side).floats())
    else:
        draw(teams // 2, rules.scorelines().floats())
    if teams % 2:  # a show of hands can miss a team
        draw(1, rules.goals().floats())
    return tallies


def folded(tallies: NDArray[Any], low: int, high: int) -> NDArray[Any]:
    """Tallies as bars from low to high, the end bars holding all beyond them."""
    tallies = np.pad(tallies, ((0, 0), (0, max(0, high + 1 - tallies.shape[1]))))
    return np.add.reduceat(tallies, [0, *range(low + 1, high + 1)], axis=1)


def rarity(rules: Sport, goals: Mapping[int, int], open_from: int | None) -> float:
    """The share of classes whose bars are at least as far from the theory as these.

    The distance is how many teams would have to move to another bar to match the theory.
    """
    teams, chances = sum(goals.values()), rules.goals().floats()
    others = imaginary_classes(rules, teams)
    top = others.shape[1] if open_from is None else open_from

    def bars(counts: Mapping[int, float]) -> NDArray[Any]:
        return folded(np.array([[counts.get(n, 0) for n in range(max(counts) + 1)]]), 0, top)

    expected = bars(chances) * teams
    ours, theirs = (
        np.abs(tally - expected).sum(axis=1) / 2 for tally in (bars(goals), folded(others, 0, top))
    )
    return (1 + int((theirs >= ours - 1e-6).sum())) / (1 + CLASSES)


def usual_ranges(rules: Sport, teams: int, low: int, high: int) -> list[tuple[int, int]]:
    """Each bar's 5th and 95th percentile."""
    ends = np.quantile(
        folded(imaginary_classes(rules, teams), low, high), (0.05, 0.95), 0, method="inverted_cdf"
    )
    return [(int(least), int(most)) for least, most in ends.T]
