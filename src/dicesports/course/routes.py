"""The ways through the course."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ..text.checks import Refusal
from ..text.wording import listed
from .lesson import CourseLesson
from .lessons import PERIODS


class RouteTest(NamedTuple):
    """One paper of a route's test."""

    name: str  # in its title and its files
    tested: str  # each question's kind, as skills/kinds.py names it. No skill is asked twice
    tier: str = ""
    marked_as_an_exam: bool = False

    @property
    def title(self) -> str:
        """Its route, and its tier if it has one."""
        return f"{self.name.split()[0]} route" + (f", {self.tier} paper" if self.tier else "")

    @property
    def file(self) -> str:
        """What its files' names start with."""
        return f"test-{self.name}".lower().replace(" ", "-")


class CourseRoute(NamedTuple):
    """One way through the course."""

    name: str
    suits: str
    ages: int  # of most of its pupils, by its end
    labels: str  # of its periods, in the order to teach them
    extra_labels: str  # and of those for a class with time to spare, which its test does not need
    starter_levels: tuple[int, ...]
    tests: tuple[RouteTest, ...]  # the first is the usual one
    first_labels: str = ""  # of the periods that it builds on, which a class may or may not need

    @property
    def lessons(self) -> list[CourseLesson[Any]]:
        """Its periods, in order."""
        return [PERIODS[label] for label in self.labels.split()]

    @property
    def extras(self) -> list[CourseLesson[Any]]:
        """The periods that it can do without."""
        return [PERIODS[label] for label in self.extra_labels.split()]

    @property
    def groundwork(self) -> list[CourseLesson[Any]]:
        """The periods that may come first, if the check before the unit says so."""
        return [PERIODS[label] for label in self.first_labels.split()]

    @property
    def every_period(self) -> list[CourseLesson[Any]]:
        """All that a class on this route may be taught."""
        return [*self.groundwork, *self.lessons, *self.extras]

    def before(self, lesson: CourseLesson[Any]) -> list[CourseLesson[Any]]:
        """What a class knows when it comes to a period, which may be an extra."""
        in_order = [*self.groundwork, *self.lessons]
        if lesson in in_order[1:]:
            return in_order[: in_order.index(lesson)]
        earlier = in_order if lesson.number > in_order[0].number else PERIODS.values()
        return [one for one in earlier if one.number < lesson.number]

    def next_after(self, done: Collection[CourseLesson[Any]]) -> CourseLesson[Any] | None:
        """The period after the furthest that a class has had, and at the end any that it has missed."""
        in_order = [*self.groundwork, *self.lessons]
        onward = [in_order[place + 1 :] for place, lesson in enumerate(in_order) if lesson in done]
        return next(
            (one for one in (*(onward[-1] if onward else ()), *self.lessons) if one not in done), None
        )

    def test(self, tier: str = "") -> RouteTest:
        """Its test, or the paper for one tier."""
        for test in self.tests:
            if tier.strip().lower() in ("", test.tier):
                return test
        if not self.tests[1:]:
            raise Refusal(f"The {self.name.lower()} route has just one paper. Leave out the tier.")
        raise Refusal(f"The tier must be {listed((test.tier for test in self.tests), 'or')}, not “{tier}”.")


ON_BOTH_PAPERS = "tree-diagrams:2 compare-plans:2 independent:2"
PRIMARY, MIDDLE, OLDER = ROUTES = (
    CourseRoute(
        "Primary",
        "ages 9 to 11 (Years 5 and 6, Grades 4 and 5)",
        10,
        "0 1 2 5 7",
        "",
        (1,),
        (
            RouteTest(
                "Primary",
                "place-on-scale:1 read-a-chart:2 equally-likely:1:letter not:1 fraction-of-chart:1"
                " sample-space:2 add-for-or:1 missing-probability:1:gap expected-frequency:1"
                " relative-frequency:1:row best-estimate:1",
            ),
        ),
    ),
    CourseRoute(
        "Middle",
        "ages 11 to 13 (Years 7 and 8, Grades 6 and 7)",
        12,
        "0 1 2 3a 3b 4 5 9a 8",
        "6 7",
        (1, 2),
        (
            RouteTest(
                "Middle",
                "place-on-scale:2 not:2 sample-space:2 expected-frequency:2 multiply-for-and:1"
                " tree-diagrams:2 relative-frequency:2 fair-or-biased:2 missing-probability:1:gap"
                " two-way-tables:2:larger venn-diagrams:1 simulation:1 hit-a-target:2",
            ),
        ),
    ),
    CourseRoute(
        "Older",
        "ages 13 to 16 (Years 9 to 11, Grades 8 to 10)",
        16,
        "11 6 12 9a 9b 10",
        "1 8",
        (1, 2, 2),
        (
            RouteTest(
                "Older",
                f"{ON_BOTH_PAPERS} at-least-one:2 venn-diagrams:2 stopping-trees:2 expected-gain:3"
                " missing-probability:3 without-replacement:3 conditional:3",
                "higher",
                marked_as_an_exam=True,
            ),
            RouteTest(
                "Older foundation",
                "venn-diagrams:1 multiply-for-and:2 two-way-tables:2:larger conditional:1 stopping-trees:1"
                f" expected-gain:2 without-replacement:2 {ON_BOTH_PAPERS}",
                "foundation",
                marked_as_an_exam=True,
            ),
        ),
        first_labels="2 3a 3b 4 5",
    ),
)
TESTS = [test for route in ROUTES for test in route.tests]


def route_named(name: str) -> CourseRoute:
    """The route that has this name."""
    for route in ROUTES:
        if route.name.lower() == name.strip().lower():
            return route
    raise Refusal(f"There is no route called “{name}”. Choose primary, middle or older.")


def route_through(lesson: CourseLesson[Any], chosen: str = "") -> CourseRoute:
    """The chosen route, if it has this lesson, or else the youngest that does."""
    routes = [route for route in ROUTES if lesson in route.every_period] or ROUTES
    return next((route for route in routes if route.name == chosen), routes[0])
