"""Charts other than bars: many classes at once, a share settling down, and scorelines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, StrMethodFormatter

from ..text.table import Table
from ..text.wording import percent
from .style import FILLS, INK, THEORY, heading


@dataclass(frozen=True)
class TwelveClasses:
    """Twelve small bar charts on one scale, lettered, with ours picked out once it is revealed."""

    title: str
    labels: Sequence[str]
    counts: Sequence[Sequence[int]]
    ours: int | None = None

    @property
    def labelled(self) -> bool:
        """Whether the bars' labels are short enough to be written under them."""
        return max(map(len, self.labels)) <= 5

    def _names(self) -> list[str]:
        return [ascii_uppercase[n] + (": ours" if n == self.ours else "") for n in range(len(self.counts))]

    @property
    def alt(self) -> str:
        ours = "" if self.ours is None else f" Ours is {ascii_uppercase[self.ours]}."
        return f"{self.title} {len(self.counts)} small bar charts, whose numbers are in the table.{ours}"

    def table(self) -> Table:
        return Table(
            ("Class", *self.labels),
            [(name, *row) for name, row in zip(self._names(), self.counts, strict=True)],
        )

    def draw(self, figure: Figure) -> None:
        heading(figure, self.title)
        axes = figure.add_axes((0.01, 0.01, 0.98, 0.89), xlim=(0, 4), ylim=(0, 3))
        axes.set_axis_off()
        tallest, width = max(1, *map(max, self.counts)), 0.9 / len(self.labels)
        short = self.labels if self.labelled else [""] * len(self.labels)
        for number, (name, counts) in enumerate(zip(self._names(), self.counts, strict=True)):
            x, y = number % 4 + 0.05, 2.17 - number // 4
            places = [x + (n + 0.5) * width for n in range(len(counts))]
            colour, hatch = FILLS[1 if number == self.ours else 0]
            axes.bar(
                places,
                [0.62 * n / tallest for n in counts],
                width,
                y,
                color=colour,
                hatch=hatch,
                ec=INK,
                lw=1.2,
            )
            axes.text(x, y + 0.63, name, weight="bold", size=14, va="bottom")
            for place, label in list(zip(places, short, strict=True))[:: 1 + len(short) // 8]:
                axes.text(place, y - 0.02, label, ha="center", va="top", size=12)


@dataclass(frozen=True)
class Settling:
    """A share, followed through a long run, against the chance that it settles on."""

    title: str
    trials: str  # what they are called
    shares: Mapping[int, float]
    chance: float

    @property
    def alt(self) -> str:
        last = max(self.shares)
        return (
            f"Line chart. {self.title}. After {last:,} {self.trials} the share is"
            f" {percent(self.shares[last], 1)}; the theory says {percent(self.chance, 1)}."
        )

    def table(self) -> Table:
        tens = [n for n in self.shares if str(n).strip("0") == "1"]
        rows = [(f"{n:,}", percent(self.shares[n], 1), percent(self.chance, 1)) for n in tens]
        return Table((self.trials.capitalize(), "Relative frequency", "Theory"), rows)

    def draw(self, figure: Figure) -> None:
        heading(figure, self.title)
        axes = figure.add_axes(
            (0.14, 0.17, 0.78, 0.68),
            xscale="log",
            xlabel=self.trials.capitalize(),
            ylabel="Relative frequency",
        )
        axes.plot(
            list(self.shares),
            list(self.shares.values()),
            color="#1864ab",
            lw=3.5,
            label="Our run",
            clip_on=False,
        )
        axes.axhline(
            self.chance, color=THEORY, lw=3, linestyle="--", label=f"Theory: {percent(self.chance, 1)}"
        )
        axes.set(
            xlim=(1, max(self.shares)), ylim=(0, min(1, max(2 * self.chance, *self.shares.values(), 0.1)))
        )
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:.0%}"))
        axes.tick_params(axis="x", labelsize=13)
        axes.grid()
        axes.legend(loc="upper right", fontsize=14)


@dataclass(frozen=True)
class HeatMap:
    """The chance of each scoreline, shaded and written in."""

    title: str
    chances: Mapping[tuple[int, int], float]

    @property
    def _likeliest(self) -> tuple[int, int]:
        return max(self.chances, key=lambda score: self.chances[score])

    def _goals(self, side: int) -> range:
        """At most nine numbers of goals, around the likeliest score."""
        low = max(0, self._likeliest[side] - 4)
        return range(low, min(low + 8, max(score[side] for score in self.chances)) + 1)

    @property
    def _heading(self) -> str:
        """The title, with the share of any scores that the grid has no room for."""
        on_grid = sum(self.chances.get((home, away), 0) for home in self._goals(0) for away in self._goals(1))
        return self.title + (f" (other scores: {percent(1 - on_grid, 1)})" if on_grid < 0.9995 else "")

    @property
    def alt(self) -> str:
        home, away = best = self._likeliest
        return (
            f"Heat map. {self._heading}. No score is likelier than {home}-{away}, at"
            f" {percent(self.chances[best], 1)}."
        )

    def table(self) -> Table:
        rows = [(h, *(self._text(h, a) + "%" for a in self._goals(1))) for h in self._goals(0)]
        return Table(("Home ↓ Away →", *self._goals(1)), rows)

    def _text(self, home: int, away: int) -> str:
        return percent(self.chances.get((home, away), 0), 1).replace("under ", "<").replace("over ", ">")[:-1]

    def draw(self, figure: Figure) -> None:
        heading(figure, self._heading)
        homes, aways, most = self._goals(0), self._goals(1), max(self.chances.values())
        axes = figure.add_axes((0.11, 0.16, 0.88, 0.73), xlabel="Away goals", ylabel="Home goals")
        shades = [[self.chances.get((home, away), 0) for away in aways] for home in homes]
        axes.imshow(shades, cmap="Blues", vmin=0, aspect="auto", origin="lower")
        axes.set_xticks(range(len(aways)), map(str, aways))
        axes.set_yticks(range(len(homes)), map(str, homes))
        for y, home in enumerate(homes):
            for x, away in enumerate(aways):
                colour = "white" if shades[y][x] > 0.62 * most else INK
                axes.text(x, y, self._text(home, away), ha="center", va="center", size=14, color=colour)
