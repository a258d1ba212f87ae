"""Bars, or piles of things, that stand on a labelled line."""

from collections.abc import Sequence

from .area import Area
from .lettering import bold, centred, label
from .shapes import BLUE, INK, Box, Line, Shape, line

UNDER, OVER = 84, 40  # the room for the labels, and for the number on top of a bar


class BarPlaces:
    """A place for each label's bar."""

    def __init__(self, labels: Sequence[object], what: str, area: Area, tallest: float) -> None:
        self.labels, self.what = labels, what
        self.plot, self._under = area.cut_top(area.height - UNDER)
        self.unit = (self.plot.height - OVER) / max(tallest, 1)  # the height of one thing
        self.slots = self.plot.columns(len(labels))

    def floor(self) -> list[Shape]:
        """The line, its labels and its name."""
        names, title = self._under.cut_top(UNDER / 2)
        plot, places = self.plot, names.columns(len(self.labels))
        return [
            line((plot.left, plot.bottom), (plot.right, plot.bottom), weight=3),
            *(centred(bold(name), place, 30) for name, place in zip(self.labels, places, strict=True)),
            centred(self.what, title, 30, BLUE),
        ]

    def part(self, column: int, low: float, high: float) -> Area:
        """Where a bar is, between two heights."""
        slot = self.slots[column].inset(0.14 * self.slots[column].width, 0)
        return slot._replace(top=slot.bottom - self.unit * high, height=self.unit * (high - low))

    def count(self, column: int, height: float, written: str = "", above: float = 20) -> Shape:
        """The number over a bar."""
        top = self.part(column, 0, height)
        return label(bold(written or f"{height:,}"), (top.middle[0], top.top - above), 30)

    def bar(self, column: int, height: int, fill: str = BLUE) -> list[Shape]:
        """One bar, under its number."""
        drawn = [Box(self.part(column, 0, height), fill, INK, corner=0)] if height else []
        return [*drawn, self.count(column, height)]

    def diamond(self, column: int, height: float, fill: str) -> Shape:
        """What the theory expects of a bar."""
        place = self.part(column, 0, height)
        x, y = place.middle[0], place.top
        return Line(((x - 15, y), (x, y - 15), (x + 15, y), (x, y + 15)), INK, fill=fill)
