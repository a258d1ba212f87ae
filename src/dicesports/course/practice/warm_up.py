"""The five-minute starter, which mixes the skills of earlier lessons."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, zip_longest
from typing import Any

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.figures import Scale
from ...text.checks import Refusal
from ..lesson import CourseLesson
from ..paper.numbering import key_blocks, numbered
from ..routes import CourseRoute
from ..skills.picker import Picker
from ..skills.skill import EDITION, SkillQuestion, next_question
from .layout import to_practise
from .sets import skills_of

QUESTIONS = 4
LONGEST = 175  # letters, so that the back of the room can read all four
COPIES_ON_A_PAGE = 2


def _fits(asked: SkillQuestion, before: Sequence[SkillQuestion]) -> bool:
    """Whether it is quick to read, and the board has room for it. That has room for one figure."""
    question = asked.question
    return (
        len(question.text) <= LONGEST
        and not any(isinstance(block, Scale) for block in question.room)
        and not (question.figure and any(one.question.figure for one in before))
        and all((one.skill, one.kind) != (asked.skill, asked.kind) for one in before)
    )


def warm_up(lesson: CourseLesson[Any], route: CourseRoute, number: int) -> list[SkillQuestion]:
    """Questions for the start of a lesson, from the last lesson and from others before it."""
    if not (earlier := route.before(lesson)):
        raise Refusal(f"Lesson {lesson.number} comes first, so it has no starter. Choose a later lesson.")
    pick = Picker(f"starter {lesson.slug} {number}", 1)
    by_lesson = [pick.some(skills_of(one), 9) for one in (earlier[-1], *pick.some(earlier[:-1], 9))]
    questions: list[SkillQuestion] = []
    for skill in cycle(filter(None, (skill for turn in zip_longest(*by_lesson) for skill in turn))):
        pick.level = pick.one(route.starter_levels)
        if _fits(asked := next_question(skill, pick, questions, pick.number(0, 59)), questions):
            questions.append(asked)
        if len(questions) == QUESTIONS:
            break
    return questions


def warm_up_page(lesson: CourseLesson[Any], route: CourseRoute, number: int, key: bool) -> Document:
    """Copies to cut apart, or the key."""
    questions = [to_practise(one.question, dense=True) for one in warm_up(lesson, route, number)]
    title, about = f"Starter for lesson {lesson.label}", f"Set {number} · {route.name} route · {EDITION}"
    if key:
        return Document(f"{title}: key", [key_blocks([questions])], about, about, size=10)
    with_room = [replace(one, room=one.room or [b.Lines(1)]) for one in questions]
    slip = [b.Text(f"Set {number}. Name {'_' * 24}", f"{title}."), *numbered([with_room])[0]]
    return Document(title, [[b.CutOuts([slip] * COPIES_ON_A_PAGE, 1, 26)]], about=about, size=11.5)
