"""Joining the rare ends of a bar chart into one bar each."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from ..text.display import outcome_label

Amount = TypeVar("Amount")


class Folding(NamedTuple):
    """A bar for each whole number from low to high. The end bars also take whatever lies beyond them."""

    low: int
    high: int

    def bar_of(self, outcome: int) -> int:
        """The bar that an outcome falls in."""
        return min(max(outcome, self.low), self.high)

    def totals(self, amounts: Mapping[int, Amount], zero: Amount) -> list[Amount]:
        """Counts or chances, added up for each bar."""
        totals: dict[int, Any] = dict.fromkeys(range(self.low, self.high + 1), zero)
        for outcome, amount in amounts.items():
            totals[self.bar_of(outcome)] += amount
        return list(totals.values())

    def labels(self, below: str, goes_higher: bool) -> list[str]:
        """Each bar's label. Below stands before the first, such as "0–" or "≤"."""
        labels = [outcome_label(bar) for bar in range(self.low, self.high + 1)]
        labels[0] = below + labels[0]
        return [*labels[:-1], f"{self.high}+"] if goes_higher else labels
