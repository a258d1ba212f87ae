"""Results that arrive as a file, pasted from a spreadsheet, or by a show of hands."""

from functools import partial
from typing import Any

import ipywidgets as W

from ..course.report import read_hands
from ..reading import BadRows, ChooseSheet, read
from ..reading.columns import ChooseColumns
from ..reading.sheets import TOO_BIG
from ..results.entries import HANDS
from ..storage.importing import add_reading
from ..text.checks import Refusal
from ..text.wording import counted
from .class_reports import ClassReports
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, reveal, stage
from .widgets import Upload

NO_COLUMN = ""
MOST_LINES = 200


class BringIn(LessonPanel):
    """A paste box and an upload button over the one reader. It holds a file only while it needs it."""

    title = "Paste or upload results"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports = reports
        self.pasted = W.Textarea(description="Paste scores here", continuous_update=False)
        self.upload = Upload()
        self.upload.on_msg(lambda _, message, buffers: self.act(self._uploaded, message, buffers))
        self.first, self.second = self.dropdown("Home, or scores"), self.dropdown("Away")
        self.tally, self.sheet = (
            self.tick("A tally: goals, then teams"),
            self.dropdown("Sheet", style="narrow"),
        )
        self.offers = {
            "columns": bar(
                self.first, self.second, self.tally, self.button("Use these columns", self._use_columns)
            ),
            "sheet": bar(
                self.sheet, self.button("Use this sheet", lambda: self._read(sheet=self.sheet.value))
            ),
            "bad": self.button("Skip the bad rows", partial(self._read, skip_bad=True)),
            "replaced": self.button("Keep every answer", partial(self._read, keep_all=True)),
            "known": self.button("Add them again anyway", partial(self._read, again=True)),
        }
        self.report = Pane("How it was read")
        hands = self.entry("Show of hands for 0, 1, 2…", self._hands, "1 4 8 7 6 4+")
        paste, undo = (
            self.button("Read the pasted scores", self._paste, "main"),
            self.button("Undo", self._undo),
        )
        self.arrange(
            bar(paste, self.upload, undo, hands),
            stage([self.pasted, self.note], bar(*self.offers.values()), self.report),
        )

    def subject(self) -> object:
        return self.session.class_id, self.reports.report

    def reset(self) -> None:
        self._content: bytes | str = ""
        self._options: dict[str, Any] = {}
        self._open: set[str] = set()
        self._lines = [
            "Scores may be pasted, or uploaded as CSV, text, xlsx, xls or ods. Names in them are not kept."
        ]

    def _take(self, content: bytes | str) -> str:
        self.reset()
        self._content = content
        return self._read()

    def _paste(self) -> str:
        return self._take(self.pasted.value)

    def _uploaded(self, message: dict[str, bool], buffers: list[memoryview]) -> str:
        if message.get("too_big"):
            raise Refusal(TOO_BIG)
        return self._take(bytes(buffers[0]) if buffers else b"")

    def _use_columns(self) -> str:
        return self._read(
            columns=[box.value for box in (self.first, self.second) if box.value], tally=self.tally.value
        )

    def _read(self, again: bool = False, **options: object) -> str:
        self._options |= options
        self._open = self._open & {"columns", "sheet"} if options else set()
        try:
            reading = read(self._content, self.reports.report.rules, **self._options)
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
        imported = add_reading(self.reports.page, reading, again)
        self.reports.sample, self.pasted.value = False, ""
        self._lines = [*reading.notes, *(f"Skipped. {line}" for line in reading.skipped)]
        self._open = {
            name for name, applies in (("replaced", reading.replaced), ("known", imported.known)) if applies
        }
        self._content = self._content if self._open else ""
        return f"{imported} The class now has {counted(self.reports.page.results().games, 'game')}."

    def _hands(self, text: str) -> str:
        tally = read_hands(text, self.reports.choice.rules)
        self.reports.page.put(HANDS, tally)
        self.reports.sample = False
        odd = " That is an odd number, so a team may be missing." if tally.teams % 2 else ""
        return f"Saved {counted(tally.teams, 'team')}, on top of any scores.{odd}"

    def _undo(self) -> str:
        self.reset()
        return f"Undid {self.reports.page.undo()}."

    def refresh(self) -> None:
        for name, widget in self.offers.items():
            reveal(widget, name in self._open)
        more = [f"… and {len(self._lines) - MOST_LINES:,} more."] if len(self._lines) > MOST_LINES else []
        self.report.show("".join(map(paragraph, [*self._lines[:MOST_LINES], *more])))
