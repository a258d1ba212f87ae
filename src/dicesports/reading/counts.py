"""Reading the few counts that a pair reports in a lesson, from an export, a form or pasted lines."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..results.entries import Value
from ..text.checks import Refusal
from ..text.wording import listed
from . import cells
from .answers import read_rows
from .choices import Choices, ChooseColumns, chosen_columns, one_table
from .headings import subject, words
from .outline import MOST_COLUMNS, Layout, outline
from .rows import Reading
from .sheets import sheets

TYPED_PAIR = re.compile(r"#\s*(\d+)[:.)]?\s")


def under_headings(sheet: Layout, fields: Sequence[str]) -> Layout | None:
    """A column for each field, headed '7s', 'How many 7s?' or, in order and above all other figures, '7'."""
    wanted, figures_above = list(map(subject, fields)), False
    for start, row in enumerate(sheet.grid[:20], 1):
        found = list(map(subject, row[:MOST_COLUMNS]))
        places = [found.index(name) for name in wanted if found.count(name) == 1]
        bare = any(row[place].isdecimal() for place in places)
        if len(places) == len(wanted) and not (bare and (figures_above or places != sorted(places))):
            table = sheet.starting(start, row)
            return replace(table, goals=[table.columns[place] for place in places])
        figures_above |= sum(map(cells.is_number, row)) >= len(fields)
    return None


def as_typed(table: Layout, fields: Sequence[str]) -> Layout:
    """No headings, and on each line the counts as they would be typed at the board."""
    if table.has_headings:
        raise ChooseColumns(table, f"The headings are the trouble: they should be {listed(fields)}.")
    grid = [
        [" ".join(map(cells.without_decimals, row)).strip() if row[1:] else "".join(row)]
        for row in table.grid
    ]
    lines = replace(table, grid=grid, notes=[], pair_column=None).starting(0, [])
    reports = [re.findall(r"\d+", TYPED_PAIR.sub("", line)) for (line,) in grid if cells.has_digit(line)]
    if not any(len(report) == len(fields) for report in reports):
        raise ChooseColumns(table, f"No line has just a number for each of {listed(fields)}.")
    rolls = [
        r for r in reports if len(r) == 3 and {*r[:2]} <= {*"123456"} and r[2] == str(int(r[0]) + int(r[1]))
    ]
    if len(rolls) >= max(3, len(reports) - 2):
        raise ChooseColumns(
            table, "These look like rolls of two dice with their totals, not a pair's counts."
        )
    return replace(lines, goals=lines.columns)


def _find_layout(fields: Sequence[str], choices: Choices, sheet: Layout) -> Layout:
    table = replace(under_headings(sheet, fields) or outline(sheet), of_counts=True)
    if chosen := chosen_columns(table, choices):
        if len(chosen) != len(fields):
            raise ChooseColumns(table, f"Choose a column for each of {listed(fields)}.")
        table.goals = chosen
    for column in table.columns:  # an export heads its pairs or groups 'Number'
        if words(column.heading) == "number" and (column.mostly(cells.pair_number) or not column.sample):
            column.heading = "Pair"
    return table if table.goals else as_typed(table, fields)


def read_counts(
    content: bytes | str, fields: Sequence[str], read: Callable[[str], Value], **said: Any
) -> Reading:
    """Each pair's counts, which `read` checks as if they were typed. The keywords are those of `Choices`."""
    choices, grids = Choices(**said), sheets(content)
    headed = [number for number, grid in enumerate(grids, 1) if under_headings(Layout(grid), fields)]
    choices = choices._replace(sheet=choices.sheet or min(headed, default=None))
    layout = one_table(grids, choices, partial(_find_layout, fields, choices))

    def result(row: list[str]) -> tuple[int | None, Value]:
        figures = [row[column.index] for column in layout.goals]
        pair = TYPED_PAIR.match(figures[0]) if len(figures) == 1 else None
        counts = (
            " ".join(cells.without_decimals(f) or "blank" for f in figures) if figures[1:] else figures[0]
        )
        if subject(counts) == subject(" ".join(fields)):
            raise cells.NoScore("a heading.")
        counts = counts[pair.end() :] if pair else counts
        if re.search(r"[^\d\s,.]", re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", counts)):  # it might be a name
            raise Refusal(f"It needs a whole number for each of {listed(fields)}.")
        return pair and cells.pair_number(pair[1]), read(counts)

    way = f"from {listed(layout.goals)}" if len(layout.goals) == len(fields) else "in that order on each line"
    reading = Reading(
        layout=layout, notes=[*layout.notes, f"{listed(fields)}, {way}."], day_first=choices.day_first
    )
    read_rows(layout, result, choices.keep_all, reading)
    reading.refuse_or_skip_bad(choices.skip_bad)
    return reading
