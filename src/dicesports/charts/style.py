"""How every chart looks, and how it becomes a file. Matplotlib's own settings are left as they were."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from textwrap import fill
from typing import Any, Protocol

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from ..text.table import Table

SIZE, DPI = (8, 4.4), 100
INK, THEORY, GRID = "#111111", "#e8590c", "#c8c8c8"
FILLS = (("#6aaee6", ""), ("#ffd43b", "//"), ("#ffffff", ".."), ("#8ce99a", "xx"))  # distinct in grey too
OTHER_SCRIPTS = ("Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Arial Unicode MS", "Noto Sans CJK JP")


class Chart(Protocol):
    """Something that can be drawn, described and tabulated."""

    @property
    def title(self) -> str: ...

    @property
    def alt(self) -> str: ...

    def draw(self, figure: Figure) -> object: ...

    def table(self) -> Table: ...


@cache
def _settings() -> dict[Any, Any]:
    installed = {font.name for font in fontManager.ttflist}
    return {
        "font.family": ["DejaVu Sans", *(name for name in OTHER_SCRIPTS if name in installed)],
        "font.size": 16,
        "text.parse_math": False,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.linewidth": 1.5,
        "axes.axisbelow": True,
        "grid.color": GRID,
        "pdf.fonttype": 42,
    }


@contextmanager
def styled() -> Iterator[None]:
    """Large, dark type, in which users' text is never read as mathematics."""
    with matplotlib.rc_context(_settings()), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the name is on the page as text too
        yield


def new_figure() -> Figure:
    """A blank figure, made without pyplot so that it never opens a window or shows by itself."""
    figure = Figure(SIZE, DPI, facecolor="white")
    FigureCanvasAgg(figure)
    return figure


def heading(figure: Figure, title: str) -> None:
    """Put the title at the top left, smaller and on two lines if it is long."""
    short = len(title) <= 50
    text = title if short else fill(title, 72, max_lines=2, placeholder=" …")
    figure.text(0.01, 0.985, text, va="top", weight="bold", size=17 if short else 12)


def as_file(chart: Chart, kind: str) -> bytes:
    """The chart as a 'png' or a 'pdf'."""
    file = io.BytesIO()
    with styled():
        figure = new_figure()
        chart.draw(figure)
        figure.savefig(
            file, format=kind, dpi=2 * DPI, metadata={"CreationDate": None} if kind == "pdf" else None
        )
    return file.getvalue()
