"""Imported by a spare kernel, to do the slow part of opening a lesson. It reads nothing of the teacher's."""

import gc

from . import lessons  # noqa: F401  Importing it is the work.
from .charts.bars import goals_chart
from .charts.painter import Painter
from .charts.showing import compare
from .results.results import Results
from .rules.hockey import Hockey

# The first chart loads matplotlib's fonts.
Painter().paint(goals_chart(compare(Results.from_scores([(3, 2)]), Hockey())))
gc.freeze()  # what is loaded stays for good, so the collector need not look through it again
