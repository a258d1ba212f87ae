"""Charts, diagrams and objects for a page. Each keeps its numbers, and is drawn when its room is known."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Any

from ..charts.figures import axes, objects
from ..charts.figures.scale import scale as draw_scale
from ..charts.figures.shapes import Drawing
from ..charts.figures.tree import Twig
from ..charts.figures.tree import tree as draw_tree
from ..charts.figures.venn import venn as draw_venn
from ..questions.question import Block
from ..questions.small_tree import IN_FULL, TOP_BLANK, SmallTree
from ..results.comparison import CROWDED, Bar
from ..text.table import Table
from ..text.wording import LIKELIHOODS
from . import blocks as b


@dataclass(frozen=True)
class Figure(Block):
    """A block that is drawn."""

    def draw(self, width: float) -> Drawing:
        """It, spread towards some width if it can be."""
        raise NotImplementedError


@dataclass(frozen=True)
class BarChart(Figure):
    """Bars, with the theory's diamonds over them."""

    labels: Sequence[str]
    what: str
    unit: str
    tallest: float  # the least that its axis must reach
    values: Sequence[int]
    expected: Sequence[float]
    height: float
    lit: Collection[int] = ()

    def draw(self, width: float) -> Drawing:
        top, step, every = axes.steps(max(self.tallest, *self.values, *self.expected, 4), self.height)
        data = self.labels, self.what, self.unit, self.values, self.expected
        return axes.bar_chart(
            *data, top=top, step=step, every=every, height=self.height, width=width, lit=self.lit
        )


@dataclass(frozen=True)
class Tree(Figure):
    """A tree diagram."""

    branches: Sequence[Twig]
    root: int | None  # the number of trials that it starts from
    tally: bool
    headings: Sequence[str] = ()  # of its stages

    def draw(self, width: float) -> Drawing:
        return draw_tree(
            self.branches, None if self.root is None else str(self.root), self.tally, width, self.headings
        )


@dataclass(frozen=True)
class Scale(Figure):
    """The probability scale."""

    ticks: Sequence[str]
    words: Sequence[str]
    arrows: Mapping[str, Fraction]

    def draw(self, width: float) -> Drawing:
        return draw_scale(
            self.ticks, self.words, {name: float(at) for name, at in self.arrows.items()}, width
        )


@dataclass(frozen=True)
class Venn(Figure):
    """A Venn diagram of two events or three. charts/figures/venn.py gives the order of the counts."""

    names: Sequence[str]
    counts: Sequence[str]
    lit: Collection[int] = ()

    def draw(self, width: float) -> Drawing:
        return draw_venn(self.names, self.counts, self.lit)


@dataclass(frozen=True)
class Graph(Figure):
    """The relative frequency after each of some numbers of trials."""

    points: Sequence[tuple[int, Fraction]]
    unit: str
    lit: Collection[int] = ()

    def draw(self, width: float) -> Drawing:
        points = [(trials, float(share)) for trials, share in self.points]
        return axes.running_share(points, self.unit, min(width, 20), self.lit)


@dataclass(frozen=True)
class Spinner(Figure):
    """A spinner with equal sections."""

    faces: Sequence[str]
    lit: Collection[int] = ()

    def draw(self, width: float) -> Drawing:
        return objects.spinner(self.faces, self.lit)


@dataclass(frozen=True)
class Cards(Figure):
    """Cards laid face up."""

    faces: Sequence[str]
    lit: Collection[int] = ()

    def draw(self, width: float) -> Drawing:
        return objects.cards(self.faces, self.lit)


@dataclass(frozen=True)
class Counters(Figure):
    """An open bag of counters."""

    black: int
    white: int

    def draw(self, width: float) -> Drawing:
        return objects.counters(self.black, self.white)


@dataclass(frozen=True)
class Strokes(Figure):
    """A tally in gates of five, for a table's cell."""

    count: int

    def draw(self, width: float) -> Drawing:
        return objects.tally_strokes(self.count, gates=3)


def bars(
    labels: Sequence[object],
    what: str,
    unit: str,
    tallest: float,
    values: Sequence[int] = (),
    expected: Sequence[float] = (),
    height: float = 14,
) -> BarChart:
    """A bar chart; with no values, axes ready to draw on."""
    return BarChart(list(map(str, labels)), what, unit, tallest, values, expected, height)


def grouped(bars: Sequence[Bar]) -> list[Bar]:
    """The bars, with neighbours joined if there are too many to draw by hand."""
    size, joined = ceil(len(bars) / CROWDED), []
    for neighbours in (bars[start : start + size] for start in range(0, len(bars), size)):
        low, high = neighbours[0].label.split("–")[0], neighbours[-1].label
        label = high if len(neighbours) == 1 else f"{low}+" if high.endswith("+") else f"{low}–{high}"
        joined.append(
            Bar(
                label,
                sum(bar.count for bar in neighbours),
                sum((bar.chance for bar in neighbours[1:]), neighbours[0].chance),
            )
        )
    return joined


def grid(source: Table, rows_filled: int, height: float = 2.1) -> b.RuledTable:
    """A grid with one die down the side and another along the top, filled in as far as some row."""
    corner, *faces = map(str, source.head)
    head = [corner, *(b.die(int(face), dark=True) for face in faces)]
    rows = [
        (b.die(int(str(face))), *(cells if n < rows_filled else ()))
        for n, (face, *cells) in enumerate(source.rows)
    ]
    widths = (1 if len(corner) == 1 else 1.7, *[1] * (len(head) - 1))
    return b.table(head, rows, widths, height, row_heads=True).needing(23)


def tree(branches: Sequence[Twig], root: int | None = None, tally: bool = False) -> Tree:
    """A tree diagram. If it has a root, it starts from that many trials."""
    return Tree(branches, root, tally, wide=22)


def small_tree(source: SmallTree, counts: int = 0) -> Tree:
    """A tree to finish, with its counts written in at so many levels. With both, it is the answer."""
    pattern = IN_FULL if counts == 2 else TOP_BLANK
    return replace(tree(source.twigs(counts, pattern), source.trials), headings=source.headings)


def scale(parts: int = 2, arrows: Mapping[str, Fraction] | None = None, words: bool = True) -> Scale:
    """The scale, cut into equal parts, with a letter over each arrow."""
    ticks = ["0", *(f"{n}/{parts}" for n in range(1, parts)), "1"]
    return Scale(ticks, LIKELIHOODS if words else (), arrows or {})


def venn(names: Sequence[str], counts: Sequence[object] = "☐☐☐☐") -> Venn:
    """A Venn diagram; with no counts, one to fill in."""
    return Venn(tuple(names), list(map(str, counts)), wide=16.3)


def _places(faces: Sequence[object], wanted: Collection[object]) -> list[int]:
    return [n for n, face in enumerate(faces) if face in wanted]


def spinner(sections: Sequence[object], shaded: Collection[object] = ()) -> Spinner:
    """A spinner that shows these."""
    return Spinner(list(map(str, sections)), _places(sections, shaded), wide=6.6)


def counters(black: int, white: int) -> Counters:
    """A bag with so many of each."""
    return Counters(black, white, wide=objects.counters(black, white).width)


def cards(faces: Sequence[object], shaded: Collection[object] = ()) -> Cards:
    """Cards that show these."""
    shown = list(map(str, faces))
    return Cards(shown, _places(faces, shaded), wide=objects.cards(shown).width)


def sample_space(
    rows: Sequence[object],
    columns: Sequence[object],
    corner: str,
    cell: Callable[[Any, Any], object] | None = None,
) -> b.RuledTable:
    """A grid for two spinners, coins or sets of cards. Without a way to fill its cells, it is left empty."""
    filled = [(row, *(cell(row, column) if cell else "" for column in columns)) for row in rows]
    height, wide = 0 if cell else 1.9, 2.8 * (len(columns) + 1)
    return b.table((corner, *columns), filled, height=height, row_heads=True).needing(wide)


def two_way(
    rows: Sequence[str], columns: Sequence[str], counts: Sequence[int] = (), height: float = 0
) -> b.RuledTable:
    """A two-way table with its totals, from four counts read along the rows; with none, it is left empty."""
    body: list[Sequence[object]] = [(), (), ()]
    if counts:
        first, second, third, fourth = counts
        body = [
            (x, y, x + y) for x, y in ((first, second), (third, fourth), (first + third, second + fourth))
        ]
    named = [(name, *cells) for name, cells in zip((*rows, "Total"), body, strict=True)]
    return b.record(("", *columns, "Total"), named, height).needing(20)


def tally_table(what: str, labels: Iterable[object], height: float) -> b.RuledTable:
    """An empty table to tally in and then count. Each label has a column, or in large print a whole row."""
    across = b.record((what, *labels), [("Tally",), ("Frequency",)], height)
    rows = [(label,) for label in across.head[1:]]
    down = b.table((what, "Tally", "Frequency"), rows, (0, 1, 0), height, row_heads=True)
    return replace(across, in_large_print=down)


def answer_box() -> b.Boxes:
    """One box for a number, to stand beside its question."""
    return b.Boxes().needing(3.2)
