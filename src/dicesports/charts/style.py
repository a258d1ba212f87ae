"""How every chart looks, and how it becomes a file. Matplotlib's own settings are left as they were."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from textwrap import fill
from typing import Any, Protocol
from unicodedata import bidirectional

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.text import Text

from ..text.table import Table

SIZE, DPI = (8, 4.4), 100
INK, THEORY, GRID = "#111111", "#e8590c", "#c8c8c8"
FILLS = (("#6aaee6", ""), ("#ffd43b", "//"), ("#ffffff", ".."), ("#8ce99a", "xx"))  # distinct in grey too
OTHER_SCRIPTS = ("Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Arial Unicode MS", "Noto Sans CJK JP")
NO_FONT = "Boxes are letters that no font here has.\nChange the name to mend them."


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
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the chart says so itself
        yield


def new_figure() -> Figure:
    """A blank figure, made without pyplot so that it never opens a window or shows by itself."""
    figure = Figure(SIZE, DPI, facecolor="white")
    FigureCanvasAgg(figure)
    return figure


def left_to_right(words: str) -> str:
    """Words that keep their order, even if a name among them is in Arabic or Hebrew."""
    if not any(bidirectional(letter) in ("R", "AL") for letter in words):
        return words
    return "\n".join(f"\u200e{line}" for line in words.replace(": ", "\u200e: ").split("\n"))


def shrink_to_fit(artist: Artist, texts: Sequence[Text], figure: Figure) -> None:
    """Make some lettering smaller until what holds it is no wider than the figure."""
    while (over := artist.get_window_extent().width / (0.98 * figure.bbox.width)) > 1:
        for text in texts:
            text.set_fontsize(float(text.get_fontsize()) / max(over, 1.05))


def heading(figure: Figure, title: str) -> None:
    """Put the title at the top left, smaller and on two lines if it is long or wide."""
    text = figure.text(0.01, 0.985, left_to_right(title), va="top", weight="bold", size=17)
    if len(title) > 50 or text.get_window_extent().width > 0.98 * figure.bbox.width:
        lines = fill(title, len(title) - 1 if len(title) <= 50 else 72, max_lines=2, placeholder=" …")
        text.set(text=left_to_right(lines), size=12)
        shrink_to_fit(text, [text], figure)


@cache
def _can_draw(letter: str) -> bool:
    fonts = (get_font(findfont(FontProperties(family=[family]))) for family in _settings()["font.family"])
    return not letter.isprintable() or any(font.get_char_index(ord(letter)) for font in fonts)


def draw(chart: Chart, figure: Figure) -> Any:
    """Draw a chart, with a warning at its foot if a name in it has letters that no font can show."""
    if not all(map(_can_draw, set(chart.title + chart.alt))):
        figure.text(0.99, 0.005, NO_FONT, ha="right", va="bottom", size=9, color=INK)
    return chart.draw(figure)


def as_file(chart: Chart, kind: str) -> bytes:
    """The chart as a 'png' or a 'pdf'."""
    file = io.BytesIO()
    with styled():
        figure = new_figure()
        draw(chart, figure)
        figure.savefig(
            file, format=kind, dpi=2 * DPI, metadata={"CreationDate": None} if kind == "pdf" else None
        )
    return file.getvalue()
