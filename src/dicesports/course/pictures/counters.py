"""Rushes as counters, sorted in two ways: in a two-way table, or in a Venn diagram."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import ceil

from ...scenes.area import Area, Point, around
from ...scenes.lettering import bold, centred, label
from ...scenes.scene import PICTURE
from ...scenes.shapes import (
    BLUE,
    FAINT,
    GREY,
    INK,
    ORANGE,
    PALE,
    PURPLE,
    TEAL,
    WHITE,
    Box,
    Dots,
    Oval,
    Shape,
    described,
    flat,
    sliding,
)

BOTH, FIRST_ONLY, SECOND_ONLY, NEITHER = EVERY_PART = range(4)  # as a table is read, along its rows
COLOURS = (PURPLE, ORANGE, TEAL, GREY)
SPACING, RADIUS = 23, 9.5
TABLE = Area(60, 0, 1080, 460)
CIRCLES = Area(110, 50, 440, 390), Area(330, 50, 440, 390)
IN_THE_VENN = ((440, 250), (225, 250), (660, 250), (975, 250))


def _heap(count: int, middle: Point, colour: str) -> list[Shape]:
    """Counters in rows, under their number."""
    across = min(count, 13 if count > 20 else 4)
    rows = ceil(count / across)
    whole = around((middle[0], middle[1] + 20), SPACING * across, SPACING * rows)
    places = tuple(cell.middle for cell in whole.cells(across, rows)[:count])
    return [Dots(places, RADIUS, colour), label(bold(count), (middle[0], whole.top - 22), 36, colour)]


def _cells() -> list[list[Area]]:
    """The table's cells, with its headings and totals."""
    tops, lefts = (0, 50, 160, 405, 460), (0, 290, 540, 920, 1080)
    return [
        [Area(TABLE.left + left, top, right - left, bottom - top) for left, right in pairwise(lefts)]
        for top, bottom in pairwise(tops)
    ]


def _in_the_table(part: int) -> Point:
    return _cells()[1 + part // 2][1 + part % 2].middle


def two_way_table(
    rows: Sequence[str], columns: Sequence[str], counts: Sequence[int], found: Collection[int] = EVERY_PART
) -> tuple[Shape, ...]:
    """The table, with the counters that have been found so far, and any totals that they make."""

    def total(*parts: int) -> str:
        return str(sum(counts[part] for part in parts)) if {*parts} <= {*found} else ""

    texts = [
        ["", *columns, "Total"],
        [rows[0], "", "", total(BOTH, FIRST_ONLY)],
        [rows[1], "", "", total(SECOND_ONLY, NEITHER)],
        ["Total", total(BOTH, SECOND_ONLY), total(FIRST_ONLY, NEITHER), str(sum(counts))],
    ]
    ruled = (
        (Box(cell, WHITE if x and y else PALE, INK, corner=0), centred(bold(text), cell.inset(6, 0), 32))
        for y, row in enumerate(_cells())
        for x, (cell, text) in enumerate(zip(row, texts[y], strict=True))
    )
    heaps = (_heap(counts[part], _in_the_table(part), COLOURS[part]) for part in found)
    return flat(ruled, heaps)


def venn_diagram(
    names: Sequence[str],
    counts: Sequence[int],
    kept: Collection[int] = EVERY_PART,
    from_the_table: bool = False,
) -> tuple[Shape, ...]:
    """The diagram. Parts that are not kept fade away, and the counters may slide in from the table."""

    def heap(part: int) -> Shape:
        counters = _heap(counts[part], IN_THE_VENN[part], COLOURS[part] if part in kept else FAINT)
        if from_the_table:
            return sliding(_in_the_table(part), IN_THE_VENN[part], counters)
        return described(f"{counts[part]} {'in view' if part in kept else 'faded away'}", counters)

    circles: list[Shape] = []
    for name, circle, own, x in zip(names, CIRCLES, (FIRST_ONLY, SECOND_ONLY), (200, 680), strict=True):
        is_picked_out = {*kept} == {BOTH, own}
        circles += [Oval(circle, edge=BLUE if is_picked_out else INK, weight=8 if is_picked_out else 3)]
        circles += [label(bold(name), (x, 30), 32)]
    return flat(Box(PICTURE.inset(60, 2), edge=INK), circles, map(heap, range(len(counts))))
