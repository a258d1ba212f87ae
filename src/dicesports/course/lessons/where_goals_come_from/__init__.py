"""Lesson 9, Where do goals come from?: conditional probability, both ways round."""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import POLL, Breakaways, questions, why_not_on_paper
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=9,
    slug="where-do-goals-come-from",
    title="Where do goals come from?",
    ages=13,
    question="Do half of goals come from breakaways?",
    picture="breakaway",
    words=("two-way table", "Venn diagram", "conditional probability"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Breakaways,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    sheet=sheet,
    plan=PLAN,
    skills=("conditional", "two-way-tables", "venn-diagrams", "independent", "without-replacement"),
)
