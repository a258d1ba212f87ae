"""The course. Each module or folder here is one lesson, and names its value LESSON."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from ...text import checks
from ..experiments.experiment import Experiment, Goals, PooledExperiment
from ..experiments.report import Reporting
from ..lesson import CourseLesson

_FOUND = [import_module(f"{__name__}.{module.name}").LESSON for module in pkgutil.iter_modules(__path__)]
LESSONS: dict[int, CourseLesson[Any]] = {
    lesson.number: lesson for lesson in sorted(_FOUND, key=lambda lesson: lesson.number)
}
# What the computer can roll on any page, by the name that a notebook gives.
EXPERIMENTS: dict[str, type[Experiment[Any]]] = {"goals": Goals} | {
    name: experiment for lesson in LESSONS.values() for name, experiment in lesson.computer_rolls.items()
}


def lesson_numbered(number: object) -> CourseLesson[Any]:
    """The lesson that has this number."""
    number = checks.whole(number, "The lesson", min(LESSONS), max(LESSONS))
    checks.one_of(number, "The lesson", LESSONS)
    return LESSONS[number]


def first_taught(skill: str) -> CourseLesson[Any]:
    """The first lesson that has a skill."""
    return next(lesson for lesson in LESSONS.values() if skill in lesson.skills)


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
