"""Dice, dice hockey and dice football: roll them, tally the results and chart them beside the exact odds."""

from typing import TYPE_CHECKING, Any

from .charts.showing import bar_chart, compare
from .results.results import Results
from .results.tally import tally
from .rules.distribution import DIE
from .rules.football import Football
from .rules.hockey import Hockey

if TYPE_CHECKING:
    from .reading import read_results

__all__ = ["DIE", "Football", "Hockey", "Results", "bar_chart", "compare", "read_results", "tally"]


def __getattr__(name: str) -> Any:
    """The reader is loaded when it is asked for, because the pupils' copy of the package leaves it out."""
    if name != "read_results":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .reading import read_results

    return read_results
