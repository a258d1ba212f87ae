"""Reading the few counts that a pair reports in a lesson, from an export, a form or pasted lines."""

import re
from collections.abc import Callable, Iterable, Sequence

from ..results.entries import Entry, Value
from ..text.checks import Refusal
from ..text.wording import listed
from . import cells
from .answers import ReadRow, add_answers, latest_answers, time_column, with_times
from .headings import words
from .outline import MOST_COLUMNS, SAMPLE, Column, Layout, columns_of
from .rows import Reading, pair_column, round_in
from .sheets import sheets
from .workbooks import Cells

TYPED_PAIR = re.compile(r"#\s*(\d+)[:.)]?\s")


def _find_layout(grids: list[Cells], fields: Sequence[str]) -> Layout:
    """The first table with a heading for every field; or else the first sheet, as lines with no columns."""
    wanted = list(map(words, fields))
    for grid in grids:
        for start, row in enumerate(grid[:20], 1):
            if set(wanted) <= set(map(words, row[:MOST_COLUMNS])):
                columns = columns_of(row, grid[start : start + SAMPLE])
                by_heading = {words(column.heading): column for column in columns}
                return Layout(grid, start, columns, goals=[by_heading[name] for name in wanted])
    return Layout(next(filter(None, grids), []), 0, [])


def headings_found(content: bytes | str, candidates: Iterable[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Those sets of headings that a table in the file has in full."""
    grids = sheets(content)
    return [fields for fields in candidates if _find_layout(grids, fields).goals]


def _counts_and_pair(layout: Layout, pairs: Column | None, row: list[str]) -> tuple[str, str]:
    """A row's counts as they would be typed at the board, or nothing if it has none, and its pair."""
    if not layout.goals:
        line = " ".join(row).strip()
        return (line[pair.end() :], pair[1]) if (pair := TYPED_PAIR.match(line)) else (line, "")
    figures = [row[column.index] for column in layout.goals]
    if all(map(cells.is_absent, figures)):
        return "", ""
    counts = " ".join(figure.replace(",", ".").removesuffix(".0") or "blank" for figure in figures)
    return counts, row[pairs.index] if pairs else ""


def read_counts(
    content: bytes | str,
    fields: Sequence[str],
    read: Callable[[str], Value],
    skip_bad: bool = False,
    keep_all: bool = False,
    day_first: bool | None = None,
) -> Reading:
    """The rows under headings that name the fields; or, with no headings, one report on each line."""
    layout = _find_layout(sheets(content), fields)
    headed = {words(column.heading): column for column in layout.columns}
    pairs, rounds, times = headed.get("number"), headed.get("round"), time_column(layout)  # as in an export
    if not (pairs and pairs.mostly(cells.pair_number)):
        pairs = pair_column(layout)
    way = "from the columns with those headings" if layout.goals else "in that order on each line"
    reading = Reading(notes=[f"{listed(fields)}, {way}."], has_rounds=bool(rounds), day_first=day_first)
    width = layout.columns[-1].index + 1 if layout.columns else 0
    answers = []
    for number, row in enumerate(layout.grid[layout.start :], layout.start + 1):
        if not any(row):
            continue
        row = row + [""] * (width - len(row))
        counts, pair = _counts_and_pair(layout, pairs, row)
        if not counts or cells.is_totals(row):
            reading.skipped.append(f"Row {number}: blank, or a row of totals.")
            continue
        try:
            if re.search(r"[^\d\s,.]", re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", counts)):  # it might be a name
                raise Refusal(f"It needs a whole number for each of {listed(fields)}.")
            round = round_in(row[rounds.index]) if rounds else 1
            entry = Entry(read(counts), cells.pair_number(pair), round=round)
            answers.append(ReadRow(number, row, entry))
        except Refusal as refusal:
            answers.append(ReadRow(number, row, refusal))
    answers = with_times(answers, times, reading)
    if times and pairs and not rounds:
        answers = latest_answers(layout, answers, pairs, keep_all, reading)
    add_answers(layout, answers, pairs, reading)
    reading.refuse_or_skip_bad(skip_bad)
    if not reading.rows:
        raise Refusal(f"No row can be used. Give a column for each of {listed(fields)}.")
    return reading
