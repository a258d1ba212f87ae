"""Lesson 2, Two dice: are all totals equally likely?"""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import HOW_TO_ROLL, POLL, SLUG, Totals, WatchedTotals, exploration, questions
from .figures import figures
from .pictures import PICTURES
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
    how_to_play=HOW_TO_ROLL,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("sample-space", "list-outcomes", "count-outcomes"),
    sheet_example="sample-space:2",
)
