"""The ways through the course. Each takes the lessons that its pupils are old enough for."""

from typing import Any, NamedTuple

from ..lesson import CourseLesson
from ..lessons import LESSONS


class CourseRoute(NamedTuple):
    """One way through the course."""

    name: str
    suits: str
    ages: int  # it has every lesson that a pupil of this age can do

    @property
    def lessons(self) -> list[CourseLesson[Any]]:
        """Its lessons, in the order to teach them."""
        return [lesson for lesson in LESSONS.values() if lesson.ages <= self.ages]


ROUTES = (
    CourseRoute("Primary", "ages 9 to 11 (Years 5 and 6, Grades 4 and 5)", 10),
    CourseRoute("Middle", "ages 11 to 13 (Years 7 and 8, Grades 6 and 7)", 12),
    CourseRoute("Older", "ages 13 to 16 (Years 9 to 11, Grades 8 to 10)", 16),
)
