"""What a pair reports, however it arrived."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..rules.score import Score
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from ..text.wording import counted
from .moments import Moment
from .results import Results

HANDS = 0  # in place of a pair's number, for a show of hands
Value = Score | Results | tuple[int, ...]  # a game, a tally of goals, or a few counts
# Where a result came from. OTHER_GAMES is an import that the teacher added beside what was there.
TYPED, DEVICE, IMPORT, OTHER_GAMES = "typed", "device", "import", "other games"


class Entry(NamedTuple):
    """One thing reported."""

    value: Value
    pair: int | None = None
    answered: Moment | None = None  # when it was sent to a form
    origin: str = TYPED
    sender: int | None = None  # which device or import; a corrected extra game keeps its import's
    round: int = 1
    id: int = 0
    added: int = 0  # the change that saved it
    removed: int | None = None  # the change that replaced or removed it

    @property
    def from_device(self) -> bool:
        """Whether a pupil's device sent it."""
        return self.origin == DEVICE

    @property
    def imported(self) -> bool:
        """Whether it came from a file."""
        return self.origin in (IMPORT, OTHER_GAMES)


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


def read_hands(text: str, rules: Sport) -> Results:
    """A show of hands: how many teams scored 0, 1, 2 …, with a + after the last if it means 'or more'."""
    counts = text.replace(",", " ").strip().removesuffix("+").split()
    if len(counts) < 2:
        raise Refusal("Type how many teams scored 0, 1, 2 and so on, with spaces between: 1 4 8 7 6 4+")
    tally = {
        n: checks.whole(count, f"Teams on {counted(n, 'goal')}", 0, 9999) for n, count in enumerate(counts)
    }
    return Results.from_tally(tally, text.strip().endswith("+"), rules)
