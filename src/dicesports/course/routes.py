"""The ways through the course."""

from typing import Any, NamedTuple

from ..text.checks import Refusal
from .lesson import CourseLesson
from .lessons import PERIODS


class CourseRoute(NamedTuple):
    """One way through the course."""

    name: str
    suits: str
    ages: int  # of most of its pupils, by its end
    labels: str  # of its periods, in the order to teach them
    extra_labels: str  # and of those for a class with time to spare, which its test does not need
    starter_levels: tuple[int, ...]
    tested: str  # each question of its test, as a skill's name and a level
    marked_as_an_exam: bool = False

    @property
    def lessons(self) -> list[CourseLesson[Any]]:
        """Its periods, in order."""
        return [PERIODS[label] for label in self.labels.split()]

    @property
    def extras(self) -> list[CourseLesson[Any]]:
        """The periods that it can do without."""
        return [PERIODS[label] for label in self.extra_labels.split()]

    def before(self, lesson: CourseLesson[Any]) -> list[CourseLesson[Any]]:
        """What a class has been taught when it comes to a period, which may be an extra."""
        if lesson in self.lessons:
            return self.lessons[: self.lessons.index(lesson)]
        return [earlier for earlier in self.lessons if earlier.number < lesson.number]


ROUTES = (
    CourseRoute(
        "Primary",
        "ages 9 to 11 (Years 5 and 6, Grades 4 and 5)",
        10,
        "0 1 2 5 7",
        "",
        (1,),
        "scale-words:1 place-on-scale:1 read-a-chart:2 equally-likely:1 not:1 fraction-of-chart:1"
        " list-outcomes:1 count-outcomes:1 sample-space:2 add-for-or:1 missing-probability:1"
        " expected-frequency:1 relative-frequency:1",
    ),
    CourseRoute(
        "Middle",
        "ages 11 to 13 (Years 7 and 8, Grades 6 and 7)",
        12,
        "0 1 2 3a 3b 4 5 9a 8",
        "6 7",
        (1, 2),
        "place-on-scale:2 not:2 mode-and-mean:2 sample-space:2 expected-frequency:2 multiply-for-and:2"
        " tree-diagrams:2 predicting:2 missing-probability:2 two-way-tables:1 venn-diagrams:1 simulation:1"
        " hit-a-target:2",
    ),
    CourseRoute(
        "Older",
        "ages 13 to 16 (Years 9 to 11, Grades 8 to 10)",
        16,
        "0 1 2 3a 3b 4 5 9a 9b 10 8",
        "6 7",
        (1, 2, 2),
        "sample-space:3 best-estimate:2 at-least-one:2 mean-score:2 independent:2 expected-frequency:3"
        " venn-diagrams:3 tree-diagrams:3 missing-probability:3 without-replacement:3 conditional:3",
        marked_as_an_exam=True,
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
    routes = [route for route in ROUTES if lesson in (*route.lessons, *route.extras)] or ROUTES
    return next((route for route in routes if route.name == chosen), routes[0])
