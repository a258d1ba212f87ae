"""The shape of a sheet: its titles, its heading row, and a sample of each column."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice, pairwise, repeat, zip_longest

from ..text.checks import Refusal
from . import cells
from .headings import could_be_a_name, role, side, words
from .workbooks import Cells

SAMPLE = 200  # rows that are looked at to tell how a sheet is laid out
MOST_COLUMNS = 200
NO_COLUMN = -1


def letter(place: int) -> str:
    """A column's name in a spreadsheet."""
    high, low = divmod(place, 26)
    return (chr(64 + high) if high else "") + chr(65 + low)


@dataclass(eq=False)
class Column:
    """One column: its heading, and the first of its filled cells."""

    index: int
    heading: str
    sample: list[str]

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def role(self) -> str:
        return role(self.heading)

    def __str__(self) -> str:
        heading = " ".join(self.heading.split())[:60]
        return f"column {self.letter}" + (f" ({heading})" if heading and not could_be_a_name(heading) else "")

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        """Whether at least this share of its cells pass the test."""
        return bool(self.sample) and sum(bool(test(cell)) for cell in self.sample) >= share * len(self.sample)

    @cached_property
    def numeric(self) -> bool:
        return self.mostly(cells.is_number)

    @cached_property
    def has_scores(self) -> bool:
        return self.mostly(cells.is_score)

    @property
    def whole_numbers(self) -> list[int]:
        return [int(cell) for cell in self.sample if cell.isdecimal() and len(cell) < 9]

    @property
    def counts_up(self) -> bool:
        """Whether its numbers are all different, with few gaps."""
        numbers = self.whole_numbers
        return len(numbers) == len(set(numbers)) > 1 and max(numbers) - min(numbers) < 1.5 * len(numbers)

    def is_numbering(self, fewest: int) -> bool:
        """Whether it counts up, once or once a round, so that it might be pairs or a tally's goals."""
        steps = [b - a for a, b in pairwise(self.whole_numbers)]
        in_steps = steps.count(1) >= 0.7 * len(steps)
        return len(steps) + 1 >= fewest and (in_steps or (self.counts_up and len(steps) > 6))


@dataclass
class Layout:
    """Where a sheet's data starts, and what to take from which column."""

    grid: Cells
    whole: Cells = field(default_factory=list)  # the grid with its unticked rows, for the teacher to see
    place: str = "Row"  # what a row of the grid is in the file
    sheet: int = 1
    start: int = 0
    columns: list[Column] = field(default_factory=list)
    goals: list[Column] = field(default_factory=list)  # one of scores, home then away, or a lesson's counts
    tally: list[Column] = field(default_factory=list)  # goals, then teams
    pair_column: int | None = None  # its place or NO_COLUMN, if the teacher has said
    flipped: bool = False  # a column of scores with the visitors first
    of_counts: bool = False  # a lesson's counts, which no league publishes
    notes: list[str] = field(default_factory=list)

    def starting(self, start: int, headings: list[str]) -> "Layout":
        """The sheet with its data from this row on, and the columns that have a heading or any data."""
        body = [row for row in islice(filter(any, self.grid[start:]), SAMPLE) if not cells.is_totals(row)]
        width = min(MOST_COLUMNS, max(map(len, [headings, *body])))
        samples = ([row[n] for row in body if row[n:] and not cells.is_absent(row[n])] for n in range(width))
        columns = map(Column, range(width), chain(headings, repeat("")), samples)
        return replace(self, start=start, columns=[c for c in columns if c.sample or c.index < len(headings)])

    def named(self, wanted: str) -> list[Column]:
        """The columns with this role, other than those taken."""
        return [c for c in self.columns if c.role == wanted and c not in self.goals + self.tally]

    def numbers(self, wanted: str = "") -> list[Column]:
        """The columns of numbers, or only those with some role."""
        return [c for c in (self.named(wanted) if wanted else self.columns) if c.numeric]

    def figures(self, row: list[str]) -> tuple[int, ...]:
        """The numbers that a row has in the columns taken for goals."""
        text = " ".join(cells.without_decimals(row[c.index]) for c in self.goals if row[c.index :])
        return tuple(map(int, re.findall(r"\b\d{1,9}\b", text)))

    @property
    def has_headings(self) -> bool:
        return any(column.heading for column in self.columns)

    @property
    def numbered(self) -> bool:
        """Whether each row starts with its number."""
        first = self.columns[0]
        return first.index == 0 and first not in self.goals + self.tally and first.mostly(cells.pair_number)

    @property
    def pairs(self) -> Column | None:
        """The column that the teacher named as the pairs' numbers.

        Failing that, it is the one headed as pairs or as numbered groups. With no headings, it is the one
        that counts up.
        """
        if self.pair_column is not None:
            return next((c for c in self.columns if c.index == self.pair_column), None)
        named = [
            c for c in self.named("pair") if c.mostly(cells.pair_number) or words(c.heading).count(" ") < 2
        ]
        groups = [c for c in self.named("group") if c.mostly(cells.pair_number)]
        bare = [c for c in self.numbers()[:1] if c.counts_up and c not in self.goals + self.tally]
        return next(iter(named + groups if self.has_headings else bare), None)

    @property
    def rounds(self) -> Column | None:
        """A column that numbers the class's rounds. Without pairs, a round is a league's and is not read."""
        rounds = [c for c in self.columns if words(c.heading) == "round" and c.mostly(str.isdecimal, 1)]
        return rounds[0] if rounds and (self.pairs or self.of_counts) else None

    @property
    def overflow(self) -> int:
        """The first column past the headings, or 0. A figure there means that a row's cells have shifted."""
        width = len(self.grid[self.start - 1]) if any(column.heading for column in self.goals) else 0
        sample = list(filter(any, self.grid[self.start : self.start + SAMPLE]))
        return width if 2 * sum(len(row) > width for row in sample) < len(sample) else 0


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


def upright(grid: Cells, unticked: Collection[int]) -> Layout:
    """A sheet, turned round if its games run across, with the unticked rows left blank."""
    filled, place = list(islice(filter(any, grid), 8)), "Row"
    wide = [row for row in filled if sum(map(bool, row)) > 2]
    labels = [row[0] for row in wide if all(map(_is_figure, filter(None, row[1:])))]
    kinds = {*map(role, labels), *map(side, labels)}
    if (kinds >= {"goals", "count"} or kinds >= {"home", "away"}) and len(filled) < 8:
        grid, place = [list(column) for column in zip_longest(*wide, fillvalue="")], "Column"
    return Layout([[] if number in unticked else row for number, row in enumerate(grid, 1)], grid, place)


def outline(sheet: Layout) -> Layout:
    """The sheet with its titles, its headings and its data told apart."""
    top = dict(islice(((n, row) for n, row in enumerate(sheet.grid) if any(row)), SAMPLE))
    if not any(map(any, sheet.whole)):
        raise Refusal("There is nothing to read. Give one result on each line.")
    if (at := _heading_row(top)) is not None:
        table = sheet.starting(at + 1, _joined_headings(sheet.grid, at))
    else:
        first = next((n for n, row in top.items() if _is_data(row)), len(sheet.grid))
        at = next((n for n, row in top.items() if n < first and _is_mistyped(row)), first)
        table = replace(sheet.starting(first, []), start=at)
    if titles := [str(n + 1) for n in top if n < at]:
        table.notes.append(f"Took row{'s' if titles[1:] else ''} {', '.join(titles)} for a title.")
    return table


def _heading_row(top: dict[int, list[str]]) -> int | None:
    """The last row of words above the data. A line or two such as 'Pupils,30,Pairs,15' may come first."""
    data = [n for n, row in top.items() if _is_data(row)]
    known = [n for n, row in islice(top.items(), 12) if is_headings(row)]
    if known and sum(n < known[0] for n in data) <= 2:
        data = [n for n in data if n > known[0]]
    above = {n: row for n, row in top.items() if not data or n < data[0]}
    worded = [n for n, row in above.items() if sum(map(bool, row)) > 1 and not any(map(cells.is_number, row))]
    unplayed = [n for n in worded if top[n][-1] and cells.is_absent(top[n][-1])]
    return max({*worded} & {*known} or {*worded} - {*unplayed}, default=None)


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
