"""The printouts that every lesson has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from ...printing import blocks as b
from ...printing.document import Document
from ..lesson import CourseLesson, LessonPaper
from ..paper.numbering import KEY_NOTE, PUPILS_TYPE, key_blocks, numbered, pupil_document
from ..paper.parts import Side, supported
from ..practice.layout import in_sides, sides_for, to_practise, under_levels, worked_example
from ..practice.sets import as_numbered, lesson_practice
from ..skills.skill import EDITION
from ..words import key_words
from .plan_page import TICKETS_TO_A_PAGE, plan

SUPPORT_LABEL = "Sheet S"


def _sides(paper: LessonPaper) -> list[Side]:
    front, back, words = paper.sheet.front, paper.sheet.back, key_words(paper.lesson.words)
    return [[*front, words], back] if paper.sheet.words_on_front else [front, [words, *back]]


def _sheet(paper: LessonPaper, sides: Sequence[Side]) -> Document:
    lesson = paper.lesson
    return pupil_document(f"{lesson.label}. {lesson.title}", lesson.question, sides, lesson.picture)


def sheet(paper: LessonPaper) -> Document:
    """The pupil's sheet."""
    return _sheet(paper, _sides(paper))


def support(paper: LessonPaper) -> Document:
    """The same sheet with less to read and its first steps done. Only its footer says that it differs."""
    front, back = map(supported, _sides(paper))
    return replace(_sheet(paper, [front, back]), about=SUPPORT_LABEL)


def practice(paper: LessonPaper) -> Document:
    """The key words, a worked example, a half-worked one, and the questions.

    It takes as few leaves as it can, and has room for working only if they leave some.
    """
    lesson, (example, half, *_) = paper.lesson, lesson_practice(paper.lesson, paper.practice_set)
    asked = as_numbered(lesson, paper.practice_set)
    before, after = asked[: asked.index(half)], asked[asked.index(half) + 1 :]
    worked: Side = [worked_example(example.question), "Your turn", to_practise(half.question.supported())]
    tight, roomy = (
        [key_words(lesson.words), *under_levels(before, dense), *worked, *under_levels(after, dense)]
        for dense in (True, False)
    )
    sides = 2 * ceil(sides_for(tight) / 2)
    has_room = sides_for(roomy) <= sides
    words = lesson.title if has_room else f"{lesson.title.rstrip('?')}. Write your working in your book."
    chosen = roomy if has_room else tight
    front, rest = chosen[: 1 + len(worked)], chosen[1 + len(worked) :]
    items = in_sides(chosen, sides) if sides == 2 or before else [front, *in_sides(rest, sides - 1)]
    return pupil_document(f"Practice {lesson.label}", words, items, lesson.picture, EDITION)


def practice_sides(lesson: CourseLesson[Any]) -> int:
    """How many sides a period's usual practice sheet has."""
    return len(practice(lesson.paper(lesson.rules, 2)).sides)


def tickets(paper: LessonPaper) -> Document:
    """The exit ticket, several times over."""
    ticket = [
        b.Text(f"Name {'_' * 24}", f"Exit ticket {paper.lesson.label}.\N{EM SPACE}"),
        *numbered([paper.sheet.exit_ticket])[0],
    ]
    side = [b.CutOuts([ticket] * TICKETS_TO_A_PAGE, 1, 19)]
    return Document(f"Exit tickets: {paper.lesson.title}", [side], size=11.5)


def support_tickets(paper: LessonPaper) -> Document:
    """The same, with less to read and each answer begun."""
    begun = replace(paper.sheet, exit_ticket=[question.supported() for question in paper.sheet.exit_ticket])
    return replace(tickets(paper._replace(sheet=begun)), about=SUPPORT_LABEL)


def strips(paper: LessonPaper) -> Document:
    """Hints for those who are stuck, two of each, and challenges for those who have finished."""
    hints = [[b.Text(hint, f"Hint {n}.")] for n, hint in enumerate(paper.sheet.hints, 1) for _ in range(2)]
    (asked,) = numbered(
        [paper.sheet.challenges], lambda n, question: b.Text(question.text, f"Challenge {n}.")
    )
    challenges = [[words, b.Working(5)] for words in asked]
    side = [b.CutOuts(hints, 2, 4.5), b.CutOuts(challenges, 1, 8.5)]
    words = "Cut along the dashes. Hand them out one at a time."
    return Document(f"Hints and challenges: {paper.lesson.title}", [side], words, size=PUPILS_TYPE)


def key(paper: LessonPaper) -> Document:
    """The working and the usual wrong answers, for every question of the lesson."""
    given, practised = (
        paper.sheet,
        [to_practise(one.question) for one in as_numbered(paper.lesson, paper.practice_set)],
    )
    blocks = [
        b.Plain(
            "The support sheet and tickets have the same numbers, and sometimes ask only the first part."
            f" {KEY_NOTE}"
        ),
        *key_blocks([given.front, given.back]),
        *key_blocks([["Exit ticket", *given.exit_ticket]], "E"),
        *key_blocks([["Challenges", *given.challenges]], "C"),
        *key_blocks([["Practice sheet", *practised]], "P"),
    ]
    return Document(
        f"Lesson {paper.lesson.label} key: {paper.lesson.title}",
        [blocks],
        about=EDITION,
        size=10,
        runs_on=True,
    )


class LessonPage(NamedTuple):
    """One kind of printout that every lesson has."""

    words: str
    write: Callable[[LessonPaper], Document]


LESSON_PAGES = {
    "plan": LessonPage("Plan", plan),
    "sheet": LessonPage("Pupil sheet", sheet),
    "support": LessonPage("Support sheet", support),
    "tickets": LessonPage("Exit tickets", tickets),
    "support-tickets": LessonPage("Support tickets", support_tickets),
    "strips": LessonPage("Hints and challenges", strips),
    "practice": LessonPage("Practice", practice),
    "key": LessonPage("Key", key),
}
