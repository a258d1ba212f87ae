"""Lesson 2, Two dice: are all totals equally likely?"""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiment import POLL, SLUG, Totals, WatchedTotals, exploration, questions
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=2,
    slug=SLUG,
    title="Two dice",
    ages=9,
    question="Are all totals equally likely?",
    picture="two dice",
    words=("trial", "sample space", "theoretical probability"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=WatchedTotals,
    further=Totals,
    questions=questions,
    computer_rolls={"two dice": Totals},
    exploration=exploration,
    sheet=sheet,
    plan=PLAN,
    skills=("sample-space", "list-outcomes", "count-outcomes"),
)
