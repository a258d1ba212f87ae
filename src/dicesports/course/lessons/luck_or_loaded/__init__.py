"""Lesson 4, Luck or loaded: can we tell a loaded die from a lucky one?"""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import POLL, SLUG, Accusations, Due, questions
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=4,
    slug=SLUG,
    title="Luck or loaded?",
    ages=11,
    question="Can we tell a loaded die from a lucky one?",
    picture="detective",
    words=("biased", "relative frequency", "experimental probability"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Accusations,
    questions=questions,
    computer_rolls={"due": Due},
    sheet=sheet,
    plan=PLAN,
    skills=("relative-frequency", "predicting", "best-estimate", "fair-or-biased"),
)
