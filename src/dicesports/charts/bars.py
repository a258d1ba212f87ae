"""The bar chart, with the theory laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from textwrap import fill, shorten
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from ..results.comparison import Comparison, Pool
from ..results.lining_up import line_up
from ..results.results import Results
from ..text.table import Table
from ..text.wording import percent, rounded
from .style import FILLS, GRID, INK, THEORY, heading, shrink_to_fit

DIAMOND: dict[str, Any] = {
    "marker": "D",
    "color": THEORY,
    "mec": INK,
    "mew": 1.5,
    "linestyle": "",
    "clip_on": False,
}
KEY: dict[str, Any] = {"ncols": 5, "frameon": False, "columnspacing": 1, "handletextpad": 0.4}


@dataclass(frozen=True)
class Bars:
    """One or more named series of heights, over the same labels."""

    title: str
    what: str
    unit: str
    labels: Sequence[str]
    series: Sequence[tuple[str, Sequence[float]]]
    expected: Sequence[float] = ()
    ranges: Sequence[tuple[int, int]] = ()
    shares: bool = False  # heights are parts of 1, and are written as percents
    room: float = 0  # the axis reaches at least this high
    theory: str = "Theory"
    notes: Sequence[str] = ()  # a figure to write under each label
    numbers: Table | None = field(default=None, compare=False)  # a fuller table than the heights alone

    @property
    def _with_theory(self) -> list[tuple[str, Sequence[float]]]:
        return [*self.series, *([(self.theory, self.expected)] if self.expected else [])]

    def figure_text(self, height: float, places: int = 0) -> str:
        """A height as it is written."""
        return percent(height, places) if self.shares else rounded(height, places if height % 1 else 0)

    def over_bar(self, height: float) -> str:
        """The same, short enough to stand over its bar. Bars side by side leave the % sign to the axis."""
        text = self.figure_text(height).replace("under ", "<").replace("over ", ">")
        return text.removesuffix("%") if len(self.series) > 1 else text

    @property
    def alt(self) -> str:
        figures = [
            f"{name}: "
            + "; ".join(
                f"{label}: {self.figure_text(h, 1)}" for label, h in zip(self.labels, heights, strict=True)
            )
            for name, heights in self._with_theory
        ]
        title = f" {self.title}." if self.title else ""
        return f"Bar chart.{title} {self.unit} by {self.what.lower()}. {'. '.join(figures)}."

    def table(self) -> Table:
        parts = self._with_theory
        table = self.numbers or Table(
            (self.what, *(name for name, _ in parts)),
            [
                (label, *(self.figure_text(heights[n], 1) for _, heights in parts))
                for n, label in enumerate(self.labels)
            ],
        )
        if not self.ranges:
            return table
        rows = [(*row, f"{low} to {high}") for row, (low, high) in zip(table.rows, self.ranges, strict=True)]
        return Table((*table.head, "Usual"), rows)

    @property
    def top(self) -> float:
        """The height of the axis: a round number, so that it seldom changes as the bars grow."""
        heights = [h for _, heights in self.series for h in heights]
        tallest = max(
            self.room,
            0.01 if self.shares else 4,
            *heights,
            *self.expected,
            *(high for _, high in self.ranges),
        )
        return float(MaxNLocator(5, steps=(1, 2, 5, 10), integer=not self.shares).tick_values(0, tallest)[-1])

    def backdrop(self) -> "Bars":
        """The chart without its heights. Two charts with the same backdrop can share their axes."""
        series = tuple((name, ()) for name, _ in self.series)
        return replace(self, series=series, expected=(0,) * len(self.expected), room=self.top)

    def tick_labels(self) -> dict[int, str]:
        """The labels that there is room for, by their bar's place, wrapped and with any notes."""
        count = len(self.labels)
        gap = ceil(count / 16)
        labels = {
            n: fill(self.labels[n], max(4, 48 // count), break_long_words=False)
            for n in range((count - 1) % gap, count, gap)
        }
        return (
            {n: f"{label}\n{self.notes[n]}" for n, label in labels.items()}
            if self.notes and gap == 1
            else labels
        )

    def draw(self, figure: Figure) -> "DrawnBars":
        heading(figure, self.title)
        lines = max(label.count("\n") for label in self.tick_labels().values())
        left, bottom = 0.085 + 0.017 * len(self.figure_text(self.top)), 0.165 + 0.05 * lines
        drawn = DrawnBars(self, figure.add_axes((left, bottom, 0.99 - left, 0.8 - bottom)))
        if len(drawn.key) > 1:
            size = 14 if len(self.series) < 3 else 11
            legend = figure.legend(
                *zip(*drawn.key, strict=True),
                loc="center right",
                bbox_to_anchor=(1, 0.85),
                fontsize=size,
                **KEY,
            )
            shrink_to_fit(legend, legend.get_texts(), figure)
        return drawn


def _draw_axes(chart: Bars, axes: Axes, scale: float) -> None:
    count, labels = len(chart.labels), chart.tick_labels()
    wrapped = any("\n" in label for label in labels.values())
    axes.set(xlim=(-0.6, count - 0.4), ylim=(0, chart.top * 1.12), xlabel=chart.what, ylabel=chart.unit)
    axes.set_xticks(
        list(labels),
        labels.values(),
        parse_math=False,
        size=scale * (14 if wrapped or len(labels) > 14 else 17),
    )
    ticks = MaxNLocator(5, steps=(1, 2, 5, 10), integer=not chart.shares).tick_values(0, chart.top)
    axes.set_yticks([tick for tick in ticks if tick <= chart.top * 1.001])
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:.0%}" if chart.shares else "{x:,.0f}"))
    axes.grid(axis="y", color=GRID)
    axes.set_axisbelow(True)


class DrawnBars:
    """A bar chart on some axes, whose heights can be changed without drawing the axes again."""

    def __init__(self, chart: Bars, axes: Axes, scale: float = 1) -> None:
        """Scale shrinks the lettering, for axes that are narrower than the board's."""
        count, many = len(chart.labels), len(chart.series)
        _draw_axes(chart, axes, scale)
        width = 0.84 / many
        room = (
            640 * width / count * (0.72 if chart.expected and many == 1 else 1)
        )  # pixels for a bar's figure
        size = min(18, room / ((0.93 if many == 1 else 1.1) * len(chart.over_bar(chart.top))))
        apart = min(1, (count + 3) / 9) if chart.expected and many == 1 else 0  # a figure and its diamond
        self.shift = -0.16 * apart
        self.bars, self.figures = [], []
        for number, (name, _) in enumerate(chart.series):
            places = [n + (number - (many - 1) / 2) * width for n in range(count)]
            colour, hatch = FILLS[number % len(FILLS)]
            name = shorten(name, 60 // many, placeholder="…") if " " in name else name[: 60 // many]
            self.bars.append(
                axes.bar(places, 0, width, color=colour, hatch=hatch, ec=INK, lw=1.5, label=name)
            )
            self.figures.append(
                [
                    axes.text(
                        x + self.shift, 0, "", ha="center", va="bottom", weight="bold", size=scale * size
                    )
                    for x in places
                ]
                if size >= 9
                else []
            )
        places = [n + 0.3 * apart for n in range(count)]
        self.key: list[tuple[Any, str]] = [(bars, str(bars.get_label())) for bars in self.bars]
        self.moving: list[Artist] = [*(bar for bars in self.bars for bar in bars)]
        if chart.ranges:
            lows = [low for low, _ in chart.ranges]
            whiskers = axes.errorbar(
                places,
                lows,
                [[0] * count, [b - a for a, b in chart.ranges]],
                fmt="none",
                color=INK,
                lw=2.5,
                capsize=6,
                capthick=2.5,
            )
            self.moving += whiskers.get_children()
        self.diamonds = (
            axes.plot(places, [0] * count, ms=scale * min(12, 170 / count), zorder=4, **DIAMOND)
            if chart.expected
            else []
        )
        if chart.expected:
            self.key.append((self.diamonds[0], chart.theory))
        if chart.ranges:
            self.key.append((whiskers, "Usual range"))
        self.moving += [*self.diamonds, *(text for texts in self.figures for text in texts)]
        self.show(chart)

    def show(self, chart: Bars) -> None:
        """Set the heights."""
        for (_, heights), bars, texts in zip(chart.series, self.bars, self.figures, strict=True):
            for bar, height in zip(bars, heights, strict=True):
                bar.set_height(height)
            for place, (text, height) in enumerate(zip(texts, heights, strict=False)):
                # Between bars that stand side by side, a diamond would cover a figure at its own height.
                gap = (
                    chart.expected[place] - height if chart.expected and len(chart.series) > 1 else chart.top
                )
                clear = gap + 0.035 * chart.top if -0.035 < gap / chart.top < 0.13 else 0
                text.set_y(height + clear + chart.top / 100)
                text.set_text(chart.over_bar(height))
        for diamonds in self.diamonds:
            diamonds.set_ydata(chart.expected)


def diamond_notes(expected: Sequence[float]) -> tuple[str, ...]:
    """The expected counts to write under the bars, if there is room."""
    for places in (1, 0) if max(expected, default=0) >= 100 else (1,):
        if len(expected) * len(rounded(max(expected, default=0), places)) <= 40:
            return tuple(f"◆{rounded(count, places)}" for count in expected)
    return ()


def pool_chart(title: str, pool: Pool, theory: bool, name: str = "Our class") -> Bars:
    """A class's bars, with or without the counts that the theory expects."""
    labels, counts, chances = zip(*pool.bars, strict=True)
    expected = tuple(float(chance * pool.tries) for chance in chances) if theory else ()
    series = ((name, counts),)
    return Bars(
        title,
        pool.what,
        pool.unit,
        labels,
        series,
        expected,
        notes=diamond_notes(expected),
        numbers=pool.table(theory),
    )


def goals_chart(comparison: Comparison, name: str = "Results") -> Bars:
    """Goals by each team beside the theory, titled with the rules and whatever the theory assumes."""
    rules, pool = comparison.rules, Pool(comparison.bars, comparison.results.teams, "Goals", "Teams")
    chart = pool_chart(
        rules.title + (f" (assuming {rules.assumes})" if rules.assumes else ""), pool, True, name
    )
    if not comparison.beyond:
        return chart
    return replace(chart, what=f"Goals (the model never gives more than {max(rules.possible_goals())})")


def bars_of(data: Any, theory: object, title: str = "") -> Bars:
    """Outcomes, counts, Results or chances as a chart, with the theory's expected heights if it has one."""
    what, labels, heights, chances, shares = line_up(data, theory)
    expected = tuple(float(chance * sum(heights)) for chance in chances)
    unit = "Probability" if shares else "Teams" if isinstance(data, Results) else "Frequency"
    series = (("Probability" if shares else "Results", tuple(map(float, heights))),)
    notes = () if shares else diamond_notes(expected)
    return Bars(title, what, unit, tuple(labels), series, expected, shares=shares, notes=notes)
