"""Lesson 9, Where do goals come from? Its first period has a two-way table and a Venn diagram."""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import POLL, Breakaways, questions, why_not_on_paper
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=9,
    period="a",
    slug="where-do-goals-come-from",
    title="Where do goals come from?",
    ages=12,
    question="Do half of goals come from breakaways?",
    picture="breakaway",
    words=("two-way table", "Venn diagram"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Breakaways,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    sheet=sheet,
    plan=PLAN,
    skills=("two-way-tables", "venn-diagrams"),
)
