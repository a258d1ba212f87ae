"""What importing a file would do to a class's entries, worked out before any of it is saved."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from ..reading.rows import Reading
from ..results.entries import Entry
from ..text.checks import Refusal
from ..text.wording import counted, listed
from .page import ENTRIES_IN_A_CHANGE, Page, encode

NEW, SAME, CHANGED, OLDER, GONE = "new", "already here", "changed", "out of date", "taken out"
ADD, MATCH = "add", "match"

Slot = tuple[int, int | None]  # a round and a pair


class RowOutcome(NamedTuple):
    """What becomes of one row, and the entry that it was matched with."""

    state: str
    row: Entry | None
    old: Entry | None = None
    known: bool = False  # a form's answer that an earlier import has seen


class Answers(NamedTuple):
    """The teacher's answers to whatever the file leaves open."""

    round: int | None = None  # for rows that name no round
    unpaired: str | int | None = None  # ADD, MATCH, or the earlier import that rows with no pair replace
    repeats_are_new: bool | None = None  # a form's answer that is the same as the pair's last round
    replace_changed: bool = True
    use_older: bool = False


@dataclass
class Preview:
    """An import that has not been saved."""

    answers: Answers
    round: int  # the page's
    lines: list[RowOutcome] = field(default_factory=list)
    needs_round: bool = False
    earlier_imports: dict[int, list[Entry]] = field(default_factory=dict)  # that unpaired rows might replace
    repeats: list[Entry] = field(default_factory=list)
    look_alikes: int = 0  # unpaired rows that may be the results that pairs have given this round
    overtaken: list[Entry] = field(default_factory=list)  # unseen answers that the file's later ones correct

    @property
    def unanswered(self) -> str:
        """A question that has to be answered before saving."""
        if self.needs_round and not self.answers.round:
            return "This file names no round. Choose the round that it belongs to."
        if (self.earlier_imports or self.look_alikes) and self.answers.unpaired is None:
            return "These rows have no pair numbers. Choose whether they add to what is here, or repeat some."
        if self.repeats and self.answers.repeats_are_new is None:
            pairs = listed(entry.pair for entry in self.repeats[:6])
            return (
                f"Number {pairs} gave the same result as in an earlier round. Choose whether it is a new one."
            )
        return ""

    def _is_used(self, state: str) -> bool:
        states = {NEW: True, GONE: True, CHANGED: self.answers.replace_changed, OLDER: self.answers.use_older}
        return states.get(state, False)

    def _applied(self) -> list[RowOutcome]:
        return [line for line in self.lines if self._is_used(line.state)]

    def added(self) -> list[Entry]:
        """The rows that would be saved."""
        return [line.row for line in self._applied() if line.row]

    def passed_over(self) -> list[Entry]:
        """A form's answers that are not added. They are saved as removed, never to be new again."""
        rows = (line.row for line in self.lines if not (line.known or self._is_used(line.state)))
        return [row._replace(removed=True) for row in (*rows, *self.overtaken) if row and _moment(row)]

    def removed(self) -> list[Entry]:
        """The entries that they would replace."""
        return [line.old for line in self._applied() if line.old]

    @property
    def last_round(self) -> int:
        """The round that the page would then be in."""
        return max([self.round, *(row.round for row in self.added())])


def _moment(entry: Entry) -> tuple[str, list[int]] | None:
    """The day and time of a form's answer. A date alone does not tell one answer from another."""
    day, _, time = entry.stamp.partition(" ")
    return (day, [int(part) for part in time.split(":")]) if time else None


def _is_earlier(row: Entry, old: Entry) -> bool:
    ours, theirs = _moment(row), _moment(old)
    return bool(ours and theirs and ours[0] == theirs[0] and ours < theirs)


class _Matcher:
    """Matches a file's rows with a page's entries: by a form's time, then by round and pair."""

    def __init__(self, entries: list[Entry], reading: Reading, preview: Preview) -> None:
        self.preview, self.reading, self.answers = preview, reading, preview.answers
        self.standing = [entry for entry in entries if not entry.removed]
        self.slots: dict[Slot, Entry] = {
            (entry.round, entry.pair): entry for entry in self.standing if entry.pair is not None
        }
        self.corrected = {
            (e.round, e.pair, encode(e.value)) for e in entries if e.removed and e.pair is not None
        }
        self.by_time: dict[object, list[Entry]] = defaultdict(list)
        for entry in sorted(
            entries, key=lambda entry: not entry.removed
        ):  # so that pop() gives a standing one
            if _moment(entry):
                self.by_time[entry.stamp, encode(entry.value)].append(entry)
        self.filled: set[Slot] = set()  # by a row of this file
        self.matched: set[int] = set()
        self._superseded = set(reading.superseded) - set(reading.replaced)
        self._answered_before = {entry.pair for entry in reading.replaced}

    def is_superseded(self, row: Entry) -> bool:
        """Whether the same pair gave a later answer in the file, and both are being kept."""
        return bool(row.stamp) and row._replace(round=1) in self._superseded

    def is_unseen(self, row: Entry) -> bool:
        """Whether no import has saved this answer to a form."""
        return not self.by_time.get((row.stamp, encode(row.value)))

    def seen_before(self, row: Entry) -> RowOutcome | None:
        """A form's answer that has been imported already, in whichever round."""
        twins = self.by_time.get((row.stamp, encode(row.value)), [])
        old = next((twin for twin in reversed(twins) if twin.pair in (row.pair, None)), None)
        if old is None:
            return None
        twins.remove(old)
        self.matched.add(old.id)
        if old.removed and self.is_superseded(row):  # every answer is now to be kept
            return RowOutcome(NEW, row._replace(pair=None, round=old.round))
        self.filled.add(slot := (old.round, old.pair))
        row, now = row._replace(round=old.round, pair=old.pair), self.slots.get(slot)
        if not old.removed or (now and now.value == row.value):
            return RowOutcome(SAME, row, now or old, known=True)
        return RowOutcome(OLDER, row, now, known=True)

    def typed_earlier(self, row: Entry) -> Entry | None:
        """The pair's result in an earlier round, if this answer may be that one and not a new one."""
        if not _moment(row) or self.reading.has_rounds or row.pair in self._answered_before:
            return None
        earlier = (self.slots.get((round, row.pair)) for round in range(row.round - 1, 0, -1))
        return next((old for old in earlier if old and not _moment(old) and old.value == row.value), None)

    def paired(self, row: Entry) -> RowOutcome:
        """A row that its round and pair identify."""
        self.filled.add(slot := (row.round, row.pair))
        if (old := self.slots.get(slot)) and old.value == row.value:
            return RowOutcome(SAME, row, old)
        if repeat := self.typed_earlier(row):
            self.preview.repeats.append(row)
            if not self.answers.repeats_are_new:
                return RowOutcome(SAME, row._replace(round=repeat.round), repeat)
        newer_answer = old and _moment(old) and _moment(row) and not _is_earlier(row, old)
        if ((*slot, encode(row.value)) in self.corrected and not newer_answer) or (
            old and _is_earlier(row, old)
        ):
            return RowOutcome(OLDER, row, old)
        return RowOutcome(CHANGED if old else NEW, row, old)

    def unpaired(self, rows: list[Entry]) -> list[RowOutcome]:
        """Rows that nothing identifies: all new, or in place of the earlier import that the teacher chose."""
        imports = self.preview.earlier_imports
        for entry in self.standing if rows else ():
            if entry.pair is None and entry.id not in self.matched:
                imports.setdefault(entry.source or 0, []).append(entry)
        left: dict[str, list[Entry]] = defaultdict(list)
        for entry in imports.get(self.answers.unpaired, ()) if isinstance(self.answers.unpaired, int) else ():
            left[encode(entry.value)].append(entry)
        given = [
            e
            for e in self.slots.values()
            if e.round == self.preview.round and (e.round, e.pair) not in self.filled
        ]
        alike = (Counter(encode(e.value) for e in given) & Counter(encode(row.value) for row in rows)).total()
        self.preview.look_alikes = alike if 2 * alike > len(given) else 0
        for entry in given if self.answers.unpaired == MATCH else ():
            left[encode(entry.value)].append(entry)
        lines = []
        for row in rows:
            twins = left[encode(row.value)]
            lines.append(RowOutcome(SAME, row, twins.pop()) if twins else RowOutcome(NEW, row))
        gone = (entry for entries in left.values() for entry in entries if entry.pair is None)
        return lines + [RowOutcome(GONE, None, entry) for entry in gone]


def preview(page: Page, reading: Reading, answers: Answers) -> Preview:
    """What would become of each row."""
    with page.database.transaction():
        plan = Preview(answers, page.round())
        matcher = _Matcher(page.entries(removed_too=True), reading, plan)
    # A form's times tell its new answers from its old ones. Any other file might be from any round.
    plan.needs_round = (
        plan.round > 1
        and not reading.has_rounds
        and any(row.pair and not _moment(row) for row in reading.rows)
    )
    round = min(answers.round or plan.round, plan.round)
    rows = [row if reading.has_rounds else row._replace(round=round) for row in reading.rows]
    plan.overtaken = [row._replace(round=round) for row in reading.replaced if matcher.is_unseen(row)]
    lines = {place: matcher.seen_before(row) for place, row in enumerate(reading.rows)}
    unpaired = []
    for place, row in enumerate(rows):
        if not lines[place]:
            if row.pair is None or (row.round, row.pair) in matcher.filled or matcher.is_superseded(row):
                unpaired.append(row._replace(pair=None))  # a pair's further games have no round of their own
            else:
                lines[place] = matcher.paired(row)
    plan.lines = [*filter(None, lines.values()), *matcher.unpaired(unpaired)]
    return plan


def save(page: Page, reading: Reading, shown: Preview) -> None:
    """Save an import as one step, if it would still do what the teacher was shown."""
    with page.database.transaction(write=True):
        if preview(page, reading, shown.answers) != shown:
            raise Refusal("The class's results have changed, so nothing was saved. Check the list again.")
        if shown.unanswered:
            raise Refusal(shown.unanswered)
        if not shown.added() and not shown.removed():
            raise Refusal("There is nothing new to save.")
        replaced, last = shown.answers.unpaired, page.last_press()
        source = (
            replaced
            if isinstance(replaced, int) and replaced
            else (last.id + 1 if last else 1) * ENTRIES_IN_A_CHANGE
        )
        rows = [row._replace(source=source) for row in shown.added()]
        label = f"importing {counted(len(rows), 'row')}"
        page.change(label, rows + shown.passed_over(), shown.removed(), shown.last_round)
