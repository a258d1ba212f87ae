"""Each route's workbook and the teacher's guide, bound from the same pages as the single PDFs."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.games import GAME_PAGES
from ...questions.question import Block
from ...text.wording import listed
from ..pages.lesson_pages import practice_sides
from ..pages.plan_page import TICKETS_TO_A_PAGE
from ..routes import ROUTES, CourseRoute
from ..words import SPORTS_WORDS
from .assessment import marks_and_minutes, test_paper
from .curriculum_grid import curriculum_grid
from .glossary import in_order, word_table

ONE_FOR_EACH_PAIR = ("hockey-scoresheet", "blank-rush-chart")
DAYS_A_WEEK = 5
THE_BOARD = (
    "With nothing installed, open dice-lab.html and choose a lesson. With the kit, double-click “Start on"
    " Windows” or “Start on a Mac” in its folder, and press “Show on the board”.",
    "“Next”, a clicker or the arrow keys move through the lesson and uncover each answer. “Notes” says what"
    " to do in each scene. “Teacher” opens a drawer with the class and every step.",
    "There is a tile for each pair. Type or tap its numbers on the yellow one, spaced apart, and press Enter."
    " Enter alone skips a pair. To mend a slip, tap its tile and type it again.",
    "With the kit, pupils who have devices can send their own results: press “Let pupils join”. “Print”, in"
    " the drawer, makes any page for your class's size or in large print.",
)


def workbook(route: CourseRoute, sheets: Sequence[Document], large: bool = False) -> Document:
    """A leaf of contents and words, and then each period's sheet on a leaf of its own."""
    words = {word for lesson in route.lessons for word in lesson.words}
    front = [
        b.Heading("What is inside"),
        b.Contents(),
        b.Heading("Words from the games"),
        word_table(SPORTS_WORDS),
    ]
    return Document(
        "Dice Sports workbook",
        [front, [b.Heading("Key words"), word_table(in_order(words))]],
        "Roll it, chart it and work it out.",
        f"{route.name} route",
        blanks=[("Name", 11), ("Class", 11)],
        size=12,
        spread=1,
        picture=b.picture("rush"),
        large=large,
        turns_whole=False,
        chapters=[replace(sheet, on_a_front=not large) for sheet in sheets],
    )


def _calendar(route: CourseRoute) -> Block:
    """A period a day, then the test and its follow-up."""
    days = [(f"{lesson.label}. {lesson.title}", listed(lesson.words)) for lesson in route.lessons]
    days += [
        (
            "Test",
            " ".join(f"Test A or B, {one.title.lower()}: {marks_and_minutes(one)}." for one in route.tests),
        ),
        ("Follow-up", "Type the marks into the marks workbook. It says who needs which re-teach sheet."),
    ]
    rows = [(n // DAYS_A_WEEK + 1, n % DAYS_A_WEEK + 1, *day) for n, day in enumerate(days)]
    check = ("", "", "Before we start", "Give the ten-minute check a few days earlier.")
    if route.groundwork:
        first = listed((lesson.label for lesson in route.groundwork), "or")
        check = (
            "",
            "",
            "Before we start",
            f"Give the older route's check. It says whether to teach {first} first.",
        )
    head = ("Week", "Day", "Lesson", "Key words, or what to do")
    return b.table(head, [check, *rows], (0, 0, 0, 1), left=(2, 3))


def to_copy(route: CourseRoute, pupils: int) -> list[tuple[str, int, int]]:
    """All that a class needs: each thing, its sides, and how many copies."""
    periods = len(route.lessons)
    for_pairs = [name for lesson in route.lessons for name in lesson.game_pages if name in ONE_FOR_EACH_PAIR]
    return [
        (f"The {route.name.lower()} route's workbook", 2 + 2 * periods, pupils),
        ("The check, “Before we start”", 2 if route.groundwork else 1, pupils),
        (
            "Each lesson's practice sheet, one between two",
            sum(map(practice_sides, route.lessons)),
            pupils // 2,
        ),
        ("Each lesson's exit tickets, to cut up", periods, ceil(pupils / TICKETS_TO_A_PAGE)),
        ("Each lesson's hints and challenges, to cut up", periods, 1),
        *((GAME_PAGES[name].words, 1, pupils // 2) for name in for_pairs),
        ("The test", len(test_paper(route.test(), "A").sides), pupils),
        ("A follow-up sheet or a re-teach sheet", 2, pupils),
    ]


def _route_page(route: CourseRoute, pupils: int) -> list[Block]:
    copies = [(what, sides, many, sides * many) for what, sides, many in to_copy(route, pupils)]
    total = ("All of it", "", "", f"{sum(row[-1] for row in copies):,}")
    extras = listed(f"{lesson.label} ({lesson.title})" for lesson in route.extras)
    return [
        b.Heading(f"{route.name} route: {route.suits}"),
        _calendar(route),
        *([b.Text(f"Lessons {extras}. Copy their own sheets.", "With time to spare:")] if extras else []),
        b.Heading(f"What to copy for {pupils} pupils"),
        b.table(("What", "Sides", "Copies", "In all"), [*copies, total], (1, 0, 0, 0), left=[0]),
        b.Text(
            "Pupils do not write on the practice sheets if they share them, so keep those for the next class."
            " Starters are on the screen, and need no copies. Copy support sheets, support tickets and the"
            " investigation only for those who need them."
        ),
    ]


def guide(pupils: int) -> Document:
    """How to use the unit, a page for each route, and the curriculum grid."""
    how = (
        "Choose a route. Its page has a calendar, and says what to copy. Give the check “Before we start”.",
        "Each lesson has one file with all its pages. Read its plan, which is timed for 40, 50 or 60"
        " minutes.",
        (
            "Teach it: the class votes, plays, pools its results, works out the theory, votes again and"
            " practises. Every plan also says how to do this with no computer."
        ),
        (
            "Give a support sheet and ticket to anyone who needs less reading. They have the same question"
            " numbers, and “Sheet S” in the footer. Give the route's investigation to those who want more."
        ),
    )
    cover = [
        b.Heading("How to use the unit"),
        b.Steps(how),
        b.Heading("Using the board"),
        b.Bullets(THE_BOARD),
        b.Heading("Contents"),
        b.Contents(),
    ]
    return Document(
        "Dice Sports teacher's guide",
        [cover],
        "A unit on probability, for ages 9 to 16.",
        size=10.5,
        spread=1,
        picture=b.picture("two dice"),
        chapters=[
            Document("Routes", [_route_page(route, pupils) for route in ROUTES], size=11, spread=1),
            curriculum_grid(),
        ],
    )
