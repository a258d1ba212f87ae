"""A ruled table, and the grid for two dice."""

from collections.abc import Callable, Collection, Sequence
from itertools import accumulate

from ..text.table import Table
from .area import Area, around
from .dice import die
from .lettering import LINE_WITH_A_FRACTION, bold, centred, width_of
from .shapes import INK, PALE, RED, WHITE, YELLOW, Box, Shape, Shapes, flat
from .things import tile

Cell = tuple[int, int]  # its row and its column
LONGEST_CELL = 7  # ems, after which its words wrap


def table_cells(rows: Sequence[Sequence[str]], area: Area) -> tuple[dict[Cell, Area], float]:
    """Where each cell of a table goes, and the size of its type."""
    widths = [
        min(LONGEST_CELL, max(1.4, *(width_of(bold(text), 1) for text in column))) + 0.8
        for column in zip(*rows, strict=True)
    ]

    def height(row: Sequence[str]) -> float:
        if any(width_of(bold(text), 1) > LONGEST_CELL for text in row):
            return 2.8
        return LINE_WITH_A_FRACTION + 0.2 if "/" in "".join(row) else 1.6

    heights = list(map(height, rows))
    size = int(min(38, area.width / sum(widths), area.height / sum(heights)))
    across = min(area.width / sum(widths), 1.3 * size)
    down = min(area.height / sum(heights), 1.25 * size)
    whole = around(area.middle, across * sum(widths), down * sum(heights))
    lefts, tops = (list(accumulate(lengths, initial=0.0)) for lengths in (widths, heights))
    cells = {
        (y, x): Area(whole.left + across * lefts[x], whole.top + down * tops[y], across * wide, down * tall)
        for y, tall in enumerate(heights)
        for x, wide in enumerate(widths)
    }
    return cells, size


def ruled(
    rows: Sequence[Sequence[str]], area: Area, lit: Collection[Cell] = (), row_heads: bool = True
) -> list[Shape]:
    """A table whose first row is its headings. A cell that is lit is yellow, with a thick edge."""
    cells, size = table_cells(rows, area)
    shapes: list[Shape] = []
    for (y, x), cell in sorted(cells.items(), key=lambda item: item[0] in lit):
        is_a_head, is_lit = y == 0 or (x == 0 and row_heads), (y, x) in lit
        fill = YELLOW if is_lit else PALE if is_a_head else WHITE
        shapes.append(Box(cell, fill, INK, corner=0, weight=5 if is_lit else 1.5))
        if rows[y][x]:
            shapes.append(
                centred(bold(rows[y][x]) if is_a_head or is_lit else rows[y][x], cell.inset(3, 0), size)
            )
    return shapes


class DiceGrid:
    """A square for each way that two dice can land. The light die is down the side."""

    def __init__(self, table: Table, area: Area) -> None:
        self.table, across, down = table, len(table.head), len(table.rows) + 1
        self._cells = area.fitting(across, down).cells(across, down, gap=4)
        self.holds = {(y, x): held for y, (_, *row) in enumerate(table.rows) for x, held in enumerate(row)}

    def square(self, cell: Cell) -> Area:
        """Where a square is. Row and column −1 have the dice."""
        return self._cells[(cell[0] + 1) * len(self.table.head) + cell[1] + 1]

    def edges(self) -> tuple[Shape, ...]:
        """The dice down the side and along the top."""

        def face(cell: Cell, number: object, fill: str) -> Shapes:
            area = self.square(cell).inset(5)
            return (
                die(area, number, fill)
                if number in range(1, 7) and isinstance(number, int)
                else tile(number, area, fill)
            )

        side = (face((y, -1), row[0], WHITE) for y, row in enumerate(self.table.rows))
        return flat(side, (face((-1, x), number, RED) for x, number in enumerate(self.table.head[1:])))

    def draw(self, rows_filled: int, fill: Callable[[Cell], str] = lambda _: PALE) -> tuple[Shape, ...]:
        """The grid, written in as far as some row."""
        squares = (
            tile(bold(held) if cell[0] < rows_filled else "", self.square(cell), fill(cell))
            for cell, held in self.holds.items()
        )
        return flat(self.edges(), squares)
