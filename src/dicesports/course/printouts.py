"""Which pages are printed, and by which rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from ..printing import blocks as b
from ..printing.document import Document
from ..printing.games import GAME_PAGES
from ..printing.settings import PrintSettings
from ..results.entries import Value
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from .experiments.experiment import PooledExperiment
from .lesson import CourseLesson, LessonPaper
from .lessons import PERIODS
from .pages.lesson_pages import LESSON_PAGES, LessonPage
from .pages.starter import starter
from .practice.pages import bound, compact_key, practice_key, practice_sheets
from .practice.sets import PracticeSet
from .practice.small_steps import reteach
from .practice.warm_up import warm_up_page
from .routes import ROUTES, TESTS, CourseRoute, RouteTest
from .unit.assessment import READY_MADE, mark_scheme, test_paper
from .unit.books import guide, workbook
from .unit.check_before import check_before, check_key
from .unit.check_older import older_check, older_check_key
from .unit.glossary import glossary
from .unit.investigations import investigation, investigations_key
from .unit.play_at_home import play_at_home

# The rules that the ready-made game pages are for.
USUAL_RULES: dict[str, Sport] = {"hockey": Hockey(), "football": Football(home_advantage=True)}
STARTERS = {"starter": "Next lesson's starter, from our results", "starter-key": "The starter's key"}


class Printout(NamedTuple):
    """A PDF that is written only when it is asked for."""

    title: str
    write: Callable[[], Document]


Printouts = dict[str, Printout]  # by file name, without the ending


def _headed(document: Document, paper: LessonPaper, notice: str) -> Document:
    practice = "" if paper.practice_set is None else f"Practice set {paper.practice_set}"
    about = (f"Lesson {paper.lesson.label}", paper.sheet.about, document.about, practice)
    return replace(document, about=" · ".join(filter(None, about)), notice=notice)


def lesson_printouts(
    lesson: CourseLesson[Any], rules: Sport, settings: PrintSettings, notice: str = ""
) -> Printouts:
    """A lesson's own pages. Writing one is refused if it cannot follow the rules."""
    paper = cache(partial(lesson.paper, rules, settings.pupils, settings.minutes, settings.practice_set))

    def write(page: LessonPage) -> Document:
        return _headed(page.write(paper()), paper(), notice)

    return {
        f"{lesson.notebook}-{kind}": Printout(page.words, partial(write, page))
        for kind, page in LESSON_PAGES.items()
    }


def lesson_pack(
    lesson: CourseLesson[Any], rules: Sport, settings: PrintSettings, notice: str = ""
) -> Printout:
    """One of each page that a period needs, in one file: the teacher's first, and then those to copy."""
    own, games = lesson_printouts(lesson, rules, settings, notice), game_printouts(rules, settings)
    kinds = ("plan", "key", *(kind for kind in LESSON_PAGES if kind not in ("plan", "key")))
    pages = [own[f"{lesson.notebook}-{kind}"] for kind in kinds]
    pages += [games[name] for name in lesson.game_pages if name in games]

    def write() -> Document:
        plan, *rest = (replace(page.write(), listed_as=page.title) for page in pages)
        front, back = plan.sides
        contents = [] if settings.editable else [b.Heading("Also in this file"), b.Contents()]
        return bound([replace(plan, sides=[front, [*back, *contents]]), *rest])

    return Printout("All of this lesson's pages", write)


def _unit_printouts(pages: Printouts, pupils: int) -> Printouts:
    """The unit's own pages, and the books that are bound from them and from the lessons'."""
    own = {
        "check-before": Printout("Check before the unit", check_before),
        "check-before-key": Printout("The check's key", check_key),
        "check-older": Printout("Check before the older route", older_check),
        "check-older-key": Printout("That check's key", older_check_key),
        **{
            name: page
            for test in TESTS
            for version in READY_MADE
            for name, page in assessment_printouts(test, version).items()
        },
        "reteach": Printout("Re-teach sheets", partial(reteach, key=False)),
        "reteach-key": Printout("The re-teach sheets' key", partial(reteach, key=True)),
        **{
            f"investigation-{route.name.lower()}": Printout(
                f"{route.name} investigation", partial(investigation, route)
            )
            for route in ROUTES
        },
        "investigations-key": Printout("The investigations' key", investigations_key),
        "play-at-home": Printout("Play at home", play_at_home),
        "glossary": Printout("Glossary", glossary),
    }

    def for_pupils(route: CourseRoute, large: bool) -> Document:
        return workbook(route, [pages[f"{lesson.notebook}-sheet"].write() for lesson in route.lessons], large)

    workbooks = {
        f"workbook-{route.name.lower()}{ending}": Printout(
            f"{route.name} workbook{words}", partial(for_pupils, route, bool(ending))
        )
        for ending, words in (("", ""), ("-large", " in large print"))
        for route in ROUTES
    }
    return {"guide": Printout("Teacher's guide", partial(guide, pupils)), **workbooks, **own}


def assessment_printouts(test: RouteTest, version: str) -> Printouts:
    """One version of a route's test, and its mark scheme."""
    name, title = f"{test.file}-{version.lower()}", f"{test.name} test {version}"
    return {
        name: Printout(title, partial(test_paper, test, version)),
        f"{name}-key": Printout(f"{title}'s mark scheme", partial(mark_scheme, test, version)),
    }


def practice_printouts(practice: PracticeSet, dense: bool = False, pupils: object = None) -> Printouts:
    """A sheet and its key; or, for so many pupils, a different sheet for each and one compact key."""
    sets = [practice] if pupils is None else practice.one_each(pupils)
    name = f"practice-set-{practice.number}" + (f"-to-{sets[-1].number}" if sets[1:] else "")
    return {
        name: Printout("Practice", partial(practice_sheets, sets, dense)),
        f"{name}-key": Printout("Its key", lambda: compact_key(sets) if sets[1:] else practice_key(practice)),
    }


def warm_up_printouts(lesson: CourseLesson[Any], route: CourseRoute, number: int) -> Printouts:
    """A five-minute starter and its key."""
    name, page = f"{lesson.notebook}-starter-set-{number}", partial(warm_up_page, lesson, route, number)
    return {
        name: Printout("Five-minute starter", partial(page, key=False)),
        f"{name}-key": Printout("Its key", partial(page, key=True)),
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
        name: Printout(STARTERS[name], partial(starter, experiment, reports, key=is_the_key))
        for name, is_the_key in (("starter", False), ("starter-key", True))
    }


def lessons_by(
    changes: Mapping[str, Mapping[str, Any]], only: Sequence[CourseLesson[Any]] = ()
) -> Iterator[tuple[CourseLesson[Any], Sport, str]]:
    """The periods of each game in changes, with their rules. One that keeps its own has a notice."""
    for lesson in only or PERIODS.values():
        if lesson.rules.game in changes:
            rules = replace(lesson.rules, **changes[lesson.rules.game])
            trouble = lesson.cannot_print(rules)
            yield (
                lesson,
                lesson.rules if trouble else rules,
                trouble and f"{trouble} They keep the lesson's own rules.",
            )


def class_set(
    settings: PrintSettings,
    changes: Mapping[str, Mapping[str, Any]] | None = None,
    only: Sequence[CourseLesson[Any]] = (),
) -> tuple[Printouts, list[str]]:
    """Every page, or only some periods', and a notice for each lesson that cannot follow the changes.

    Changes holds keywords for each game that is wanted. With none, this is the ready-made set.
    """
    changes = changes or {game: {} for game in USUAL_RULES}
    printouts: Printouts = {}
    followed = list(lessons_by(changes, only))
    for lesson, rules, notice in followed:
        printouts |= lesson_printouts(lesson, rules, settings, notice)
    for game, keywords in changes.items():
        pages = game_printouts(replace(USUAL_RULES[game], **keywords), settings)
        printouts |= {name: page for name, page in pages.items() if not only or name in only[0].game_pages}
    if not only and changes.keys() == USUAL_RULES.keys():
        printouts |= _unit_printouts(dict(printouts), settings.pupils)
    return printouts, [notice for *_, notice in followed if notice]


def unit_printouts(
    settings: PrintSettings, changes: Mapping[str, Mapping[str, Any]] | None = None
) -> Printouts:
    """The pages that belong to no one lesson or game. The books follow any changes to the rules."""
    lessons = tuple(lesson.notebook for lesson in PERIODS.values())
    everything = class_set(settings, changes)[0].items()
    return {
        name: page for name, page in everything if name not in GAME_PAGES and not name.startswith(lessons)
    }
