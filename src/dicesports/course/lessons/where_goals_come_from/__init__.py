"""Lesson 9, Where do goals come from? Its first period has a two-way table and a Venn diagram."""

from pathlib import Path

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import POLL, Breakaways, questions, why_not_on_paper
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=9,
    period="a",
    slug="where-do-goals-come-from",
    title="Where do goals come from?",
    ages=12,
    question="Do half of goals come from breakaways?",
    picture="breakaway",
    words=("two-way table", "Venn diagram"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Breakaways,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("two-way-tables", "venn-diagrams"),
    sheet_example="venn-diagrams:2",
)
