"""The frequency tree that a rush chart is expected to give."""

from math import lcm
from typing import NamedTuple

from ..rules.hockey import Hockey
from ..rules.hockey.chart import Route


class Branch(NamedTuple):
    """One branch of a frequency tree: how many rolls reach it, and how many of those score."""

    route: Route
    count: int  # type: ignore[assignment]
    goals: int


def tree_size(rules: Hockey) -> int:
    """The fewest rolls for which every number on the expected tree is whole."""
    return lcm(36, *(route.chance.denominator for route in rules.routes()))


def frequency_tree(rules: Hockey) -> list[Branch]:
    """What is expected of that many rolls.

    >>> [(branch.count, branch.goals) for branch in frequency_tree(Hockey())]
    [(6, 6), (6, 3), (6, 2), (18, 3), (72, 0)]
    """
    rolls = tree_size(rules)
    return [Branch(route, rolls * route.ways // 36, int(rolls * route.chance)) for route in rules.routes()]
