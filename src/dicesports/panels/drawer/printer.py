"""Printouts made for this class, by the rules chosen."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from ...course.editable import lesson_slides
from ...course.lesson import CourseLesson
from ...course.printouts import (
    STARTERS,
    USUAL_RULES,
    Printouts,
    game_printouts,
    lesson_printouts,
    starter_printouts,
    unit_printouts,
)
from ...folders import file_name
from ...lab.page import FILE_NAME, lab_page
from ...printing.games import GAME_PAGES
from ...printing.settings import PAPERS, PrintSettings
from ...results.entries import Value
from ...storage import preferences
from ...storage.tournaments import Tournaments
from ...widgets.panel import bar, offer, reveal
from ..pooling.class_reports import ClassReports, saved_values
from ..rules_choice import RulesChoice
from .printing_panel import PrintingPanel


class Printer(PrintingPanel):
    """Makes the slides, the Dice lab, or one page of the lesson, the game or the unit, or the starter."""

    title = "Print"

    def __init__(self, lesson: CourseLesson[Any] | None, reports: ClassReports, game: RulesChoice) -> None:
        super().__init__(game.session)
        self.lesson, self.reports, self.game = lesson, reports, game
        self.page, self.paper = (
            self.dropdown("Page", style="wide"),
            self.dropdown("Paper", action=partial(preferences.choose, "paper")),
        )
        self.clubs, self.large = self.dropdown("With the clubs of"), self.tick("Large print")
        make = self.button("Make the PDF", self._make, "main")
        word = self.button("Make it in Word", partial(self._make, editable=True))
        others = [self.button("Make the slides", self._make_slides)] if lesson else []
        others.append(self.button("Make the Dice lab", self._make_lab))
        self.arrange(
            bar(self.page, self.clubs, self.paper, self.large),
            bar(make, word, *others, self.cancel),
            self.note,
        )

    @property
    def _tournaments(self) -> Tournaments:
        return Tournaments(self.session.store, self.session.class_id)

    def _settings(self) -> PrintSettings:
        school_class = self.session.school_class
        clubs = self._tournaments.load(self.clubs.value).clubs if self.clubs.value else []
        teams = tuple(club.name for club in clubs)
        return PrintSettings(
            self.paper.value,
            2 * school_class.pairs,
            self.large.value,
            school_class.name,
            teams,
            self.session.course.minutes,
        )

    def _printouts(self, settings: PrintSettings, values: Sequence[Value]) -> Printouts:
        own = lesson_printouts(self.lesson, self.reports.choice.rules, settings) if self.lesson else {}
        return (
            own
            | game_printouts(self.game.rules, settings)
            | starter_printouts(self.reports.experiment, values)
            | unit_printouts(settings, self._changes())
        )

    def _changes(self) -> dict[str, dict[str, Any]]:
        """How the chosen rules differ from the usual ones, for the books to follow."""
        rules = self.reports.choice.rules
        usual = (
            self.lesson.rules
            if self.lesson and self.lesson.rules.game == rules.game
            else USUAL_RULES[rules.game]
        )
        changed = (
            part.name for part in fields(rules) if getattr(rules, part.name) != getattr(usual, part.name)
        )
        return {game: {} for game in USUAL_RULES} | {
            rules.game: {name: getattr(rules, name) for name in changed}
        }

    def _make(self, editable: bool = False) -> str:
        settings, name = replace(self._settings(), editable=editable), self.page.value
        document = self._printouts(settings, saved_values(self.reports.ledger, self.reports.report))[
            name
        ].write()
        if name in STARTERS:  # each lesson and class has its own
            page = f"lesson {self.lesson.label}" if self.lesson else "free play"
            name = file_name(f"{page} {name} {settings.class_name}")
        name += "-large" if settings.large and not document.large else ""
        return self.start_making(name, document, settings)

    def _make_slides(self) -> str:
        assert self.lesson
        rules, route = self.reports.choice.rules, self.session.course.route.name
        (slides,) = lesson_slides(self.lesson, rules, self._settings(), FILE_NAME, route).items()
        return f"{self.download(*slides)} For their links to work, keep the Dice lab in the same folder."

    def _make_lab(self) -> str:
        rules = self.game.rules
        saved = self.download(FILE_NAME, lab_page([rules]))
        return f"{saved} It plays “{rules.title}”, and opens in any browser with nothing installed."

    def refresh(self) -> None:
        super().refresh()
        offer(self.paper, PAPERS, preferences.chosen("paper"))
        printouts = self._printouts(PrintSettings(), [])
        offer(self.page, {name: printout.title for name, printout in printouts.items()})
        kinds = GAME_PAGES[self.page.value].clubs_of if self.page.value in GAME_PAGES else ()
        names = [name for name, kind in reversed(self._tournaments.kinds().items()) if kind in kinds]
        unchanged = [name for _, name in self.clubs.options] == [*names, ""]
        offer(
            self.clubs,
            {**{name: name for name in names}, "": "nobody"},
            None if unchanged else next(iter(names), ""),
        )
        reveal(self.clubs, names)
