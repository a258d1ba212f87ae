"""Each route's test, in any number of equal versions, and its mark scheme."""

import re
from functools import cache

from ...printing import blocks as b
from ...printing.document import Document
from ...text.checks import Refusal
from ..paper.numbering import KEY_NOTE, answered, numbered, pupil_document
from ..practice.layout import in_sides, sides_for
from ..practice.small_steps import reteach_number
from ..routes import CourseRoute
from ..skills import SKILLS
from ..skills.picker import Picker
from ..skills.skill import SkillQuestion, next_question

READY_MADE = "AB"
MINUTES_A_MARK = 1.2
HOW_TO_MARK = (
    "M1 is for writing that sum or an equal method, even if it is then worked out wrongly. A1 is for the"
    " right answer, and B1 for something that is right and needs no method. A right answer earns the M marks"
    " without their working, unless the question says “show”. If a pupil goes on correctly from their own"
    " wrong figure, give the later M marks."
)


def version_named(typed: str) -> str:
    """A version's name, which is a letter or a number."""
    if not re.fullmatch(r"[A-Za-z]{1,2}|[1-9]\d{0,3}", typed.strip()):
        raise Refusal(f"Name a version with a letter or a number, such as C or 3, not “{typed[:20]}”.")
    return typed.strip().upper()


@cache
def questions_of(route: CourseRoute, version: str) -> list[SkillQuestion]:
    """One version. Each question is of the same kind as version A's, and has a different answer."""
    questions: list[SkillQuestion] = []
    for n, (name, level) in enumerate(part.split(":") for part in route.tested.split()):
        pick = Picker(f"test {route.name} {version} {n}", int(level), for_test=True)
        unlike = [] if version == "A" else [questions_of(route, "A")[n]]
        questions.append(next_question(SKILLS[name], pick, questions, unlike))
    return questions


def marks_and_minutes(route: CourseRoute) -> str:
    """How long its test is."""
    marks = sum(len(one.question.marks) for one in questions_of(route, "A"))
    return f"{marks} marks, {5 * round(marks * MINUTES_A_MARK / 5)} minutes"


def test_paper(route: CourseRoute, version: str) -> Document:
    """One version, for pupils."""
    questions = [one.question for one in questions_of(route, version)]
    sides = in_sides(questions, sides_for([one.question for one in questions_of(route, "A")]))
    words = f"Show your working. You may use a calculator. {marks_and_minutes(route)}."
    about = f"{route.name} route · Test {version}"
    return pupil_document(f"Probability test {version}", words, sides, "scale", about, marked=True)


def mark_scheme(route: CourseRoute, version: str) -> Document:
    """Its answers, with each mark and the sheet to go back to."""
    questions = questions_of(route, version)
    skills = {
        one.question.id: b.Text(f"{one.skill.title} (re-teach sheet {reteach_number(one.skill)})", "Skill:")
        for one in questions
    }
    (blocks,) = numbered(
        [[one.question for one in questions]], lambda n, one: answered(n, one, skills[one.id])
    )
    return Document(
        f"Mark scheme: {route.name.lower()} route, test {version}",
        [[b.Text(HOW_TO_MARK), b.Plain(KEY_NOTE), *blocks]],
        f"{marks_and_minutes(route)}. Every version has the same skills and marks, and one marks workbook.",
        size=10,
        runs_on=True,
    )
