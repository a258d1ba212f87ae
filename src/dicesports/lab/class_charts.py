"""The Dice lab's lessons, each with a class chart from the same report and vote as the board has."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..charts.drawings import with_dice
from ..course.experiments.experiment import PooledExperiment
from ..course.lesson import CourseLesson
from ..course.lessons import LESSONS, PERIODS
from ..reading import export
from ..rules.distribution import Distribution, binomial
from ..rules.hockey import Hockey
from ..rules.hockey.rules import SHORT_GAME
from ..rules.score import SIDES
from ..rules.sport import Sport
from ..storage.store import USUAL_PAIRS
from .lesson_screens import lesson_screens
from .tables import Data, described, storage_key

QUERIED = Fraction(1, 1000)  # a pair's number is queried if one so high is rarer than this
OF_A_REPORT = ("kind", "fields", "each", "total", "who", "pairs_each", "overlap_of")


def _highest_usual(odds: Distribution[int]) -> int:
    chance = Fraction(0)
    for number in sorted(odds, reverse=True):
        if (chance := chance + odds[number]) >= QUERIED:
            break
    return number


def _usual(experiment: PooledExperiment[Any]) -> list[int]:
    """The highest of each number that is not queried."""
    report, chances = experiment.report, list(experiment.chances().values())
    if report.kind == "score":
        return [_highest_usual(experiment.rules.goals(side)) for side in SIDES]
    if len(chances) == 2 and len(report.fields) == 1:  # it counts the first of two outcomes
        chances = chances[:1]
    if len(chances) != len(report.fields):
        return [report.each[1]] * len(report.fields)
    return [_highest_usual(binomial(experiment.trials_each, chance)) for chance in chances]


def _heights(experiment: PooledExperiment[Any]) -> Data:
    """What a report of the lowest counts adds to each bar, and what more each higher count adds."""
    (low, high), places = experiment.report.each, range(len(experiment.report.fields))
    lowest = experiment.counts([tuple(low for _ in places)])

    def more(place: int, count: int) -> list[int]:
        heights = experiment.counts([tuple(count if n == place else low for n in places)])
        return [height - least for height, least in zip(heights, lowest, strict=True)]

    return {"lowest": lowest, "more": [[more(n, count) for count in range(low, high + 1)] for n in places]}


def _class_chart(lesson: CourseLesson[Any], rules: Sport, title: str) -> Data:
    first, experiment, poll = LESSONS[lesson.number], lesson.experiment(rules), lesson.poll(rules)
    report, is_score = experiment.report, experiment.report.kind == "score"
    heading = export.rows([], () if is_score else report.fields)[0]
    return (
        described(experiment)
        | lesson_screens(lesson.label, rules)
        | {
            "title": title,
            "label": lesson.label,
            "isSecondPeriod": lesson is not first,
            "lesson": lesson.number,
            "question": lesson.question,
            "vote": poll._asdict() | {"answer": with_dice(lesson.vote_answer(rules, USUAL_PAIRS))},
            "chart": {
                "key": storage_key(report),
                "report": {name: getattr(report, name) for name in OF_A_REPORT} | {"prompt": report.prompt()},
                "heights": None if is_score else _heights(experiment),
                "usual": _usual(experiment),
                "tries": 2 if is_score else experiment.trials_each,
                "csv": export.as_csv([heading[: 2 + len(report.fields)]]).decode(),
                "file": f"lesson-{first.notebook}.csv",
            },
        }
    )


def class_charts(chosen: Mapping[str, Sport]) -> dict[str, Data]:
    """Every chart, by its name. A lesson that cannot follow the rules chosen for its sport keeps its own."""
    charts = {}
    for lesson in PERIODS.values():
        rules, title = chosen.get(lesson.rules.game, lesson.rules), f"Lesson {lesson.label}: {lesson.title}"
        rules = lesson.rules if lesson.cannot_print(rules) else rules
        charts[lesson.key] = _class_chart(lesson, rules, title)
        if lesson.any_sport and isinstance(rules, Hockey) and rules.rushes > SHORT_GAME:
            home, away = rules.pull
            short = replace(rules, rushes=SHORT_GAME, pull=(min(home, SHORT_GAME), min(away, SHORT_GAME)))
            charts[f"{lesson.key}-short"] = _class_chart(
                lesson, short, f"Lesson {lesson.label}: the short game"
            )
    return charts
