"""Lesson 4, Luck or loaded: can we tell a loaded die from a lucky one?"""

from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from .experiments import SLUG, Accusations, Due
from .paper import POLL, write_paper

LESSON = CourseLesson(
    number=4,
    slug=SLUG,
    title="Luck or loaded?",
    ages=11,
    question="Can we tell a loaded die from a lucky one?",
    routes=("Secondary",),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Accusations,
    write_paper=write_paper,
    computer_rolls={"due": Due},
)
