"""Lesson 3's second period: two independent shots, and then every way that a rush can score."""

from dataclasses import replace

from .. import chance_of_a_goal
from .plan import PLAN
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
    plan=PLAN,
    skills=("tree-diagrams", "at-least-one", "multiply-for-and"),
    unsaid=(),
)
