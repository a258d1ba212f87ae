"""Lesson 1, Match day: how many goals does a team score?"""

from ....rules.hockey import Hockey
from ...experiments.experiment import Goals
from ...lesson import CourseLesson
from .experiment import POLL, exploration
from .plan import PLAN
from .sheet import sheet

LESSON = CourseLesson(
    number=1,
    slug="match-day",
    title="Match day",
    ages=9,
    question="How many goals does a team score?",
    picture="rush",
    words=("random", "fair", "frequency"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Goals,
    game_pages=("hockey-scoresheet", "class-tally"),
    any_sport=True,
    offers_rules=True,
    exploration=exploration,
    sheet=sheet,
    plan=PLAN,
    skills=("read-a-chart", "fraction-of-chart", "mode-and-mean"),
)
