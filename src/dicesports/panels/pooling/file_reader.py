"""The paste box and upload button, and the questions that turn a file into rows."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as W

from ...reading import BadRows, ChooseColumns, ChooseSheet, read
from ...reading.counts import read_counts
from ...reading.forms import ChooseDateOrder
from ...reading.outline import NO_COLUMN, Layout
from ...reading.rows import Reading
from ...reading.sheets import MOST_BYTES, TOO_BIG
from ...text.checks import Refusal
from ...text.wording import counted
from ...widgets.panel import Panel, bar, offer, paragraph, reveal
from ...widgets.parts import Upload
from .chooser import Chooser
from .class_reports import ClassReports
from .import_doubts import meant_for_elsewhere

EVERY_CLASS = "every class"
MOST_LINES = 200


class FileReader:
    """Holds a file until it is saved or cancelled. `reading` has its rows, once nothing is left to ask."""

    def __init__(self, panel: Panel, reports: ClassReports) -> None:
        self.reports, self.files = reports, 0  # how many it has been given
        things = "scores" if reports.are_scores else "counts"
        self.pasted = W.Textarea(description=f"Paste {things} here", continuous_update=False)
        self.upload = Upload(most=MOST_BYTES)
        self.upload.on_msg(lambda _, message, buffers: panel.act(self._uploaded, message, buffers))
        self.buttons = panel.button(f"Read the pasted {things}", self._paste, "main"), self.upload
        self.tally = panel.tick("A tally")
        self.pairs = panel.dropdown("Pair numbers", style="parts")
        self.chooser = Chooser(panel, self._use_columns, self._stop_choosing, self.pairs, self.tally)
        self.sheet = panel.dropdown("Sheet", style="narrow")
        self.classes = panel.dropdown("The file's class")
        self._questions = {
            "classes": bar(self.classes, panel.button("Use this class", self._use_class)),
            "sheet": bar(
                self.sheet, panel.button("Use this sheet", lambda: self._read(sheet=self.sheet.value))
            ),
            "dates": bar(
                panel.button("03/04 is 3 April", partial(self._read, day_first=True)),
                panel.button("03/04 is March 4", partial(self._read, day_first=False)),
            ),
            "bad": panel.button("Skip the bad rows", partial(self._read, skip_bad=True)),
            "replaced": panel.button("Keep every answer", partial(self._read, keep_all=True)),
            "columns": panel.button("Choose columns and rows", self._choose),
        }
        self.box = bar(*self._questions.values(), self.chooser.box)
        self.forget()

    def forget(self) -> None:
        """Put the file away."""
        self.reading: Reading | None = None
        self._content: bytes | str = ""
        self._elsewhere = ""  # where the file seems to belong, if not here
        self._options: dict[str, Any] = {}
        self._layout = Layout([])  # as it was last read, with no columns taken if that was unclear
        self.chooser.close()
        self._class: str | None = None  # of those in the file
        self._open: set[str] = set()
        self._lines = [
            "Paste results, or upload CSV, text, xlsx, xls or ods. You see the tiles before they are saved."
            " Names in the file are not kept."
        ]

    def check_unchanged(self) -> None:
        """Refuse to go on with pasted text that has been edited since it was read."""
        if isinstance(self._content, str) and self._content != self.pasted.value:
            self._paste()
            raise Refusal("The pasted text has changed, so it was read again. Check it, then press Save.")

    def _take(self, content: bytes | str) -> None:
        self.forget()
        self.files += 1
        self._content, self._elsewhere = content, meant_for_elsewhere(content, self.reports.report)
        self._read()

    def _paste(self) -> None:
        self._take(self.pasted.value)

    def _uploaded(self, message: dict[str, bool], buffers: list[memoryview]) -> None:
        if message.get("too_big"):
            raise Refusal(TOO_BIG)
        self._take(bytes(buffers[0]) if buffers else b"")

    def _taken(self) -> list[int]:
        """The places of the columns that were read. Counts that were read line by line have none."""
        places = [column.index for column in self._layout.goals or self._layout.tally]
        return places if self.reports.are_scores or len(places) == len(self._parts()) else []

    def _pair_column(self) -> int:
        return self._layout.pairs.index if self._layout.pairs else NO_COLUMN

    def _is_tally(self) -> bool:
        return bool(self._layout.tally and not self._layout.goals)

    def _parts(self) -> tuple[str, ...]:
        if not self.reports.are_scores:
            return self.reports.report.fields
        if self.tally.value:
            return "Goals", "Teams"
        return "Home goals" if self.chooser.tapped[1:] else "Home goals (or scores)", "Away goals"

    def _choose(self) -> None:
        self.reading, self._open, self._lines = None, set(), []
        self.tally.value = self._is_tally()
        letters = {column.index: f"Column {column.letter}" for column in self._layout.columns}
        offer(self.pairs, {NO_COLUMN: "None", **letters}, self._pair_column())
        self.chooser.open(
            self._layout.whole, self._taken(), self._options.get("unticked", ()), self._layout.start
        )

    def _use_columns(self) -> None:
        """Read again. Columns that were left alone keep what their headings say, such as who is away."""
        if (self.chooser.tapped, self.tally.value) != (self._taken(), self._is_tally()):
            self._options |= {"tapped": self.chooser.tapped, "tally": self.tally.value}
        if self.pairs.value != self._pair_column():
            self._options["pair_column"] = self.pairs.value
        self._read(unticked=self.chooser.unticked, sheet=self._layout.sheet)

    def _stop_choosing(self) -> None:
        if self._layout.goals or self._layout.tally:
            self._read()
        else:
            self.forget()

    def _use_class(self) -> None:
        self._class = self.classes.value
        self._read()

    def _read(self, **options: object) -> None:
        self._options |= options
        self._open, self.reading = self._open & {"sheet"}, None
        self.chooser.close()
        reading = self._of_this_class(self._read_or_ask())
        if (
            len(days := {row.answered.day_first.date() for row in reading.rows if row.pair and row.answered})
            > 1
        ):
            reading.notes.insert(
                0, f"These answers were sent on {len(days)} different days. Check that all are this class's."
            )
        if (
            reading.layout.columns[len(reading.layout.goals) :]
            and reading.layout.goals
            and not reading.layout.pairs
        ):
            reading.notes.append(
                "If a column holds the pairs' numbers, name it under Choose columns and rows."
            )
        self._lines = [*reading.notes, *(f"Skipped. {line}" for line in reading.skipped)]
        self.reading, self._layout = reading, reading.layout
        self._open = {"columns", "replaced"} if reading.replaced else {"columns"}

    def _read_or_ask(self) -> Reading:
        report = self.reports.report
        try:
            if self.reports.are_scores:
                return read(self._content, report.rules, **self._options)
            return read_counts(self._content, report.fields, report.read, **self._options)
        except BadRows as refusal:
            self._lines, self._open, self._layout = list(refusal.bad), {"bad", "columns"}, refusal.layout
            raise Refusal(
                f"{counted(len(refusal.bad), 'bad row')}, so nothing was added. Mend and try again, or skip."
            ) from None
        except ChooseColumns as refusal:
            self._layout = replace(refusal.layout, goals=[], tally=[])
            self._options["tapped"] = ()
            self._choose()
            raise Refusal(
                f"{refusal.why} Choose the columns, and clear the box of any row to leave out."
            ) from None
        except ChooseSheet as refusal:
            offer(self.sheet, refusal.numbers)
            self._lines, self._open = [str(refusal)], {"sheet"}
            raise Refusal("Choose a sheet.") from None
        except ChooseDateOrder as refusal:
            self._lines, self._open = [str(refusal)], {"dates"}
            raise Refusal("Say how the dates are written.") from None

    def _of_this_class(self, reading: Reading) -> Reading:
        if len(reading.classes) < 2:
            return reading
        if self._class is None:
            names = {name: name[:20] or "(blank)" for name in reading.classes}
            offer(self.classes, {**names, EVERY_CLASS: "All of them"})
            self._lines, self._open = ["This file holds more than one class's results."], {"classes"}
            raise Refusal(f"Choose which of them are for {self.reports.name}.")
        return reading.of_class(self._class) if self._class in reading.classes else reading

    def refresh(self) -> None:
        """Show the questions that are open."""
        for name, widget in self._questions.items():
            reveal(widget, name in self._open)
        reveal(self.tally, self.reports.are_scores)
        self.chooser.refresh(self._parts())

    def notes(self) -> str:
        """How the file was read, or why it was not, as HTML."""
        more = [f"… and {len(self._lines) - MOST_LINES:,} more."] if len(self._lines) > MOST_LINES else []
        doubt = paragraph(self._elsewhere, "missed") if self._elsewhere else ""
        return doubt + "".join(paragraph(line, "small") for line in (*self._lines[:MOST_LINES], *more))
