"""A pair's trials as look-up tables, so that a page which knows no rules can roll them.

A trial is a list of moves. A move is a roll, and any rolls that follow from it. A roll's total is looked up,
and what is found there may add goals to the trial's score and marks to the pair's tally.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.distribution import FACES
from ...text.table import Table

Adds = Mapping[str, int]  # what to add to the tally's counters, by their names


class ScreenDie(NamedTuple):
    """A die; a coin, whose faces are 1 for heads and 2 for tails; or a hat of slips, in which 1 is A."""

    faces: Sequence[int]
    look: str  # 'light', 'dark', 'coin' or 'slip'


LIGHT, DARK, COIN = ScreenDie(FACES, "light"), ScreenDie(FACES, "dark"), ScreenDie((1, 2), "coin")


@dataclass(frozen=True)
class Effect:
    """What one total means."""

    words: str
    adds: Adds = field(default_factory=dict)
    goals: tuple[int, int] = (0, 0)
    row: int | None = None  # of the roll's table
    then: str = ""  # the name of a roll that follows
    cheer: bool = False


@dataclass(frozen=True)
class Roll:
    """Some dice, and the meaning of each total."""

    button: str
    dice: Sequence[ScreenDie]
    landings: Mapping[int, Effect]
    table: Table | None = None


class Move(NamedTuple):
    """One turn, with its roll for when the first team is behind, level and ahead. With none it is skipped."""

    words: str
    rolls: tuple[str, str, str]
    side: int | None = None  # the team that makes it


def move(words: str, roll: str, side: int | None = None) -> Move:
    """A turn that is the same whatever the score."""
    return Move(words, (roll, roll, roll), side)


@dataclass(frozen=True)
class Trial:
    """One roll, rush or game."""

    name: str
    orders: Sequence[Sequence[Move]]  # each is as likely as any other
    teams: Sequence[str] = ()  # if it keeps a score
    start: tuple[int, int] = (0, 0)
    by_goals: Sequence[Mapping[int, Adds]] = ()  # for each team, by every number that it can end on
    by_lead: Sequence[Effect] = ()  # if the first team ends behind, level and ahead


@dataclass(frozen=True)
class PairTrials:
    """Everything that a pair rolls, the tally that it keeps, and how its report is read from that."""

    rolls: Mapping[str, Roll]
    trials: Sequence[tuple[Trial, int]]  # each with how many times it is made
    head: Sequence[str]  # of the tally
    rows: Mapping[str, Sequence[str]]  # each row's label and counters; the first counter is drawn as marks
    sends: str = "sums"  # or the 'score', the 'biggest' count, or the first row's 'place'
    sums: Sequence[Sequence[str]] = ()  # the counters that add up to each number of the report


def own_rows(labels: Sequence[str]) -> dict[str, list[str]]:
    """Rows that each have one counter, named as the row is."""
    return {label: [label] for label in labels}


def one_move_trial(name: str, words: str, roll: str) -> Trial:
    """A trial of one move."""
    return Trial(name, [[move(words, roll)]])
