"""One round as a table: a place for each pair, and any games that have no pair."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ...course.experiments.report import Reporting
from ...results.entries import HANDS, Entry, describe, is_without_pairs
from ...results.results import Results
from ...rules.score import Score
from ...storage.ledger import Ledger
from .tiles import LastPress, Tile

COUNT_THE_TEAMS = "Count the teams with 0, 1, 2… goals, like 1 4 8 7 6 4+"
MOST_EXTRAS = 40  # that are given a tile


@dataclass
class RoundTable:
    """What a round holds, and whom it still waits for."""

    report: Reporting
    round: int
    reporters: int
    results: Mapping[int, Entry]  # by pair
    extras: Sequence[Entry] = ()
    taken_out: Mapping[int, Entry] = field(default_factory=dict)
    nobody: Collection[int] = ()  # pairs who are away

    @property
    def _expected(self) -> list[int]:
        return [n for n in range(1, self.reporters + 1) if n in self.results or n not in self.nobody]

    @property
    def is_without_pairs(self) -> bool:
        """Whether it is a list with no pair numbers, or a show of hands."""
        return is_without_pairs((*self.results.values(), *self.extras))

    def missing(self) -> list[int]:
        """The pairs to wait for."""
        return [] if self.is_without_pairs else [pair for pair in self._expected if pair not in self.results]

    def status(self) -> str:
        """How many are in."""
        expected = self._expected
        status = f"{len(expected) - len(self.missing())} of {len(expected)} in"
        if self.is_without_pairs:
            status = "no pair numbers"
        if len(self.extras) > MOST_EXTRAS:
            status += f"; the last {MOST_EXTRAS} games with no pair are on show"
        return status

    def tiles(self, hidden: bool = False) -> list[Tile]:
        """The pairs in order, then any show of hands, then the games that have no pair."""
        tiles, numbers = [], len(self.report.fields)
        pairs = (
            [] if self.is_without_pairs else sorted({*range(1, self.reporters + 1), *self.results} - {HANDS})
        )
        for pair in pairs:
            name = f"{self.report.who.capitalize()} {pair}"
            if entry := self.results.get(pair):
                tiles.append(self._filled(str(pair), name, entry, hidden))
            elif pair in self.nobody:
                tiles.append(Tile(str(pair), name, note="Nobody today", numbers=numbers))
            else:
                tiles.append(Tile(str(pair), name, wanted=True, numbers=numbers))
        if hands := self.results.get(HANDS):
            tiles.append(self._filled(str(HANDS), "Hands", hands, hidden))
        name = "Result" if self.is_without_pairs else "Extra"
        return tiles + [self._filled(f"+{e.id}", name, e, hidden) for e in self.extras[-MOST_EXTRAS:]]

    def _filled(self, key: str, name: str, entry: Entry, hidden: bool) -> Tile:
        value, words = entry.value, describe(entry.value)
        numbers = 0 if isinstance(value, Results) else len(self.report.fields)
        if hidden:
            return Tile(key, name, "in", words, numbers=numbers)
        notes = []
        if isinstance(value, Score) and value.final != (value.home, value.away):
            notes.append(f"tally {value.home} and {value.away}")
        if (old := self.taken_out.get(-1 if entry.pair is None else entry.pair)) and old.value != value:
            notes.append(f"was {describe(old.value)}")
        if entry.from_device:
            notes.append("sent")
        if isinstance(value, Results):
            return Tile(key, name, words, words, note="teams with 0, 1, 2… goals", asks=COUNT_THE_TEAMS)
        return Tile(key, name, words, words, note=", ".join(notes), numbers=numbers)


def hands_tile(results: Mapping[int, Entry], parts: Sequence[str] = ()) -> Tile:
    """The one tile of a show of hands. A vote's has a box for each answer."""
    holds = describe(results[HANDS].value) if HANDS in results else ""
    return Tile(str(HANDS), "The vote" if parts else "Hands", holds, holds, not holds, "", len(parts), parts)


def last_press(ledger: Ledger, round: int) -> LastPress:
    """The teacher's last change, and the first tile in this round that taking it back would empty."""
    change = ledger.last_press()
    if change is None:
        return LastPress(0)
    pair = ledger.first_filled_by(change.id, round)
    return LastPress(change.id, None if pair is None else str(pair))
