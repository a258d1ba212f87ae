"""What a pair reports, however it arrived."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..rules.score import Score
from ..rules.sport import Sport
from .results import Results

HANDS = 0  # in place of a pair's number, for a show of hands
Value = Score | Results | tuple[int, ...]  # a game, a tally of goals, or a few counts


class Entry(NamedTuple):
    """One thing reported."""

    value: Value
    pair: int | None = None
    stamp: str = ""  # the date and time on an imported row
    source: int | None = None  # above 0, the import that brought it; below 0, the device that sent it
    round: int = 1
    id: int = 0
    removed: bool = False

    @property
    def from_device(self) -> bool:
        """Whether a pupil's device sent it."""
        return self.source is not None and self.source < 0


def describe(value: Value) -> str:
    """A value as the teacher would type it."""
    if isinstance(value, Results):
        return " ".join(map(str, value.goals().values())) + ("+" if value.open_ended else "")
    return str(value) if isinstance(value, Score) else " ".join(map(str, value))


def pooled(values: Iterable[Value], rules: Sport | None) -> Results:
    """The games and tallies among some values."""
    values = list(values)
    games = Results(Counter(value for value in values if isinstance(value, Score)))
    return replace(sum((value for value in values if isinstance(value, Results)), games), rules=rules)
