"""A slider that redraws a chart."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

import ipywidgets as W

from ...charts.bars import bars_of
from ...text.checks import Refusal
from ...widgets.chart_view import ChartView
from ...widgets.panel import Panel, bar, styled
from ..checking import answers_for

MOST_STOPS = 1000


def saved_picture(view: ChartView) -> dict[str, object]:
    """A chart as a notebook saves it, to be seen where the panel is not running."""
    return {"image/png": b64encode(view.picture.png).decode()} if view.chart else {}


class ChartSlider(Panel):
    """A pupil's function of one value, as bars."""

    title = "A slider"

    def __init__(self, label: str, values: Iterable[object], chances: Callable[[Any], Any]) -> None:
        super().__init__()
        stops = list(islice(values, MOST_STOPS + 1)) if isinstance(values, Iterable) else []
        if not 1 < len(stops) <= MOST_STOPS:
            raise Refusal(f"A slider needs from 2 to {MOST_STOPS:,} values, such as range(6).")
        self.label, self.chances, self.view = label, chances, ChartView(self)
        self.slider = self.watch(W.SelectionSlider(options=stops, description=label))
        self.arrange(bar(self.slider), styled(W.VBox([self.view.box]), "stage"), self.note)

    def refresh(self) -> None:
        try:
            (chances,) = answers_for(self.chances, [(self.slider.value,)])
            self.view.show(bars_of(chances, None, f"{self.label}: {self.slider.value}"))
        except Refusal:
            self.view.wait("There is no chart for this value.")
            raise

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        words = self.view.chart.alt if self.view.chart else self.note.text
        return super()._repr_mimebundle_() | {"text/plain": words} | saved_picture(self.view)
