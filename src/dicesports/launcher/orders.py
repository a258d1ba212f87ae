"""What the start page's links and forms ask for. Each order is carried out in a process of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from .. import folders
from ..course.editable import lesson_slides
from ..course.lesson import CourseLesson
from ..course.lessons import lesson_numbered
from ..course.practice.sets import PracticeSet, set_number
from ..course.printouts import (
    Printouts,
    assessment_printouts,
    lesson_pack,
    practice_printouts,
    unit_printouts,
    warm_up_printouts,
)
from ..course.routes import RouteTest, route_named, route_through
from ..course.skills import skill_named
from ..course.skills.skill import level_named
from ..course.timetable import chosen_rules, course_of
from ..course.unit.assessment import version_named
from ..course.unit.follow_up import follow_up
from ..course.unit.marks_workbook import marks_file, marks_workbook
from ..lab.page import FILE_NAME
from ..printing.build import build
from ..printing.document import Document
from ..printing.jobs import send_progress
from ..printing.settings import PAPERS, PrintSettings
from ..rules.sport import Sport
from ..storage import preferences
from ..storage.store import Store
from ..text.checks import Refusal
from .class_choices import class_named_in, course_named_in
from .edited_rules import rules_in_notebook

KINDS = ("lesson", "slides", "practice", "starter", "test", "workbook", "marks", "follow-up")


class Made(NamedTuple):
    """Some files by name, and what the teacher should know before printing them."""

    files: dict[str, bytes]
    warnings: Sequence[str] = ()
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Order:
    """One link or form."""

    kind: str
    said: Mapping[str, Sequence[str]]
    lessons: Path  # the folder of the teacher's notebooks
    upload: bytes = b""

    def carry_out(self) -> Made:
        """Make it. A sheet always comes with its key, so that the two cannot be for different sets."""
        match self.kind:
            case "lesson":
                lesson, rules, settings = self._for_the_class()
                return self._build({lesson.notebook: lesson_pack(lesson, rules, settings).write()})
            case "slides":
                route = course_named_in({"class": self._typed("class")}).route
                return Made(lesson_slides(*self._for_the_class(), FILE_NAME, route.name))
            case "marks":
                test, lab = self._paper(), folders.shipped("worksheets") / FILE_NAME
                return Made({marks_file(test): marks_workbook(test, lab.as_uri())})
            case "follow-up":
                return self._follow_up()
        kinds = {
            "practice": self._practice,
            "starter": self._starter,
            "test": self._test,
            "workbook": self._workbook,
        }
        printouts = kinds[self.kind]()
        return self._build({name: printout.write() for name, printout in printouts.items()})

    def _typed(self, name: str) -> str:
        return "".join(self.said.get(name, ())[-1:])

    def _settings(self) -> PrintSettings:
        large, editable = (bool(self._typed(name)) for name in ("large", "editable"))
        return PrintSettings(preferences.chosen("paper", PAPERS), large=large, editable=editable)

    def _build(self, documents: Mapping[str, Document]) -> Made:
        return Made(*build(documents, self._settings(), send_progress))

    def _for_the_class(self) -> tuple[CourseLesson[Any], Sport, PrintSettings]:
        """A period, with the rules that the class's board plays it by, and the class's size and minutes."""
        lesson, store = lesson_numbered(self._typed("lesson")), Store()
        school_class = class_named_in(store, {"class": self._typed("class")})
        usual = rules_in_notebook(self.lessons / f"{lesson.notebook}.ipynb", lesson)
        rules = chosen_rules(store, school_class.id, f"lesson {lesson.number}", usual)[0]
        minutes = course_of(store, school_class.id).minutes
        return lesson, rules, replace(self._settings(), pupils=2 * school_class.pairs, minutes=minutes)

    def _practice(self) -> Printouts:
        skills = list(map(skill_named, self.said.get("skill", ())))
        levels = list(map(level_named, self.said.get("level", ())))
        practice = PracticeSet(skills, levels, set_number(self._typed("set")), self._typed("each") or None)
        return practice_printouts(practice, bool(self._typed("dense")), self._typed("pupils") or None)

    def _starter(self) -> Printouts:
        lesson = lesson_numbered(self._typed("lesson"))
        route = route_through(lesson, self._typed("route"))
        return warm_up_printouts(lesson, route, set_number(self._typed("set")))

    def _workbook(self) -> Printouts:
        name = f"workbook-{route_named(self._typed('route')).name.lower()}"
        return {name: unit_printouts(self._settings())[name]}

    def _paper(self) -> RouteTest:
        return route_named(self._typed("route")).test(self._typed("tier"))

    def _test(self) -> Printouts:
        return assessment_printouts(self._paper(), version_named(self._typed("version")))

    def _follow_up(self) -> Made:
        if not self.upload:
            raise Refusal("Choose the marks workbook that you filled in.")
        pages, key, summary = follow_up(self.upload, set_number(self._typed("set")))
        return self._build({"follow-up": pages, "follow-up-key": key})._replace(notes=[summary])
