"""A pupil's bar chart, on a pyplot figure that they can go on to change, save or show."""

from textwrap import fill
from typing import Any

from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..results.lining_up import line_up
from ..results.results import Results
from ..text.checks import Refusal
from .bars import KEY, Bars, DrawnBars, diamond_notes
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


def bars_of(data: Any, theory: object, title: str = "") -> Bars:
    """Outcomes, counts, Results or chances as a chart, with the theory's expected heights if it has one."""
    what, labels, heights, chances, shares = line_up(data, theory)
    expected = tuple(float(chance * sum(heights)) for chance in chances)
    unit = "Chance" if shares else "Teams" if isinstance(data, Results) else "Frequency"
    series = (("Chance" if shares else "Results", tuple(map(float, heights))),)
    notes = () if shares else diamond_notes(expected)
    return Bars(title, what, unit, tuple(labels), series, expected, shares=shares, notes=notes)


def draw_bars(chart: Bars, axes: object) -> Axes:
    """Draw on the axes given, or on a new figure."""
    if axes is not None and not isinstance(axes, Axes):
        raise Refusal("ax must be one matplotlib Axes. Make it with: figure, ax = plt.subplots()")
    with styled():
        if axes is None:
            figure = pyplot.figure(figsize=NOTEBOOK_SIZE, layout="constrained", FigureClass=DescribedFigure)
            figure.description = chart.alt  # type: ignore[attr-defined]
            axes = figure.add_subplot(axes_class=QuietAxes)
        assert isinstance(axes, Axes)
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
