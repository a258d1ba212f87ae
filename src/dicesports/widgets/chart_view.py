"""A chart on a panel, with its table and its save buttons."""

import os
from functools import cached_property, partial

import ipywidgets as W

from ..charts.painter import Painter
from ..charts.style import DPI, Chart, as_file
from ..folders import file_name
from ..text.checks import Refusal
from .panel import Pane, Panel, bar, paragraph, reveal, styled
from .parts import PictureWidget

BOARD_DPI = 125  # a chart on the board is shown larger than one in a notebook


class ChartView:
    """One fixed place that shows a chart, its numbers, or something else while there is no chart."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.chart: Chart | None = None
        self.picture, self.pane = styled(PictureWidget(), "fill"), Pane("The numbers")
        self._as_table = False
        self._painted: Chart | None = None
        self._switch = panel.button("Table", self._flip, "small")
        self._switch.layout.width = "5em"
        saves = [
            panel.button(f"Save {kind.upper()}", partial(self._save, kind), "small")
            for kind in ("png", "pdf")
        ]
        self.box = styled(
            W.VBox([self.picture, self.pane, bar(self._switch, *saves, style="chart-tools teacher")]), "fill"
        )

    @cached_property
    def _painter(self) -> Painter:
        return Painter(BOARD_DPI if "VOILA_REQUEST_URL" in os.environ else DPI)

    def _wanted(self) -> Chart:
        if self.chart is None:
            raise Refusal("There is no chart here yet.")
        return self.chart

    def _flip(self) -> None:
        self._wanted()
        self._as_table = not self._as_table

    def _save(self, kind: str) -> str:
        chart = self._wanted()
        return self.panel.download(f"{file_name(chart.title)}.{kind}", as_file(chart, kind))

    def show(self, chart: Chart) -> None:
        """Show a chart, or its table if that was asked for."""
        self.chart = chart
        self._switch.description = "Chart" if self._as_table else "Table"
        if self._as_table:
            self.pane.show(paragraph(chart.title, "big") + chart.table().html())
        elif chart != self._painted:
            with self.picture.hold_sync():
                self.picture.png, self.picture.alt = self._painter.paint(chart), chart.alt
            self._painted = chart
        reveal(self.picture, not self._as_table)
        reveal(self.pane, self._as_table)

    def instead(self, html: str) -> None:
        """Show something that is not a chart."""
        self.chart = self._painted = None
        self.picture.png, self.picture.alt = b"", ""
        self.pane.show(html)
        reveal(self.picture, False)
        reveal(self.pane, True)

    def wait(self, words: str) -> None:
        """Say why there is no chart yet."""
        self.instead(f'<div class="ds-middle">{paragraph(words)}</div>')
