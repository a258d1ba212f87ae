"""Printouts made for this class, by the rules chosen."""

from typing import Any

from ..course.lesson import CourseLesson
from ..course.printouts import Printouts, game_printouts, lesson_printouts, starter_printouts
from ..printing.build import build
from ..printing.settings import PAPERS, PrintSettings
from ..results.results import Results
from ..storage.saving import competition_from
from .class_reports import ClassReports
from .lesson_panel import LessonPanel
from .new_tournament import SAVED
from .panel import bar, offer
from .rules_choice import RulesChoice


class Printer(LessonPanel):
    """Makes one PDF at a press: a page of the lesson, a page for the game, or the starter."""

    title = "Print"

    def __init__(self, lesson: CourseLesson[Any] | None, choice: RulesChoice, scores: ClassReports) -> None:
        super().__init__(choice.session)
        self.lesson, self.choice, self.scores = lesson, choice, scores
        self.page, self.paper = self.dropdown("Page", style="wide"), self.dropdown("Paper", PAPERS)
        self.large = self.tick("Large print")
        self.arrange(
            bar(self.button("Make the PDF", self._make, "main"), self.page, self.paper, self.large), self.note
        )

    def _settings(self) -> PrintSettings:
        school_class = self.session.school_class
        tournaments = list(self.session.store.kept(school_class.id, SAVED).values())
        teams = tuple(club.name for club in competition_from(tournaments[-1]).clubs) if tournaments else ()
        return PrintSettings(
            self.paper.value, 2 * school_class.pairs, self.large.value, school_class.name, teams
        )

    def _printouts(self, settings: PrintSettings, results: Results) -> Printouts:
        own = lesson_printouts(self.lesson, self.choice.rules, settings.pupils) if self.lesson else {}
        game = self.scores.choice.rules
        return own | game_printouts(game, settings) | starter_printouts(results, game)

    def _make(self) -> str:
        settings, name = self._settings(), self.page.value
        document = self._printouts(settings, self.scores.page.results())[name].write()
        pdfs, warnings = build({name: document}, settings)
        return "\n".join([*(self.download(file, pdf) for file, pdf in pdfs.items()), *warnings])

    def refresh(self) -> None:
        printouts = self._printouts(PrintSettings(), Results())
        offer(self.page, {name: printout.title for name, printout in printouts.items()})
