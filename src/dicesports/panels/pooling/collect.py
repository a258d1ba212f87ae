"""Collecting what each pair reports, on a tile for each."""

from typing import Any

import ipywidgets as W

from ...text.wording import listed
from ...widgets.panel import Pane, bar, for_teacher, offer, reveal, styled
from ..lesson_panel import LessonPanel
from .class_reports import ClassReports
from .joining import Joining
from .round_table import RoundTable, last_press
from .tiles import Tiles, TileTable, tag_keys
from .writes import round_place


class Collect(LessonPanel):
    """The round's table. Pupils tally from the tiles, so it has no chart."""

    title = "Results in"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports = reports
        self.tiles = styled(Tiles(self, self._undo, on_saved=self._leave_the_sample), "ready")
        self.joining, self.poster = Joining(self, lambda: reports.report), Pane("How to join", "poster")
        self.sample = self.button("Sample class", self._switch_sample)
        self.sample.layout.width = "9em"
        self.round = self.dropdown("Show round", style="narrow")
        tools = (
            self.button("Redo", self._redo, "once"),
            self.button("Next round", self._next_round, "once"),
            self.sample,
        )
        self.arrange(
            bar(
                self.joining.button,
                *for_teacher(*tools, self.round),
                self.note,
            ),
            styled(W.HBox([self.tiles, self.poster]), "stage"),
            self.joining.box,
        )

    def subject(self) -> object:
        return self.reports.report

    def reset(self) -> None:
        self._rounds = 0  # how many there were at the last drawing
        self._last_press = 0

    def memory(self) -> dict[str, Any]:
        return {"sample": self.reports.sample}

    def recall(self, memory: dict[str, Any]) -> None:
        self.reports.sample = memory["sample"]

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self.reports.real_page()).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self.reports.real_page()).label}."

    def _switch_sample(self) -> None:
        self.reports.sample = not self.reports.sample

    def _leave_the_sample(self) -> None:
        self.reports.sample = False

    def _next_round(self) -> str:
        self.reports.real_page().next_round()
        return f"Round {self.reports.ledger.round()}. Its results add to those already in."

    def summary(self) -> str:
        report = self.reports.report
        return f"A tile for each pair or group. {report.title}: {listed(report.fields)}."

    def refresh(self) -> None:
        reports, report = self.reports, self.reports.report
        with self.session.store.transaction():
            rounds = reports.ledger.round()
            offer(self.round, range(rounds, 0, -1), rounds if rounds != self._rounds else None)
            self._rounds, table = rounds, reports.table(self.round.value)
            tiles, status = table.tiles(reports.hidden), table.status()
            undo = last_press(reports.ledger, table.round)
        if undo.press != self._last_press:
            self._last_press = undo.press
            self.say("")  # the message was about an earlier press, which Undo would no longer take back
        if reports.sample:
            sample = RoundTable(report, 1, reports.reporters, reports.sample_entries)
            shown = {tile.key: tile for tile in sample.tiles()}
            tiles = [
                tile._replace(shows=shown[tile.key].shows, note="sample")
                for tile in tiles
                if tile.key in shown
            ]
            status = "SAMPLE: made up, not saved"
        school_class = self.session.school_class
        self.tiles.show(
            TileTable(
                place=round_place(school_class, report, table.round),
                layout="grid",
                title=f"{school_class.name}, round {table.round}" if rounds > 1 else school_class.name,
                about=report.title,
                tiles=tiles,
                asks=report.prompt(),
                status=status,
                keys=tag_keys(report.rules) if report.kind == "score" else (),
                undo=undo,
            )
        )
        self.joining.refresh()
        inviting = self.joining.live and not table.results
        self.poster.show(self.joining.poster() if inviting else "")
        reveal(self.poster, inviting)
        reveal(self.round, rounds > 1)
        self.sample.description = "Our class" if reports.sample else "Sample class"
