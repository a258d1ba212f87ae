"""Lesson 3's second period: two independent shots, and then every way that a rush can score."""

from dataclasses import replace
from pathlib import Path

from ...script import Script
from .. import chance_of_a_goal
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet
from .shootout import POLL, SHOOTOUT, questions

LESSON = replace(
    chance_of_a_goal.LESSON,
    period="b",
    slug="the-whole-tree",
    title="The whole tree",
    question="What is the probability that a rush scores?",
    picture="tree",
    words=("tree diagram", "independent"),
    poll=lambda _: POLL,
    questions=questions,
    small_trees=lambda _: [SHOOTOUT],
    exploration=None,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("tree-diagrams", "at-least-one", "multiply-for-and"),
    sheet_example="at-least-one:2",
    unsaid=(),
)
