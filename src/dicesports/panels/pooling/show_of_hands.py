"""A show of hands for the goals, which stands for a whole round."""

import ipywidgets as W

from ...results.entries import HANDS
from ...widgets.panel import bar, paragraph, reveal, styled
from ..lesson_panel import LessonPanel
from .class_reports import ClassReports
from .import_preview import would_be_taken_out
from .round_table import COUNT_THE_TEAMS, hands_tile
from .tiles import Tiles, TileTable
from .writes import round_place


class ShowOfHands:
    """Its tile. If the round has other results, the teacher first says where the hands are to go."""

    def __init__(self, panel: LessonPanel, reports: ClassReports) -> None:
        self.reports, self.session = reports, reports.session
        self.tiles = styled(Tiles(panel, on_saved=self._saved), "row")
        self.replace, self.another = panel.button("", self._replace), panel.button("", self._start_another)
        self.question = bar(W.HTML(paragraph("Or take a show of hands:")), self.replace, self.another)
        self.going = W.HTML()
        self.box = styled(W.VBox([self.question, self.going, self.tiles]), "hands")
        self.forget()

    def forget(self) -> None:
        """Forget where the teacher said that they were to go."""
        self._choice: dict[str, int | bool] = {}  # as the tile's place gives it to writes.py

    def _saved(self) -> None:
        self.reports.sample = False
        self.forget()

    def _replace(self) -> None:
        ledger = self.reports.ledger
        self._choose(round=ledger.round(), replaces_up_to=ledger.newest_change())

    def _start_another(self) -> None:
        self._choose(round=self.reports.ledger.round() + 1, starts_the_round=True)

    def _choose(self, **where: int | bool) -> None:
        self._choice = where
        self.refresh()
        self.tiles.take_the_focus()

    def refresh(self) -> None:
        """Show the tile, or the question."""
        table, school_class = self.reports.table(), self.session.school_class
        others = [e for e in (*table.results.values(), *table.extras) if not e.is_the_boards_own]
        has_others = any(entry.pair != HANDS for entry in others) and HANDS not in table.results
        if not has_others:
            self.forget()
        choice = {"round": table.round} | self._choice
        self.replace.description = f"In place of round {table.round}"
        self.another.description = f"As round {table.round + 1}"
        reveal(self.box, self.reports.are_scores)
        reveal(self.question, has_others)
        reveal(self.tiles, self._choice or not has_others)
        replaces = "replaces_up_to" in choice
        self.going.value = (
            paragraph(would_be_taken_out(others, table.report.who), "missed") if replaces else ""
        )
        where = "in place of round" if replaces else "round"
        self.tiles.show(
            TileTable(
                place=round_place(school_class, self.reports.report, **choice),
                layout="row",
                title=f"{school_class.name}, {where} {choice['round']}"
                if self._choice
                else school_class.name,
                about="a show of hands",
                tiles=[hands_tile(table.results)],
                asks=COUNT_THE_TEAMS,
                keys=["+"],
            )
        )
