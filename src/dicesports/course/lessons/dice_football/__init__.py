"""Lesson 5, Dice football: are win, draw and lose equally likely?"""

from pathlib import Path

from ....rules.football import Football
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, Matches, checked_on_the_board, exploration
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=5,
    slug=SLUG,
    title="Dice football",
    ages=10,
    question="Are win, draw and lose equally likely?",
    picture="football",
    words=("sample space", "mutually exclusive", "expected frequency"),
    rules=Football(home_advantage=True),
    poll=lambda _: POLL,
    experiment=Matches,
    questions=checked_on_the_board,
    game_pages=("tactics-cards",),
    offers_rules=True,
    exploration=exploration,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("missing-probability", "add-for-or", "expected-frequency"),
    sheet_example="expected-frequency:1",
)
