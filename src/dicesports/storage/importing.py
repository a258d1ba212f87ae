"""What importing a file would do to a class's results, worked out before any of it is saved.

A file's rows replace what the last import put in that round, unless the teacher says that they are other
games. What was typed, corrected or sent stands, unless the teacher ticks it.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..reading.forms import ChooseDateOrder
from ..reading.rows import Reading
from ..results.entries import DEVICE, IMPORT, OTHER_GAMES, TYPED, Entry, describe
from ..results.moments import Moment
from ..text.checks import Refusal
from ..text.wording import counted
from .form_times import FormTimes
from .ledger import Ledger

HOW = {TYPED: "typed", DEVICE: "sent", IMPORT: "imported", OTHER_GAMES: "imported"}


class Decisions(NamedTuple):
    """What the teacher has said about a file."""

    round: int | None = None  # for rows that do not say
    other_games: bool = False
    ticked: frozenset[Entry] = frozenset()  # rows to use although something stands in their way
    day_first: bool | None = None


class ChooseRound(Refusal):
    """A file that might belong to any of several rounds."""

    def __init__(self) -> None:
        super().__init__("This file names no round. Choose the round that it belongs to.")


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
    last_round: int = 1  # that the class would then be in
    answers_until: Moment | None = None  # a form's last answer, if it is later than any that has been seen

    @property
    def changes_nothing(self) -> bool:
        """Whether saving it would leave the file as it is."""
        return not (self.added or self.removed or self.answers_until)


def preview(ledger: Ledger, reading: Reading, choices: Decisions) -> Preview:
    """What would be added and removed. It asks for a round, or the order of dates, only if that matters."""
    with ledger.database.transaction():
        history, now, marks = ledger.entries(removed_too=True), ledger.round(), ledger.answers_until()
        by_teacher = ledger.changes_by_teacher()

    def plan(day_first: bool) -> Preview:
        times = FormTimes(reading, history, {} if choices.other_games else marks, day_first)
        round = min(choices.round or now, now)
        if now > 1 and not (choices.round or reading.has_rounds or times.knows_rounds):
            raise ChooseRound
        rows = reading.rows if reading.has_rounds else times.by_round(round)
        result = Preview(choices, sorted({row.round for row in rows}), last_round=now)
        result.answers_until = times.newly_seen() if round == now else None
        for number in result.rounds:
            _Share(number, history, by_teacher, times, result).replace_with(
                [r for r in rows if r.round == number]
            )
        result.clashes.sort(key=lambda clash: (clash.row.round, clash.row.pair is None, clash.row.pair or 0))
        result.last_round = max([now, *(row.round for row in result.added)])
        return result

    first = plan(choices.day_first is not False)
    unclear = any(entry.answered and not entry.answered.is_clear for entry in (*reading.rows, *history))
    if choices.day_first is None and unclear:
        second = plan(False)
        if (first.added, first.removed, bool(first.answers_until)) != (
            second.added,
            second.removed,
            bool(second.answers_until),
        ):
            raise ChooseDateOrder
    return first


def _same(entry: Entry) -> tuple[int | None, str]:
    return entry.pair, describe(entry.value)


class _Share:
    """One round, and the file's share of it."""

    def __init__(
        self, round: int, history: list[Entry], by_teacher: set[int], times: FormTimes, result: Preview
    ) -> None:
        self.times, self.result, self.choices = times, result, result.choices
        self.history = [entry for entry in history if entry.round == round]
        self.standing = [entry for entry in self.history if not entry.removed]
        self.taken_out = [entry for entry in self.history if entry.removed in by_teacher]
        # The teacher may have typed an answer last round, before its form was ever imported.
        self.typed_before = {
            _same(entry)
            for entry in history
            if entry.round == round - 1 and not (entry.removed or entry.imported or round - 1 in times.marks)
        }

    def _last_import(self, rows: list[Entry]) -> list[Entry]:
        """What the file replaces. Of several imports, that is the one it repeats most, or else the latest."""
        imports: dict[int | None, list[Entry]] = {}
        for entry in self.standing:
            if entry.imported:
                imports.setdefault(entry.sender, []).append(entry)
        ours = Counter(describe(row.value) for row in rows)

        def repeated(entries: list[Entry]) -> tuple[float, int]:
            theirs = Counter(describe(entry.value) for entry in entries)
            share = (ours & theirs).total() / (ours | theirs).total()
            return share if share > 0.5 else 0, entries[-1].id

        return max(imports.values(), key=repeated, default=[])

    def replace_with(self, rows: list[Entry]) -> None:
        """Add to the preview what this round would gain and lose."""
        old = [] if self.choices.other_games else self._last_import(rows)
        apart = self.choices.other_games or any(entry.origin == OTHER_GAMES for entry in old)
        sender = (
            old[0].sender if old else 1 + max((e.sender or 0 for e in self.history if e.imported), default=0)
        )
        old = [entry for entry in old if not self.times.is_newer_than_file(entry)]
        new, old = self._placed(rows, old, apart)
        # A row that is there already is left as it is, so that its tile does not say that it has changed.
        there_already = Counter((*_same(e), e.answered) for e in old) & Counter(
            (*_same(r), r.answered) for r in new
        )
        origin = OTHER_GAMES if apart else IMPORT
        self.result.removed += _without(old, there_already)
        self.result.added += [r._replace(origin=origin, sender=sender) for r in _without(new, there_already)]

    def _placed(self, rows: list[Entry], old: list[Entry], apart: bool) -> tuple[list[Entry], list[Entry]]:
        """The rows that are used, on their pairs or as extras, and all that they replace."""
        going, let_in_before = {entry.id for entry in old}, set(map(_same, old))
        places = {e.pair: e for e in self.standing if e.pair is not None and e.id not in going}
        new, extras, seen, replaced = [], [], set(), list(old)
        for row in self.times.latest_first(rows):
            if row.pair is None or row.pair in seen or (apart and row.pair in places):
                extras.append(row._replace(pair=None))
            elif apart or _same(row) in let_in_before or self._may_fill(row, places.get(row.pair)):
                new.append(row)
                replaced += [places[row.pair]] if row.pair in places else []
            seen.add(row.pair)
        return new + self._without_teachers_extras(extras, replaced), replaced

    def _is_ticked(self, row: Entry, why: str) -> bool:
        self.result.clashes.append(Clash(row, why))
        return row in self.choices.ticked

    def _may_fill(self, row: Entry, there: Entry | None) -> bool:
        """Whether a pair's row is used."""
        if there and there.value == row.value:
            return False
        if there:
            how = "from a later answer" if there.answered else HOW[there.origin]
            return self._is_ticked(row, f"it has {describe(there.value)} ({how})")
        last = [entry for entry in self.history if entry.pair == row.pair][-1:]
        if last and last[0] in self.taken_out:
            return self._is_ticked(row, "you removed its result")
        if row.answered and _same(row) in self.typed_before:
            return self._is_ticked(row, f"it has that in round {row.round - 1}")
        return True

    def _without_teachers_extras(self, rows: list[Entry], old: list[Entry]) -> list[Entry]:
        """Each extra game that the teacher added, corrected or removed stands for one row with no pair."""
        if self.choices.other_games:
            return rows
        spare = Counter(map(_same, rows)) - Counter(map(_same, old))
        corrections = {e.added: e for e in self.history if e.pair is None and e.origin == TYPED}
        firsts = [e for e in self.taken_out if e.pair is None and e.imported]
        firsts += [e for e in corrections.values() if e.sender is None and not e.removed]
        for first in firsts:
            last = first
            while last.removed in corrections:
                last = corrections[last.removed]
            if game := next((e for e in (first, last) if spare[_same(e)]), None):
                spare[_same(game)] -= 1
                row = next(row for row in rows if _same(row) == _same(game))
                why = "you removed it" if last.removed else f"it is here as {describe(last.value)} (typed)"
                if not self._is_ticked(row, why):
                    rows.remove(row)
        return rows


def _without(entries: list[Entry], unwanted: Counter[tuple[int | None, str, Moment | None]]) -> list[Entry]:
    left, kept = unwanted.copy(), []
    for entry in entries:
        if left[key := (*_same(entry), entry.answered)]:
            left[key] -= 1
        else:
            kept.append(entry)
    return kept


def save(ledger: Ledger, reading: Reading, shown: Preview) -> None:
    """Save an import as one step, if it would still do what the teacher was shown."""
    with ledger.database.transaction(write=True):
        if preview(ledger, reading, shown.choices) != shown:
            raise Refusal("The class's results have changed, so nothing was saved. Check the tiles again.")
        if shown.changes_nothing:
            raise Refusal("There is nothing new to save.")
        label = f"importing {counted(len(shown.added), 'row')}"
        ledger.change(label, shown.added, shown.removed, shown.last_round, IMPORT, shown.answers_until)
