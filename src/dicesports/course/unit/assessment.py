"""The unit's test, in two versions, and its mark scheme. Each lesson writes its own questions."""

from typing import Any

from ...printing import blocks as b
from ...printing.blocks import Block, Document
from ...questions.question import Question
from ...text.wording import listed
from ..lesson import CourseLesson
from ..paper.numbering import KEY_NOTE, answered, numbered, pupil_document
from ..paper.parts import Side
from .routes import ROUTES

VERSIONS = "AB"
MINUTES_A_MARK = 1.25
MOST_ON_A_SIDE = 5


def parts(version: int) -> list[list[tuple[CourseLesson[Any], Question]]]:
    """The questions that each route adds to the route before it."""
    younger = [[], *(route.lessons for route in ROUTES)]
    return [
        [
            (lesson, question)
            for lesson in route.lessons
            if lesson not in before
            for question in lesson.test(version)
        ]
        for route, before in zip(ROUTES, younger, strict=False)
    ]


def _marks(part: list[tuple[CourseLesson[Any], Question]]) -> int:
    return sum(len(question.marks) for _, question in part)


def test_paper(version: int) -> Document:
    """One version. Each part starts a new side, so a younger class needs only the first pages."""
    sides: list[Side] = []
    for number, part in enumerate(parts(version), 1):
        questions = [question for _, question in part]
        sides.append([f"Part {number}: {_marks(part)} marks", *questions[:MOST_ON_A_SIDE]])
        sides += [
            questions[n : n + MOST_ON_A_SIDE] for n in range(MOST_ON_A_SIDE, len(questions), MOST_ON_A_SIDE)
        ]
    words = "Show your working. You may use a calculator."
    name = VERSIONS[version]
    return pupil_document(
        f"Probability test {name}", words, sides, "scale", about=f"Test {name}", marked=True
    )


def _scheme(version: int) -> list[Block]:
    questions = [pair for part in parts(version) for pair in part]
    go_back = {
        one.id: b.text(f"lesson {lesson.number}, {lesson.title}", "Go back to:") for lesson, one in questions
    }
    (blocks,) = numbered([[one for _, one in questions]], lambda n, one: answered(n, one, go_back[one.id]))
    return [b.heading(f"Test {VERSIONS[version]}"), *blocks]


def mark_scheme() -> Document:
    """Both versions' answers, with each mark and the lesson to go back to."""
    marks = list(map(_marks, parts(0)))
    rows = [
        (route.name, listed(range(1, n + 1)), sum(marks[:n]), 5 * round(sum(marks[:n]) * MINUTES_A_MARK / 5))
        for n, route in enumerate(ROUTES, 1)
    ]
    about = [
        b.text(
            "The two versions ask the same things with different numbers. Give them to pupils who sit side by"
            " side, or keep B for a second try."
        ),
        b.record(("Route", "Parts", "Marks", "Minutes"), rows),
        b.text(
            "M1 is for a right method, even with a slip in the arithmetic. A1 is for the right answer, and B1"
            " for an answer that needs no method. A right answer with no working earns every mark, unless the"
            " question asks why, or asks for a grid or a tree to be filled in. If a pupil uses their own"
            " wrong figure correctly later on, give the later marks."
        ),
        b.plain(KEY_NOTE),
    ]
    return Document("Test mark scheme", [[*about, *_scheme(0)], _scheme(1)], size=10, runs_on=True)
