"""The charts that users call for. Matplotlib is loaded only when one is drawn."""

from base64 import b64encode
from html import escape
from typing import TYPE_CHECKING, Any

from ..results import comparison
from ..results.results import Results
from ..rules.sport import Sport

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def bar_chart(data: Any, theory: Any = None, ax: "Axes | None" = None, title: str = "") -> "Axes":
    """Draw a list of outcomes, a mapping of counts, Results or a distribution as bars.

    A theory, such as 2 @ DIE or rules.goals(), is laid over them as diamonds at the expected counts.
    """
    from .bars import bars_of
    from .pyplot_bars import draw_bars

    return draw_bars(bars_of(data, theory, str(title)), ax)


class ChartedComparison(comparison.Comparison):
    """A comparison that displays with its chart."""

    def _repr_html_(self) -> str:
        from .bars import goals_chart
        from .painter import Painter

        chart = goals_chart(self)
        png = b64encode(Painter().paint(chart)).decode()
        picture = f'<img src="data:image/png;base64,{png}" alt="{escape(chart.alt)}" width="640">'
        return picture + super()._repr_html_()


def compare(results: Results, rules: Sport, real: bool = False) -> comparison.Comparison:
    """Results against the theory; real says that they come from real sport, not from dice."""
    comparison.check_comparable(results, rules)
    return ChartedComparison(results, rules, real)
