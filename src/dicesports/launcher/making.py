"""Making a lesson's pages, practice, tests and follow-up. They go to the browser, and are not kept."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import ioloop, web

from ..course.editable import lesson_slides
from ..course.lesson import CourseLesson
from ..course.lessons import lesson_numbered
from ..course.practice.sets import PracticeSet, levels_for, new_set_number, set_number
from ..course.printouts import (
    Printout,
    assessment_printouts,
    lesson_pack,
    practice_printouts,
    warm_up_printouts,
)
from ..course.routes import route_named, route_through
from ..course.skills import SKILLS, skill_named
from ..course.skills.skill import LEVELS, level_named
from ..course.timetable import chosen_rules, course_of
from ..course.unit.assessment import marks_and_minutes, version_named
from ..course.unit.follow_up import follow_up
from ..course.unit.marks_workbook import marks_file
from ..lab.page import FILE_NAME
from ..printing.build import build
from ..printing.settings import PAPERS, PrintSettings
from ..rules.sport import Sport
from ..storage import preferences
from ..storage.store import Store
from ..text.checks import Refusal
from .class_choices import class_named_in, course_named_in
from .edited_rules import rules_in_notebook
from .start_page import lessons_folder, page

TYPESETTER = ThreadPoolExecutor(1)  # so that the live room carries on while a PDF is made


class PracticePage(JupyterHandler):
    """The forms."""

    @web.authenticated
    def get(self) -> None:
        route = course_named_in({"class": self.get_argument("class", "")}).route
        self.finish(
            page(
                "practice.html",
                base=self.base_url,
                xsrf=self.xsrf_token.decode(),
                route=route,
                skills=SKILLS,
                levels=LEVELS,
                usual_levels=levels_for(route.ages),
                ticked=self.get_argument("lesson", ""),
                number=new_set_number(),
                test_length=marks_and_minutes(route),
                marks_file=marks_file(route),
            )
        )


class Make(JupyterHandler):
    """One file from a form: what pupils get, or its key."""

    def _typed(self, name: str) -> str:
        return self.get_argument(name, "")

    def _for_the_class(self) -> tuple[CourseLesson[Any], Sport, PrintSettings]:
        """A period, with the rules that the class's board plays it by, and the class's size and minutes."""
        lesson, store = lesson_numbered(self._typed("lesson")), Store()
        school_class = class_named_in(store, {"class": self._typed("class")})
        root = Path(self.contents_manager.root_dir)
        usual = rules_in_notebook(root / lessons_folder(root) / f"{lesson.notebook}.ipynb", lesson)
        rules = chosen_rules(store, school_class.id, f"lesson {lesson.number}", usual)[0]
        minutes = course_of(store, school_class.id).minutes
        return lesson, rules, replace(self._settings(), pupils=2 * school_class.pairs, minutes=minutes)

    def _lesson(self) -> Mapping[str, Printout]:
        lesson, rules, settings = self._for_the_class()
        return {lesson.notebook: lesson_pack(lesson, rules, settings)}

    def _practice(self) -> Mapping[str, Printout]:
        skills, levels = (
            map(skill_named, self.get_arguments("skill")),
            map(level_named, self.get_arguments("level")),
        )
        practice = PracticeSet(
            list(skills), list(levels), set_number(self._typed("set")), self._typed("each") or None
        )
        return practice_printouts(practice, bool(self._typed("dense")), self._typed("pupils") or None)

    def _starter(self) -> Mapping[str, Printout]:
        lesson = lesson_numbered(self._typed("lesson"))
        return warm_up_printouts(
            lesson, route_through(lesson, self._typed("route")), set_number(self._typed("set"))
        )

    def _test(self) -> Mapping[str, Printout]:
        return assessment_printouts(route_named(self._typed("route")), version_named(self._typed("version")))

    def _follow_up(self) -> Mapping[str, Printout]:
        if not (files := self.request.files.get("marks")):
            raise Refusal("Choose the marks workbook that you filled in.")
        made = follow_up(files[0]["body"], set_number(self._typed("set")))
        return {
            "follow-up": Printout("", lambda: made.pages),
            "follow-up-key": Printout("", lambda: made.key),
        }

    def _settings(self) -> PrintSettings:
        large, editable = (bool(self._typed(name)) for name in ("large", "editable"))
        return PrintSettings(preferences.chosen("paper", PAPERS), large=large, editable=editable)

    def _file(self, kind: str) -> dict[str, bytes]:
        if kind == "slides":
            return lesson_slides(
                *self._for_the_class(), FILE_NAME, course_named_in({"class": self._typed("class")}).route.name
            )
        printouts = {
            "lesson": self._lesson,
            "practice": self._practice,
            "starter": self._starter,
            "test": self._test,
            "follow-up": self._follow_up,
        }[kind]()
        name, printout = list(printouts.items())[bool(self._typed("key"))]
        return build({name: printout.write()}, self._settings())[0]

    @web.authenticated
    async def get(self, kind: str) -> None:
        self.set_header("Cache-Control", "no-store")
        try:
            ((name, content),) = (
                await ioloop.IOLoop.current().run_in_executor(TYPESETTER, self._file, kind)
            ).items()
        except Refusal as refusal:
            await self.finish(page("refused.html", lines=str(refusal).splitlines()))
            return
        is_pdf = name.endswith(".pdf")
        self.set_header("Content-Type", "application/pdf" if is_pdf else "application/octet-stream")
        self.set_header("Content-Disposition", f'{"inline" if is_pdf else "attachment"}; filename="{name}"')
        await self.finish(content)

    post = get
