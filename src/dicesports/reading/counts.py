"""Reading the few counts that a pair reports in a lesson, from an export, a form or pasted lines."""

import re
from collections.abc import Callable, Mapping, Sequence

from ..results.entries import Entry, Value
from ..text.checks import Refusal
from ..text.wording import listed
from . import BadRows, cells, forms
from .headings import words
from .rows import Reading, round_in
from .sheets import sheets

NUMBERS = ("number", "pair", "pair number", "group")


def _places(row: Sequence[str], fields: Sequence[str]) -> dict[str, int]:
    """Each heading's column, if the row holds a heading for every field."""
    places = {words(cell): place for place, cell in enumerate(row)}
    return places if all(words(name) in places for name in fields) else {}


def _headed(
    row: Sequence[str], places: Mapping[str, int], fields: Sequence[str]
) -> tuple[str, str, str, str]:
    """A row's counts, pair, round and time."""

    def cell(*headings: str) -> str:
        return next((row[places[h]] for h in headings if places.get(h, len(row)) < len(row)), "")

    figures = [cell(words(name)) for name in fields]
    counts = " ".join(figure.replace(" ", "").replace(",", ".") or "blank" for figure in figures)
    time = next((cell for cell in row if forms.is_stamp(cell)), "")
    return counts if any(figures) else "", cell(*NUMBERS), cell("round") if "round" in places else "1", time


def _bare(row: Sequence[str]) -> tuple[str, str, str, str]:
    """The same, from a line as it would be typed at the board."""
    pair, counts = re.fullmatch(r"(?:#\s*(\d+)[:.)]?\s)?(.*)", " ".join(row).strip(), re.DOTALL).groups("")  # type: ignore[union-attr]
    return counts, pair, "1", ""


def read_counts(
    content: bytes | str,
    fields: Sequence[str],
    read: Callable[[str], Value],
    skip_bad: bool = False,
    keep_all: bool = False,
) -> Reading:
    """The rows under headings that name the fields; or, with no headings, one report on each line."""
    grids = sheets(content)
    headed = [(grid, at) for grid in grids for at, row in enumerate(grid[:20]) if _places(row, fields)]
    grid, at = headed[0] if headed else (next((grid for grid in grids if grid), []), -1)
    places = _places(grid[at], fields) if headed else {}
    way = "from the columns with those headings" if places else "in that order on each line"
    reading = Reading(notes=[f"{listed(fields)}, {way}."], has_rounds="round" in places)
    times: list[str] = []
    for number, row in enumerate(grid[at + 1 :], at + 2):
        counts, pair, round, time = _headed(row, places, fields) if places else _bare(row)
        if not any(row):
            continue
        if not counts or cells.is_totals(row):
            reading.skipped.append(f"Row {number}: blank, or a row of totals.")
            continue
        try:
            if re.search(r"[^\d\s,.]", re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", counts)):  # it might be a name
                raise Refusal(f"It needs a whole number for each of {listed(fields)}.")
            entry = Entry(
                read(counts), cells.pair_number(pair) or None, forms.fingerprint(time), round=round_in(round)
            )
        except Refusal as refusal:
            reading.bad.append(f"Row {number}: {refusal}")
        else:
            reading.rows.append(entry)
            times.append(time)
    if reading.bad and not skip_bad:
        raise BadRows(reading.bad)
    if not reading.rows:
        raise Refusal(f"No row can be used. Give a column for each of {listed(fields)}.")
    reading.skipped += reading.bad
    if all(times) and not reading.has_rounds:
        _keep_latest(reading, times, keep_all)
    return reading


def _keep_latest(reading: Reading, times: Sequence[str], keep_all: bool) -> None:
    """In a form, a pair's later answer corrects its earlier one."""
    latest = {reading.rows[place].pair: place for place in forms.in_time_order(times)}
    earlier = {place for place, row in enumerate(reading.rows) if row.pair and latest[row.pair] != place}
    reading.superseded = [reading.rows[place] for place in sorted(earlier)]
    if earlier and not keep_all:
        reading.replaced = reading.superseded
        reading.rows = [row for place, row in enumerate(reading.rows) if place not in earlier]
        reading.notes.append(forms.LATEST_COUNTS)
