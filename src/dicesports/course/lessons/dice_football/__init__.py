"""Lesson 5, Dice football: are win, draw and lose equally likely?"""

from ....rules.football import Football
from ...lesson import CourseLesson
from .experiment import POLL, SLUG, Matches, checked_on_the_board, exploration
from .plan import PLAN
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
    plan=PLAN,
    skills=("missing-probability", "add-for-or", "expected-frequency"),
)
