"""What the other columns of a row say about its game: how it ended, or that it has not been played."""

import re
from collections.abc import Sequence

from ..text.checks import Refusal
from . import cells, tie_breaks
from .headings import TIE_BREAK_GOALS, says, words
from .outline import Column, Layout

PEOPLE_AND_PLACES = "referee|venue|ground|initials|recorder|scorer"  # in which SO or OT is a name


def status_columns(layout: Layout) -> list[Column]:
    """Every column that might say either. One that holds a tag counts, unless it is for names."""

    def might(column: Column) -> bool:
        if column.role in ("ending", "notes") or says(column.heading, f"status|^played$|{TIE_BREAK_GOALS}"):
            return column.role == "ending" or not column.has_scores
        if column.role in ("team", "pair", "other") or says(column.heading, PEOPLE_AND_PLACES):
            return column.role == "team" and column.mostly(tie_breaks.AFTER_A_NAME.search, 0.001)
        marked = column.mostly(
            lambda cell: tie_breaks.whole(cells.tidy(cell)) is not None or tie_breaks.mentioned(cell), 0.001
        )
        return not column.has_scores and (marked or not (column.role or column.sample))

    return [
        column for column in layout.columns if column not in layout.goals + layout.tally and might(column)
    ]


def _mark_in(column: Column, cell: str, scoreless: bool, periods: int) -> str | None:
    """A cell's tag; empty if it speaks of no tie-break, and None if it is unclear."""
    after_a_team = column.role == "team" and tie_breaks.AFTER_A_NAME.search(cell)
    text = cells.tidy(after_a_team[1] if after_a_team else cell)
    if (tag := tie_breaks.whole(text)) is not None:
        return tag
    unplayed = re.search("[a-z]{3}", text) and cells.is_absent(text)
    if scoreless and (unplayed or (words(column.heading), text) == ("played", "no")):
        raise cells.NoScore("not played yet.")
    if says(column.heading, "periods") and text.isdecimal():
        return {periods: "", periods + 1: "ot"}.get(int(text))
    if says(column.heading, TIE_BREAK_GOALS):
        return "" if text in tie_breaks.NO else None
    finals = column.role not in ("game", "notes") and column.mostly(re.compile(r"(?i)final\b").match, 0.3)
    if text and (finals or says(column.heading, "status")):  # and this one is not final
        if scoreless and re.search(r"\d:\d\d", text):  # its starting time
            raise cells.NoScore("not played yet.")
        return None
    if column.role != "ending":
        return None if tie_breaks.mentioned(cell) else ""
    if says(column.heading, "regulation|normal time") and not tie_breaks.asked_by(words(column.heading)):
        return "" if text in (*tie_breaks.YES, "") else None
    return (
        tie_breaks.asked_by(words(column.heading))
        if text in tie_breaks.YES
        else ""
        if text in tie_breaks.NO
        else None
    )


def tag_of(columns: list[Column], row: Sequence[str], scoreless: bool, periods: int) -> str:
    """How a game ended, from its cells in those columns."""
    found = {
        column.letter: _mark_in(column, cell, scoreless, periods)
        for column, cell in zip(columns, row, strict=True)
    }
    tag = max(filter(None, found.values()), default="")
    if not tag and (unclear := [letter for letter, said in found.items() if said is None]):
        raise Refusal(
            f"How this game ended is unclear in column {unclear[0]}. Write OT, SO, tie or aet, or nothing."
        )
    return tag
