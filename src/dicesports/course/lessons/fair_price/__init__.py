"""Lesson 12, A fair price: expected gain, and solving for an unknown."""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, SLUG, StallRushes, questions, why_not_on_paper
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=12,
    slug=SLUG,
    title="A fair price",
    ages=13,
    question="Who comes out ahead at the school fair?",
    picture="tokens",
    words=("expected frequency", "expected gain", "fair price"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=StallRushes,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("expected-gain", "missing-probability", "mean-score"),
    sheet_example="expected-gain:3",
)
