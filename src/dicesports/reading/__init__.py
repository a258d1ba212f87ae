"""One reader for results, however they were typed, pasted or saved."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from ..results.results import Results, check_rules
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from .columns import ChooseColumns, find_layout
from .games import read_games
from .rows import BadRows, Reading, round_column
from .sheets import MOST_BYTES, sheets
from .tallies import read_tallies

__all__ = ["BadRows", "ChooseColumns", "ChooseSheet", "Reading", "read", "read_results"]


class ChooseSheet(Refusal):
    """A workbook with results on more than one sheet."""

    def __init__(self, numbers: Sequence[int]) -> None:
        super().__init__(f"There are results on sheets {', '.join(map(str, numbers))}. Choose one by number.")
        self.numbers = numbers


def read(
    content: bytes | str,
    rules: Sport | None = None,
    *,
    columns: Sequence[str] | str | None = None,
    tally: bool = False,
    sheet: int | None = None,
    skip_bad: bool = False,
    keep_all: bool = False,
    day_first: bool | None = None,
) -> Reading:
    """The rows of a file's content, or of pasted text."""
    check_rules(rules)
    grids = dict(enumerate(sheets(content), 1))
    several = len(grids) > 1
    if sheet is not None:
        sheet = checks.whole(sheet, "The sheet", 1, len(grids))
        grids = {sheet: grids[sheet]}
    chosen = [part.strip() for part in columns.split(",")] if isinstance(columns, str) else columns
    if not isinstance(chosen, Iterable | None):
        raise Refusal('Give the columns by letter or heading, as in columns="B,C".')
    layouts, refusals = {}, {}
    for number, grid in grids.items():
        try:
            layouts[number] = find_layout(grid, chosen, tally)
        except Refusal as refusal:
            refusals[number] = refusal
    unclear = [number for number, refusal in refusals.items() if isinstance(refusal, ChooseColumns)]
    if len(layouts) + len(unclear) > 1:
        raise ChooseSheet(sorted([*layouts, *unclear]))
    if not layouts:
        filled = [number for number, grid in grids.items() if any(map(any, grid))]
        raise refusals[min(unclear or filled or grids)]
    ((number, layout),) = layouts.items()
    reading = Reading(notes=layout.notes, has_rounds=bool(round_column(layout)), day_first=day_first)
    if layout.goals:
        read_games(layout, rules, keep_all, reading)
    if layout.tally:
        read_tallies(layout, rules, reading)
    if several:
        reading.notes.insert(0, f"Read sheet {number} of the workbook.")
    reading.refuse_or_skip_bad(skip_bad)
    if not reading.rows:
        raise Refusal("No row holds a score that can be used. Give one game on each line, such as 3-2.")
    return reading


def read_results(
    path: str | PathLike[str],
    rules: Sport | None = None,
    *,
    columns: Sequence[str] | str | None = None,
    tally: bool = False,
    sheet: int | None = None,
    skip_bad: bool = False,
    keep_all: bool = False,
    day_first: bool | None = None,
) -> Results:
    """The results in a text file or spreadsheet; with rules, a score that they cannot produce is a bad row.

    Where the file is unclear, columns names the score column, or the home and away columns, by heading or
    letter (with tally, the goals and the teams), and sheet gives a sheet's number. skip_bad leaves out bad
    rows, and keep_all counts every answer to a form. day_first says how to read a date such as 03/04.
    The results' notes and skipped say what was done.
    """
    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, TypeError) as error:
        why = getattr(error, "strerror", "that is not a file's name")
        raise Refusal(f"{path} could not be opened ({why}). Check its name and folder.") from error
    reading = read(
        content,
        rules,
        columns=columns,
        tally=tally,
        sheet=sheet,
        skip_bad=skip_bad,
        keep_all=keep_all,
        day_first=day_first,
    )
    return reading.results(rules)
