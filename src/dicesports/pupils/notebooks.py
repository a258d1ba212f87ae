"""The pupils' own notebooks, and the checks that follow their tasks."""

from typing import NamedTuple

from . import code_the_game, count_the_ways, football
from .checking import Check


class PupilNotebook(NamedTuple):
    """One notebook in notebooks/pupils/."""

    name: str
    title: str
    ages: int
    about: str


NOTEBOOKS = (
    PupilNotebook(
        "1-roll-and-tally",
        "Roll and tally",
        9,
        "Play, tally and chart by buttons. There is no code to write.",
    ),
    PupilNotebook(
        "2-count-the-ways",
        "Count the ways",
        11,
        "List the outcomes, and find the exact probability of a goal.",
    ),
    PupilNotebook(
        "3-code-the-game", "Code the game", 13, "Write the game in Python, chart it, and hunt a bug."
    ),
    PupilNotebook(
        "4-football",
        "Football, and a game of your own",
        12,
        "Work out home advantage, then design a die and a rush chart.",
    ),
)
CHECKS: dict[str, Check] = count_the_ways.CHECKS | code_the_game.CHECKS | football.CHECKS
