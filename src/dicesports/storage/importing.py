"""What importing a file would do to a class's results, worked out before any of it is saved.

A round holds one import, and a file replaces it whole. A row goes to its pair's tile. What was typed,
emptied or sent stands, unless the teacher chooses otherwise. Rows with no pairs are a round by themselves.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from ..reading.rows import Reading
from ..results.entries import DEVICE, HANDS, IMPORT, OTHER_GAMES, TYPED, Entry, describe, is_without_pairs
from ..text.checks import Refusal
from ..text.wording import counted
from .import_rounds import rows_by_round
from .ledger import Ledger

HOW = {TYPED: "typed", DEVICE: "sent", OTHER_GAMES: "imported as another game"}
FILE = 1  # as the sender of every imported row


class Decisions(NamedTuple):
    """What the teacher has said about a file."""

    round: int | None = None  # where its first round goes, which may be a new one
    keep_spare_rows: bool | None = None  # whether rows with no tile go in later rounds, or are left out
    replace: bool = False  # whether it takes the place of results that cannot share a round with it
    ticked: frozenset[Entry] = frozenset()  # rows to use although something stands in their way


class ChooseRound(Refusal):
    """A file that might belong to any of several rounds."""

    def __init__(self) -> None:
        super().__init__("This file names no round. Choose the round that it belongs to.")


class ChooseToReplace(Refusal):
    """A file that cannot share a round with what is there, since one of the two has no pair numbers."""

    def __init__(self, round: int, file_has_pairs: bool) -> None:
        lacking = f"Round {round}'s results have" if file_has_pairs else "This file has"
        others = "this file's" if file_has_pairs else f"the results in round {round}"
        super().__init__(
            f"{lacking} no pair numbers, so the same games could be counted again among {others}."
            " Choose whether to replace what is there, or to start another round."
        )


class Clash(NamedTuple):
    """A row that is left out unless it is ticked."""

    row: Entry
    why: str


@dataclass
class Preview:
    """An import that has not been saved."""

    choices: Decisions
    rounds: list[int] = field(default_factory=list)  # that the file has rows for
    added: list[Entry] = field(default_factory=list)
    removed: list[Entry] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    passed_over: list[Entry] = field(default_factory=list)  # a form's answers, which belong to their round
    last_round: int = 1  # that the class would then be in

    @property
    def changes_nothing(self) -> bool:
        """Whether saving it would leave the file as it is."""
        return not (self.added or self.removed or self.passed_over)


def preview(ledger: Ledger, reading: Reading, choices: Decisions) -> Preview:
    """What would be added and removed. It asks a question only where the answer matters."""
    with ledger.database.transaction():
        history, now = ledger.entries(removed_too=True), ledger.round()
        by_teacher = ledger.changes_by_teacher()

    def by(choices: Decisions) -> Preview:
        first_round = min(choices.round, now + 1) if choices.round else None
        rounds = rows_by_round(reading, history, first_round, now, choices.keep_spare_rows)
        result = Preview(choices, sorted(rounds))
        for number in result.rounds:
            _Round(number, history, by_teacher, result).take(rounds[number], reading.has_rounds)
        result.last_round = max([now, *(row.round for row in result.added)])
        return result

    is_a_form = any(row.answered for row in reading.rows)
    if now == 1 or choices.round or reading.has_rounds or is_a_form:
        return by(choices)
    # It names no round. If it is here already, the teacher is shown where, and may still choose another.
    for round, keep_spare_rows in product(range(now, 0, -1), (True, False)):
        with suppress(ChooseToReplace):
            there = by(Decisions(round, keep_spare_rows))
            if there.changes_nothing and not there.clashes:
                return there
    raise ChooseRound


def _result(entry: Entry) -> tuple[object, ...]:
    return entry.pair, describe(entry.value)


def _answer(entry: Entry) -> tuple[object, ...]:
    return *_result(entry), entry.answered


def _unmatched(entries: Iterable[Entry], others: Iterable[Entry]) -> list[Entry]:
    """The entries that are left when each of the others has cancelled one with its pair and value."""
    spare, left = Counter(map(_result, others)), []
    for entry in entries:
        if spare[result := _result(entry)]:
            spare[result] -= 1
        else:
            left.append(entry)
    return left


class _Round:
    """One round as it stands, which adds to a preview what a file's rows would do to it."""

    def __init__(self, number: int, history: list[Entry], by_teacher: set[int], result: Preview) -> None:
        self.number, self.result = number, result
        self.history = [entry for entry in history if entry.round == number]
        self.there = [entry for entry in self.history if not entry.removed]
        self.imported = [entry for entry in self.there if entry.origin == IMPORT]
        self.standing = [entry for entry in self.there if entry.origin != IMPORT]
        self.emptied = self._emptied_by(by_teacher)
        # The teacher may have typed an answer last round, from a form that was never imported.
        last_round = [entry for entry in history if entry.round == number - 1]
        had_a_form = any(entry.answered for entry in last_round)
        self.typed_before = set() if had_a_form else {_result(e) for e in last_round if not e.removed}

    def _emptied_by(self, teachers_changes: set[int]) -> set[int | None]:
        """The pairs whose last result the teacher took out. None stands for any row that had no pair."""
        last_removals: dict[int | None, int] = {}
        for entry in self.history:
            if entry.removed and not entry.is_passed_over:
                last_removals[entry.pair] = max(entry.removed, last_removals.get(entry.pair, 0))
        filled_since = {entry.pair for entry in self.there if entry.pair is not None}
        return {pair for pair, change in last_removals.items() if change in teachers_changes} - filled_since

    def take(self, rows: list[Entry], file_names_rounds: bool) -> None:
        """Put a file's rows in place of the round's import.

        A row that the round has already, typed or sent, needs no importing. One with no pair is known to be
        such a row only in a file that names its rounds, as an export does.
        """
        known = [entry for entry in self.standing if entry.pair is not None or file_names_rounds]
        fresh = _unmatched(rows, known)
        changes_the_import = _unmatched(fresh, self.imported) or _unmatched(self.imported, fresh)
        in_the_way = self._in_the_way(rows, fresh) if changes_the_import else []
        if in_the_way:
            self.standing = [entry for entry in self.standing if entry not in in_the_way]
            self.emptied, fresh = set(), _unmatched(rows, (e for e in known if e not in in_the_way))
        places = {entry.pair: entry for entry in self.standing if entry.pair is not None}
        let_in_before = set(map(_result, self.imported))
        used = [
            row
            for row in fresh
            if row.pair is None or _result(row) in let_in_before or self._may_fill(row, places.get(row.pair))
        ]
        # A row that is there already is left as it is, so that its tile does not say that it has changed.
        self.result.added += [
            row._replace(origin=IMPORT, sender=FILE) for row in _unmatched(used, self.imported)
        ]
        self.result.removed += [*in_the_way, *_unmatched(self.imported, used)]
        self.result.removed += [places[row.pair] for row in used if row.pair in places]
        seen = set(map(_answer, [*self.history, *self.result.added]))
        self.result.passed_over += [row for row in rows if row.answered and _answer(row) not in seen]

    def _in_the_way(self, rows: list[Entry], fresh: list[Entry]) -> list[Entry]:
        """What cannot share the round with the file. It asks, unless the teacher has said to replace that.

        A game that was played on the board is no pair's, so it can share a round with anything.
        """
        brings_unnumbered = any(row.pair in (None, HANDS) for row in fresh)
        if not (brings_unnumbered or is_without_pairs(self.standing)):
            return []
        results = [entry for entry in self.standing if not entry.is_the_boards_own]
        would_undo_a_removal = brings_unnumbered and self.imported and None in self.emptied
        if (results or would_undo_a_removal) and not self.result.choices.replace:
            raise ChooseToReplace(self.number, file_has_pairs=not brings_unnumbered)
        return _unmatched(results, (row for row in rows if row.pair))

    def _may_fill(self, row: Entry, there: Entry | None) -> bool:
        """Whether a pair's row is used."""
        if there:
            why = f"it has {describe(there.value)} ({HOW[there.origin]})"
        elif row.pair in self.emptied:
            why = "you removed its result"
        elif row.answered and _result(row) in self.typed_before:
            why = f"it has that in round {row.round - 1}"
        else:
            return True
        self.result.clashes.append(Clash(row, why))
        return row in self.result.choices.ticked


def save(ledger: Ledger, reading: Reading, shown: Preview) -> None:
    """Save an import as one step, if it would still do what the teacher was shown."""
    with ledger.database.transaction(write=True):
        if preview(ledger, reading, shown.choices) != shown:
            raise Refusal("The class's results have changed, so nothing was saved. Check the tiles again.")
        if shown.changes_nothing:
            raise Refusal("There is nothing new to save.")
        noted = [row._replace(origin=IMPORT, sender=FILE).passed_over() for row in shown.passed_over]
        label = f"importing {counted(len(shown.added), 'row')}"
        ledger.change(label, [*shown.added, *noted], shown.removed, shown.last_round, IMPORT)
