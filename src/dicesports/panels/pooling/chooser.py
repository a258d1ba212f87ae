"""A table's first rows, on which the teacher taps the columns to read and unticks the rows to leave out."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

import ipywidgets as W

from ...reading.outline import MOST_COLUMNS, letter
from ...reading.workbooks import Cells
from ...text import checks
from ...text.checks import Refusal
from ...text.table import as_html
from ...widgets.panel import Panel, bar, paragraph, reveal, styled, switch

ROWS_ON_SHOW = 6
LONGEST_CELL = 60  # letters


class Chooser:
    """Shared by scores, counts and class lists. It holds a table's cells only while it is open.

    When `use` is called, `tapped` has the columns by place from 0, in the order of the taps, and `unticked`
    has the rows by number from 1.
    """

    def __init__(
        self, panel: Panel, use: Callable[[], object], cancel: Callable[[], object], *controls: Any
    ) -> None:
        self._panel, self._parts = panel, tuple[str, ...]()
        self._asks, self._table = W.HTML(), styled(W.HBox(), "chooser-table")
        self._ticks = [panel.tick("", partial(self._tick, place)) for place in range(ROWS_ON_SHOW)]
        self._numbers = styled(W.VBox(self._ticks), "chooser-ticks")
        self._columns: list[Any] = []
        self._earlier = panel.button("Earlier rows", partial(self._turn, -ROWS_ON_SHOW))
        self._later = panel.button("Later rows", partial(self._turn, ROWS_ON_SHOW))
        self._go_to = panel.field("Go to row", self._go)
        self._turning = bar(self._earlier, self._later, self._go_to)
        deciding = bar(
            panel.button("Use these columns", lambda: self.is_open and use(), "main"),
            panel.button("Cancel", lambda: self.is_open and cancel()),
            *controls,
        )
        self.box = styled(W.VBox([self._asks, self._table, bar(deciding, self._turning)]), "chooser")
        self.close()

    def open(self, rows: Cells, tapped: Sequence[int], unticked: Collection[int], headings: int = 0) -> None:
        """Show a table. Its first `headings` rows are never read as results, so they cannot be ticked."""
        self.tapped, self.unticked = list(tapped), set(unticked)
        self._rows = [(number, row[:MOST_COLUMNS]) for number, row in enumerate(rows, 1) if any(row)]
        self._filled = sorted({place for _, row in self._rows for place, cell in enumerate(row) if cell})
        self._headings = set(range(1, headings + 1)) - self.unticked
        self._top = max(0, sum(number <= headings for number, _ in self._rows[:-1]) - 2)

    def close(self) -> None:
        """Let go of the table."""
        self.open([], (), ())

    @property
    def is_open(self) -> bool:
        return bool(self._rows)

    @property
    def _on_show(self) -> list[tuple[int, list[str]]]:
        return self._rows[self._top : self._top + ROWS_ON_SHOW]

    def _tap(self, place: int) -> None:
        if place in self.tapped:
            self.tapped.remove(place)
        elif len(self.tapped) < len(self._parts):
            self.tapped.append(place)
        else:
            raise Refusal("That is one column too many. Tap a chosen column to let it go.")

    def _tick(self, place: int, ticked: bool) -> None:
        for number, _ in self._on_show[place : place + 1]:
            (self.unticked.discard if ticked else self.unticked.add)(number)

    def _turn(self, rows: int) -> None:
        if self._top + rows < len(self._rows):
            self._top = max(0, self._top + rows)

    def _go(self, text: str) -> None:
        if text.strip() and self.is_open:
            wanted = checks.whole(text, "The row", 1, self._rows[-1][0])
            self._top = sum(number < wanted for number, _ in self._rows)

    def refresh(self, parts: Sequence[str]) -> None:
        """Draw the table. `parts` says what each tapped column holds, in order."""
        self._parts = tuple(parts)
        reveal(self.box, self.is_open)
        self._asks.value = paragraph(f"Tap the columns in this order: {', '.join(parts)}.")
        for tick, (number, _) in zip(self._ticks, self._on_show, strict=False):
            tick.description, tick.disabled = f"Row {number}", number in self._headings
            tick.value = number not in self.unticked | self._headings
        self._numbers.children = self._ticks[: len(self._on_show)]
        while len(self._columns) <= max(self._filled, default=-1):
            button = self._panel.button("", partial(self._tap, len(self._columns)))
            self._columns.append(styled(W.VBox([button, W.HTML()]), "chooser-column"))
        for place, column in enumerate(self._columns):
            self._draw_column(place, column)
        self._table.children = [self._numbers, *(self._columns[place] for place in self._filled)]
        reveal(self._turning, len(self._rows) > ROWS_ON_SHOW or self._top)
        self._earlier.disabled = not self._top
        self._later.disabled = self._top + ROWS_ON_SHOW >= len(self._rows)
        self._go_to.value = ""

    def _draw_column(self, place: int, column: Any) -> None:
        button, cells = column.children
        part = dict(zip(self.tapped, self._parts, strict=False)).get(place)
        button.description = f"{letter(place)}: {part}" if part else letter(place)
        switch(button, "on", part)
        switch(column, "tapped", part)
        html = []
        for number, row in self._on_show:
            style = (
                "unticked" if number in self.unticked else "heading" if number in self._headings else "read"
            )
            text = "".join(row[place : place + 1])[:LONGEST_CELL]
            html.append(f'<div class="ds-chooser-{style}">{as_html(text)}</div>')
        cells.value = "".join(html)
