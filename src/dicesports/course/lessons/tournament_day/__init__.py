"""Lesson 7, Tournament day: does the best team always win?"""

from pathlib import Path

from ....rules.football import Football
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, Leagues, questions, why_not_on_paper
from .figures import figures
from .pictures import PICTURES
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
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("relative-frequency", "predicting", "best-estimate"),
    sheet_example="best-estimate:1",
)
