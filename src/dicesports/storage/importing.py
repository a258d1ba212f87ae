"""Adding a file's games to a class, without adding any that are there already."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..reading.rows import Reading
from ..results.entries import Entry, Value, describe
from ..results.results import Results
from ..text.wording import counted
from .page import Page

Key = tuple[str, int | None, Value | str]


class Imported(NamedTuple):
    """How many rows were added, were there already, and took the place of an older answer."""

    added: int
    known: int
    replaced: int

    def __str__(self) -> str:
        known = f" {counted(self.known, 'row was', 'rows were')} here already." if self.known else ""
        replaced = f" {counted(self.replaced, 'earlier score was', 'earlier scores were')} replaced."
        return f"Added {counted(self.added, 'row')}.{known}{replaced if self.replaced else ''}"


def _key(entry: Entry, stamped: bool) -> Key:
    """What tells one row from another; its time counts only if the file in hand has times."""
    if isinstance(entry.value, Results):
        return "", None, describe(entry.value)
    return entry.stamp if stamped else "", entry.pair, entry.value


def _same_file(old: list[Key], new: list[Key]) -> bool:
    """Whether these are the same rows, allowing for a file that has grown, been sorted or been mended.

    Two different files share many scores by chance, so a bare score alone proves nothing.
    """
    common = Counter(old) & Counter(new)
    short, long = sorted((old, new), key=len)
    named = sum(n for (stamp, pair, _), n in common.items() if stamp or pair)
    if 2 * named > len(short) or any(":" in stamp for stamp, _, _ in common):  # a time of day is proof
        return True
    if common.total() < len(short) or len(new) < min(3, len(old)):
        return False
    return short in (long[: len(short)], long[-len(short) :]) or 3 * len(short) >= 2 * len(long)


def _earlier(entries: list[Entry], rows: list[Key], stamped: bool) -> list[Entry]:
    """The entries that came from this file before, or were typed from it, with any since removed."""
    sources: dict[int | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.source or not entry.removed:
            sources[entry.source].append(entry)
    standing = [old for old in sources.values() if not all(entry.removed for entry in old)]
    same = [old for old in standing if _same_file([_key(entry, stamped) for entry in old], rows)]
    return [entry for old in same for entry in old]


def _difference(reading: Reading, entries: list[Entry]) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """The file's new rows, the entries that came from it before, and those that it no longer holds."""
    stamped = any(row.stamp for row in reading.rows)
    rows = [_key(row, stamped) for row in (*reading.rows, *reading.replaced)]
    earlier = _earlier(entries, rows, stamped)
    wanted_back = {_key(row, stamped) for row in reading.superseded}  # when every answer is to be kept
    unmatched: dict[Key, list[Entry]] = defaultdict(list)
    for entry in earlier:
        if not (entry.removed and _key(entry, stamped) in wanted_back):
            unmatched[_key(entry, stamped)].append(entry)
    new = []
    for row in reading.rows:
        if twins := unmatched[_key(row, stamped)]:
            twins.pop()
        else:
            new.append(row)
    return new, earlier, [entry for left in unmatched.values() for entry in left if not entry.removed]


def add_reading(page: Page, reading: Reading, again: bool = False) -> Imported:
    """Add what was read, as one step that can be undone; again adds even rows that seem to be there."""
    with page.database.transaction(write=True):
        if not again and reading.results(None) == page.results():  # the class's own export
            return Imported(0, len(reading.rows), 0)
        entries, now = page.entries(removed_too=True), page.round()
        new, earlier, gone = _difference(reading, [] if again else entries)
        source = next((e.source for e in earlier if e.source), max((e.id for e in entries), default=0) + 1)
        corrected = {entry.pair: entry for entry in gone if entry.pair}
        taken = {(entry.round, entry.pair) for entry in entries if not entry.removed}
        rounds: dict[int | None, int] = {}  # where each pair's last row went
        add, remove = [], []
        for row in new:
            round = rounds.get(row.pair, now)
            if old := corrected.pop(row.pair or 0, None):
                remove.append(old)
                round = old.round
            while not old and row.pair and (round, row.pair) in taken:
                rounds[row.pair] = round = round + 1
            taken.add((round, row.pair))
            add.append(row._replace(source=source, round=round))
        if add:
            page.change(f"importing {counted(len(add), 'row')}", add, remove)
        return Imported(len(add), len(reading.rows) - len(add), len(remove))
