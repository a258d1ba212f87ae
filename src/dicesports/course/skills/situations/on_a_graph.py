"""An experiment whose relative frequency is plotted as it goes on."""

from collections.abc import Collection
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ....printing import figures
from ..picker import Picker, insist
from ..stories import DROPPED


class OnAGraph(NamedTuple):
    """The relative frequency after each fifth of the trials, which is always a whole number of tenths."""

    scene: str
    lands: str
    trials: list[int]
    shares: list[str]

    def so_far(self, point: int) -> str:
        """The sum for how often it had landed that way, by some point."""
        return f"{self.shares[point]} × {self.trials[point]}"

    def graph(self, ringed: Collection[int] = ()) -> figures.Graph:
        """It, drawn."""
        return figures.Graph(
            list(zip(self.trials, map(Fraction, self.shares), strict=True)), "Drops", ringed, wide=17
        )


def on_a_graph(pick: Picker) -> OnAGraph:
    """It wanders at first, and then settles."""
    (thing, lands), each, settled = pick.story(DROPPED), pick.one((10, 20)), pick.number(3, 7)
    trials = [each * n for n in range(1, 6)]
    tenths = [settled + pick.one(gaps) for gaps in ((-2, 2), (-1, 0, 1), (-1, 0, 1), (0,), (0,))]
    counts = [n * share // 10 for n, share in zip(trials, tenths, strict=True)]
    insist(all(0 < later - earlier < each for earlier, later in pairwise(counts)))
    scene = f"{pick.name()} drops a {thing} again and again."
    scene += f" The graph shows the relative frequency of landing {lands}."
    return OnAGraph(scene, lands, trials, [f"0.{share}" for share in tenths])
