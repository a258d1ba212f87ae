"""Lesson 6, Pull the goalie: how can we tell whether a plan is good?"""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import POLL, SLUG, Endings, questions, why_not_on_paper
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=6,
    slug=SLUG,
    title="Pull the goalie?",
    ages=13,
    question="How can we tell whether a plan is good?",
    picture="empty net",
    words=("simulation", "experimental probability", "tree diagram"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Endings,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    computer_rolls={"endings": Endings},
    sheet=sheet,
    plan=PLAN,
    skills=("compare-plans", "at-least-one", "multiply-for-and"),
)
