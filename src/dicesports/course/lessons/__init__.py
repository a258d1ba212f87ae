"""The course. Each folder here is one period, and names its value LESSON."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from ...text import checks
from ...text.wording import listed
from ..experiments.experiment import Experiment, Goals, PooledExperiment
from ..experiments.report import Reporting
from ..lesson import CourseLesson

_FOUND = [import_module(f"{__name__}.{module.name}").LESSON for module in pkgutil.iter_modules(__path__)]
# Every period, by its label; and the first period of each lesson, by its number.
PERIODS: dict[str, CourseLesson[Any]] = {
    lesson.label: lesson for lesson in sorted(_FOUND, key=lambda lesson: (lesson.number, lesson.period))
}
LESSONS = {lesson.number: lesson for lesson in PERIODS.values() if lesson.period != "b"}
# What the computer can roll on any page, by the name that a notebook gives.
EXPERIMENTS: dict[str, type[Experiment[Any]]] = {"goals": Goals} | {
    name: experiment for lesson in LESSONS.values() for name, experiment in lesson.computer_rolls.items()
}


def periods_named(typed: object) -> list[CourseLesson[Any]]:
    """All of the lesson that has this number, or the one period that has this label."""
    name = str(typed).strip().lower()
    name = name.lstrip("0") or name[:1]
    if found := [lesson for lesson in PERIODS.values() if name in (lesson.label, str(lesson.number))]:
        return found
    raise checks.Refusal(f"The lesson must be {listed(PERIODS, 'or')}, not “{typed}”.")


def lesson_numbered(typed: object) -> CourseLesson[Any]:
    """The first of those."""
    return periods_named(typed)[0]


def first_taught(skill: str) -> CourseLesson[Any]:
    """The first period that has a skill."""
    return next(lesson for lesson in PERIODS.values() if skill in lesson.skills)


def experiment_behind(report: Reporting) -> PooledExperiment[Any] | None:
    """The experiment whose pairs make this report. A vote has none."""
    if report.topic not in (known := by_topic()):
        return None
    lesson, kind = known[report.topic]
    return kind(report.rules or lesson.rules)


@cache
def by_topic() -> dict[str, tuple[CourseLesson[Any], type[PooledExperiment[Any]]]]:
    """Each lesson and experiment, by the topic that its reports are saved under."""
    return {
        kind(lesson.rules).report.topic: (lesson, kind)
        for lesson in LESSONS.values()
        for kind in filter(None, (lesson.experiment, lesson.further))
    }
