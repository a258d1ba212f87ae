"""A test's marks workbook. Its formulas say who needs what, with no kit to hand."""

import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name as letter

from ..practice.pages import reteach_number
from ..routes import CourseRoute
from ..skills.skill import LEVELS, SkillQuestion
from .assessment import questions_of

SKILL, LEVEL, OUT_OF, NAME = "Skill", "Level", "Out of", "Name"  # which start the rows above the marks
ABSENT = ("abs", "absent")
FIRST_ROW, PUPILS = 7, 120
LAST_ROW = FIRST_ROW + PUPILS - 1
LAB_ADDRESS = "Class!$B$2"
STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 14, "font_color": "#14528c"},
    "head": {"bold": True, "bg_color": "#e7f1fa", "border": 1, "text_wrap": True, "valign": "vcenter"},
    "about": {"bg_color": "#e7f1fa", "border": 1, "text_wrap": True, "align": "center", "valign": "vcenter"},
    "name": {"border": 1, "num_format": "@"},
    "mark": {"border": 1, "align": "center"},
    "share": {"num_format": "0%", "align": "center"},
    "number": {"align": "center"},
    "link": {"font_color": "#14528c", "underline": 1},
    "wrong": {"bg_color": "#ffc9c9", "font_color": "#8f2200", "bold": True},
}


def _away(typed: str) -> str:
    return "OR({})".format(",".join(f'{typed}="{word}"' for word in ("", *ABSENT)))


def _typed(row: int, column: str) -> str:
    """A cell of Marks, found in a way that still works after rows are sorted, moved or deleted."""
    return f"INDEX(Marks!$A${FIRST_ROW - 1}:$AZ$999,{row - FIRST_ROW + 2},{column})"


class MarksWorkbook:
    """Four sheets. On Working, a pupil's row and a question's column are the same as on Marks."""

    def __init__(self, book: Any, title: str, questions: Sequence[SkillQuestion]) -> None:
        self.title, self.questions, self.last = title, questions, letter(len(questions))
        self.style = {name: book.add_format(style) for name, style in STYLES.items()}
        self.sheets = {name: book.add_worksheet(name) for name in ("Marks", "Class", "Pupils", "Working")}
        for sheet in self.sheets.values():
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)

    def formulas(self, sheet: str, row: int, column: int, *cells: tuple[str, str]) -> None:
        """Some formulas along a row, each with its style."""
        for n, (formula, style) in enumerate(cells, column):
            self.sheets[sheet].write_formula(row - 1, n, f"={formula}", self.style.get(style), "")

    def about(self, row: int, question: str) -> str:
        """A formula for what one of Working's top rows says about the question in some place."""
        return f"INDEX(Working!$B${row}:${self.last}${row},{question})"

    def advice(self, question: str) -> list[tuple[str, str]]:
        """Formulas for a question's skill, its re-teach sheet and its link."""
        link = f'{LAB_ADDRESS}&"#"&{self.about(3, question)}'
        cells = (
            (self.about(1, question), ""),
            (self.about(2, question), "number"),
            (f"HYPERLINK({link},{link})", "link"),
        )
        return [(f'IF({question}="","",{formula})', style) for formula, style in cells]

    def marks(self) -> None:
        """The sheet to type in."""
        sheet, style, total = self.sheets["Marks"], self.style, len(self.questions) + 1
        sheet.write("A1", self.title, style["title"])
        sheet.write("A2", "Type each name and its marks. Type 0 for no marks, since a blank is an absence.")
        sheet.write_column("A3", (SKILL, LEVEL, OUT_OF, NAME), style["head"])
        sheet.write(FIRST_ROW - 2, total, "Total", style["head"])
        sheet.write_column(FIRST_ROW - 1, 0, [""] * PUPILS, style["name"])
        sheet.set_column(0, 0, 24)
        sheet.set_column(1, total, 11)
        sheet.set_row(2, 78)
        sheet.freeze_panes(FIRST_ROW - 1, 1)
        for n, one in enumerate(self.questions, 1):
            most, cells = len(one.question.marks), (FIRST_ROW - 1, n, LAST_ROW - 1, n)
            sheet.write_column(2, n, (one.skill.title, LEVELS[one.level], most, f"Q{n}"), style["about"])
            sheet.write_column(FIRST_ROW - 1, n, [""] * PUPILS, style["mark"])
            allowed = {"validate": "decimal", "criteria": "between", "minimum": 0, "maximum": most}
            sheet.data_validation(
                *cells, allowed | {"error_message": f"Type 0 to {most}, or leave it blank."}
            )
            top = f"{letter(n)}{FIRST_ROW}"
            blank = _away(f"TRIM({top})")
            is_wrong = f"=IF({blank},FALSE,IFERROR(ABS(VALUE({top})/{letter(n)}$5-0.5)>0.5,TRUE))"
            sheet.conditional_format(
                *cells, {"type": "formula", "criteria": is_wrong, "format": style["wrong"]}
            )
        for row in range(FIRST_ROW, LAST_ROW + 1):
            marks = f"B{row}:{self.last}{row}"
            self.formulas("Marks", row, total, (f'IF(COUNT({marks})=0,"",SUM({marks}))', "about"))

    def working(self) -> None:
        """Each mark as a share, and again with ties broken: more marks first, then the earlier question."""
        sheet, count = self.sheets["Working"], len(self.questions)
        sheet.write_column("A1", (SKILL, "Re-teach sheet", "Link", OUT_OF, "Class score", "Its place"))
        for n, one in enumerate(self.questions, 1):
            column = letter(n)
            shares, found = f"{column}{FIRST_ROW}:{column}{LAST_ROW}", f"MATCH({column}$1,Marks!$3:$3,0)"
            sheet.write_column(0, n, (one.skill.title, reteach_number(one.skill), one.skill.name))
            self.formulas("Working", 4, n, (f"IFERROR(INDEX(Marks!$5:$5,{found}),0)", ""))
            self.formulas("Working", 5, n, (f'IF(COUNT({shares})=0,"",AVERAGE({shares}))', ""))
            self.formulas("Working", 6, n, (f'IF({column}5="","",{column}5+{n}/10^8)', ""))
            for row in range(FIRST_ROW, LAST_ROW + 1):
                typed, here = f'IFERROR(TRIM({_typed(row, found)}),"")', f"{column}{row}"
                share = f"VALUE({typed})/{column}$4"
                checked = f'IFERROR(IF(ABS({share}-0.5)<=0.5,{share},"wrong"),"wrong")'
                self.formulas("Working", row, n, (f'IF({_away(typed)},"",{checked})', ""))
                ranked = f'IF(ISNUMBER({here}),IF({here}<1,{here}-{column}$4/10^4+{n}/10^8,""),"")'
                self.formulas("Working", row, count + 1 + n, (ranked, ""))

    def whole_class(self) -> None:
        """The skills, weakest first."""
        sheet, style = self.sheets["Class"], self.style
        sheet.write("A1", "The class's skills, weakest first", style["title"])
        sheet.write("A2", "Lab address:", style["head"])
        sheet.write("B2", "dice-lab.html", style["name"])
        sheet.write("C2", "Type where your pupils open the Dice lab, and the links follow.")
        head = (
            "Question",
            SKILL,
            "Re-teach sheet",
            "Link to the Dice lab",
            "Class score",
            "Pupils under half marks",
        )
        sheet.write_row("A4", head, style["head"])
        sheet.set_row(3, 32)
        for n, width in enumerate((13, 42, 10, 36, 10, 14)):
            sheet.set_column(n, n, width)
        places, shares = f"Working!$B$6:${self.last}$6", f"Working!$B${FIRST_ROW}:${self.last}${LAST_ROW}"
        red = f'IF(COUNTIF({shares},"wrong")>0,"Mend the red marks, which are left out. ","")'
        beyond = f"COUNTA({_typed(LAST_ROW + 1, '0')})>0"
        full = f'IF({beyond},"Only {PUPILS} pupils are counted. Use another copy for the rest.","")'
        self.formulas("Class", 3, 0, (f"{red}&{full}", ""))
        for row in range(5, 5 + len(self.questions)):
            self.formulas(
                "Class",
                row,
                0,
                (f'IFERROR(MATCH(SMALL({places},{row - 4}),{places},0),"")', "number"),
                *self.advice(f"A{row}"),
                (f'IF(A{row}="","",{self.about(5, f"A{row}")})', "share"),
                (f'IF(A{row}="","",COUNTIF(INDEX({shares},0,A{row}),"<"&1/2))', "number"),
            )

    def pupils(self) -> None:
        """Each pupil's score and two weakest skills."""
        sheet, count = self.sheets["Pupils"], len(self.questions)
        sheet.write("A1", "Each pupil's two weakest skills", self.style["title"])
        weak = [
            ("Question", name, "Re-teach sheet", "Link to the Dice lab")
            for name in ("Weakest skill", "Next weakest")
        ]
        sheet.write_row("A2", (NAME, "Score", *weak[0], *weak[1]), self.style["head"])
        sheet.set_row(1, 32)
        sheet.freeze_panes(2, 1)
        for n, width in enumerate((24, 18, *(9, 40, 9, 34) * 2)):
            sheet.set_column(n, n, width)
        for row, source in enumerate(range(FIRST_ROW, LAST_ROW + 1), 3):
            shares, outs = f"Working!B{source}:{self.last}{source}", f"Working!$B$4:${self.last}$4"
            ranked = f"Working!{letter(count + 2)}{source}:{letter(2 * count + 1)}{source}"
            score = f'SUMPRODUCT({shares},{outs})/SUMIF({shares},">=0",{outs})'
            sat = f'IF(COUNT({shares})>0,{score},IF(A{row}="","","Absent"))'
            cells = [
                (f'{_typed(source, "1")}&""', ""),
                (f'IF(COUNTIF({shares},"wrong")>0,"Mend the red mark",{sat})', "share"),
            ]
            for place, column in enumerate("CG", 1):
                weakest = f'IF(ISNUMBER(B{row}),IFERROR(MATCH(SMALL({ranked},{place}),{ranked},0),""),"")'
                cells += [(weakest, "number"), *self.advice(f"{column}{row}")]
            self.formulas("Pupils", row, 0, *cells)


def marks_file(route: CourseRoute) -> str:
    """The name of a route's workbook."""
    return f"test-{route.name.lower()}-marks.xlsx"


def marks_workbook(route: CourseRoute) -> bytes:
    """The workbook for any version of a route's test."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that it is the same file every time
        made = MarksWorkbook(
            book, f"Marks for the {route.name.lower()} route's test", questions_of(route, "A")
        )
        for write in (made.marks, made.whole_class, made.pupils, made.working):
            write()
    return file.getvalue()
