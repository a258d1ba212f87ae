"""The shape of a sheet: its titles, its heading row, and a sample of each column."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain, islice, repeat, zip_longest

from ..text.checks import Refusal
from . import cells
from .headings import role, side, without_names
from .workbooks import Cells

SAMPLE = 200  # rows that are looked at to tell how a sheet is laid out
MOST_COLUMNS = 200


@dataclass
class Column:
    """One column: its heading, and the first of its filled cells."""

    index: int
    heading: str
    sample: list[str]

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def role(self) -> str:
        return role(self.heading)

    def __str__(self) -> str:
        heading = "" if "@" in self.heading else without_names(" ".join(self.heading.split())[:60])
        return f"column {self.letter} ({heading})" if heading else f"column {self.letter}"

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        """Whether at least this share of its cells pass the test."""
        return bool(self.sample) and sum(bool(test(cell)) for cell in self.sample) >= share * len(self.sample)

    @property
    def numeric(self) -> bool:
        return self.mostly(cells.is_number)

    @property
    def whole_numbers(self) -> list[int]:
        return [int(cell) for cell in self.sample if cell.isdecimal() and len(cell) < 9]

    @property
    def counts_up(self) -> bool:
        """Whether it looks like a numbering: all different, with few gaps."""
        numbers = self.whole_numbers
        return len(numbers) == len(set(numbers)) > 1 and max(numbers) - min(numbers) < 1.5 * len(numbers)


@dataclass
class Layout:
    """Where the data starts, and what to take from which column."""

    grid: Cells
    start: int
    columns: list[Column]
    place: str = "Row"
    goals: list[Column] = field(default_factory=list)  # one of scores, home then away, or a lesson's counts
    tally: list[Column] = field(default_factory=list)  # goals, then teams
    flipped: bool = False  # a column of scores with the visitors first
    notes: list[str] = field(default_factory=list)

    def named(self, wanted: str) -> list[Column]:
        """The columns with this role, other than those read for goals."""
        return [c for c in self.columns if c.role == wanted and c not in self.goals + self.tally]

    @property
    def numbered(self) -> bool:
        """Whether each row starts with its number."""
        first = self.columns[0]
        return first.index == 0 and first not in self.goals + self.tally and first.mostly(cells.pair_number)


def _is_data(row: list[str]) -> bool:
    """Whether a row holds results, rather than a title or headings."""
    filled = [cell for cell in row[:MOST_COLUMNS] if cell]
    if any(map(cells.is_score, filled)):
        return True
    return sum(cells.is_number(cell) or cells.is_date(cell) for cell in filled) >= min(2, len(filled) or 1)


def is_headings(row: list[str]) -> bool:
    """Whether a row is plainly the headings of some results."""
    filled = [cell for cell in row[:MOST_COLUMNS] if cell]
    plain = not any(cells.is_number(cell) or cells.is_date(cell) for cell in filled)
    known = sum(role(cell) != "" and len(cell) < 120 for cell in filled)
    about_goals = any(role(cell) in ("goals", "count") or side(cell) for cell in filled)
    return plain and known > 1 and about_goals and not _is_data(row)


def outline(grid: Cells) -> Layout:
    """Where a sheet's data starts and what its columns are, turned round if its games run across."""
    place = "Row"
    filled = list(islice((row for row in grid if any(row)), 8))
    wide = [row for row in filled if sum(map(bool, row)) > 2]
    labels = [row[0] for row in wide if all(map(_is_figure, filter(None, row[1:])))]
    kinds = {*map(role, labels), *map(side, labels)}
    if (kinds >= {"goals", "count"} or kinds >= {"home", "away"}) and len(filled) < 8:
        grid, place = [list(column) for column in zip_longest(*wide, fillvalue="")], "Column"
    top = [(n, row) for n, row in islice(enumerate(grid), 5 * SAMPLE) if any(row)][:SAMPLE]
    if not top:
        raise Refusal("There is nothing to read. Give one game on each line, such as 3-2.")
    first = next((n for n, row in top if _is_data(row)), len(grid))
    # Lines such as 'Date,26/11/2026' or 'Pupils,30,Pairs,15' above the headings are not data.
    known = [n for n, row in top[:12] if is_headings(row)]
    if known and sum(_is_data(row) for n, row in top if n < known[0]) <= 2:
        first = next((n for n, row in top if n > known[0] and _is_data(row)), len(grid))
    worded = {n: row for n, row in top if n < first and sum(map(bool, row)) > 1}
    worded = {n: row for n, row in worded.items() if not any(map(cells.is_number, row))}
    above = [n for n in worded if n in known]
    above = above or [n for n, row in worded.items() if not row[-1] or not cells.is_absent(row[-1])]
    headings = _joined_headings(grid, above[-1]) if above else []
    start = above[-1] + 1 if above else first
    columns = columns_of(headings, [row for n, row in top if n >= start])
    if not above:  # a first row with figures in it is a mistyped score unless it reads as a title
        start = next((n for n, row in top if n < start and _is_mistyped(row)), start)
    titles = [str(n + 1) for n, _ in top if n < start - bool(above)]
    notes = [f"Took row{'s' if len(titles) > 1 else ''} {', '.join(titles)} for a title."] if titles else []
    return Layout(grid, start, columns, place, notes=notes)


def columns_of(headings: list[str], rows: Cells) -> list[Column]:
    """The columns that have a heading, or something in the rows below."""
    body = [row for row in rows if any(row) and not cells.is_totals(row)]
    width = min(MOST_COLUMNS, max(map(len, [headings, *body])))
    samples = ([row[n] for row in body if row[n:] and not cells.is_absent(row[n])] for n in range(width))
    columns = list(map(Column, range(width), chain(headings, repeat("")), samples))
    return [column for column in columns if column.sample or column.index < len(headings)]


def _is_figure(cell: str) -> bool:
    return role(cell) == "other" or bool(re.fullmatch(r"[≥>]?\d+(\.0)?( ?\+| or more)?", cells.tidy(cell)))


def _is_mistyped(row: list[str]) -> bool:
    """Whether a row that is no score holds only figures, or has a score between two names."""
    return bool(re.fullmatch(r"[^a-z]*\d[^a-z]*.?[^a-z]*|.*[a-z] \d+-\d+ [a-z].*", cells.tidy(" ".join(row))))


def _joined_headings(grid: Cells, at: int) -> list[str]:
    """The headings, each with the 'Home' or 'Away' that spans it in the row above."""
    upper = grid[at - 1] if at else []
    if not {"home", "away"} <= {side(cell) for cell in upper}:
        return grid[at]
    joined, span = [], ""
    for over, heading in zip_longest(upper, grid[at], fillvalue=""):
        span = over or span
        joined.append(f"{span} {heading}".strip() if role(heading) in ("goals", "team", "") else heading)
    return joined
