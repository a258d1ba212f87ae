"""How far each route covers each curriculum, with the questions that show it."""

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.question import Block
from ..curriculum import CURRICULA, Statement
from ..lessons import PERIODS
from ..paper.numbering import numbers
from ..routes import ROUTES, CourseRoute


def coverage(statement: Statement, route: CourseRoute) -> str:
    """In a word or two."""
    met = [PERIODS[label] in (*route.groundwork, *route.lessons) for label, _ in statement.questions()]
    if not any(met):
        return "Not covered"
    return "Covered" if all(met) and not statement.gap else "Partly covered"


def curriculum_grid() -> Document:
    """A table for each curriculum. Its question numbers are those of the usual rules."""
    sheets = {label: lesson.sheet(lesson.rules, 1) for label, lesson in PERIODS.items()}
    number_of = {label: numbers(sheet.front, sheet.back) for label, sheet in sheets.items()}

    def where(statement: Statement) -> str:
        places: dict[str, list[str]] = {}
        for label, id in statement.questions():
            places.setdefault(label, []).append(f"Q{number_of[label][id]}")
        return " ".join(
            [*(f"Lesson {label} {', '.join(some)}." for label, some in places.items()), statement.gap]
        )

    blocks: list[Block] = [
        b.Text(
            "A route covers a statement only if its pupils do every question that is listed, on their own"
            " sheets. The extra lessons are not counted. The older route counts lessons 2 to 5, which its"
            " class has had or has shown that it knows. Each statement is in our own short words. The codes"
            " were matched from secondary copies, so check them against your own."
        )
    ]
    head = ("Code", "It asks pupils to", "Where they do it", *(route.name for route in ROUTES))
    for name, statements in sorted(CURRICULA.items()):
        rows = [
            (code, one.asks, where(one), *(coverage(one, route) for route in ROUTES))
            for code, one in statements.items()
        ]
        blocks += [b.Heading(name), b.table(head, rows, (0, 3, 3.4, 1, 1, 1), left=range(3), row_heads=True)]
    return Document("Curriculum grid", [blocks], size=9, runs_on=True)
