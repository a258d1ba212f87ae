"""Lesson 1, Match day: how many goals does a team score?"""

from pathlib import Path

from ....rules.hockey import Hockey
from ...experiments.experiment import Goals
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, exploration
from .figures import figures
from .pictures import PICTURES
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
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("read-a-chart", "fraction-of-chart", "mode-and-mean"),
    sheet_example="read-a-chart:2",
)
