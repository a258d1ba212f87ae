"""The marks workbook's last sheet, whose formulas read the marks and rank them as next_steps.py does.

Its top rows are about the questions. Below them, each row is the pupil in the same row of Marks: their name,
what kind of row it is, and three blocks with a column for each question.
"""

from collections.abc import Sequence
from typing import Any

from xlsxwriter.utility import xl_col_to_name as letter

from ..practice.small_steps import reteach_number
from ..skills.prerequisites import all_needed_for
from ..skills.skill import SkillQuestion
from .marks_layout import NO_MARK, SKILL, SUMMARY_WORDS
from .next_steps import CAN_DO

FIRST_ROW, PUPILS = 11, 120
ROWS = range(FIRST_ROW, FIRST_ROW + PUPILS)
# The rows about each question.
TITLE, SHEET, LINK, TESTED_AT, COLUMN, OUT_OF, CLASS_SCORE, PLACE = range(1, 9)
ABOUT = ("Question", "Re-teach sheet", "Link", "Tested at", "Column", "Marks", "Class score", "Its place")
NAME, KIND = "A", "B"
SAT, WRONG = '"Sat"', '"wrong"'
OTHER_SHEET = "Class!$B$3"  # where the teacher names another class's sheet
LABEL_COLUMN = "$B$9"
HEADINGS = 6  # the row of Marks above the first pupil


def is_no_mark(cell: str) -> str:
    """A formula for whether a cell is blank, or stands for that. It is short enough for a validation rule."""
    return f'ISNUMBER(FIND("|"&LOWER(TRIM({cell}))&"|","||{"|".join(NO_MARK)}|"))'


def _of_marks(first: int, last: int, formula: str) -> str:
    """A formula on some whole rows, of Marks or of the sheet that the teacher named. They stand for its {}.

    Whole rows are still right after a column or a pupil has been put in, taken out or sorted.
    """
    other = f"""INDIRECT("'"&SUBSTITUTE(TRIM({OTHER_SHEET}),"'","''")&"'!{first}:{last}")"""
    return f'IF({OTHER_SHEET}="",{formula.format(f"Marks!${first}:${last}")},{formula.format(other)})'


def typed_in(pupil: int, column: str) -> str:
    """A formula for the text in a pupil's row, counted from 1. Row 0 has the headings."""
    cell = _of_marks(HEADINGS, 999, f"INDEX({{}},{pupil + 1},{column})")
    return f'IFERROR(TRIM({cell}&""),"")'


class WorkingSheet:
    """Where everything is on the sheet, and the formulas that go there."""

    def __init__(self, questions: Sequence[SkillQuestion]) -> None:
        self.questions = questions
        # The columns for each mark as it was typed, as a share of its question, and as a place in the queue.
        self.typed, self.shares, self.ranks = (
            [letter(2 + block * len(questions) + n) for n in range(len(questions))] for block in range(3)
        )

    def about(self, row: int) -> str:
        """One of the top rows, as another sheet names it."""
        return f"Working!${self.shares[0]}${row}:${self.shares[-1]}${row}"

    def across(self, block: Sequence[str], row: int) -> str:
        """One pupil's row of a block."""
        return f"Working!${block[0]}${row}:${block[-1]}${row}"

    @property
    def every_share(self) -> str:
        """The whole of that block."""
        return f"Working!${self.shares[0]}${ROWS[0]}:${self.shares[-1]}${ROWS[-1]}"

    def write(self, sheet: Any) -> None:
        """Fill the sheet."""
        sheet.write_column("A1", (*ABOUT, "Names' column", "Not pupils"))
        sheet.write_row("B10", SUMMARY_WORDS)
        formulas = {"B9": _of_marks(3, 3, f'MATCH("{SKILL}",{{}},0)')}
        for n, one in enumerate(self.questions):
            facts = (one.skill.title, reteach_number(one.skill), one.skill.name, one.level)
            sheet.write_column(f"{self.shares[n]}1", facts)
            formulas |= self._about_a_question(n)
        formulas |= self._other_name_columns()
        for pupil, row in enumerate(ROWS, 1):
            formulas |= self._for_a_pupil(pupil, row)
        for cell, formula in formulas.items():
            sheet.write_formula(cell, f"={formula}", None, "")

    def _about_a_question(self, n: int) -> dict[str, str]:
        """A question that nobody has a mark for is out of 0, which leaves it out."""
        column = self.shares[n]
        typed, shares = (f"{block[n]}{ROWS[0]}:{block[n]}{ROWS[-1]}" for block in (self.typed, self.shares))
        is_marked = f'SUMPRODUCT(({typed}<>"")*(${KIND}{ROWS[0]}:${KIND}{ROWS[-1]}={SAT}))>0'
        out_of = _of_marks(5, 5, f"INDEX({{}},1,{column}{COLUMN})")
        return {
            f"{column}{COLUMN}": _of_marks(3, 3, f"MATCH({column}{TITLE},{{}},0)"),
            f"{column}{OUT_OF}": f"IFERROR(IF({is_marked},{out_of},0),0)",
            f"{column}{CLASS_SCORE}": f'IF(COUNT({shares})=0,"",AVERAGE({shares}))',
            f"{column}{PLACE}": f'IF({column}{CLASS_SCORE}="","",{column}{CLASS_SCORE}+{column}{SHEET}/10^8)',
        }

    def _other_name_columns(self) -> dict[str, str]:
        """Whether the column on either side of the names holds names too."""
        left, right = (typed_in(0, f"{LABEL_COLUMN}{step}") for step in ("-1", "+1"))
        return {
            "C9": f'IFERROR(AND({LABEL_COLUMN}>1,ISNUMBER(SEARCH("name",{left}))),FALSE)',
            "D9": f'OR({right}="",ISNUMBER(SEARCH("name",{right})))',
        }

    def _for_a_pupil(self, pupil: int, row: int) -> dict[str, str]:
        left, own, right = (typed_in(pupil, f"{LABEL_COLUMN}{step}") for step in ("-1", "", "+1"))
        typed, words = self.across(self.typed, row), f"$B$10:${letter(len(SUMMARY_WORDS))}$10"
        is_named_so = f'SUMPRODUCT(--ISNUMBER(SEARCH({words},"|"&{NAME}{row}&"|")))>0'
        too_fine = "+".join(f"IFERROR(MOD(4*{column}{row},1)>0,0)" for column in self.typed)
        sat_or_not = f'IF(SUMPRODUCT(--({typed}<>""))>0,{SAT},IF({NAME}{row}="","","Absent"))'
        formulas = {
            f"{NAME}{row}": f'TRIM(IF($C$9,{left},"")&" "&{own}&" "&IF($D$9,{right},""))',
            f"{KIND}{row}": f'IF(OR({is_named_so},{too_fine}>1),"Not a pupil",{sat_or_not})',
        }
        for n, (mark, share) in enumerate(zip(self.typed, self.shares, strict=True)):
            text = typed_in(pupil, f"{share}${COLUMN}")
            formulas[f"{mark}{row}"] = f'IF({is_no_mark(text)},"",{text})'
            part = f'IF({mark}{row}="",0,VALUE({mark}{row}))/{share}${OUT_OF}'
            checked = f"IFERROR(IF(ABS({part}-0.5)<=0.5,{part},{WRONG}),{WRONG})"
            formulas[f"{share}{row}"] = f'IF(AND(${KIND}{row}={SAT},{share}${OUT_OF}>0),{checked},"")'
            formulas[f"{self.ranks[n]}{row}"] = self._rank(n, row)
        return formulas

    def _rank(self, n: int, row: int) -> str:
        """Its sheet's number, plus 100 unless it or a skill that builds on it has under half marks."""
        name, share = self.questions[n].skill.name, f"{self.shares[n]}{row}"
        cannot_do = ",".join(
            f"{column}{row}<{float(CAN_DO)}"  # which is false for a cell with no number
            for column, other in zip(self.shares, self.questions, strict=True)
            if name in (other.skill.name, *all_needed_for(other.skill.name))
        )
        return f'IF({share}<1,{self.shares[n]}${SHEET}+IF(OR({cannot_do}),0,100),"")'
