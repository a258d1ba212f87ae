"""Results that arrive as a file, pasted from a spreadsheet, or by a show of hands."""

from functools import partial

import ipywidgets as W

from ...reading.forms import ChooseDateOrder
from ...reading.rows import Reading
from ...results.entries import Entry
from ...storage import importing
from ...storage.importing import ChooseRound, Decisions, Preview
from ...text.checks import Refusal
from ...text.wording import counted
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from .class_reports import ClassReports
from .file_reader import FileReader
from .import_preview import clash_words, preview_html, size
from .round_table import hands_tile
from .tiles import Tiles, TileTable
from .writes import round_place

MOST_TICKS = 40


class BringIn(LessonPanel):
    """A file is shown as the tiles that it would make, and is held only until it is saved."""

    screen = "drawer"

    def __init__(self, reports: ClassReports, title: str) -> None:
        self.title = title
        super().__init__(reports.session)
        self.reports, self.reader = reports, FileReader(self, reports)
        self.round = self.dropdown("Round")
        self.other_games = self.tick("These are other games: add them to what is here")
        self.save = self.button("Save", self._save, "main")
        self.deciding = bar(self.save, self.button("Cancel", self.reset), self.round, self.other_games)
        self.ticks, self.tick_all = (
            styled(W.VBox(), "clashes"),
            self.button("Choose them all", self._tick_all, "small"),
        )
        self.report = Pane("What would be saved")
        self.hands = styled(Tiles(self, on_saved=lambda: setattr(reports, "sample", False)), "row")
        reveal(self.hands, reports.are_scores)
        self.arrange(
            bar(
                *self.reader.buttons,
                self.button("Undo", self._undo, "once"),
                self.button("Redo", self._redo, "once"),
            ),
            stage(
                [self.reader.pasted, self.hands, self.note],
                *(self.reader.box, self.deciding, self.ticks, self.tick_all, self.report),
            ),
        )

    def subject(self) -> object:
        return self.reports.report

    def new_class(self) -> None:
        self.reader.pasted.value = ""

    def reset(self) -> None:
        self.reader.forget()
        self._start_choosing()

    def _start_choosing(self) -> None:
        """Nothing that was said about one file holds for the next."""
        with self._quietly():
            self.other_games.value, self.round.index = False, 0 if self.round.options else None
        self._file, self._ticked = self.reader.files, set[Entry]()
        self._preview: Preview | None = None
        self._made_from: object = None
        self._question: Refusal | None = None
        self._html = ""

    def _tick(self, place: int, ticked: bool) -> None:
        if self._preview and place < len(self._preview.clashes):
            (self._ticked.add if ticked else self._ticked.discard)(self._preview.clashes[place].row)

    def _tick_all(self) -> None:
        self._ticked |= {clash.row for clash in self._preview.clashes} if self._preview else set()

    def _save(self) -> str:
        if not (reading := self.reader.reading):
            return "That has been saved."
        self.reader.check_unchanged()
        shown = self._preview or importing.preview(self.reports.ledger, reading, self._choices(reading))
        importing.save(self.reports.ledger, reading, shown)
        self.reset()
        self.reports.sample, self.reader.pasted.value = False, ""
        now = size(self.reports.report, self.reports.ledger.values())
        return f"Saved {counted(len(shown.added), 'row')}. The class now has {now}."

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self.reports.real_page()).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self.reports.real_page()).label}."

    def _choices(self, reading: Reading) -> Decisions:
        return Decisions(
            self.round.value or None, self.other_games.value, frozenset(self._ticked), reading.day_first
        )

    def _look(self, reading: Reading) -> None:
        """Work out the preview, unless nothing that it depends on has changed."""
        choices = self._choices(reading)
        if (now := (self.session.store.revision(), choices, reading)) == self._made_from:
            return
        try:
            self._preview, self._question = importing.preview(self.reports.ledger, reading, choices), None
            self._html = preview_html(self.reports, self._preview)
        except (ChooseRound, ChooseDateOrder) as question:
            self._preview, self._question, self._html = None, question, paragraph(question, "missed")
        self._made_from = now

    def _offer_ticks(self, preview: Preview | None) -> None:
        clashes = preview.clashes if preview else []
        boxes = list(self.ticks.children)
        while len(boxes) < min(len(clashes), MOST_TICKS):
            boxes.append(self.tick("", partial(self._tick, len(boxes))))
        for place, box in enumerate(boxes):
            reveal(box, place < len(clashes))
            if place < len(clashes):
                box.description = clash_words(clashes[place], self.reports.report.who)
                box.value = clashes[place].row in self._ticked
        self.ticks.children = boxes
        reveal(self.ticks, clashes)
        reveal(self.tick_all, len(clashes) > 1)

    def refresh(self) -> None:
        ledger, reading = self.reports.ledger, self.reader.reading
        rounds = ledger.round()
        school_class = self.session.school_class
        self.hands.show(
            TileTable(
                place=round_place(school_class, self.reports.report, rounds),
                layout="row",
                title=school_class.name,
                about="a show of hands",
                tiles=[hands_tile(ledger.by_pair())],
                asks="Or count the teams with 0, 1, 2… goals, like 1 4 8 7 6 4+",
                keys=["+"],
            )
        )
        if self._file != self.reader.files:
            self._start_choosing()
        offer(self.round, {0: "Choose…", **{n: f"Round {n}" for n in range(rounds, 0, -1)}})
        if reading:
            self._look(reading)
        preview, question = (self._preview, self._question) if reading else (None, None)
        opens = preview and preview.last_round > rounds
        self.save.description = f"Save, and start round {preview.last_round}" if preview and opens else "Save"
        reveal(self.deciding, reading)
        reveal(self.round, self.round.value or isinstance(question, ChooseRound))
        reveal(self.other_games, reading and ledger.values())
        self._offer_ticks(preview)
        self.reader.refresh(ask_dates=isinstance(question, ChooseDateOrder))
        self.report.show((self._html if reading else "") + self.reader.notes())
