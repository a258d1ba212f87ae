"""Dice hockey and dice football: their rules, their exact odds, and a class's results beside them."""

from .reading import read_results
from .results.comparison import compare
from .results.results import Results
from .rules.football import Football
from .rules.hockey import Hockey

__all__ = ["Football", "Hockey", "Results", "compare", "read_results"]
