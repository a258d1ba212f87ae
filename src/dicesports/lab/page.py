"""The Dice lab: one HTML file that holds its own tables, odds, questions, style and script."""

import json
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Template

from ..charts.drawings import grid, with_dice
from ..charts.pictures import PICTURES
from ..course.experiments.exploration import Event
from ..course.experiments.game_trials import players_choices
from ..course.lesson import CourseLesson
from ..course.lessons import LESSONS, first_taught, periods_named
from ..course.skills import SKILLS
from ..course.skills.skill import LEVELS
from ..course.words import WORDS, capitalized
from ..questions.calculation import CLOSE, LACKS_PERCENT, OVER_ONE
from ..reading import export
from ..rules.distribution import Distribution, binomial
from ..rules.score import SIDES
from ..rules.sport import Sport
from ..storage.saving import rules_data
from ..text.checks import Refusal
from ..text.table import Table
from ..text.wording import READABLE, exact, listed, percent, plural, readable
from . import bundle
from .questions import marking, skill_questions
from .tables import Data, as_json, fingerprint, tables

FILE_NAME = "dice-lab.html"
# What release 1.0.0 saved as practice is answers to these fixed questions, by their places.
EARLIER_SHEETS = Path(__file__).with_name("sheets-of-1.0.0.json")
LONGEST_EXACT = 200  # figures in a fraction that is offered in full
LONGEST_GRID = 13  # squares along a side
QUERIED = Fraction(1, 1000)  # a pair's number is queried if one so high is rarer than this
WAYS_OUT = {
    "hockey": "Turn off the empty net, or give each team a plan to pull.",
    "football": "Turn off tactics, or give each side its call.",
}


def _bars(chances: dict[str, Fraction]) -> list[Data]:
    return [{"label": label, "chance": float(chance)} for label, chance in chances.items()]


def _tallest(chances: dict[str, Fraction]) -> Data:
    labels = [label for label, chance in chances.items() if chance == max(chances.values())]
    if len(labels) == len(chances):
        return {"words": "In theory, the bars are all the same.", "labels": ["All the same"]}
    bars_are = "bar is" if len(labels) == 1 else "bars are"
    return {"words": f"In theory, the tallest {bars_are} {listed(labels)}.", "labels": labels}


def _grid(table: Table | None) -> str:
    if table is None or max(len(table.rows), len(table.head)) > LONGEST_GRID:
        return ""
    return grid(table, len(table.rows), lambda cell: f"result-{cell}")


def _event(event: Event, rows: Iterable[str]) -> Data:
    question, in_full = event.question, exact(event.question.answer)
    is_long = question.answer.denominator > READABLE
    return {
        "name": event.name,
        "text": with_dice(question.text),
        "working": "".join(f"<p>{with_dice(step)}</p>" for step in question.steps),
        "marking": marking(question),
        "rows": event.rows,
        "among": event.among or list(rows),
        "theory": with_dice(readable(question.answer)),
        "percent": percent(question.answer),
        "exact": in_full if is_long and len(in_full) <= LONGEST_EXACT else "",
    }


def _highest_usual(odds: Distribution[int]) -> int:
    chance = Fraction(0)
    for number in sorted(odds, reverse=True):
        if (chance := chance + odds[number]) >= QUERIED:
            break
    return number


def _class_chart(lesson: CourseLesson[Any], rules: Sport) -> Data:
    experiment = lesson.experiment(rules)
    report, is_score = experiment.report, experiment.report.kind == "score"
    heading = export.rows([], () if is_score else report.fields)[0]
    if is_score:
        odds = [rules.goals(side) for side in SIDES]
    else:
        odds = [binomial(experiment.trials_each, chance) for chance in experiment.chances().values()]
    return {
        # What a teacher has saved is found by this key, so it holds only the rules that were changed.
        "key": as_json([report.topic, report.rules and _changes(report.rules)]),
        "report": {name: getattr(report, name) for name in ("kind", "fields", "each", "total")},
        "usual": [_highest_usual(one) for one in odds],
        "tries": 2 if is_score else experiment.trials_each,
        "bars": _bars(experiment.chances()),
        "csv": export.as_csv([heading[: 2 + len(report.fields)]]).decode(),
        "file": f"lesson-{lesson.notebook}.csv",
    }


def _changes(rules: Sport) -> Data:
    plain = rules_data(type(rules)())
    return {keyword: value for keyword, value in rules_data(rules).items() if value != plain[keyword]}


def _activity(lesson: CourseLesson[Any], rules: Sport) -> Data:
    """A lesson's experiment and its class chart, which roll by the same tables."""
    assert lesson.exploration
    exploration = lesson.exploration(rules)
    experiment = exploration.experiment
    chart, trials, chances = _class_chart(lesson, rules), experiment.on_screen(), experiment.chances()
    assert trials
    trial = trials.trials[0][0].name.lower()
    return {
        "key": fingerprint(rolled := tables(trials)),
        "name": exploration.name,
        "lesson": lesson.number,
        "rules": experiment.report.rules.title if experiment.report.rules else "",
        "howToPlay": exploration.how_to_play,
        "trial": [trial, plural(trial)],
        "tables": rolled,
        "what": experiment.what,
        "unit": experiment.unit,
        "bars": _bars(chances),
        "prediction": exploration.prediction,
        "tallest": _tallest(chances),
        "events": [_event(event, trials.rows) for event in exploration.events],
        "grid": _grid(exploration.grid),
        "chart": chart,
    }


def lab_data(games: Iterable[Sport] = ()) -> Data:
    """All that the page knows. A sport whose rules are not given is played by each lesson's own."""
    chosen = {rules.game: rules for rules in games}
    for rules in chosen.values():
        if choices := players_choices(rules):
            raise Refusal(
                f"The Dice lab cannot play “{rules.title}”, because its players choose {choices}."
                f" {WAYS_OUT[rules.game]}"
            )
    lessons = {
        lesson.number: {
            "title": f"Lesson {lesson.number}: {lesson.title}",
            "question": lesson.question,
            "picture": PICTURES[lesson.picture].svg,
            "words": [
                f"<b>{capitalized(word)}</b>: {with_dice(WORDS[word].meaning)}"
                for word in dict.fromkeys(
                    word for period in periods_named(lesson.number) for word in period.words
                )
            ],
        }
        for lesson in LESSONS.values()
    }
    activities = [
        _activity(lesson, chosen.get(lesson.rules.game, lesson.rules))
        for lesson in LESSONS.values()
        if lesson.exploration
    ]
    earlier = json.loads(EARLIER_SHEETS.read_bytes())
    skills = [
        {"name": name, "title": skill.title, "lesson": first_taught(name).number}
        for name, skill in SKILLS.items()
    ]
    return {
        "lessons": lessons,
        "activities": activities,
        "skills": skills,
        "levels": list(LEVELS.values()),
        "earlierKeys": earlier["keys"],
        "hints": {"close": CLOSE, "overOne": OVER_ONE, "lacksPercent": LACKS_PERCENT},
    }


@cache
def _packed_questions() -> dict[str, str]:
    """What the page opens only when it is wanted: each skill's questions, and the sheets of release 1.0.0."""
    parts: dict[str, object] = {name: skill_questions(skill) for name, skill in SKILLS.items()}
    parts["earlier"] = json.loads(EARLIER_SHEETS.read_bytes())["questions"]
    return {name: bundle.packed(part) for name, part in parts.items()}


def lab_page(games: Iterable[Sport] = ()) -> bytes:
    """The whole file."""
    page: Template = Template(
        (bundle.STATIC / "lab.html").read_text(encoding="utf-8"), keep_trailing_newline=True
    )
    return page.render(
        styles=bundle.styles(bundle.STATIC / "lab.css"),
        data=as_json(lab_data(games)),
        packed=_packed_questions(),
        script=bundle.script(bundle.STATIC / "lab.js"),
    ).encode()
