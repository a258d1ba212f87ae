"""Collecting what each pair reports, on a tile for each."""

from typing import Any

import ipywidgets as W

from ...text.wording import listed
from ...widgets.panel import Pane, bar, for_teacher, offer, reveal, styled
from ..lesson_panel import LessonPanel
from .class_reports import ClassReports
from .joining import Joining
from .round_table import RoundTable
from .tiles import Tiles, mark_keys
from .writes import round_place


class Collect(LessonPanel):
    """The round's table, and the box that fills it. Pupils tally from the tiles, so it has no chart."""

    title = "Results in"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports = reports
        self.tiles = styled(Tiles(self, on_saved=self._leave_the_sample), "ready")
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
                self.button("Undo", self._undo, "once"),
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

    def memory(self) -> dict[str, Any]:
        return {"sample": self.reports.sample}

    def recall(self, memory: dict[str, Any]) -> None:
        self.reports.sample = memory["sample"]

    def _undo(self) -> str:
        ledger = self.reports.real_page()
        if self.tiles.skipped:
            self.tiles.go_to(pair := self.tiles.skipped.pop())
            return f"Undid skipping {self.reports.report.who} {pair}."
        change = self.session.history.undo(ledger)
        emptied = {e.pair for e in change.added if e.pair and e.round == self.round.value}
        if emptied := emptied - set(ledger.by_pair(self.round.value)):
            self.tiles.go_to(str(min(emptied)))
        return f"Undid {change.label}."

    def _redo(self) -> str:
        self.tiles.skipped.clear()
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
            tiles, status = table.tiles(reports.hidden), table.status(rounds)
        if reports.sample:
            sample = RoundTable(report, 1, reports.reporters, reports.sample_entries)
            shown = {tile.key: tile for tile in sample.tiles()}
            tiles = [
                tile._replace(shows=shown[tile.key].shows, note="sample")
                for tile in tiles
                if tile.key in shown
            ]
            status = "SAMPLE: made up, not saved"
        fields = ", ".join(field.split(" (")[0] for field in report.fields)
        self.tiles.show(
            round_place(self.session.store, self.session.class_id, report, table.round),
            tiles,
            asks=fields.lower() if report.kind == "score" else fields,  # counts may have a class's own names
            example=report.example(),
            status=status,
            keys=mark_keys(report.rules) if report.kind == "score" else (),
        )
        self.joining.refresh()
        inviting = self.joining.live and not table.results
        self.poster.show(self.joining.poster() if inviting else "")
        reveal(self.poster, inviting)
        reveal(self.round, rounds > 1)
        self.sample.description = "Our class" if reports.sample else "Sample class"
