"""A number as it was typed: exact, rounded, or with figures that recur."""

import re
from fractions import Fraction
from typing import NamedTuple

DOT_OR_BAR = "\u0307\u0305"


class Typed(NamedTuple):
    """A typed number, with how far off it may be through rounding and how many figures it gives."""

    value: Fraction
    slack: Fraction = Fraction(0)
    figures: int = 0
    goes_on: bool = False  # it ends in dots, or says that it recurs
    repeated: tuple[Fraction, ...] = ()  # what it would be if its last figures recur
    bottom: int = 0  # as it was written, if this is one whole number over another

    def matches(self, answer: Fraction) -> bool:
        """Whether this is the answer: exact, rounded to two figures or more, or cut off after three."""
        if answer in self.repeated or (answer == self.value and not self.goes_on):
            return True
        cut_off = self.figures >= (2 if self.goes_on else 3) and 0 < answer - self.value < 2 * self.slack
        rounded = self.figures >= 2 and -self.slack <= answer - self.value < self.slack
        return cut_off or (rounded and not self.goes_on)

    def scaled(self, factor: Fraction) -> "Typed":
        """The same figures with the point moved, as in a percentage or in standard form."""
        repeated = tuple(value * factor for value in self.repeated)
        return Typed(self.value * factor, self.slack * factor, self.figures, self.goes_on, repeated)


def _recurring(whole: str, places: str, start: int) -> Fraction:
    """A decimal whose figures repeat for ever from one place on."""
    fixed, cycle = places[:start], places[start:]
    return Fraction(f"0{whole}.{fixed}0") + Fraction(int(cycle), (10 ** len(cycle) - 1) * 10**start)


def from_figures(figures: str, goes_on: bool = False) -> Typed:
    """A whole number or a decimal. Figures that recur may be in brackets, or under a dot or a bar."""
    whole, _, places = figures.partition(".")
    if cycle := re.search(rf"\(|\d[{DOT_OR_BAR}]", places):
        return Typed(_recurring(whole, re.sub(r"\D", "", places), cycle.start()))
    repeated = tuple(_recurring(whole, places, start) for start in range(len(places)) if goes_on)
    slack, significant = Fraction(1, 2 * 10 ** len(places)), len((whole + places).lstrip("0"))
    return Typed(Fraction(figures), slack, significant, bool(goes_on and places), repeated)
