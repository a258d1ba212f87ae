"""Results that arrive as a file, pasted from a spreadsheet, or by a show of hands."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import ipywidgets as W

from ..reading import BadRows, ChooseSheet, read
from ..reading.columns import ChooseColumns
from ..reading.counts import read_counts
from ..reading.rows import Reading
from ..reading.sheets import TOO_BIG
from ..results.entries import Value, pooled
from ..storage import importing
from ..storage.importing import Preview
from ..text.checks import Refusal
from ..text.wording import counted
from .class_reports import ClassReports
from .import_doubts import beyond_the_class, meant_for_elsewhere
from .import_preview import MOST_LINES, ImportQuestions, preview_html, summary
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, reveal, stage
from .tiles import Tiles, hands_tile
from .widgets import Upload
from .writes import round_place

NO_COLUMN, EVERY_CLASS = "", "every class"


class BringIn(LessonPanel):
    """A paste box and an upload button. A file is shown before it is saved, and held only until then."""

    title = "Paste or upload results"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports, self._scores = reports, reports.are_scores
        things = "scores" if self._scores else "counts"
        self.pasted = W.Textarea(description=f"Paste {things} here", continuous_update=False)
        self.upload = Upload()
        self.upload.on_msg(lambda _, message, buffers: self.act(self._uploaded, message, buffers))
        self.first, self.second = self.dropdown("Home, or scores"), self.dropdown("Away")
        self.tally, self.sheet = (
            self.tick("A tally: goals, then teams"),
            self.dropdown("Sheet", style="narrow"),
        )
        self.questions, self.save = ImportQuestions(self), self.button("Save", self._save, "main")
        self.classes = self.dropdown("The file's class")
        self.offers = {
            "classes": bar(self.classes, self.button("Use this class", self._use_class)),
            "columns": bar(
                self.first, self.second, self.tally, self.button("Use these columns", self._use_columns)
            ),
            "sheet": bar(
                self.sheet, self.button("Use this sheet", lambda: self._read(sheet=self.sheet.value))
            ),
            "bad": self.button("Skip the bad rows", partial(self._read, skip_bad=True)),
            "preview": bar(self.save, self.button("Cancel", self.reset)),
            "replaced": self.button("Keep every answer", partial(self._read, keep_all=True)),
        }
        self.report = Pane("How it was read")
        self.hands = Tiles(self, on_saved=lambda: setattr(reports, "sample", False))
        reveal(self.hands, self._scores)
        paste = self.button(f"Read the pasted {things}", self._paste, "main")
        self.arrange(
            bar(
                paste,
                self.upload,
                self.button("Undo", self._undo),
                self.button("Redo", self._redo),
            ),
            stage(
                [self.pasted, self.hands, self.note],
                bar(*self.questions.controls, *self.offers.values()),
                self.report,
            ),
        )

    def subject(self) -> object:
        return self.reports.report

    def new_class(self) -> None:
        self.pasted.value = ""

    def reset(self) -> None:
        self._content: bytes | str = ""
        self._elsewhere = ""  # where the file seems to belong, if not here
        self._options: dict[str, Any] = {}
        self._class: str | None = None  # of those in the file
        self._reading: Reading | None = None
        self._preview: Preview | None = None
        self._previewed: object = None  # what the preview was made from
        self._open: set[str] = set()
        self._lines = [
            "Paste results, or upload CSV, text, xlsx, xls or ods. You see the rows before they are saved."
            " Names in them are not kept."
        ]

    def _take(self, content: bytes | str) -> None:
        self.reset()
        with self._quietly():
            self.questions.reset()
        self._content, self._elsewhere = content, meant_for_elsewhere(content, self.reports.report)
        self._read()

    def _paste(self) -> None:
        self._take(self.pasted.value)

    def _uploaded(self, message: dict[str, bool], buffers: list[memoryview]) -> None:
        if message.get("too_big"):
            raise Refusal(TOO_BIG)
        self._take(bytes(buffers[0]) if buffers else b"")

    def _use_columns(self) -> None:
        self._read(
            columns=[box.value for box in (self.first, self.second) if box.value], tally=self.tally.value
        )

    def _use_class(self) -> None:
        self._class = self.classes.value
        self._read()

    def _read(self, **options: object) -> None:
        self._options |= options
        self._open, self._reading = self._open & {"columns", "sheet"}, None
        reading = self._of_this_class(self._read_or_ask())
        if len(days := {row.stamp.split()[0] for row in reading.rows if row.pair and " " in row.stamp}) > 1:
            reading.notes.insert(
                0, f"These answers were sent on {len(days)} different days. Check that all are this class's."
            )
        self._reading, self._previewed = reading, None
        self._lines = [*reading.notes, *(f"Skipped. {line}" for line in reading.skipped)]
        self._open = {"preview", "replaced"} if reading.replaced else {"preview"}

    def _read_or_ask(self) -> Reading:
        report = self.reports.report
        try:
            if self._scores:
                return read(self._content, report.rules, **self._options)
            return read_counts(self._content, report.fields, report.read, **self._options)
        except BadRows as refusal:
            self._lines, self._open = list(refusal.bad), {"bad"}
            raise Refusal(
                f"{counted(len(refusal.bad), 'bad row')}, so nothing was added. Mend and try again, or skip."
            ) from None
        except ChooseColumns as refusal:
            offer(self.first, refusal.candidates)
            offer(
                self.second, {**refusal.candidates, NO_COLUMN: "(none)"}, [*refusal.candidates, NO_COLUMN][1]
            )
            self._lines, self._open = [str(refusal)], {"columns"}
            raise Refusal("Choose the columns that hold the goals.") from None
        except ChooseSheet as refusal:
            offer(self.sheet, refusal.numbers)
            self._lines, self._open = [str(refusal)], {"sheet"}
            raise Refusal("Choose a sheet.") from None

    def _of_this_class(self, reading: Reading) -> Reading:
        if len(reading.classes) < 2:
            return reading
        if self._class is None:
            names = {name: name[:20] or "(blank)" for name in reading.classes}
            offer(self.classes, {**names, EVERY_CLASS: "All of them"})
            self._lines, self._open = ["This file holds more than one class's results."], {"classes"}
            raise Refusal(f"Choose which of them are for {self.reports.name}.")
        return reading.of_class(self._class) if self._class in reading.classes else reading

    def _save(self) -> str:
        if not (self._reading and self._preview):
            return "That has been saved."
        if isinstance(self._content, str) and self._content != self.pasted.value:
            self._paste()
            raise Refusal(
                "The pasted text has changed, so it was read again. Check the list, then press Save."
            )
        importing.save(self.reports.page, self._reading, self._preview)
        said = f"Saved {counted(len(self._preview.added()), 'row')}."
        self.reset()
        self.reports.sample, self.pasted.value = False, ""
        return f"{said} The class now has {self._size(self.reports.page.values())}."

    def _size(self, values: Sequence[Value], less: Sequence[Value] = ()) -> str:
        if self._scores:
            return counted((pooled(values, None).teams - pooled(less, None).teams) // 2, "game")
        return counted(len(values) - len(less), "report")

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self.reports.real_page()).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self.reports.real_page()).label}."

    def _preview_html(self, reading: Reading) -> str:
        page, answers = self.reports.page, self.questions.answers()
        if (now := (self.session.store.revision(), answers)) != self._previewed or not self._preview:
            self._preview, self._previewed = importing.preview(page, reading, answers), now
        preview = self._preview
        opens = preview.last_round > preview.round
        self.save.description = f"Save, and start round {preview.last_round}" if opens else "Save"
        if preview.unanswered:
            return paragraph(preview.unanswered, "missed")
        after = self._size(
            [*page.values(), *(e.value for e in preview.added())], [e.value for e in preview.removed()]
        )
        return paragraph(f"Not saved yet: {summary(preview)}. The class would have {after}.", "next")

    def refresh(self) -> None:
        page = self.reports.page
        place = round_place(self.session.store, page.class_id, self.reports.report, page.round())
        asks = "Or hands up for 0, 1, 2… goals"
        self.hands.show(place, [hands_tile(page.by_pair())], asks, "1 4 8 7 6 4+", "one", keys=["+"])
        for name, widget in self.offers.items():
            reveal(widget, name in self._open)
        more = [f"… and {len(self._lines) - MOST_LINES:,} more."] if len(self._lines) > MOST_LINES else []
        notes = "".join(paragraph(line, "small") for line in (*self._lines[:MOST_LINES], *more))
        doubts, who = [self._elsewhere], self.reports.report.who
        if self._reading:
            doubts.append(beyond_the_class(self._reading, self.reports.reporters, who))
            notes = self._preview_html(self._reading) + notes
            assert self._preview is not None
            notes += preview_html(self._preview, who)
        self.questions.show(self._preview if self._reading else None)
        self.report.show("".join(paragraph(doubt, "missed") for doubt in doubts if doubt) + notes)
