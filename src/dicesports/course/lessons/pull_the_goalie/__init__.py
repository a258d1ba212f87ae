"""Lesson 6, Pull the goalie: how can we tell whether a plan is good?"""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, Endings, questions, why_not_on_paper
from .figures import figures
from .pictures import PICTURES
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
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("compare-plans", "at-least-one", "multiply-for-and"),
    sheet_example="at-least-one:2",
)
