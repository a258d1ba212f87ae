"""Dice, dice hockey and dice football: roll them, tally the results and chart them beside the exact odds."""

from .charts.showing import bar_chart, compare
from .reading import read_results
from .results.results import Results
from .results.tally import tally
from .rules.distribution import DIE
from .rules.football import Football
from .rules.hockey import Hockey

__all__ = ["DIE", "Football", "Hockey", "Results", "bar_chart", "compare", "read_results", "tally"]
