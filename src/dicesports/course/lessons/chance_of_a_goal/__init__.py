"""Lesson 3, The chance of a goal. Its first period has two small trees."""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import SLUG, Routes, exploration, poll, questions, small_trees
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=3,
    period="a",
    slug=SLUG,
    title="The chance of a goal",
    ages=11,
    question="Which way of scoring brings more goals?",
    picture="goal",
    words=("expected frequency", "tree diagram"),
    rules=Hockey(),
    poll=poll,
    experiment=Routes,
    questions=questions,
    small_trees=small_trees,
    exploration=exploration,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("expected-frequency", "frequency-trees", "multiply-for-and"),
    sheet_example="expected-frequency:2",
    unsaid=("independent",),
)
