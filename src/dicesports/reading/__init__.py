"""One reader for results, however they were typed, pasted or saved."""

from collections.abc import Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from ..results.results import Results, check_rules
from ..rules.sport import Sport
from ..text.checks import Refusal
from .choices import Choices, ChooseColumns, ChooseSheet, one_table
from .games import read_games
from .layouts import find_layout
from .rows import BadRows, Reading
from .sheets import MOST_BYTES, sheets
from .tallies import read_tallies

__all__ = ["BadRows", "ChooseColumns", "ChooseSheet", "Reading", "read", "read_results"]


def read(content: bytes | str, rules: Sport | None = None, **said: Any) -> Reading:
    """The rows of a file's content, or of pasted text. The keywords are the fields of `Choices`."""
    check_rules(rules)
    choices = Choices(**said)
    layout = one_table(sheets(content), choices, partial(find_layout, choices))
    reading = Reading(layout=layout, notes=layout.notes, day_first=choices.day_first)
    if layout.goals:
        read_games(layout, rules, choices.keep_all, reading)
    if layout.tally:
        read_tallies(layout, rules, reading)
    reading.refuse_or_skip_bad(choices.skip_bad)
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
    choices = Choices(columns, tally, sheet, skip_bad, keep_all, day_first)
    return read(content, rules, **choices._asdict()).results(rules)
