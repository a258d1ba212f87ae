"""Which pages are printed, and by which rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from ..printing.blocks import Document
from ..printing.games import GAME_PAGES
from ..printing.settings import PrintSettings
from ..results.entries import Value
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from .experiment import PooledExperiment
from .lesson import CourseLesson
from .lesson_pages import LESSON_PAGES, LessonPage
from .lessons import LESSONS
from .starter import starter

# The rules that the ready-made game pages are for.
USUAL_RULES: dict[str, Sport] = {"hockey": Hockey(), "football": Football(home_advantage=True)}
STARTERS = {"starter": "Next lesson's starter, from our results", "starter-key": "The starter's key"}


class Printout(NamedTuple):
    """A PDF that is written only when it is asked for."""

    title: str
    write: Callable[[], Document]


Printouts = dict[str, Printout]  # by file name, without the ending


def lesson_printouts(lesson: CourseLesson[Any], rules: Sport, pupils: int, notice: str = "") -> Printouts:
    """A lesson's own pages. Writing one is refused if it cannot follow the rules."""
    paper = cache(partial(lesson.paper, rules, pupils))

    def write(page: LessonPage) -> Document:
        about = " · ".join(filter(None, (f"Lesson {lesson.number}", paper().about)))
        return replace(page.write(lesson, paper()), about=about, notice=notice)

    return {
        f"{lesson.notebook}-{kind}": Printout(page.words, partial(write, page))
        for kind, page in LESSON_PAGES.items()
    }


def game_printouts(rules: Sport, settings: PrintSettings) -> Printouts:
    """The pages for playing by these rules."""
    return {
        name: Printout(page.words, partial(page.write, rules, settings))
        for name, page in GAME_PAGES.items()
        if page.game == rules.game
    }


def starter_printouts(experiment: PooledExperiment[Any], reports: Sequence[Value]) -> Printouts:
    """Next lesson's starter and its key."""
    return {
        name: Printout(title, partial(starter, experiment, reports, key=name.endswith("key")))
        for name, title in STARTERS.items()
    }


def class_set(
    settings: PrintSettings,
    changes: Mapping[str, Mapping[str, Any]] | None = None,
    only: CourseLesson[Any] | None = None,
) -> tuple[Printouts, list[str]]:
    """Every page, or only one lesson's, and a notice for each lesson that cannot follow the changes.

    Changes holds keywords for each game that is wanted. With none, this is the ready-made set.
    """
    changes = changes or {game: {} for game in USUAL_RULES}
    printouts: Printouts = {}
    notices = []
    for lesson in [only] if only else LESSONS.values():
        if lesson.rules.game in changes:
            rules = replace(lesson.rules, **changes[lesson.rules.game])
            if notice := lesson.cannot_print(rules):
                rules, notice = lesson.rules, f"{notice} They keep the lesson's own rules."
                notices.append(notice)
            printouts |= lesson_printouts(lesson, rules, settings.pupils, notice)
    for game, keywords in changes.items():
        pages = game_printouts(replace(USUAL_RULES[game], **keywords), settings)
        printouts |= {name: page for name, page in pages.items() if not only or name in only.game_pages}
    return printouts, notices
