"""Reading a marks workbook that a teacher has filled in. Each sheet's own top rows say what was tested."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name as letter

from ...reading.cells import without_decimals
from ...reading.sheets import sheets
from ...reading.workbooks import sheet_names
from ...text import checks
from ...text.checks import Refusal
from ...text.wording import listed
from ..skills import skill_named
from ..skills.skill import level_named
from .marks_layout import LEVEL, NO_MARK, OUT_OF, SKILL, SUMMARY_WORDS, TOTAL
from .next_steps import Tested

MOST_LISTED = 10
NOT_MARKS = (
    f"That is not a marks workbook: no sheet has the rows “{SKILL}”, “{LEVEL}” and “{OUT_OF}”. Type the marks"
    " into the test's own workbook."
)
NAME_HEADING = re.compile(r"(?:(?:pupil|student|first|fore|given|last|sur|family|full)(?:'s)? ?)*(?:names?)?")
FAMILY_HEADING = re.compile(r"last|sur|family")


class PupilMarks(NamedTuple):
    """A pupil who sat the test."""

    place: str  # such as "row 7", which stands for the pupil wherever a name must not
    name: str
    marks: dict[Tested, Fraction]


class ClassMarks(NamedTuple):
    """Everyone who sat the test, and sentences about how the rest of the workbook was read."""

    pupils: list[PupilMarks]
    notes: list[str]


class _MarksSheet:
    """One class's sheet. Its columns are found by their headings, so that others may be put among them."""

    def __init__(self, rows: list[list[str]], label_column: int, of_sheet: str) -> None:
        self.rows, self.label_column, self.of_sheet = rows, label_column, of_sheet
        labels = _labels_in(rows, label_column)
        self.skills, self.levels, self.out_of = (labels.index(label) for label in (SKILL, LEVEL, OUT_OF))
        self.headings = max(self.skills, self.levels, self.out_of) + 1
        self.width = max(map(len, rows))
        self.tested = [self._tested(n) for n in range(label_column + 1, self.width) if self._is_a_question(n)]
        self.name_columns = sorted(filter(self._holds_names, range(self.width)), key=self._is_a_family_name)
        self.trouble: list[str] = []
        self.rows_that = {kind: list[int]() for kind in ("absent", "summary", "unfinished")}

    def _cell(self, row: int, column: int) -> str:
        return "".join("".join(cells[column : column + 1]) for cells in self.rows[row : row + 1]).strip()

    def _is_a_question(self, column: int) -> bool:
        return bool(self._cell(self.skills, column) and self._cell(self.levels, column))

    def _tested(self, column: int) -> Tested:
        try:
            out_of = checks.whole(without_decimals(self._cell(self.out_of, column)), f"“{OUT_OF}”", 1, 100)
            skill, level = self._cell(self.skills, column), self._cell(self.levels, column)
            return Tested(column, skill_named(skill), level_named(level), out_of)
        except Refusal as refusal:
            raise Refusal(
                f"The top of column {letter(column)}{self.of_sheet} has been changed. {refusal}"
            ) from None

    def _holds_names(self, column: int) -> bool:
        """The workbook's own column does, any that is headed as names, and one with no heading after it."""
        if heading := self._cell(self.headings, column).lower():
            return column == self.label_column or bool(NAME_HEADING.fullmatch(heading))
        return column - self.label_column in (0, 1) and not self._is_a_question(column)

    def _is_a_family_name(self, column: int) -> bool:
        return bool(FAMILY_HEADING.search(self._cell(self.headings, column).lower()))

    def _name(self, row: int) -> str:
        name = " ".join(self._cell(row, column) for column in self.name_columns)
        return " ".join(checks.UNSEEN.sub(" ", name).split())

    def _has_a_total(self, row: int) -> bool:
        totals = (self._cell(row, n) for n in range(self.width) if self._cell(self.headings, n) == TOTAL)
        return any(_is_a_number(total) and Fraction(total) for total in totals)

    def _mark(self, row: int, one: Tested, typed: str) -> Fraction:
        cell = f"Cell {letter(one.column)}{row + 1}{self.of_sheet}"
        if not _is_a_number(typed):
            self.trouble.append(f"{cell} is not a mark. Type 0 to {one.out_of}, or A for an absence.")
            return Fraction(0)
        if Fraction(typed) > one.out_of:
            self.trouble.append(
                f"{cell} has {typed}, but that question is out of {one.out_of}. Mend the mark."
            )
        return Fraction(typed)

    def pupils(self) -> list[PupilMarks]:
        """Each row that has a mark. A blank is no marks, unless nobody has a mark for that question."""
        given = {}
        for row in range(self.headings + 1, len(self.rows)):
            cells = {one: without_decimals(self._cell(row, one.column)) for one in self.tested}
            typed = {one: cell for one, cell in cells.items() if cell.lower() not in ("", *NO_MARK)}
            if _is_a_summary(self._name(row), list(typed.values())):
                self.rows_that["summary"].append(row + 1)
            elif typed:
                given[row] = {one: self._mark(row, one, cell) for one, cell in typed.items()}
            elif self._has_a_total(row):
                self.trouble.append(
                    f"Row {row + 1}{self.of_sheet} has only a total. Type each question's mark."
                )
            elif self._name(row):
                self.rows_that["absent"].append(row + 1)
        self.marked = [one for one in self.tested if any(one in marks for marks in given.values())]
        self.rows_that["unfinished"] = [row + 1 for row in given if len(given[row]) < len(self.marked)]
        return [
            PupilMarks(
                f"row {row + 1}{self.of_sheet}",
                self._name(row),
                {one: marks.get(one, Fraction(0)) for one in self.marked},
            )
            for row, marks in given.items()
        ]

    def notes(self) -> list[str]:
        """What was left out or filled in."""
        what = {
            "absent": "Left out as absent:",
            "summary": "Left out as an average or a total:",
            "unfinished": "A question with no mark counts as 0 in",
        }
        notes = [
            f"{what[kind]} {'rows' if rows[1:] else 'row'} {listed(rows)}{self.of_sheet}."
            for kind, rows in self.rows_that.items()
            if rows
        ]
        unmarked = [letter(one.column) for one in self.tested if one not in self.marked]
        if self.marked and unmarked:
            columns = "columns" if unmarked[1:] else "column"
            notes.append(f"Left out, since nobody has a mark: {columns} {listed(unmarked)}{self.of_sheet}.")
        return notes


def _is_a_number(typed: str) -> bool:
    return bool(re.fullmatch(r"\d{1,9}(\.\d+)?", typed))


def _is_a_summary(name: str, typed: Sequence[str]) -> bool:
    """Whether a row is named like an average, or has several figures that are finer than any mark."""
    finer_than_quarters = sum(_is_a_number(cell) and (4 * Fraction(cell)).denominator > 1 for cell in typed)
    return finer_than_quarters > 1 or any(word in f"|{name.lower()}|" for word in SUMMARY_WORDS)


def _labels_in(rows: list[list[str]], column: int) -> list[str]:
    return ["".join(row[column : column + 1]).capitalize() for row in rows]


def _marks_sheets(content: bytes) -> list[_MarksSheet]:
    found = {}
    for number, rows in enumerate(sheets(content), 1):
        columns = sorted({n for row in rows for n, cell in enumerate(row) if cell.capitalize() == OUT_OF})
        if labelled := [n for n in columns if {SKILL, LEVEL} <= set(_labels_in(rows, n))]:
            found[number] = rows, labelled[0]
    if not found:
        raise Refusal(NOT_MARKS)
    if len(found) == 1:
        return [_MarksSheet(*only, "") for only in found.values()]
    return [
        _MarksSheet(*found[n], f" of “{name}”")
        for n, name in enumerate(sheet_names(content), 1)
        if n in found
    ]


def read_marks(content: bytes) -> ClassMarks:
    """The marks on every sheet that has them. A refusal or a note names cells, and never pupils."""
    pupils: list[PupilMarks] = []
    notes, trouble = [], []
    for sheet in _marks_sheets(content):
        earlier = {(pupil.name, *pupil.marks.values()) for pupil in pupils if pupil.name}
        theirs = sheet.pupils()
        new = [pupil for pupil in theirs if (pupil.name, *pupil.marks.values()) not in earlier]
        if len(new) < len(theirs):
            notes.append(f"Left out: rows{sheet.of_sheet} that are copies of an earlier sheet's.")
        pupils += new
        notes += sheet.notes()
        trouble += sheet.trouble
    if trouble:
        more = [f"There are {len(trouble) - MOST_LISTED} more."] if trouble[MOST_LISTED:] else []
        raise Refusal("\n".join((*trouble[:MOST_LISTED], *more)))
    if not pupils:
        raise Refusal("That workbook has no marks in it yet. Type them in, save it, and try again.")
    return ClassMarks(pupils, notes)
