"""Lesson 10, The cup draw: picking without replacement."""

from pathlib import Path

from ....rules.football import Football
from ...lesson import CourseLesson
from ...script import Script
from .experiment import HOW_TO_DRAW, POLL, SLUG, TREE, FirstTies, questions
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=10,
    slug=SLUG,
    title="The cup draw",
    ages=14,
    question="Will the two clubs from our town meet?",
    picture="hat",
    words=("without replacement", "dependent"),
    rules=Football(),
    poll=lambda _: POLL,
    experiment=FirstTies,
    questions=questions,
    small_trees=lambda _: [TREE],
    how_to_play=HOW_TO_DRAW,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("without-replacement",),
    sheet_example="without-replacement:3",
)
