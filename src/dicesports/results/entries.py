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
# Where a result came from. OTHER_GAMES were imported beside a round's results, before format 3 of the saved
# file. They stand as typed results do.
TYPED, DEVICE, IMPORT, OTHER_GAMES = "typed", "device", "import", "other games"


class Entry(NamedTuple):
    """One thing reported."""

    value: Value
    pair: int | None = None
    answered: Moment | None = None  # when it was sent to a form
    origin: str = TYPED
    sender: int | None = None  # which device, or a file; a game with no pair keeps that when it is corrected
    round: int = 1
    id: int = 0
    added: int = 0  # the change that saved it
    removed: int | None = None  # the change that replaced or removed it

    @property
    def from_device(self) -> bool:
        """Whether a pupil's device sent it."""
        return self.origin == DEVICE

    @property
    def is_the_boards_own(self) -> bool:
        """Whether it is a game that was played on the board, and so is no pair's."""
        return self.pair is None and self.origin == TYPED and self.sender is None

    @property
    def is_a_vote_by_hands(self) -> bool:
        """Whether it counts pupils' votes. Devices may vote beside those, since they count pairs."""
        return self.pair == HANDS and not isinstance(self.value, Results)

    @property
    def is_passed_over(self) -> bool:
        """Whether it is a form's answer that never counted. It is saved to show which round it is from."""
        return self.removed == self.added

    def passed_over(self) -> "Entry":
        """It, as such an answer."""
        return self._replace(removed=self.added)


def is_without_pairs(entries: Iterable[Entry]) -> bool:
    """Whether a round is a list with no pair numbers, or a show of hands. No pair can add to those."""
    pairs = {entry.pair for entry in entries if not (entry.is_the_boards_own or entry.is_a_vote_by_hands)}
    return bool(pairs) and pairs <= {None, HANDS}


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
