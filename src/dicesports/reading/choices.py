"""The questions that the reader asks instead of guessing, and the teacher's answers."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..text import checks
from ..text.checks import Refusal
from ..text.wording import listed
from .headings import words
from .outline import Column, Layout, upright
from .workbooks import Cells


class Choices(NamedTuple):
    """What the teacher has said about a file. `read_results` describes the first six."""

    columns: Sequence[str] | str | None = None
    tally: bool = False
    sheet: int | None = None
    skip_bad: bool = False
    keep_all: bool = False
    day_first: bool | None = None
    tapped: Sequence[int] = ()  # columns by place, from 0, since a letter can also be a heading
    unticked: Collection[int] = ()  # rows by number, from 1
    pair_column: int | None = None  # by place too


class ChooseColumns(Refusal):
    """A table that fits no known layout. `likely` has the columns that might hold results."""

    def __init__(self, layout: Layout, why: str) -> None:
        self.layout, self.why = layout, why
        unclaimed = [c for c in layout.columns if c.role in ("", "goals", "team", "count")]
        self.likely = [c for c in unclaimed if c.numeric or c.has_scores]
        super().__init__(f"{why} There are figures in {listed(self.likely)}." if self.likely else why)


class ChooseSheet(Refusal):
    """A workbook with results on more than one sheet."""

    def __init__(self, numbers: Sequence[int]) -> None:
        super().__init__(f"There are results on sheets {', '.join(map(str, numbers))}. Choose one by number.")
        self.numbers = numbers


def one_table(grids: list[Cells], choices: Choices, find: Callable[[Layout], Layout]) -> Layout:
    """The layout that `find` gives the chosen sheet, or the only sheet that seems to hold results."""
    numbers = [number for number, grid in enumerate(grids, 1) if any(map(any, grid))]
    if choices.sheet is not None:
        numbers = [checks.whole(choices.sheet, "The sheet", 1, len(grids))]
    found, refusals = {}, {}
    for number in numbers or [1]:
        try:
            sheet = upright(grids[number - 1], choices.unticked)
            found[number] = find(replace(sheet, sheet=number, pair_column=choices.pair_column))
        except Refusal as refusal:
            refusals[number] = refusal
    asked = {n: refusal.likely for n, refusal in refusals.items() if isinstance(refusal, ChooseColumns)}
    unclear = [n for n, likely in asked.items() if len(likely) > 1 or any(c.has_scores for c in likely)]
    if len(found) + len(unclear) > 1:
        raise ChooseSheet(sorted([*found, *unclear]))
    if not found:
        raise refusals[min(unclear or refusals)]
    (layout,) = found.values()
    if choices.pair_column is not None and layout.pairs in layout.goals + layout.tally:
        raise ChooseColumns(layout, "One column cannot hold both the pairs' numbers and their results.")
    if len(grids) > 1:
        layout.notes.insert(0, f"Read sheet {layout.sheet} of the workbook.")
    if choices.unticked:
        layout.notes.append(f"Rows that you left out: {listed(sorted(choices.unticked))}.")
    return layout


def chosen_columns(layout: Layout, choices: Choices) -> list[Column]:
    """The columns that were tapped, or named by heading or letter."""
    names = choices.columns.split(",") if isinstance(choices.columns, str) else choices.columns or ()
    if not isinstance(names, Iterable):
        raise Refusal('Give the columns by letter or heading, as in columns="B,C".')
    by_place = {column.index: column for column in layout.columns}
    if not by_place.keys() >= set(choices.tapped):
        raise ChooseColumns(layout, "One of those columns has no results in it. Choose another.")
    return [by_place[place] for place in choices.tapped] or [_called(layout, str(name)) for name in names]


def _called(layout: Layout, name: str) -> Column:
    found = [c for c in layout.columns if c.heading and words(c.heading) == words(name)]
    found = found if len(found) == 1 else [c for c in layout.columns if c.letter == name.strip().upper()]
    if not found:
        raise Refusal(f"No one column is called {name.strip()}. Choose a letter: {listed(layout.columns)}.")
    return found[0]
