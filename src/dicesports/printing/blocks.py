"""The parts that a printed page is made of, as the plain data that worksheets/source/page.typ lays out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from typing import Any

from ..results.comparison import Bar
from ..results.frequency_tree import Branch
from ..rules.hockey.chart import NEVER
from ..text.table import Table

Block = dict[str, Any]
MOST_BARS = 10


@dataclass
class Document:
    """One PDF: a list of blocks for each side of paper."""

    title: str
    sides: Sequence[Sequence[Block]]
    subtitle: str = ""
    about: str = ""  # for the footer
    blanks: Sequence[tuple[str, int]] = field(default_factory=list)  # a label, and the width of its line
    size: float = 11
    spread: float = 2  # the most room, in lines, to add between parts
    halved: bool = False  # its one list of blocks is shared evenly between two sides
    notice: str = ""  # a warning under the title


def heading(words: str) -> Block:
    """A section's heading."""
    return {"kind": "heading", "text": words}


def text(words: str, label: str = "") -> Block:
    """A paragraph, in which fractions are stacked."""
    return {"kind": "text", "text": words, "label": label}


def plain(words: str) -> Block:
    """A paragraph exactly as given."""
    return {"kind": "plain", "text": words}


def big(words: str) -> Block:
    """A word to read across a table."""
    return {"kind": "big", "text": words}


def quote(words: str) -> Block:
    """Something that a pupil might say."""
    return {"kind": "quote", "text": f"“{words}”"}


def listing(kind: str, items: Iterable[str]) -> Block:
    """'steps', 'bullets' or 'options' to tick."""
    return {"kind": kind, "items": list(items)}


def lines(number: int) -> Block:
    """Lines to write on."""
    return {"kind": "lines", "count": number}


def boxes(*labels: str, size: float = 2.3) -> Block:
    """Boxes to write a number in."""
    return {"kind": "boxes", "items": labels or [""], "size": size}


def columns(*parts: Sequence[Block], widths: Sequence[float] = ()) -> Block:
    """Blocks side by side; large print puts them one below another."""
    return {"kind": "columns", "columns": parts, "widths": widths or [1] * len(parts)}


def cut_outs(pieces: Sequence[Sequence[Block]], across: int, height: float) -> Block:
    """Strips or cards with dashed edges."""
    return {"kind": "cut-outs", "pieces": pieces, "across": across, "height": height}


def table(
    head: Sequence[object],
    rows: Iterable[Sequence[object]],
    widths: Sequence[float] = (),
    height: float = 0,
    left: Sequence[int] = (),
) -> Block:
    """A ruled table. Short rows are filled with blanks, and a width of 0 fits a column to its text."""
    cells = [[*map(str, row), *[""] * (len(head) - len(row))] for row in rows]
    layout = {"widths": widths or [1] * len(head), "height": height, "left": list(left)}
    return {"kind": "table", "head": list(map(str, head)), "rows": cells, **layout}


def reading_table(source: Table) -> Block:
    """The table that players read their dice against."""
    wide = len(source.head) > 2
    return table(source.head, source.rows, (0, 0, 1) if wide else (), left=range(3) if wide else ())


def grid(source: Table, corner: str, filled: bool) -> Block:
    """A grid of dice faces, with its squares filled or empty."""
    rows = [row if filled else row[:1] for row in source.rows]
    widths = (1.8, *[1] * (len(source.head) - 1))
    return table((corner, *source.head[1:]), rows, widths, 0 if filled else 2.4) | {"row_heads": True}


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
    tallest = max(tallest, *values, *expected, 4)
    step = next(
        size * 10**power
        for power in count()
        for size in (1, 2, 5)
        if tallest <= 1.2 * height * size * 10**power
    )
    every = step * (2 if tallest > 0.9 * height * step else 1)
    heights = "; ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=False))
    theory = " Diamonds show the theory." if expected else ""
    alt = (
        f"Bar chart of {unit.lower()} by {what.lower()}. {heights}.{theory}"
        if values
        else f"Empty axes for {unit.lower()} by {what.lower()}."
    )
    scale = {"top": every * ceil(tallest / every), "step": step, "every": every, "height": height}
    return {
        "kind": "bars",
        "labels": list(map(str, labels)),
        "what": what,
        "unit": unit,
        "values": values,
        "expected": expected,
        "alt": alt,
        **scale,
    }


def grouped(bars: Sequence[Bar]) -> list[Bar]:
    """The bars, with neighbours joined if there are too many to draw by hand."""
    size, joined = ceil(len(bars) / MOST_BARS), []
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


def tree(branches: Sequence[Branch], root: int, style: str) -> Block:
    """A frequency tree: for 'tally' marks, 'blank' for expected counts, or 'filled' with them."""

    def shown(number: int) -> str:
        return str(number) if style == "filled" else ""

    rows = []
    for route, total, goals in branches:
        ends = [("Goal", goals)] if goals else []
        if 0 < goals < total:
            ends.append(("Saved", total - goals))
        if not ends and style == "tally":
            ends.append(("Again" if route.again else "No goal", total))
        label = route.label if route.needs != NEVER or route.again else "Any other total"
        rows.append(
            {
                "label": label,
                "count": shown(total),
                "ends": [{"label": e, "count": shown(n)} for e, n in ends],
            }
        )
    counts = [f"{row['label']} {row['count']}".strip() for row in rows]
    alt = f"Frequency tree for {root} rolls, with branches: {'; '.join(counts)}."
    return {"kind": "tree", "root": str(root), "branches": rows, "tally": style == "tally", "alt": alt}
