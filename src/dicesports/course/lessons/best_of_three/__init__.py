"""Lesson 11, Best of three: trees whose routes stop."""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import HOW_TO_PLAY, POLL, SLUG, BestOfThree, questions
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=11,
    slug=SLUG,
    title="Best of three",
    ages=13,
    question="Should the underdog ask for one game, or for the best of three?",
    picture="trophy",
    words=("series", "tree diagram", "independent"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=BestOfThree,
    questions=questions,
    how_to_play=HOW_TO_PLAY,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("stopping-trees", "tree-diagrams"),
    sheet_example="stopping-trees:1",
)
