"""The rush chart of dice hockey."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ...text import checks
from ...text.checks import Refusal
from ...text.wording import listed
from ..distribution import TWO_DICE, at_least

OUTRIGHT, NEVER = 1, 7  # as "the lowest roll that scores"
NAMES = {(3, 4): "Breakaway", (11, 5): "Power play", (7, 6): "Shot on goal"}  # by total and roll needed


class Route(NamedTuple):
    """One row of a chart: its totals, and the lowest roll that then scores."""

    name: str
    totals: tuple[int, ...]
    needs: int
    again: bool = False  # a penalty: the same team rushes again

    @property
    def label(self) -> str:
        """The event with its totals, such as 'Breakaway (3)'."""
        return f"{self.name} ({listed(self.totals, 'or')})"

    @property
    def ways(self) -> int:
        """How many of the 36 ways to roll two dice land on this row."""
        return sum(TWO_DICE.weights[total] for total in self.totals)

    @property
    def faces(self) -> int:
        """How many faces of the next die score."""
        return NEVER - self.needs

    @property
    def chance(self) -> Fraction:
        """The chance that one roll of the dice brings a goal this way."""
        return Fraction(self.ways, 36) * at_least(self.needs)

    @property
    def then(self) -> str:
        """What the player does next."""
        if self.again:
            return "Rush again."
        if self.needs in (OUTRIGHT, NEVER):
            return "You score!" if self.needs == OUTRIGHT else "Your rush is over."
        return f"Roll one more die. A {listed(range(self.needs, NEVER), 'or')} is a goal."


class RushChart(Mapping[int, int]):
    """A read-only mapping from a total to the lowest roll that scores, 1 being a goal outright.

    An event is named by giving a pair in place of the roll. Names do not count in comparing charts.

    >>> RushChart({12: 1, 7: ("Slap shot", 5)}) == RushChart("7:5, 12:1")
    True
    """

    def __init__(self, rows: Mapping[Any, Any] | Iterable[Any] | str) -> None:
        listing: Any = rows.items() if isinstance(rows, Mapping) else rows
        if isinstance(rows, str):
            listing = [_typed_row(part) for part in rows.split(",") if part.strip()]
        try:
            pairs = [(total, event) for total, event in listing]
        except (TypeError, ValueError):
            raise Refusal("A chart gives each total its lowest scoring roll, as in {2: 1, 7: 6}.") from None
        events: dict[int, tuple[str, int]] = {}
        for total, event in pairs:
            total = checks.whole(total, "A total of two dice", 2, 12)
            if total in events:
                raise Refusal(f"The total {total} is listed twice in the chart. Keep one of them.")
            events[total] = _event(total, event)
        self._events = dict(sorted(events.items()))

    def __getitem__(self, total: int) -> int:
        return self._events[total][1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._events)

    def __len__(self) -> int:
        return len(self._events)

    def __hash__(self) -> int:
        return hash(tuple(self.items()))

    def __repr__(self) -> str:
        return repr(dict(self))

    def named(self) -> dict[int, tuple[str, int]]:
        """Each total's event and lowest scoring roll."""
        return dict(self._events)


def _typed_row(text: str) -> tuple[str, object]:
    total, *event = text.split(":", 2)
    if not event:
        raise Refusal(f"Write each part of a chart as total:roll, such as 7:6, not {text.strip()}.")
    return total, event[0] if len(event) == 1 else (event[1], event[0])


def _event(total: int, event: object) -> tuple[str, int]:
    name = None
    if isinstance(event, list | tuple) and len(event) == 2:
        name, event = event if isinstance(event[0], str) else event[::-1]
    needs = checks.whole(event, f"The lowest roll that scores after a total of {total}", 1, 6)
    usual = "Goal" if needs == OUTRIGHT else NAMES.get((total, needs), "Shot")
    return usual if name is None else checks.name(name, f"The event for {total}"), needs


STANDARD = RushChart({2: 1, 12: 1, 3: 4, 11: 5, 7: 6})
