"""A class's entries on one topic. They are marked as removed, not erased, so any change can be undone."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from ..results.entries import DEVICE, HANDS, TYPED, Entry, Value, describe, is_without_pairs, pooled
from ..results.moments import Moment
from ..results.results import Results
from ..rules import limits
from ..rules.score import Score
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from .database import Database
from .saving import rules_data, rules_from, score_from

MOVED_ON = "The class has moved on, so that was not sent. Tell your teacher."
ENTRIES_IN_A_CHANGE = 2**24  # entries are numbered from their change, so that no number is ever used twice


def encode(value: Value) -> str:
    """A value as it is saved."""
    if isinstance(value, Results):
        return json.dumps({"tally": sorted(value.tally.items()), "open_from": value.open_from})
    return json.dumps({"score" if isinstance(value, Score) else "counts": value})


@lru_cache(maxsize=4096)
def _decode(text: str) -> Value:
    data = json.loads(text)
    if "tally" in data:
        return replace(Results.from_tally(dict(data["tally"])), open_from=data["open_from"])
    if "score" in data:
        return score_from(data["score"])
    return tuple(checks.whole(number, "A count", 0, limits.MOST_GOALS) for number in data["counts"])


def _moment(text: str | None) -> Moment | None:
    return Moment.from_text(text) if text else None


@lru_cache(maxsize=256)
def page_rules(text: str | None) -> Sport | None:
    """The rules saved with a page."""
    return rules_from(json.loads(text)) if text else None


class Change(NamedTuple):
    """One step that can be undone."""

    id: int
    label: str
    round: int
    added: Sequence[Entry] = ()
    removed: Sequence[Entry] = ()
    origin: str = TYPED


class Ledger:
    """The entries of one class, on one topic, by one set of rules."""

    def __init__(self, database: Database, class_id: int, topic: str, rules: Sport | None) -> None:
        self.database, self.class_id, self.topic, self.rules = database, class_id, topic, rules

    def _id(self, db: Connection) -> int | None:
        query = "SELECT id, rules FROM pages WHERE class = ? AND topic = ?"
        rows = db.execute(query, (self.class_id, self.topic)).fetchall()
        with self.database.decoding():
            return next((ledger for ledger, rules in rows if page_rules(rules) == self.rules), None)

    def _id_for_writing(self, db: Connection) -> int | None:
        """The page's id, making its row if this is its first entry."""
        row = (self.class_id, self.topic, json.dumps(rules_data(self.rules)) if self.rules else None)
        return (
            self._id(db)
            or db.execute("INSERT INTO pages (class, topic, rules) VALUES (?, ?, ?)", row).lastrowid
        )

    def round(self) -> int:
        """The round that pairs are reporting now."""
        with self.database.transaction() as db:
            (last,) = db.execute("SELECT max(round) FROM changes WHERE page = ?", (self._id(db),)).fetchone()
        return last or 1

    def _select(self, condition: str, *values: object, order: str = "id") -> list[Entry]:
        with self.database.transaction() as db:
            rows = db.execute(
                "SELECT value, pair, answered_at, origin, sender, round, id, added, removed FROM entries "
                f"{condition} AND page = ? ORDER BY {order}",
                (*values, self._id(db)),
            )
            with self.database.decoding():
                return [Entry(_decode(value), pair, _moment(at), *rest) for value, pair, at, *rest in rows]

    def entries(self, removed_too: bool = False) -> list[Entry]:
        """The entries of every round, oldest first."""
        return self._select("WHERE (removed IS NULL OR ?)", removed_too)

    def extras(self, round: int, most: int) -> list[Entry]:
        """The newest of a round's entries that have no pair, oldest first."""
        condition = "WHERE round = ? AND (pair IS NULL OR pair > ?) AND removed IS NULL"
        return self._select(condition, round, limits.MOST_PAIRS, order=f"id DESC LIMIT {most}")[::-1]

    def glance(self, round: int) -> list[Entry]:
        """A round's pairs' results and a few of the rest: enough to tell what kind of round it is."""
        with self.database.transaction():
            return [*self.by_pair(round).values(), *self.extras(round, limits.MOST_PAIRS)]

    def entry(self, entry_id: int) -> Entry | None:
        """One entry, unless it has been removed."""
        return next(iter(self._select("WHERE id = ? AND removed IS NULL", entry_id)), None)

    def taken_out(self, round: int) -> dict[int, Entry]:
        """For each pair, the last of its results in a round to have been replaced or removed."""
        found = self._select(
            "INDEXED BY entries_by_pair WHERE round = ? AND pair BETWEEN ? AND ? AND removed != added",
            *(round, HANDS, limits.MOST_PAIRS),
            order="removed",
        )
        return {entry.pair or HANDS: entry for entry in found}

    def by_pair(self, round: int | None = None) -> dict[int, Entry]:
        """What each pair has reported in a round, or in this one."""
        found = self._select(
            "INDEXED BY entries_by_pair WHERE round = ? AND pair BETWEEN ? AND ? AND removed IS NULL",
            *(round or self.round(), HANDS, limits.MOST_PAIRS),
        )
        return {entry.pair or HANDS: entry for entry in found}

    def changes_by_teacher(self) -> set[int]:
        """The changes that were typed or pressed, and not imported or sent."""
        with self.database.transaction() as db:
            rows = db.execute("SELECT id FROM changes WHERE page = ? AND origin = ?", (self._id(db), TYPED))
            return {change for (change,) in rows}

    def emptied_by_teacher(self, round: int) -> set[int]:
        """The pairs who have no result in a round because the teacher removed it."""
        with self.database.transaction():
            by_teacher, there = self.changes_by_teacher(), self.by_pair(round)
            return {pair for pair, old in self.taken_out(round).items() if old.removed in by_teacher} - {
                *there
            }

    def newest_change(self) -> int:
        """The id of the last change, whoever made it."""
        with self.database.transaction() as db:
            return (
                db.execute("SELECT max(id) FROM changes WHERE page = ?", (self._id(db),)).fetchone()[0] or 0
            )

    def added_by(self, change: int) -> list[Entry]:
        """The entries of a change that are still here."""
        return self._select("WHERE added = ? AND removed IS NULL", change)

    def first_filled_by(self, change: int, round: int) -> int | None:
        """The lowest pair in a round whose result a change gave, where there was none before."""
        query = (
            "SELECT min(pair) FROM entries INDEXED BY entries_by_pair WHERE page = :page AND round = :round"
            " AND pair NOTNULL GROUP BY pair HAVING max(added = :change AND removed IS NULL)"
            " AND NOT max(removed IS :change) LIMIT 1"
        )
        with self.database.transaction() as db:
            row = db.execute(query, {"page": self._id(db), "round": round, "change": change}).fetchone()
        return row[0] if row else None

    def values(self) -> list[Value]:
        """Everything reported in every round, with any games gathered into one Results."""
        query = "SELECT value, count(*) FROM entries WHERE page = ? AND removed IS NULL GROUP BY value"
        with self.database.transaction() as db:
            rows = db.execute(query, (self._id(db),)).fetchall()
        with self.database.decoding():
            counted_values = [(_decode(text), times) for text, times in rows]
        games = {value: times for value, times in counted_values if isinstance(value, Score)}
        others: list[Value] = [
            value for value, times in counted_values if not isinstance(value, Score) for _ in range(times)
        ]
        return [Results(games), *others] if games else others

    def results(self) -> Results:
        """The games and tallies of every round."""
        return pooled(self.values(), self.rules)

    def _write(self, db: Connection, ledger: int | None, change: Change) -> int:
        """Save a change, giving it a new id unless it has one."""
        row = (change.id or None, ledger, change.label, change.round, change.origin)
        query = "INSERT INTO changes (id, page, label, round, origin) VALUES (?, ?, ?, ?, ?)"
        change_id = db.execute(query, row).lastrowid or 0
        db.executemany(
            "UPDATE entries SET removed = ? WHERE id = ?", ((change_id, e.id) for e in change.removed)
        )
        now = datetime.now().astimezone().isoformat(" ", "seconds")

        def as_row(entry: Entry, new_id: int) -> tuple[object, ...]:
            place = entry.id or new_id, ledger, entry.round, entry.pair
            times = now, entry.answered and str(entry.answered)
            changes = change_id, change_id if entry.is_passed_over else None
            return *place, encode(entry.value), entry.origin, entry.sender, *times, *changes

        db.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            map(as_row, change.added, count(change_id * ENTRIES_IN_A_CHANGE)),
        )
        return change_id

    def change(
        self,
        label: str,
        add: Sequence[Entry] = (),
        remove: Sequence[Entry] = (),
        round: int | None = None,
        origin: str = TYPED,
    ) -> int:
        """Add and remove entries, or move to a later round, as one step. Gives the step's id."""
        with self.database.transaction(write=True) as db:
            change = Change(0, label, round or self.round(), add, remove, origin)
            return self._write(db, self._id_for_writing(db), change)

    def put(self, pair: int | None, value: Value, round: int | None = None, who: str = "pair") -> int:
        """Save the teacher's value, in place of any that the pair has in that round."""
        with self.database.transaction(write=True):
            round = round or self.round()
            old = None if pair is None else self.by_pair(round).get(pair)
            label = f"entering {describe(value)}" + (f" for {who} {pair}" if pair else "")
            return self.change(label, [Entry(value, pair, round=round)], [old] if old else [])

    def put_from_devices(self, entries: Sequence[Entry]) -> list[str]:
        """Save entries in one write. Gives, for each, why it was turned away, or nothing if it is saved."""
        with self.database.transaction(write=True) as db:
            ledger, round, there, refusals = self._id_for_writing(db), self.round(), self.by_pair(), []
            taken_out, is_closed = self.emptied_by_teacher(round), is_without_pairs(self.glance(round))
            for entry in entries:
                old = there.get(entry.pair or HANDS)
                refusal = ""
                if entry.round != round:
                    refusal = MOVED_ON
                elif is_closed:
                    refusal = "Your teacher has the whole class's results for this round already."
                elif old and (old.origin, old.sender) != (DEVICE, entry.sender):
                    refusal = "Your teacher has a result for your number already. Ask them to change it."
                elif not old and entry.pair in taken_out:
                    refusal = "Your teacher has taken out your result. Tell them what it should be."
                elif not old or old.value != entry.value:
                    label = f"number {entry.pair} sending {describe(entry.value)}"
                    change = self._write(
                        db, ledger, Change(0, label, round, [entry], [old] if old else [], DEVICE)
                    )
                    there[entry.pair or HANDS] = entry._replace(id=change * ENTRIES_IN_A_CHANGE)
                refusals.append(refusal)
            return refusals

    def free_round(self) -> int:
        """The present round if it has nothing in it, or else the next."""
        with self.database.transaction():
            return self.round() + bool(self.glance(self.round()))

    def next_round(self) -> None:
        """Let every pair report again, adding to what is here."""
        with self.database.transaction(write=True):
            now = self.round()
            if self.free_round() == now:
                raise Refusal(f"Round {now} has nothing in it yet. Fill it before starting another.")
            self.change(f"starting round {now + 1}", round=now + 1)

    def last_press(self) -> Change | None:
        """The teacher's last change, without its entries. Changes made by devices are passed over."""
        with self.database.transaction() as db:
            row = db.execute(
                "SELECT id, label, round, origin FROM changes WHERE page = ? AND origin != ? "
                "ORDER BY id DESC LIMIT 1",
                (self._id(db), DEVICE),
            ).fetchone()
        return Change(row[0], row[1], row[2], (), (), row[3]) if row else None

    def _sent_since(self, entries: Sequence[Entry]) -> dict[int, Entry]:
        """The results that devices have put in the places of some entries, by each entry's id."""
        rounds = {round: self.by_pair(round) for round in {entry.round for entry in entries}}
        now = {entry.id: rounds[entry.round].get(entry.pair) for entry in entries if entry.pair}
        return {entry_id: sent for entry_id, sent in now.items() if sent and sent.from_device}

    def _check_no_device_is_counted_twice(self, returning: Sequence[Entry], since: int) -> None:
        """Results with no pair numbers cannot return to a round that a device has sent to meanwhile."""
        for round in {entry.round for entry in returning if is_without_pairs([entry])}:
            for sent in self.by_pair(round).values():
                if sent.from_device and sent.added > since:
                    raise Refusal(
                        f"Number {sent.pair} has sent a result since then, so results with no pair numbers"
                        " cannot come back to that round."
                    )

    def undo(self) -> Change:
        """Take back the teacher's last change, and give it. What a device has sent since then stays."""
        with self.database.transaction(write=True) as db:
            if not (change := self.last_press()):
                raise Refusal("There is nothing to undo.")
            added = self._select("WHERE added = ? AND (removed IS NULL OR removed = added)", change.id)
            removed = self._select("WHERE removed = ? AND added != removed", change.id)
            db.execute("DELETE FROM entries WHERE added = ?", (change.id,))
            db.execute("DELETE FROM changes WHERE id = ?", (change.id,))
            before = self.last_press()
            if self.round() > (before.round if before else 1):
                raise Refusal(
                    f"Devices have sent results for round {self.round()}, so that round has to stay."
                )
            sent = self._sent_since(removed)
            self._check_no_device_is_counted_twice(removed, since=change.id)
            db.executemany(
                "UPDATE entries SET removed = (SELECT added FROM entries WHERE id = ?) WHERE id = ?",
                ((new.id, old) for old, new in sent.items()),
            )
            db.execute("UPDATE entries SET removed = NULL WHERE removed = ?", (change.id,))
            stay = "".join(
                f", but number {new.pair} has since sent a result, which stays" for new in sent.values()
            )
            restored = [entry for entry in removed if entry.id not in sent]
            return change._replace(label=change.label + stay, added=added, removed=restored)

    def redo(self, change: Change) -> None:
        """Make a change again that has just been undone."""
        with self.database.transaction(write=True) as db:
            touched = [entry for entry in (*change.added, *change.removed) if not entry.is_passed_over]
            self._check_no_device_is_counted_twice(change.added, since=change.id)
            expected = {entry.id for entry in change.removed}
            if sent := [new for new in self._sent_since(touched).values() if new.id not in expected]:
                raise Refusal(
                    f"Number {sent[0].pair} has sent a result since then, so that cannot be redone."
                )
            self._write(db, self._id_for_writing(db), change)
