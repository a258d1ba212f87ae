"""Lesson 3, The chance of a goal: what is the probability that a rush scores?"""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import SLUG, Routes, exploration, poll, questions
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=3,
    slug=SLUG,
    title="The chance of a goal",
    ages=11,
    question="What is the probability that a rush scores?",
    picture="goal",
    words=("expected frequency", "tree diagram", "independent"),
    rules=Hockey(),
    poll=poll,
    experiment=Routes,
    questions=questions,
    exploration=exploration,
    sheet=sheet,
    plan=PLAN,
    skills=("multiply-for-and", "expected-frequency", "frequency-trees", "tree-diagrams", "at-least-one"),
)
