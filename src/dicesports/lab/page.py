"""The Dice lab: one HTML file that holds its own lessons, tables, odds, questions, style and script."""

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
from ..course.script import PARTS
from ..course.skills import SKILLS
from ..course.skills.skill import LEVELS
from ..course.words import WORDS, capitalized
from ..questions.answers import NOT_UNITS
from ..questions.calculation import CLOSE, LACKS_PERCENT, NOT_CERTAIN, ONE_MORE_FIGURE, OVER_ONE
from ..rules.sport import Sport
from ..scenes.html import STYLES as SCENE_STYLES
from ..scenes.lettering import FONT_FILES
from ..text.checks import Refusal
from ..text.table import Table
from ..text.wording import READABLE, exact, listed, percent, plural, readable
from . import bundle
from .class_charts import class_charts
from .questions import marking, skill_questions
from .released_keys import released
from .tables import Data, as_json, described, fingerprint, storage_key

FILE_NAME = "dice-lab.html"
TILE_STYLES = Path(__file__).parent.with_name("widgets") / "tiles.css"
# What release 1.0.0 saved as practice is answers to these fixed questions, by their places.
EARLIER_SHEETS = Path(__file__).with_name("sheets-of-1.0.0.json")
LONGEST_EXACT = 200  # figures in a fraction that is offered in full
LONGEST_GRID = 13  # squares along a side
USES = {
    "class": (
        "Lessons",
        "For the teacher: put a whole lesson on the projector, and teach it with a clicker.",
    ),
    "experiment": (
        "Experiment",
        "For pupils: predict what will happen, roll the dice, and see if you were right.",
    ),
    "practice": ("Practice", "For pupils: choose a skill, and answer questions that are marked at once."),
}
WAYS_OUT = {
    "hockey": "Turn off the empty net, or give each team a plan to pull.",
    "football": "Turn off tactics, or give each side its call.",
}


def _tallest(chances: dict[str, Fraction]) -> Data:
    labels = [label for label, chance in chances.items() if chance == max(chances.values())]
    if len(labels) == len(chances):
        return {"words": "In theory, the bars are all the same.", "labels": ["All the same"]}
    bars_are = "bar is" if len(labels) == 1 else "bars are"
    return {"words": f"In theory, the tallest {bars_are} {listed(labels)}.", "labels": labels}


def _event(event: Event, rows: Iterable[str]) -> Data:
    question, in_full = event.question, exact(event.question.answer)
    is_long = question.answer.denominator > READABLE
    return {
        "name": event.name,
        "text": with_dice(question.text),
        "working": "".join(f"<p>{with_dice(line)}</p>" for line in question.lines),
        "marking": marking(question),
        "rows": event.rows,
        "among": event.among or list(rows),
        "theory": with_dice(readable(question.answer)),
        "percent": percent(question.answer),
        "exact": in_full if is_long and len(in_full) <= LONGEST_EXACT else "",
    }


def _grid(table: Table | None) -> str:
    """Nothing, if it is too big to read."""
    if table is None or max(len(table.rows), len(table.head)) > LONGEST_GRID:
        return ""
    return grid(table, len(table.rows), lambda cell: f"result-{cell}")


def _activity(lesson: CourseLesson[Any], rules: Sport) -> Data:
    """A lesson's experiment for one pupil."""
    assert lesson.exploration
    exploration = lesson.exploration(rules)
    shared = described(exploration.experiment)
    rows = [label for label, _ in shared["tables"]["rows"]]
    key = storage_key(exploration.experiment.report)
    # What a pupil's work calls things. It is saved with this list, so that any of them may be reworded.
    names = [*shared["tables"]["rolls"], *rows, *(bar["label"] for bar in shared["bars"])]
    trial = shared["tables"]["trials"][0][0]["name"].lower()
    return shared | {
        "trial": [trial, plural(trial)],
        "howToPlay": exploration.how_to_play,
        "grid": _grid(exploration.grid),
        "key": key,
        "names": names,
        # A release's key for other rules is not on record, but can be found while the wording is the same.
        "former": released().get(key, {"key": fingerprint(shared["tables"]), "names": names}),
        "name": exploration.name,
        "lesson": lesson.number,
        "prediction": exploration.prediction,
        "tallest": _tallest(exploration.experiment.chances()),
        "events": [_event(event, rows) for event in exploration.events],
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
        "charts": class_charts(chosen),
        "parts": list(PARTS.items()),
        "skills": skills,
        "levels": list(LEVELS.values()),
        "earlierKeys": earlier["keys"],
        "hints": {
            "close": CLOSE,
            "overOne": OVER_ONE,
            "lacksPercent": LACKS_PERCENT,
            "notCertain": NOT_CERTAIN,
            "oneMoreFigure": ONE_MORE_FIGURE,
            "notUnits": NOT_UNITS,
        },
    }


def _packed(data: object) -> tuple[int, str]:
    return bundle.packed(as_json(data).encode())


@cache
def _same_for_all_rules() -> dict[str, tuple[int, str]]:
    """Each skill's questions, the sheets of release 1.0.0, and the scenes' typeface."""
    return {
        **{name: _packed(skill_questions(skill)) for name, skill in SKILLS.items()},
        "earlier": _packed(json.loads(EARLIER_SHEETS.read_bytes())["questions"]),
        "font-400": bundle.packed(FONT_FILES[False].read_bytes()),
        "font-700": bundle.packed(FONT_FILES[True].read_bytes()),
    }


def lab_page(games: Iterable[Sport] = ()) -> bytes:
    """The whole file."""
    page: Template = Template(
        (bundle.STATIC / "lab.html").read_text(encoding="utf-8"), keep_trailing_newline=True
    )
    data = lab_data(games)
    charts = {f"class-{name}": _packed(chart | {"name": name}) for name, chart in data["charts"].items()}
    data["charts"] = [
        {"name": name} | {part: chart[part] for part in ("title", "lesson", "question", "rules")}
        for name, chart in data["charts"].items()
    ]
    return page.render(
        styles=bundle.styles(
            TILE_STYLES, SCENE_STYLES, bundle.STATIC / "lab.css", bundle.STATIC / "lesson.css"
        ),
        data=as_json(data),
        packed=charts | _same_for_all_rules(),
        uses=USES,
        script=bundle.script(bundle.STATIC / "lab.js"),
    ).encode()
