"""A class's entries on one topic. They are marked as removed, not erased, so any change can be undone."""

import json
from collections.abc import Iterable
from functools import lru_cache
from sqlite3 import Connection

from ..results.entries import Entry, Value, describe, pooled
from ..results.results import Results
from ..rules.score import Score
from ..rules.sport import Sport
from ..text.checks import Refusal
from .database import Database
from .saving import rules_data, rules_from, score_from


def encode(value: Value) -> str:
    """A value as it is saved."""
    if isinstance(value, Results):
        return json.dumps({"tally": sorted(value.tally.items()), "open_from": value.open_from})
    return json.dumps({"score" if isinstance(value, Score) else "counts": value})


@lru_cache(maxsize=4096)
def _decode(text: str) -> Value:
    data = json.loads(text)
    if "tally" in data:
        return Results({}, dict(data["tally"]), data["open_from"])
    return score_from(data["score"]) if "score" in data else tuple(data["counts"])


@lru_cache(maxsize=256)
def page_rules(text: str | None) -> Sport | None:
    """The rules saved with a page."""
    return rules_from(json.loads(text)) if text else None


def _record(
    db: Connection, page: int | None, label: str, round: int, add: Iterable[Entry], remove: Iterable[Entry]
) -> None:
    change = db.execute(
        "INSERT INTO changes (page, label, round) VALUES (?, ?, ?)", (page, label, round)
    ).lastrowid
    db.executemany("UPDATE entries SET removed = ? WHERE id = ?", ((change, entry.id) for entry in remove))
    db.executemany(
        "INSERT INTO entries (page, round, pair, value, source, stamp, added) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((page, e.round, e.pair, encode(e.value), e.source, e.stamp, change) for e in add),
    )


class Page:
    """The entries of one class, on one topic, by one set of rules."""

    def __init__(self, database: Database, class_id: int, topic: str, rules: Sport | None) -> None:
        self.database, self.class_id, self.topic, self.rules = database, class_id, topic, rules

    def _id(self, db: Connection) -> int | None:
        rows = db.execute(
            "SELECT id, rules FROM pages WHERE class = ? AND topic = ?", (self.class_id, self.topic)
        )
        return next((page for page, rules in rows.fetchall() if page_rules(rules) == self.rules), None)

    def _made(self, db: Connection) -> int | None:
        """The page's id, making its row if this is its first entry."""
        row = (self.class_id, self.topic, json.dumps(rules_data(self.rules)) if self.rules else None)
        return (
            self._id(db)
            or db.execute("INSERT INTO pages (class, topic, rules) VALUES (?, ?, ?)", row).lastrowid
        )

    def _last_change(self, db: Connection) -> tuple[int, str, int]:
        query = "SELECT id, label, round FROM changes WHERE page = ? ORDER BY id DESC LIMIT 1"
        return db.execute(query, (self._id(db),)).fetchone() or (0, "", 1)

    def round(self) -> int:
        """The round that pairs are reporting now."""
        with self.database.transaction() as db:
            return self._last_change(db)[2]

    def _select(self, condition: str, *values: object) -> list[Entry]:
        with self.database.transaction() as db:
            rows = db.execute(
                "SELECT value, pair, stamp, source, round, id, removed IS NOT NULL FROM entries "
                f"WHERE page = ? AND {condition} ORDER BY id",
                (self._id(db), *values),
            )
            return [Entry(_decode(value), *rest) for value, *rest in rows]

    def entries(self, removed_too: bool = False) -> list[Entry]:
        """The entries of every round, oldest first."""
        return self._select("(removed IS NULL OR ?)", removed_too)

    def entry(self, pair: int) -> Entry | None:
        """What a pair has reported in this round."""
        found = self._select("round = ? AND pair = ? AND removed IS NULL", self.round(), pair)
        return found[-1] if found else None

    def results(self) -> Results:
        """The games and tallies of every round."""
        return pooled((entry.value for entry in self.entries()), self.rules)

    def change(
        self, label: str, add: Iterable[Entry] = (), remove: Iterable[Entry] = (), round: int | None = None
    ) -> None:
        """Add and remove entries, or move to another round, as one step that can be undone."""
        with self.database.transaction(write=True) as db:
            _record(db, self._made(db), label, round or self.round(), add, remove)

    def put(self, pair: int | None, value: Value) -> None:
        """Save a value, in place of any that the pair has reported in this round."""
        with self.database.transaction(write=True):
            self.put_all([Entry(value, pair, round=self.round())])

    def put_all(self, entries: Iterable[Entry]) -> None:
        """Save entries in one write, each in place of its pair's last and each with its own undo."""
        with self.database.transaction(write=True) as db:
            page, round = self._made(db), self.round()
            there = {
                (old.round, old.pair): old for old in self._select("pair IS NOT NULL AND removed IS NULL")
            }
            for entry in entries:
                old = there.get((entry.round, entry.pair))
                if not old or old.value != entry.value:
                    label = f"entering {describe(entry.value)}" + (
                        f" for number {entry.pair}" if entry.pair else ""
                    )
                    _record(db, page, label, round, [entry], [old] if old else [])

    def next_round(self) -> None:
        """Let every pair report again, adding to what is here."""
        with self.database.transaction(write=True):
            now = self.round()
            if not any(entry.round == now for entry in self.entries()):
                raise Refusal(f"Round {now} has nothing in it yet. Fill it before starting another.")
            self.change(f"starting round {now + 1}", round=now + 1)

    def undo(self) -> str:
        """Take back the last change, and say what it was."""
        with self.database.transaction(write=True) as db:
            change, label, _ = self._last_change(db)
            if not change:
                raise Refusal("There is nothing to undo.")
            db.execute("DELETE FROM entries WHERE added = ?", (change,))
            db.execute("UPDATE entries SET removed = NULL WHERE removed = ?", (change,))
            db.execute("DELETE FROM changes WHERE id = ?", (change,))
            return label
