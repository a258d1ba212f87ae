"""Lesson 8, Design your own game: can we build a game to order?"""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, TARGET_RULES, DesignedGames, why_not_on_paper
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=8,
    slug=SLUG,
    title="Design your own game",
    ages=12,
    question="Can we build a game to order?",
    picture="design",
    words=("model", "simulation", "expected frequency"),
    rules=TARGET_RULES,
    poll=lambda _: POLL,
    experiment=DesignedGames,
    why_not_on_paper=why_not_on_paper,
    game_pages=("blank-rush-chart",),
    draft_rules=Hockey(chart={}),
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("hit-a-target", "simulation", "mean-score"),
    sheet_example="simulation:1",
)
