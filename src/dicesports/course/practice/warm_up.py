"""The five-minute starter, which mixes the skills of earlier lessons."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from typing import Any

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.figures import Scale
from ...printing.on_screen import figures_of
from ...questions.multiple_choice import MultipleChoice
from ...text.checks import Refusal
from ..lesson import CourseLesson
from ..paper.numbering import key_blocks, numbered
from ..routes import CourseRoute
from ..skills.kinds import says_any
from ..skills.picker import Picker
from ..skills.skill import EDITION, MOST_TRIES, SkillQuestion, next_question
from ..words import TERMS
from .layout import to_practise
from .sets import skills_of

QUESTIONS = 4
LONGEST = 175  # letters, so that the back of the room can read all four
LONGEST_OPTIONS = 45
COPIES_ON_A_PAGE = 2


def _has_a_figure(asked: SkillQuestion) -> bool:
    return bool(figures_of(asked.question))


def _fits(asked: SkillQuestion, before: Sequence[SkillQuestion], untaught: Sequence[str]) -> bool:
    """Whether it is quick to read, in words that the class knows. The board has room for one figure."""
    question = asked.question
    is_a_long_choice = (
        isinstance(question, MultipleChoice) and len("".join(question.options)) > LONGEST_OPTIONS
    )
    return (
        len(question.text) <= LONGEST
        and not is_a_long_choice
        and not says_any(question, untaught)
        and not any(isinstance(block, Scale) for block in (*question.room, question.figure))
        and not (_has_a_figure(asked) and any(map(_has_a_figure, before)))
        and all((one.skill, one.kind) != (asked.skill, asked.kind) for one in before)
    )


def warm_up(lesson: CourseLesson[Any], route: CourseRoute, number: int) -> list[SkillQuestion]:
    """Questions from the last lesson and from others before it. One with a figure comes last."""
    if not (earlier := route.before(lesson)):
        raise Refusal(f"Lesson {lesson.number} comes first, so it has no starter. Choose a later lesson.")
    pick = Picker(f"starter {lesson.slug} {number}", 1)
    by_lesson = [pick.some(skills_of(one), 9) for one in (earlier[-1], *pick.some(earlier[:-1], 9))]
    untaught = sorted(TERMS - {word for one in earlier for word in one.words})
    questions: list[SkillQuestion] = []
    for skill in islice(cycle(filter(None, chain(*zip_longest(*by_lesson)))), MOST_TRIES):
        pick.level = pick.one(route.starter_levels)
        if _fits(asked := next_question(skill, pick, questions, pick.number(0, 59)), questions, untaught):
            questions.append(asked)
        if len(questions) == QUESTIONS:
            break
    return sorted(questions, key=_has_a_figure)


def warm_up_page(lesson: CourseLesson[Any], route: CourseRoute, number: int, key: bool) -> Document:
    """Copies to cut apart, or the key."""
    questions = [to_practise(one.question, dense=True) for one in warm_up(lesson, route, number)]
    title, about = f"Starter for lesson {lesson.label}", f"Set {number} · {route.name} route · {EDITION}"
    if key:
        return Document(f"{title}: key", [key_blocks([questions])], about, about, size=10)
    with_room = [replace(one, room=one.room or [b.Lines(1)]) for one in questions]
    slip = [b.Text(f"Set {number}. Name {'_' * 24}", f"{title}."), *numbered([with_room])[0]]
    return Document(title, [[b.CutOuts([slip] * COPIES_ON_A_PAGE, 1, 26)]], about=about, size=11.5)
