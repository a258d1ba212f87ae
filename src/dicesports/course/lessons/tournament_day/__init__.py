"""Lesson 7, Tournament day: does the best team always win?"""

from ....rules.football import Football
from ...lesson import CourseLesson
from .experiment import POLL, SLUG, Leagues, questions, why_not_on_paper
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=7,
    slug=SLUG,
    title="Tournament day",
    ages=9,
    question="Does the best team always win?",
    picture="trophy",
    words=("simulation", "relative frequency", "experimental probability"),
    rules=Football(),
    poll=lambda _: POLL,
    experiment=Leagues,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    game_pages=("cup-bracket",),
    computer_rolls={"leagues": Leagues},
    offers_rules=True,
    sheet=sheet,
    plan=PLAN,
    skills=("relative-frequency", "predicting"),
)
