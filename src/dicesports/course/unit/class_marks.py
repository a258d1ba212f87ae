"""Reading a marks workbook that a teacher has filled in. Its own top rows say what was tested."""

import re
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from xlsxwriter.utility import xl_rowcol_to_cell

from ...reading.cells import without_decimals
from ...reading.sheets import sheets
from ...text import checks
from ...text.checks import Refusal
from ..skills import skill_named
from ..skills.skill import Skill, level_named
from .marks_workbook import ABSENT, LEVEL, NAME, OUT_OF, SKILL

MOST_LISTED = 10
NOT_MARKS = (
    f"That is not a marks workbook: no sheet has the rows “{SKILL}”, “{LEVEL}”, “{OUT_OF}” and “{NAME}”. Type"
    " the marks into the test's own workbook."
)


class Tested(NamedTuple):
    """One question of the test."""

    column: int
    skill: Skill
    level: int
    out_of: int


class PupilMarks(NamedTuple):
    """One row. A question that was left blank is not among its marks."""

    row: int
    name: str
    marks: dict[int, Fraction]  # by column


def _marks_sheet(content: bytes) -> tuple[list[list[str]], list[int]]:
    for sheet in sheets(content):
        starts = [row[0].capitalize() if row else "" for row in sheet]
        if {SKILL, LEVEL, OUT_OF, NAME} <= set(starts):
            return sheet, [starts.index(label) for label in (SKILL, LEVEL, OUT_OF, NAME)]
    raise Refusal(NOT_MARKS)


def _tested(column: int, title: str, level: str, out_of: str) -> Tested:
    try:
        most = checks.whole(without_decimals(out_of), f"“{OUT_OF}”", 1, 100)
        return Tested(column, skill_named(title), level_named(level), most)
    except Refusal as refusal:
        raise Refusal(
            f"The top of column {xl_rowcol_to_cell(0, column)[:-1]} has been changed. {refusal}"
        ) from None


def read_marks(content: bytes) -> tuple[list[Tested], list[PupilMarks]]:
    """The questions, and each row that has a name or a mark. A refusal names cells, and never pupils."""
    sheet, tops = _marks_sheet(content)
    columns = enumerate(zip_longest(*(sheet[row] for row in tops[:3]), fillvalue=""))
    tested = [_tested(column, *top) for column, top in columns if column and top[0] and any(top[1:])]
    pupils, trouble = [], []
    for row in range(max(tops) + 1, len(sheet)):
        cells, marks = dict(enumerate(sheet[row])), {}
        for one in tested:
            typed, cell = (
                without_decimals(cells.get(one.column, "").strip()),
                xl_rowcol_to_cell(row, one.column),
            )
            if typed.lower() in ("", *ABSENT):
                continue
            if not re.fullmatch(r"\d{1,9}(\.\d+)?", typed):
                trouble.append(
                    f"Cell {cell} is not a mark. Type 0 to {one.out_of}, or leave it blank for an absence."
                )
            elif Fraction(typed) > one.out_of:
                trouble.append(
                    f"Cell {cell} has {typed}, but that question is out of {one.out_of}. Mend the mark."
                )
            else:
                marks[one.column] = Fraction(typed)
        name = " ".join(checks.UNSEEN.sub(" ", cells.get(0, "")).split())
        if name or marks:
            pupils.append(PupilMarks(row + 1, name, marks))
    if trouble:
        more = [f"There are {len(trouble) - MOST_LISTED} more."] if trouble[MOST_LISTED:] else []
        raise Refusal("\n".join((*trouble[:MOST_LISTED], *more)))
    if not any(pupil.marks for pupil in pupils):
        raise Refusal("That workbook has no marks in it yet. Type them in, save it, and try again.")
    return tested, pupils
