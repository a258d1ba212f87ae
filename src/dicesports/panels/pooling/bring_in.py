"""Results that arrive as a file, pasted from a spreadsheet, or by a show of hands."""

from functools import partial
from typing import Any

import ipywidgets as W

from ...course.timetable import start_class_like
from ...reading.rows import Reading
from ...results.entries import Entry
from ...rules.limits import MOST_PAIRS
from ...storage import importing
from ...storage.import_rounds import ChooseSpareRows
from ...storage.importing import ChooseRound, ChooseToReplace, Decisions, Preview
from ...text.checks import Refusal
from ...text.wording import counted
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from .class_reports import ClassReports
from .file_reader import FileReader
from .import_preview import clash_words, preview_html, size
from .show_of_hands import ShowOfHands

MOST_TICKS = 40


class BringIn(LessonPanel):
    """A file is shown as the tiles that it would make, and is held only until it is saved."""

    screen = "drawer"

    def __init__(self, reports: ClassReports, title: str) -> None:
        self.title = title
        super().__init__(reports.session)
        self.reports, self.reader = reports, FileReader(self, reports)
        self.hands = ShowOfHands(self, reports)
        self.round = self.dropdown(
            "Round", action=lambda round: self._decide(round=round or None, replace=False)
        )
        self.save = self.button("Save", self._save, "main once")
        elsewhere = self.button("Put these in a new class", self._ask_for_a_name)
        self.deciding = bar(self.save, self.button("Cancel", self.reset), self.round, elsewhere)
        self.new_name = self.field("Their class's name")
        save_there = self.button("Save them in that class", self._save_in_a_new_class, "main once")
        self.naming = bar(self.new_name, save_there, self.button("Go back", self._stop_naming))
        self.answers = {
            ChooseToReplace: bar(
                self.button("Replace what is there", partial(self._decide, replace=True)),
                self.button("Start another round", self._start_another_round),
            ),
            ChooseSpareRows: bar(
                self.button("Put them in later rounds", partial(self._decide, keep_spare_rows=True)),
                self.button("Leave them out", partial(self._decide, keep_spare_rows=False)),
            ),
        }
        self.asked = W.HTML()
        self.ticks = styled(W.VBox(), "clashes")
        self.tick_all = self.button("Choose them all", self._tick_all, "small")
        self.report = Pane("What would be saved")
        undoing = self.button("Undo", self._undo, "once"), self.button("Redo", self._redo, "once")
        deciding = [self.deciding, self.naming, self.asked, *self.answers.values()]
        self.arrange(
            bar(*self.reader.buttons, *undoing),
            stage(
                [self.reader.pasted, self.hands.box, self.note],
                *(self.reader.box, *deciding, self.ticks, self.tick_all, self.report),
            ),
        )

    def subject(self) -> object:
        return self.reports.report

    def new_class(self) -> None:
        self.reader.pasted.value = ""

    def reset(self) -> None:
        self.reader.forget()
        self.hands.forget()
        self._start_choosing()

    def _start_choosing(self) -> None:
        """Nothing that was said about one file holds for the next."""
        self._file, self._choices, self._naming = self.reader.files, Decisions(), False
        self._preview: Preview | None = None
        self._question: Refusal | None = None
        self._made_from: object = None
        self._html = ""

    def _decide(self, **choices: Any) -> None:
        self._choices = self._choices._replace(**choices)

    def _start_another_round(self) -> None:
        self._decide(round=self.reports.ledger.free_round(), replace=False)

    def _tick(self, place: int, ticked: bool) -> None:
        rows: set[Entry] = {clash.row for clash in self._clashes()[place : place + 1]}
        self._decide(ticked=self._choices.ticked | rows if ticked else self._choices.ticked - rows)

    def _tick_all(self) -> None:
        self._decide(ticked=frozenset(clash.row for clash in self._clashes()))

    def _clashes(self) -> list[importing.Clash]:
        return self._preview.clashes if self._preview and self.reader.reading and not self._naming else []

    def _save(self) -> str:
        if not (reading := self.reader.reading):
            return "That has been saved."
        self.reader.check_unchanged()
        shown = self._preview or importing.preview(self.reports.ledger, reading, self._choices)
        importing.save(self.reports.ledger, reading, shown)
        self._put_the_file_away()
        self.reports.sample = False
        now = size(self.reports.report, self.reports.ledger.values())
        return f"Saved {counted(len(shown.added), 'row')}. {self.reports.name} now has {now}."

    def _put_the_file_away(self) -> None:
        self.reset()
        self.reader.pasted.value = ""

    def _ask_for_a_name(self) -> None:
        if isinstance(self._question, ChooseSpareRows):
            raise Refusal("First choose what to do with the rows that have no tile.")
        self._naming = True
        with self._quietly():
            self.new_name.value = ""
            self.refresh()
        self.new_name.focus()

    def _stop_naming(self) -> None:
        self._naming = False

    def _save_in_a_new_class(self) -> str:
        """The class on show stays so, and keeps all that it has."""
        if not (reading := self.reader.reading):
            return "That has been saved."
        self.reader.check_unchanged()
        store, report, ours = self.session.store, self.reports.report, self.session.school_class
        highest = max(row.pair or 0 for row in reading.rows) * report.pairs_each
        with store.transaction(write=True):
            pairs = min(highest, MOST_PAIRS) or ours.pairs
            new = start_class_like(store, ours, self.new_name.value, pairs, is_opened=False)
            self.reports.choice.give_to(new.id)
            ledger = store.ledger(new.id, report.topic, report.rules)
            choices = Decisions(keep_spare_rows=self._choices.keep_spare_rows)
            importing.save(ledger, reading, importing.preview(ledger, reading, choices))
        self._put_the_file_away()
        results = size(report, ledger.values())
        return f"Started {new.name}, with {results}. My classes can pool it with {ours.name}."

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self.reports.real_page()).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self.reports.real_page()).label}."

    def _look(self, reading: Reading) -> None:
        """Work out the preview, unless nothing that it depends on has changed."""
        if (now := (self.session.store.revision(), self._choices, reading)) == self._made_from:
            return
        try:
            self._preview = importing.preview(self.reports.ledger, reading, self._choices)
            self._question, self._html = None, preview_html(self.reports, self._preview)
        except (ChooseRound, ChooseToReplace, ChooseSpareRows) as question:
            self._preview, self._question, self._html = None, question, ""
        self._made_from = now

    def _offer_ticks(self) -> None:
        clashes, boxes = self._clashes(), list(self.ticks.children)
        while len(boxes) < min(len(clashes), MOST_TICKS):
            boxes.append(self.tick("", partial(self._tick, len(boxes))))
        for place, box in enumerate(boxes):
            reveal(box, place < len(clashes))
            if place < len(clashes):
                box.description = clash_words(clashes[place], self.reports.report.who)
                box.value = clashes[place].row in self._choices.ticked
        self.ticks.children = boxes
        reveal(self.ticks, clashes)
        reveal(self.tick_all, len(clashes) > 1)

    def _offer_rounds(self, preview: Preview | None) -> None:
        ledger = self.reports.ledger
        rounds, free = ledger.round(), ledger.free_round()
        names = {n: f"Round {n}" + (" (new)" if n > rounds else "") for n in range(free, 0, -1)}
        first = preview.rounds[0] if preview and preview.rounds and preview.rounds[0] in names else 0
        offer(self.round, {0: "Choose…", **names}, self._choices.round or first)
        reveal(self.round, free > 1)
        opens = preview and preview.last_round > rounds
        self.save.description = f"Save, and start round {preview.last_round}" if preview and opens else "Save"

    def refresh(self) -> None:
        self.hands.refresh()
        if self._file != self.reader.files:
            self._start_choosing()
        if reading := self.reader.reading:
            self._look(reading)
        is_for_this_class = reading and not self._naming
        question = self._question if is_for_this_class else None
        self._offer_rounds(self._preview if reading else None)
        reveal(self.deciding, is_for_this_class)
        reveal(self.save, not question)
        reveal(self.naming, reading and self._naming)
        self.asked.value = paragraph(question, "missed") if question else ""
        for kind, answers in self.answers.items():
            reveal(answers, isinstance(question, kind))
        self._offer_ticks()
        self.reader.refresh()
        self.report.show((self._html if is_for_this_class else "") + self.reader.notes())
