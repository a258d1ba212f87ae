"""A pupil's bar chart, on a pyplot figure that they can go on to change, save or show."""

from textwrap import fill

from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..text.checks import Refusal
from .bars import KEY, Bars, DrawnBars
from .style import styled

NOTEBOOK_SIZE = (7.5, 3.9)  # inches


class DescribedFigure(Figure):
    """A figure whose text form gives its numbers, for wherever the picture cannot be seen."""

    description = ""

    def __repr__(self) -> str:
        return self.description


class QuietAxes(Axes):
    """Axes that show as their picture in a notebook, once, and not as a line of code."""

    def _ipython_display_(self) -> None:
        from IPython.display import display

        if not pyplot.fignum_exists(getattr(self.figure, "number", 0)):  # or pyplot is about to show it
            display(self.figure)


def draw_bars(chart: Bars, axes: object) -> Axes:
    """Draw on the axes given, or on a new figure."""
    if axes is not None and not isinstance(axes, Axes):
        raise Refusal("ax must be one matplotlib Axes. Make it with: figure, ax = plt.subplots()")
    if axes is None:
        # Not inside styled(), which would undo what a notebook's backend sets up for its first figure.
        figure = pyplot.figure(figsize=NOTEBOOK_SIZE, layout="constrained", FigureClass=DescribedFigure)
        figure.description = chart.alt  # type: ignore[attr-defined]
        axes = figure.add_subplot(axes_class=QuietAxes)
        axes.spines[["top", "right"]].set_visible(False)
    assert isinstance(axes, Axes)
    with styled():
        scale = min(0.85, max(0.5, axes.bbox.width / axes.figure.dpi / 6.8))
        drawn = DrawnBars(chart, axes, scale)
        axes.tick_params(axis="y", labelsize=16 * scale)
        for label in (axes.xaxis.label, axes.yaxis.label):
            label.set(size=16 * scale, parse_math=False)
        if chart.expected:
            axes.legend(
                *zip(*drawn.key, strict=True),
                loc="lower right",
                bbox_to_anchor=(1, 0.97),
                fontsize=14 * scale,
                **KEY,
            )
        if chart.title:
            pad = 32 * scale if chart.expected else None
            axes.set_title(fill(chart.title, 55), size=17 * scale, weight="bold", pad=pad, parse_math=False)
    return axes
