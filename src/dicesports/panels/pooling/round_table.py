"""One round as a table: a place for each pair, and a list of extra games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ...course.experiments.report import Reporting
from ...results.entries import HANDS, Entry, describe
from ...results.results import Results
from ...rules.score import Score
from ...storage.ledger import Ledger
from ...text.wording import counted
from .tiles import LastPress, Tile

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
    def _unnumbered(self) -> int:
        """How many pairs' games came with no number. One that was played on the board is no pair's."""
        games = [entry.value for entry in self.extras if entry.sender is not None]
        games += [self.results[HANDS].value] if HANDS in self.results else []
        return sum(game.teams // 2 if isinstance(game, Results) else 1 for game in games)

    def missing(self) -> list[int]:
        """The pairs to wait for: none, once there are games with no number to stand for them all."""
        empty = [pair for pair in self._expected if pair not in self.results]
        return empty if len(empty) > self._unnumbered else []

    def status(self) -> str:
        """How many are in."""
        expected = self._expected
        arrived = sum(pair in self.results for pair in expected) + self._unnumbered
        status = f"{min(arrived, len(expected))} of {len(expected)} in"
        if len(self.extras) > MOST_EXTRAS:
            status += f", with the last {counted(MOST_EXTRAS, 'extra')} on show"
        return status

    def tiles(self, hidden: bool = False) -> list[Tile]:
        """The pairs in order, then any show of hands, then the extras."""
        missing, tiles, numbers = self.missing(), [], len(self.report.fields)
        for pair in sorted({*range(1, self.reporters + 1), *self.results} - {HANDS}):
            name = f"{self.report.who.capitalize()} {pair}"
            if entry := self.results.get(pair):
                tiles.append(self._filled(str(pair), name, entry, hidden))
            elif pair in self.nobody:
                tiles.append(Tile(str(pair), name, note="Nobody today", numbers=numbers))
            elif missing:
                tiles.append(Tile(str(pair), name, wanted=pair in missing, numbers=numbers))
        if hands := self.results.get(HANDS):
            tiles.append(self._filled(str(HANDS), "Hands", hands, hidden))
        return tiles + [self._filled(f"+{e.id}", "Extra", e, hidden) for e in self.extras[-MOST_EXTRAS:]]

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
