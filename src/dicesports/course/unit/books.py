"""The pupil's workbook and the teacher's guide, bound from the same pages as the single PDFs."""

from collections.abc import Sequence
from dataclasses import replace

from ...printing import blocks as b
from ...printing.blocks import Block, Document
from ...text.wording import listed
from ..curriculum import CURRICULA, as_printed
from ..lesson import LessonPaper
from ..routes import ROUTES, CourseRoute
from ..words import WORDS
from .assessment import marks_and_minutes

CONTENTS: Block = {"kind": "contents"}
DAYS_A_WEEK = 5
THE_BOARD = (
    (
        "To open the kit, run “python start.py” in its folder, as its README explains. The start page opens"
        " in your browser."
    ),
    (
        "“Next”, a clicker or the arrow keys move through the lesson and uncover each answer. “Teacher” opens"
        " a drawer with the class, every step, and your own tools."
    ),
    (
        "The board has a tile for each pair. Type or tap the numbers for the lit one, spaced apart, and"
        " press Enter. Enter alone skips a pair. To mend a slip, tap its tile and type it again."
    ),
    (
        "If pupils have devices, press “Let pupils join” and they can send their own results. If you cannot"
        " install the kit, open dice-lab.html in a browser for a class chart, experiments and practice."
    ),
    (
        "“Print”, in the drawer, makes any page for your class's size or in large print. It also makes a"
        " starter from your class's results."
    ),
)


def _cover_pictures() -> Block:
    return b.columns(*([b.picture(name, 6.5)] for name in ("rush", "two dice", "football")))


def workbook(chapters: Sequence[Document], large: bool = False) -> Document:
    """A cover and the pupil's pages. Each sheet starts on the front of a leaf, so that it can come out."""
    cover = [*([] if large else [_cover_pictures()]), b.heading("What is inside"), CONTENTS]
    return Document(
        "Dice Sports workbook",
        [cover],
        "Roll it, chart it and work it out.",
        blanks=[("Name", 11), ("Class", 11)],
        size=13,
        large=large,
        chapters=[replace(chapter, on_a_front=not large) for chapter in chapters],
    )


def _calendar(route: CourseRoute) -> list[Block]:
    """A lesson a day, then a spare day, the test and its follow-up."""
    days = [
        (f"{lesson.number}. {lesson.title}", listed(lesson.words), f"Practice {lesson.number}")
        for lesson in route.lessons
    ]
    days += [
        (
            "Spare day",
            "Go over the exit tickets and practice. Use a lesson's Go further.",
            "Learn the glossary",
        ),
        ("Test", f"This route's test A or B: {marks_and_minutes(route)}.", ""),
        ("Follow-up", "Type the marks into the marks workbook. It says who needs which re-teach sheet.", ""),
    ]
    rows = [(n // DAYS_A_WEEK + 1, n % DAYS_A_WEEK + 1, *day) for n, day in enumerate(days)]
    check = ("", "", "Before we start", "Give the ten-minute check a few days earlier.", "")
    missed = [word for word in WORDS if not any(word in lesson.words for lesson in route.lessons)]
    head = ("Week", "Day", "Lesson", "Key words, or what to do", "Homework")
    return [
        b.heading(f"{route.name} route: {route.suits}"),
        b.table(head, [check, *rows], (0, 0, 0, 1, 0), left=(2, 3, 4)),
        *(
            [
                b.text(
                    f"{listed(missed)}. The glossary shows which lesson has each.",
                    "This route does not meet:",
                )
            ]
            if missed
            else []
        ),
    ]


def _curriculum_grid(papers: Sequence[LessonPaper]) -> Document:
    blocks = [
        b.text(
            "Each statement is in our own short words. The codes were matched from secondary copies, so check"
            " them against your own. A route covers a statement only if it has one of the lessons listed."
        )
    ]
    for name, statements in CURRICULA.items():
        rows = []
        for code, (asks, gap) in statements.items():
            lessons = [str(paper.lesson.number) for paper in papers if code in paper.plan.codes.split()]
            cover = "Not covered" if not lessons else f"Partly covered. {gap}" if gap else "Covered"
            rows.append((as_printed(code), asks, ", ".join(lessons), cover))
        head = ("Code", "It asks pupils to", "Lessons", "How far")
        blocks += [b.heading(name), b.table(head, rows, (0, 2.6, 0.8, 2.2), left=range(4), row_heads=True)]
    return Document("Curriculum grid", [blocks], size=10, runs_on=True)


def guide(papers: Sequence[LessonPaper], chapters: Sequence[Document]) -> Document:
    """How to use the unit, its calendars and its curriculum grid; then the teacher's other pages."""
    how = (
        "Choose a route from the calendars, and give the check “Before we start”.",
        (
            "Copy the workbook for each pupil, or copy each lesson's sheet and practice as you go. Print"
            " double-sided."
        ),
        (
            "For each lesson, read its plan, and cut up its exit tickets. They are apart from the workbook so"
            " that you can collect them."
        ),
        (
            "Teach it: the class votes, plays, pools its results, works out the theory and votes again. Every"
            " plan also says how to do this with no computer."
        ),
        (
            "Give a support sheet to anyone who needs less reading. It has the same question numbers, and"
            " “Sheet S” in its footer."
        ),
    )
    cover = [
        b.heading("How to use the unit"),
        b.listing("steps", how),
        b.heading("Using the board"),
        b.listing("bullets", THE_BOARD),
        b.heading("Contents"),
        CONTENTS,
    ]
    calendars = [block for route in ROUTES for block in _calendar(route)]
    return Document(
        "Dice Sports teacher's guide",
        [cover],
        f"A unit on probability, in up to {len(papers)} lessons of 50 minutes.",
        size=10.5,
        spread=1,
        picture=b.picture("two dice"),
        chapters=[
            Document("Calendars", [calendars], size=10, runs_on=True),
            _curriculum_grid(papers),
            *chapters,
        ],
    )
