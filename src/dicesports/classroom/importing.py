"""Adding a file's games to a class, without adding any that are there already."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..rules.wording import counted
from .page import Entry, Page, Value, describe
from .reading import Reading
from .results import Results

Key = tuple[str, int | None, Value | str]


class Imported(NamedTuple):
    """How many rows were added, were there already, and took the place of an older answer."""

    added: int
    known: int
    replaced: int

    def __str__(self) -> str:
        known = f" {counted(self.known, 'row was', 'rows were')} here already." if self.known else ""
        replaced = f" {counted(self.replaced, 'earlier score was', 'earlier scores were')} replaced." * bool(
            self.replaced
        )
        return f"Added {counted(self.added, 'row')}.{known}{replaced}"


def _key(entry: Entry) -> Key:
    return entry.stamp, entry.pair, describe(entry.value) if isinstance(entry.value, Results) else entry.value


def _same_file(old: list[Key], new: list[Key]) -> bool:
    """Whether these are the same rows, allowing for a file that has grown, been sorted or been mended.

    Two different files share many scores by chance, so a bare score alone proves nothing.
    """
    common = Counter(old) & Counter(new)
    short, long = sorted((old, new), key=len)
    named = sum(n for (stamp, pair, _), n in common.items() if stamp or pair)
    if 2 * named > len(short) or any(":" in stamp for stamp, _, _ in common):
        return True
    if len(short) < 3 and len(new) < len(old):
        return False
    whole = common.total() == len(short)
    return whole and (short in (long[: len(short)], long[-len(short) :]) or 3 * len(short) >= 2 * len(long))


def add_reading(page: Page, reading: Reading, again: bool = False) -> Imported:
    """Add what was read, as one step that can be undone; again adds even rows that seem to be there."""
    with page.database.transaction(write=True):
        entries, now = page.entries(removed_too=True), page.round()
        sources: dict[int | None, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.source or not entry.removed:
                sources[entry.source].append(entry)
        sources[-1] = [entry for entry in entries if not entry.removed]  # the class's own export
        everything = [_key(row) for row in (*reading.rows, *reading.replaced)]
        earlier: dict[int, Entry] = {}
        for source, old in sources.items():
            old = [entry._replace(stamp="") for entry in old] if source == -1 else old
            if again or all(entry.removed for entry in old):
                continue
            if (
                Counter(map(_key, old)) == Counter(everything)
                if source == -1
                else _same_file(list(map(_key, old)), everything)
            ):
                earlier |= {entry.id: entry for entry in old}

        unmatched: dict[Key, list[Entry]] = defaultdict(list)
        for entry in earlier.values():
            unmatched[_key(entry)].append(entry)
        withdrawn = Counter(_key(entry) for entry in earlier.values() if entry.removed and ":" in entry.stamp)
        revived = {_key(row) for row in reading.superseded} & set(
            withdrawn
        )  # the teacher now wants every answer
        new = [
            row
            for row in reading.rows
            if _key(row) in revived or not (unmatched[_key(row)] and unmatched[_key(row)].pop())
        ]
        stale: dict[int | None, list[Entry]] = defaultdict(list)
        for entry in (
            entry for left in unmatched.values() for entry in left if entry.pair and not entry.removed
        ):
            stale[entry.pair].append(entry)

        source = min(
            (e.source for e in earlier.values() if e.source),
            default=max((e.id for e in entries), default=0) + 1,
        )
        taken = {(entry.round, entry.pair) for entry in entries if not entry.removed}
        add, remove = [], []
        for row in new:
            if stale[row.pair]:
                remove.append(stale[row.pair].pop())
                round = remove[-1].round
            else:
                round = _free_round(taken, row, now)
            taken.add((round, row.pair))
            add.append(row._replace(source=source, round=round))
        if add:
            page.change(f"importing {counted(len(add), 'row')}", add, remove)
        return Imported(len(add), len(reading.rows) - len(add), len(remove))


def _free_round(taken: set[tuple[int, int | None]], row: Entry, round: int) -> int:
    while row.pair and (round, row.pair) in taken:
        round += 1
    return round
