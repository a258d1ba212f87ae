"""What a teacher can edit: a Word file and slides for each period, and a Word file for each test."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..printing.build import build
from ..printing.settings import PrintSettings
from ..rules.sport import Sport
from .lesson import CourseLesson
from .practice.pages import bound
from .printouts import assessment_printouts, lesson_pack, lessons_by
from .routes import TESTS, route_through
from .scenes.period import Period
from .unit.assessment import READY_MADE

Files = dict[str, bytes]


def lesson_slides(
    lesson: CourseLesson[Any], rules: Sport, settings: PrintSettings, lab: str, route: str = ""
) -> Files:
    """A period's slides, whose links go to the Dice lab at some address."""
    from ..printing.slides.file import slides_file  # which is slow to import, and most lessons never need
    from .deck import slides_of

    lesson.paper(rules, settings.pupils)  # It refuses rules that the slides' sheet cannot follow.
    period = Period(lesson, rules, settings.pairs, route_through(lesson, route), settings.practice_set)
    return {f"{lesson.notebook}.pptx": slides_file(slides_of(period, settings.minutes, lab))}


def editable_set(
    settings: PrintSettings,
    changes: Mapping[str, Mapping[str, Any]],
    lab: str,
    only: Sequence[CourseLesson[Any]] = (),
) -> Files:
    """Both files for every period of the games in changes, and the tests; or only some periods' files."""
    settings, files = replace(settings, editable=True), Files()
    for lesson, rules, notice in lessons_by(changes, only):
        files |= build({lesson.notebook: lesson_pack(lesson, rules, settings, notice).write()}, settings)[0]
        files |= lesson_slides(lesson, rules, settings, lab)
    for test in () if only else TESTS:
        for pages in (assessment_printouts(test, version) for version in READY_MADE):
            files |= build({min(pages): bound([page.write() for page in pages.values()])}, settings)[0]
    return files
