"""Lesson 4, Luck or loaded: can we tell a loaded die from a lucky one?"""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, THE_TEST, Accusations, Due, questions
from .figures import figures
from .pictures import PICTURES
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
    how_to_play=THE_TEST,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("relative-frequency", "predicting", "best-estimate", "fair-or-biased"),
    sheet_example="fair-or-biased:2",
)
