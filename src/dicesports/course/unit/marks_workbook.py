"""A test's marks workbook. Its formulas say who needs what, with no kit to hand."""

import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name as letter

from ..routes import RouteTest
from ..skills.skill import LEVELS, SkillQuestion
from . import marks_working as at
from .assessment import questions_of
from .marks_layout import LEVEL, NAME, OUT_OF, SKILL, TOTAL
from .marks_working import PUPILS, WRONG, WorkingSheet, is_no_mark
from .next_steps import CAN_DO, FROM_THE_START, STEPS

FIRST_ROW = at.HEADINGS + 1
LAST_ROW = FIRST_ROW + PUPILS - 1
LAB_ADDRESS = "Class!$B$2"
SHEETS = ("Marks", "Class", "Pupils", "Working")
STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 14, "font_color": "#14528c"},
    "head": {"bold": True, "bg_color": "#e7f1fa", "border": 1, "text_wrap": True, "valign": "vcenter"},
    "about": {"bg_color": "#e7f1fa", "border": 1, "text_wrap": True, "align": "center", "valign": "vcenter"},
    "name": {"border": 1, "num_format": "@"},
    "mark": {"border": 1, "align": "center"},
    "share": {"num_format": "0%", "align": "center"},
    "number": {"align": "center"},
    "link": {"font_color": "#14528c", "underline": 1},
    "notice": {"font_color": "#8f2200", "bold": True},
    "wrong": {"bg_color": "#ffc9c9", "font_color": "#8f2200", "bold": True},
}


class MarksWorkbook:
    """The sheet to type in, and the two that are read."""

    def __init__(self, book: Any, questions: Sequence[SkillQuestion]) -> None:
        self.questions, self.working = questions, WorkingSheet(questions)
        self.style = {name: book.add_format(style) for name, style in STYLES.items()}
        self.sheets = {name: book.add_worksheet(name) for name in SHEETS}
        for sheet in self.sheets.values():
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)

    def formulas(self, sheet: str, row: int, column: int, *cells: tuple[str, str]) -> None:
        """Some formulas along a row, each with its style."""
        for n, (formula, style) in enumerate(cells, column):
            self.sheets[sheet].write_formula(row - 1, n, f"={formula}", self.style.get(style), "")

    def about(self, row: int, question: str) -> str:
        """A formula for what one of Working's top rows says about the question in some place."""
        return f"INDEX({self.working.about(row)},{question})"

    def advice(self, question: str, level: str) -> list[tuple[str, str]]:
        """Formulas for a question's skill, its re-teach sheet and its link, at some level."""
        level_names = ",".join(f'"{name}"' for name in LEVELS.values())
        way = f'"Practice > "&{self.about(at.TITLE, question)}&" > "&CHOOSE({level},{level_names})'
        short_names = ",".join(f'"{name.split()[0].lower()}"' for name in LEVELS.values())
        # A web address keeps its place in the lab. A file loses it, and opens on the menu.
        place = f'"#"&{self.about(at.LINK, question)}&"/"&CHOOSE({level},{short_names})'
        link = f'{LAB_ADDRESS}&IF(LEFT({LAB_ADDRESS},4)="http",{place},"")'
        cells = (
            (self.about(at.TITLE, question), ""),
            (self.about(at.SHEET, question), "number"),
            (f'CHOOSE({level},"Front","Back","Back")', "number"),
            (f"HYPERLINK({link},{way})", "link"),
        )
        return [(f'IF({question}="","",{formula})', style) for formula, style in cells]

    def a_level_below(self, question: str) -> str:
        """A formula for the level to go back to."""
        return f"MAX(1,{self.about(at.TESTED_AT, question)}-1)"

    def marks(self, title: str) -> None:
        """The sheet to type in."""
        sheet, style, total = self.sheets["Marks"], self.style, len(self.questions) + 1
        sheet.write("A1", title, style["title"])
        sheet.write(
            "A2",
            "Type each name and its marks. A blank is no marks. For an absence, leave the whole row blank.",
        )
        sheet.write_column("A3", (SKILL, LEVEL, OUT_OF, NAME), style["head"])
        sheet.write(FIRST_ROW - 2, total, TOTAL, style["head"])
        sheet.write_column(FIRST_ROW - 1, 0, [""] * PUPILS, style["name"])
        sheet.set_column(0, 0, 24)
        sheet.set_column(1, total, 11)
        sheet.set_row(2, 78)
        sheet.freeze_panes(FIRST_ROW - 1, 1)
        for n, one in enumerate(self.questions, 1):
            most, cells = len(one.question.marks), (FIRST_ROW - 1, n, LAST_ROW - 1, n)
            sheet.write_column(2, n, (one.skill.title, LEVELS[one.level], most, f"Q{n}"), style["about"])
            sheet.write_column(FIRST_ROW - 1, n, [""] * PUPILS, style["mark"])
            top = f"{letter(n)}{FIRST_ROW}"
            is_in_range = f"IFERROR(ABS(VALUE({top})/{letter(n)}$5-0.5)<=0.5,FALSE)"
            is_a_mark = f"OR({is_no_mark(top)},{is_in_range})"
            words = f"Type 0 to {most}, or A for an absence."
            sheet.data_validation(
                *cells, {"validate": "custom", "value": f"={is_a_mark}", "error_message": words}
            )
            sheet.conditional_format(
                *cells, {"type": "formula", "criteria": f"=NOT({is_a_mark})", "format": style["wrong"]}
            )
        for row in range(FIRST_ROW, LAST_ROW + 1):
            marks = f"B{row}:{letter(len(self.questions))}{row}"
            self.formulas("Marks", row, total, (f'IF(COUNT({marks})=0,"",SUM({marks}))', "about"))

    def _notices(self) -> str:
        beyond = at.typed_in(PUPILS + 1, f"Working!{at.LABEL_COLUMN}")
        has_another_sheet = f'AND({at.OTHER_SHEET}="",IFERROR(_xlfn.SHEETS(),0)>{len(SHEETS)})'
        notices = {
            f"ISERROR(Working!{at.LABEL_COLUMN})": "No sheet of marks has that name.",
            f"COUNTIF({self.working.every_share},{WRONG})>0": "Mend the red marks, which are left out.",
            f'{beyond}<>""': f"Only {PUPILS} rows are counted. Put the rest on a copy of the sheet.",
            has_another_sheet: "This is for your first sheet of marks. To see another, type its name above.",
        }
        return "&".join(f'IF({when},"{words} ","")' for when, words in notices.items())

    def whole_class(self, lab: str) -> None:
        """The skills, weakest first."""
        sheet, style = self.sheets["Class"], self.style
        sheet.write("A1", "The class's skills, weakest first", style["title"])
        sheet.write_column("A2", ("Lab address:", "Other sheet:"), style["head"])
        sheet.write_string("B2", lab, style["name"])
        sheet.write_blank("B3", None, style["name"])
        sheet.write("C2", "Type where your pupils open the Dice lab, and the links follow.")
        sheet.write(
            "C3",
            "For a second class, copy the Marks sheet. Type the copy's name to see it here and on Pupils.",
        )
        self.formulas("Class", 4, 0, (self._notices(), "notice"))
        advice = ("Re-teach sheet", "Its side", "In the Dice lab, choose")
        sheet.write_row(
            "A5", ("Question", SKILL, *advice, "Class score", "Pupils under half marks"), style["head"]
        )
        sheet.set_row(4, 32)
        for n, width in enumerate((13, 42, 10, 8, 62, 10, 14)):
            sheet.set_column(n, n, width)
        places = self.working.about(at.PLACE)
        for place, row in enumerate(range(6, 6 + len(self.questions)), 1):
            question = f"A{row}"
            under_half = f'COUNTIF(INDEX({self.working.every_share},0,{question}),"<"&{CAN_DO})'
            self.formulas(
                "Class",
                row,
                0,
                (f'IFERROR(MATCH(SMALL({places},{place}),{places},0),"")', "number"),
                *self.advice(question, self.a_level_below(question)),
                (f'IF({question}="","",{self.about(at.CLASS_SCORE, question)})', "share"),
                (f'IF({question}="","",{under_half})', "number"),
            )

    def pupils(self) -> None:
        """Each pupil's score and next two steps."""
        sheet, outs = self.sheets["Pupils"], self.working.about(at.OUT_OF)
        sheet.write("A1", "What each pupil should work on", self.style["title"])
        steps = (
            heading
            for name in ("Start with", "Then")
            for heading in ("Question", name, "Re-teach sheet", "Its side", "In the Dice lab, choose")
        )
        sheet.write_row("A2", (NAME, "Score", *steps), self.style["head"])
        sheet.set_row(1, 32)
        sheet.freeze_panes(2, 1)
        for n, width in enumerate((24, 18, *(9, 40, 9, 8, 62) * STEPS)):
            sheet.set_column(n, n, width)
        for row, source in enumerate(at.ROWS, 3):
            shares, ranks = (
                self.working.across(block, source) for block in (self.working.shares, self.working.ranks)
            )
            name, kind = (f"Working!{column}{source}" for column in (at.NAME, at.KIND))
            score = (
                f'IF(COUNTIF({shares},{WRONG})>0,"Mend the red mark",SUMPRODUCT({shares},{outs})/SUM({outs}))'
            )
            cells = [(name, ""), (f"IF({kind}={at.SAT},{score},{kind})", "share")]
            for place, column in enumerate("CH", 1):
                question = f"{column}{row}"
                found = f'IF(ISNUMBER(B{row}),IFERROR(MATCH(SMALL({ranks},{place}),{ranks},0),""),"")'
                was_a_slip = f"INDEX({shares},{question})>{CAN_DO}"
                level = (
                    f"IF({was_a_slip},{self.about(at.TESTED_AT, question)},{self.a_level_below(question)})"
                )
                level = f"IF(ROUND(B{row},9)<{FROM_THE_START},1,{level})"
                cells += [(found, "number"), *self.advice(question, level)]
            self.formulas("Pupils", row, 0, *cells)


def marks_file(test: RouteTest) -> str:
    """The name of a test's workbook."""
    return f"{test.file}-marks.xlsx"


def marks_workbook(test: RouteTest, lab: str) -> bytes:
    """The workbook for any version of a route's test. Its links go to the Dice lab at some address."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that it is the same file every time
        made = MarksWorkbook(book, questions_of(test, "A"))
        made.marks(f"Test marks: {test.title.lower()}")
        made.whole_class(lab)
        made.pupils()
        made.working.write(made.sheets["Working"])
    return file.getvalue()
