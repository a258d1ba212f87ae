"""Charts, diagrams and objects for a printed page. 'Wide' is the room, in ems, that one needs beside text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from ..charts.figures import axes, objects
from ..charts.figures.tree import Twig
from ..questions.small_tree import IN_FULL, TOP_BLANK, SmallTree
from ..results.comparison import CROWDED, Bar
from ..text.table import Table
from ..text.wording import LIKELIHOODS
from . import blocks as b
from .blocks import Block


def bars(
    labels: Sequence[object],
    what: str,
    unit: str,
    tallest: float,
    values: Sequence[int] = (),
    expected: Sequence[float] = (),
    height: float = 14,
) -> Block:
    """A bar chart; with no values, axes ready to draw on."""
    top, step, every = axes.steps(max(tallest, *values, *expected, 4), height)
    data = {
        "labels": list(map(str, labels)),
        "what": what,
        "unit": unit,
        "values": values,
        "expected": expected,
    }
    return {"kind": "bars", **data, "top": top, "step": step, "every": every, "height": height}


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


def grid(source: Table, rows_filled: int, height: float = 2.1) -> Block:
    """A grid with one die down the side and another along the top, filled in as far as some row."""
    corner, *faces = map(str, source.head)
    head = [corner, *(b.die(int(face), dark=True) for face in faces)]
    rows = [
        (b.die(int(str(face))), *(cells if n < rows_filled else ()))
        for n, (face, *cells) in enumerate(source.rows)
    ]
    widths = (1 if len(corner) == 1 else 1.7, *[1] * (len(head) - 1))
    return b.table(head, rows, widths, height, row_heads=True) | {"wide": 23}


def tree(branches: Sequence[Twig], root: int | None = None, tally: bool = False) -> Block:
    """A tree diagram in two stages. If it has a root, it starts from that many trials."""
    return {
        "kind": "tree",
        "root": None if root is None else str(root),
        "branches": [twig._asdict() | {"ends": [end._asdict() for end in twig.ends]} for twig in branches],
        "tally": tally,
        "wide": 22,
    }


def small_tree(source: SmallTree, counts: int = 0) -> Block:
    """A tree to finish, with its counts written in at so many levels. With both, it is the answer."""
    pattern = IN_FULL if counts == 2 else TOP_BLANK
    return tree(source.twigs(counts, pattern), source.trials)


def two_stages(labels: Sequence[str], first: Sequence[str], *after_each: Sequence[str]) -> Block:
    """A tree diagram for two trials with the same outcomes: the first's chances, and those after each."""

    def twigs(chances: Sequence[str]) -> list[Twig]:
        return [Twig(label, chance=chance) for label, chance in zip(labels, chances, strict=True)]

    stages = zip(twigs(first), after_each, strict=True)
    return tree([twig._replace(ends=twigs(after)) for twig, after in stages]) | {"wide": 20}


def scale(parts: int = 2, marks: Mapping[str, Fraction] | None = None, words: bool = True) -> Block:
    """The probability scale, cut into equal parts, with a letter at each place that is marked."""
    return {
        "kind": "scale",
        "ticks": ["0", *(f"{n}/{parts}" for n in range(1, parts)), "1"],
        "words": LIKELIHOODS if words else (),
        "marks": [(label, float(chance)) for label, chance in (marks or {}).items()],
    }


def venn(names: Sequence[str], counts: Sequence[object] = "☐☐☐☐") -> Block:
    """A Venn diagram of two events or three. charts/figures/venn.py gives the order of the counts."""
    return {"kind": "venn", "names": tuple(names), "counts": list(map(str, counts)), "wide": 16.3}


def spinner(sections: Iterable[object]) -> Block:
    """A spinner with equal sections."""
    return {"kind": "spinner", "sections": list(map(str, sections)), "wide": 6.6}


def counters(black: int, white: int) -> Block:
    """An open bag of counters."""
    return {"kind": "counters", "black": black, "white": white, "wide": objects.counters(black, white).width}


def cards(faces: Iterable[object]) -> Block:
    """Cards laid face up."""
    shown = list(map(str, faces))
    return {"kind": "cards", "faces": shown, "wide": objects.cards(shown).width}


def sample_space(
    rows: Sequence[object],
    columns: Sequence[object],
    corner: str,
    cell: Callable[[Any, Any], object] | None = None,
) -> Block:
    """A grid for two spinners, coins or sets of cards. Without a way to fill its cells, it is left empty."""
    filled = [(row, *(cell(row, column) if cell else "" for column in columns)) for row in rows]
    height, wide = 0 if cell else 1.9, 2.8 * (len(columns) + 1)
    return b.table((corner, *columns), filled, height=height, row_heads=True) | {"wide": wide}


def two_way(
    rows: Sequence[str], columns: Sequence[str], counts: Sequence[int] = (), height: float = 0
) -> Block:
    """A two-way table with its totals, from four counts read along the rows; with none, it is left empty."""
    body: list[Sequence[object]] = [(), (), ()]
    if counts:
        first, second, third, fourth = counts
        body = [
            (x, y, x + y) for x, y in ((first, second), (third, fourth), (first + third, second + fourth))
        ]
    named = [(name, *cells) for name, cells in zip((*rows, "Total"), body, strict=True)]
    return b.record(("", *columns, "Total"), named, height) | {"wide": 20}


def tally_table(what: str, labels: Iterable[object], height: float) -> Block:
    """An empty table with a column for each label, to tally in and then count."""
    return b.record((what, *labels), [("Tally",), ("Frequency",)], height)


def answer_box() -> Block:
    """One box for a number, to stand beside its question."""
    return b.boxes() | {"wide": 3.2}


def tally_marks(number: int) -> Block:
    """Strokes in gates of five, for a table's cell."""
    return {"kind": "marks", "count": number}
