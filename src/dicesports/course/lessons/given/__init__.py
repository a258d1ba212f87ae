"""Lesson 9's second period: conditional probability both ways round, and independence."""

from dataclasses import replace
from pathlib import Path

from ...paper.plan import PlanTemplate
from .. import where_goals_come_from
from ..where_goals_come_from.plan import figures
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
    plan=PlanTemplate(Path(__file__).parent, figures),
    skills=("conditional", "independent"),
)
