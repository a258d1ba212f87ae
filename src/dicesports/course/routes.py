"""The ways through the course. Each takes the lessons that its pupils are old enough for."""

from typing import Any, NamedTuple

from ..text.checks import Refusal
from .lesson import CourseLesson
from .lessons import LESSONS


class CourseRoute(NamedTuple):
    """One way through the course."""

    name: str
    suits: str
    ages: int  # it has every lesson that a pupil of this age can do
    starter_levels: tuple[int, ...]
    tested: str  # each question of its test, as a skill's name and a level

    @property
    def lessons(self) -> list[CourseLesson[Any]]:
        """Its lessons, in the order to teach them."""
        return [lesson for lesson in LESSONS.values() if lesson.ages <= self.ages]


ROUTES = (
    CourseRoute(
        "Primary",
        "ages 9 to 11 (Years 5 and 6, Grades 4 and 5)",
        10,
        (1,),
        "scale-words:1 place-on-scale:1 read-a-chart:2 equally-likely:1 not:1 fraction-of-chart:1"
        " list-outcomes:1"
        " count-outcomes:1 sample-space:2 add-for-or:1 missing-probability:1 expected-frequency:1"
        " relative-frequency:1",
    ),
    CourseRoute(
        "Middle",
        "ages 11 to 13 (Years 7 and 8, Grades 6 and 7)",
        12,
        (1, 2),
        "place-on-scale:2 equally-likely:2 not:2 mode-and-mean:2 sample-space:2 expected-frequency:2"
        " frequency-trees:1"
        " multiply-for-and:2 tree-diagrams:2 predicting:2 fair-or-biased:2 missing-probability:2 simulation:1"
        " hit-a-target:2",
    ),
    CourseRoute(
        "Older",
        "ages 13 to 16 (Years 9 to 11, Grades 8 to 10)",
        16,
        (1, 2, 2),
        "sample-space:3 best-estimate:2 at-least-one:2 compare-plans:2 independent:2 expected-frequency:3"
        " venn-diagrams:3 tree-diagrams:3 missing-probability:3 without-replacement:3 conditional:3",
    ),
)


def route_named(name: str) -> CourseRoute:
    """The route that has this name."""
    for route in ROUTES:
        if route.name.lower() == name.strip().lower():
            return route
    raise Refusal(f"There is no route called “{name}”. Choose primary, middle or older.")


def route_through(lesson: CourseLesson[Any], chosen: str = "") -> CourseRoute:
    """The chosen route, if it has this lesson, or else the youngest that does."""
    routes = [route for route in ROUTES if lesson in route.lessons]
    return next((route for route in routes if route.name == chosen), routes[0])
