"""Which rows of a sheet hold results, and whose they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..results.entries import Entry, pooled
from ..results.results import Results
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from . import cells
from .choices import ChooseColumns
from .outline import Column, Layout, is_headings

MOST_ROUNDS = 999
MOST_LISTED = 200
NumberedRow = tuple[int, list[str]]
TOTALS_ROW = "a row of totals."


class BadRows(Refusal):
    """Rows that cannot be used, all listed at once."""

    def __init__(self, bad: Sequence[str], layout: Layout) -> None:
        more = [f"… and {len(bad) - MOST_LISTED:,} more."] if len(bad) > MOST_LISTED else []
        lines = ["Nothing was read. Mend these rows, or choose to skip them.", *bad[:MOST_LISTED], *more]
        super().__init__("\n".join(lines))
        self.bad, self.layout = bad, layout


@dataclass
class Reading:
    """What a file held, and what was done about each row that is not in it."""

    rows: list[Entry] = field(default_factory=list)
    replaced: list[Entry] = field(default_factory=list)  # a form's answers that were left out for a later one
    notes: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    bad: list[str] = field(default_factory=list)
    classes: dict[str, list[Entry]] = field(default_factory=dict)  # its rows by class
    replaced_by_class: dict[str, list[Entry]] = field(default_factory=dict)
    day_first: bool | None = None  # how the teacher says that its dates are written
    layout: Layout = field(default_factory=lambda: Layout([]), repr=False, compare=False)  # it may hold names

    @property
    def has_rounds(self) -> bool:
        """Whether its rows say which round they are from."""
        return bool(self.layout.rounds)

    def of_class(self, name: str) -> "Reading":
        """One class's share of a file that several have filled in."""
        return replace(self, rows=self.classes[name], replaced=self.replaced_by_class.get(name, []))

    def refuse_or_skip_bad(self, skip_bad: bool) -> None:
        """Refuse the file if it has bad rows, unless they are to be skipped, or if it has no good ones."""
        if self.bad and not skip_bad:
            raise BadRows(self.bad, self.layout)
        self.skipped += self.bad
        if not self.rows:
            raise ChooseColumns(self.layout, "No row holds a result that can be used.")

    def results(self, rules: Sport | None) -> Results:
        """The rows as results."""
        results = pooled((row.value for row in self.rows), rules)
        return replace(results, notes=tuple(self.notes), skipped=tuple(self.skipped))


def data_rows(
    layout: Layout, taken: list[Column], others: list[Column], reading: Reading
) -> Iterator[NumberedRow]:
    """The rows that should hold figures in the columns taken, each padded to the full width."""
    width, headings, numbered = layout.columns[-1].index + 1, [c.heading for c in taken], layout.numbered
    above = layout.grid[layout.start - 1] if any(headings) else []
    bare = not taken[0].mostly(cells.has_teams, 0.3)  # so that a score can become a date
    for number, row in enumerate(layout.grid[layout.start :], layout.start + 1):
        row = row if len(row) >= width else row + [""] * (width - len(row))
        figures, place = [row[column.index] for column in taken], f"{layout.place} {number}"
        if not any(row) or (others and not any(figures) and any(row[column.index] for column in others)):
            continue
        if cells.is_totals(row):
            reading.skipped.append(f"{place}: {TOTALS_ROW}")
        elif numbered and not row[0].isdecimal() and cells.SUMMARY.fullmatch(cells.tidy(row[0])):
            reading.skipped.append(f"{place}: a summary or an example.")
        elif figures[0].isdecimal() and figures != headings:
            yield number, row
        elif above and not figures[0][:1].isdecimal() and row[: len(above)] != above and is_headings(row):
            reading.bad.append(f"{place}: A different table starts here. Move it to a file of its own.")
            return
        elif figures == headings or cells.is_subheading(row, bare):
            reading.skipped.append(f"{place}: a heading.")
        elif all(map(cells.is_absent, figures)):
            reading.skipped.append(f"{place}: no score (absent, or not played).")
        else:
            yield number, row


def round_in(cell: str) -> int:
    """The round that a row is from."""
    return checks.whole(cell, "The round", 1, MOST_ROUNDS)
