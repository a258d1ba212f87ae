"""A period as the Dice lab plays it: its scenes in order, with the class chart in place of live panels."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count

from ..course.lessons import PERIODS
from ..course.routes import route_through
from ..course.scenes.catalogue import draw
from ..course.scenes.period import Period
from ..course.script import PARTS, Cue, PlanStep
from ..rules.sport import Sport
from ..scenes.html import as_markup
from ..storage.store import USUAL_PAIRS
from ..text.table import as_html
from .tables import Data

# Each "Lab:" of a lesson.md that takes more than one part.
SEVERAL_PARTS = {
    "bars": ("bars", "theory"),
    "spot": ("bars", "theory", "spot", "ours", "pooled", "thousand"),
    "again": ("again", "answer"),
}
HOW_TO_WATCH = "Press the big button for each roll. Nothing that is rolled here is counted."


def _paragraph(markdown: str) -> str:
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", as_html(" ".join(markdown.split())))


def _screens_of(period: Period, step: PlanStep | None, cue: Cue) -> Iterator[Data]:
    """Its scene, or its parts of the class chart. The scene stands in for a chart that has no results."""
    shared = {
        "link": "grid" if cue.show == "grid" else step.id if step else "aims",
        "step": step.name if step else f"Lesson {period.lesson.label}",
        "minutes": step and dict(step.minutes),
        "headline": cue.headline,
        "words": " ".join(map(_paragraph, cue.words)),
        "notes": list(map(_paragraph, cue.notes)),
    }
    if cue.in_the_lab in ("", "bars", "spot"):
        scene = as_markup(draw(period, cue.show).for_pupils())
        yield shared | {"scene": scene, "isStandIn": bool(cue.in_the_lab)}
    for part in SEVERAL_PARTS.get(cue.in_the_lab, cue.in_the_lab.split()):
        notes = [*cue.notes, *([HOW_TO_WATCH] if part == "watch" else [])]
        yield shared | {"link": part, "part": part, "notes": list(map(_paragraph, notes))}


def _with_every_part(screens: list[Data]) -> list[Data]:
    """A part that the lesson does not use can still be chosen, though Next passes it by."""
    screens, place = list(screens), 0
    for part, name in PARTS.items():
        parts = [screen.get("part") for screen in screens]
        place = parts.index(part) if part in parts else place + 1
        if part not in parts:
            spare = {"step": "Class chart", "headline": name, "words": "", "notes": [], "isSpare": True}
            screens.insert(place, spare | {"link": part, "part": part})
    return screens


def _with_own_links(screens: list[Data]) -> Iterator[Data]:
    """No two have the same link. A part of the class chart has first call on its name."""
    taken = {screen["link"]: screen for screen in reversed(screens) if "part" in screen}
    for screen in screens:
        links = chain([screen["link"]], (f"{screen['link']}-{number}" for number in count(2)))
        yield screen | {"link": next(link for link in links if taken.setdefault(link, screen) is screen)}


@lru_cache(maxsize=4 * len(PERIODS))
def lesson_screens(label: str, rules: Sport) -> Data:
    """All that the lab shows of one period, drawn for a class of the usual size."""
    lesson = PERIODS[label]
    period = Period(lesson, rules, USUAL_PAIRS, route_through(lesson))
    screens = [screen for step, cue in period.cues() for screen in _screens_of(period, step, cue)]
    return {
        "bring": _paragraph(period.plan.bring),
        "screens": list(_with_own_links(_with_every_part(screens))),
    }
