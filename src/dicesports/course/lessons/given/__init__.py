"""Lesson 9's second period: conditional probability both ways round, and independence."""

from dataclasses import replace
from pathlib import Path

from ...script import Script
from .. import where_goals_come_from
from ..where_goals_come_from.figures import figures
from .pictures import PICTURES
from .questions import POLL, questions
from .sheet import sheet

LESSON = replace(
    where_goals_come_from.LESSON,
    period="b",
    slug="given-a-goal",
    title="Given a goal",
    ages=13,
    question="Does the order matter when an event is given?",
    picture="given",
    words=("conditional probability", "independent"),
    poll=lambda _: POLL,
    questions=questions,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("conditional", "independent"),
    sheet_example="independent:2",
)
