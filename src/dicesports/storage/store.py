"""The teacher's classes, and the rules and competitions kept with them."""

import json
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from ..folders import home
from ..rules.limits import MOST_PAIRS
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from .database import Database
from .ledger import Ledger, page_rules
from .migration import FORMER_UID
from .saving import rules_data, rules_from

USUAL_PAIRS = 15
OWN_RULES, EMPTY_PAIRS = "rules", "empty pairs"  # kinds of thing that are kept
FIRST_CLASS = "My class"
ERASED = 2  # in the column `deleted`. The empty row stays, so that its id is never given to another class.
EVERYONE = 0  # in place of a class, for things that all classes share
_parsed = lru_cache(maxsize=16)(json.loads)  # a long career is read several times for each press


class SchoolClass(NamedTuple):
    """A class: the name its teacher gave it, and how many pairs it has."""

    id: int  # its row in this file
    name: str
    pairs: int
    uid: str  # which no other class has, in this file or any other


class Store(Database):
    """The saved file, with its classes, their ledgers of entries, and their rules and competitions."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or home() / "classes.sqlite")

    def classes(self, deleted: bool = False) -> list[SchoolClass]:
        """The classes by name, or those that were deleted."""
        with self.transaction() as db:
            rows = db.execute("SELECT id, name, pairs, uid FROM classes WHERE deleted = ?", (deleted,))
            return sorted(map(SchoolClass._make, rows), key=lambda school_class: school_class.name.casefold())

    def current(self, prefer: int | None = None) -> SchoolClass:
        """The class preferred, or else the one last opened; the first use makes one."""
        query = (
            "SELECT id, name, pairs, uid FROM classes WHERE NOT deleted"
            " ORDER BY id IS ? DESC, opened DESC LIMIT 1"
        )
        with self.transaction() as db:
            row = db.execute(query, (prefer,)).fetchone()
        if not row:
            with self.transaction(write=True) as db:
                row = db.execute(query, (prefer,)).fetchone() or self.add_class(FIRST_CLASS)
        return SchoolClass(*row)

    def class_with(self, uid: str) -> SchoolClass | None:
        """The class that has this uid, unless it has been deleted or belongs to another file."""
        query = (
            "SELECT id, name, pairs, uid FROM classes WHERE NOT deleted AND"
            " (uid = :uid OR id IN (SELECT class FROM kept WHERE kind = :former AND name = :uid))"
        )
        with self.transaction() as db:
            row = db.execute(query, {"uid": uid, "former": FORMER_UID}).fetchone()
        return SchoolClass(*row) if row else None

    def _free_name(self, name: str, own: int | None = None) -> str:
        name = checks.name(name, "A class")
        if any(
            school_class.name.casefold() == name.casefold() and school_class.id != own
            for school_class in self.classes()
        ):
            raise Refusal(
                f"There is already a class called {name}. Choose it from the list, or use another name."
            )
        return name

    def add_class(self, name: str, pairs: int = USUAL_PAIRS, is_opened: bool = True) -> SchoolClass:
        """Start a class, which lessons then open with unless they are not to."""
        with self.transaction(write=True) as db:
            row = db.execute(
                "INSERT INTO classes (name, pairs, uid) VALUES (?, ?, ?)",
                (self._free_name(name), pairs, uuid4().hex),
            )
            if is_opened:
                self.open_class(row.lastrowid or 0)
            return self.current(row.lastrowid)

    def _set(self, class_id: int, column: str, value: object) -> None:
        with self.transaction(write=True) as db:
            db.execute(f"UPDATE classes SET {column} = ? WHERE id = ?", (value, class_id))

    def open_class(self, class_id: int) -> None:
        """Make this the class that lessons start with."""
        with self.transaction(write=True) as db:
            self._set(class_id, "opened", db.execute("SELECT max(opened) + 1 FROM classes").fetchone()[0])

    def openings(self, but: int | None = None) -> int:
        """A number that rises whenever a class is opened, other than the one given."""
        with self.transaction() as db:
            return db.execute("SELECT max(opened) FROM classes WHERE id IS NOT ?", (but,)).fetchone()[0] or 0

    def rename(self, class_id: int, name: str) -> None:
        """Give a class another name."""
        with self.transaction(write=True):
            self._set(class_id, "name", self._free_name(name, class_id))

    def set_pairs(self, class_id: int, pairs: object, nobody: Sequence[int] = ()) -> None:
        """Say how many pairs a class has, and which of their numbers have nobody today."""
        with self.transaction(write=True):
            self._set(class_id, "pairs", checks.whole(pairs, "The number of pairs", 1, MOST_PAIRS))
            self.save_item(class_id, EMPTY_PAIRS, EMPTY_PAIRS, {date.today().isoformat(): nobody})

    def nobody_today(self, class_id: int) -> list[int]:
        """The numbers of pairs who are both away."""
        by_day = self.saved_items(class_id, EMPTY_PAIRS).get(EMPTY_PAIRS, {})
        with self.decoding():
            return list(by_day.get(date.today().isoformat(), []))

    def delete(self, class_id: int) -> None:
        """Mark a class as deleted. It can still be restored."""
        self._set(class_id, "deleted", True)

    def restore(self, school_class: SchoolClass) -> None:
        """Bring back a deleted class, numbering it if its name has been taken."""
        with self.transaction(write=True):
            taken = {other.name.casefold() for other in self.classes()}
            names = (school_class.name, *(f"{school_class.name[:30]} ({n + 2})" for n in range(len(taken))))
            self._set(school_class.id, "name", next(name for name in names if name.casefold() not in taken))
            self._set(school_class.id, "deleted", False)

    def erase(self, class_id: int) -> None:
        """Wipe a deleted class, and all that it holds, from the file. Copies in an old format go too."""
        with self.transaction(write=True) as db:
            if class_id not in [school_class.id for school_class in self.classes(deleted=True)]:
                raise Refusal("Only a deleted class can be erased. Delete it first.")
            for table in ("entries", "changes"):
                db.execute(
                    f"DELETE FROM {table} WHERE page IN (SELECT id FROM pages WHERE class = ?)", (class_id,)
                )
            for table in ("pages", "kept"):
                db.execute(f"DELETE FROM {table} WHERE class = ?", (class_id,))
            db.execute("UPDATE classes SET name = '', deleted = ? WHERE id = ?", (ERASED, class_id))
            for copy in self.old_copies():  # they hold it too
                copy.unlink(missing_ok=True)

    def ledger(self, class_id: int, topic: str, rules: Sport | None = None) -> Ledger:
        """A class's entries on one topic, by one set of rules."""
        return Ledger(self, class_id, topic, rules)

    def ledgers(self, class_id: int) -> list[Ledger]:
        """Every ledger of a class that holds an entry."""
        with self.transaction() as db:
            rows = db.execute(
                "SELECT topic, rules FROM pages WHERE class = ? AND EXISTS "
                "(SELECT 1 FROM entries WHERE page = pages.id AND removed IS NULL)",
                (class_id,),
            )
            with self.decoding():
                return [self.ledger(class_id, topic, page_rules(rules)) for topic, rules in rows]

    def save_item(self, class_id: int, kind: str, name: str, data: object) -> None:
        """Save something under a name, in place of what had that name."""
        with self.transaction(write=True) as db:
            db.execute(
                "INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", (class_id, kind, name, json.dumps(data))
            )

    def saved_items(self, class_id: int, kind: str) -> dict[str, Any]:
        """The things of one kind, by name, with the last saved at the end. Never change one in place."""
        with self.transaction() as db:
            rows = db.execute(
                "SELECT name, data FROM kept WHERE class = ? AND kind = ? ORDER BY rowid", (class_id, kind)
            )
            with self.decoding():
                return {name: _parsed(data) for name, data in rows}

    def discard(self, class_id: int, kind: str, name: str) -> None:
        """Delete a saved item."""
        with self.transaction(write=True) as db:
            db.execute("DELETE FROM kept WHERE class = ? AND kind = ? AND name = ?", (class_id, kind, name))

    def rename_item(self, class_id: int, kind: str, name: str, new_name: str) -> str:
        """Give a saved item a name that no other of its kind has."""
        new_name = checks.name(new_name, "It")
        with self.transaction(write=True) as db:
            if new_name != name and new_name in self.saved_items(class_id, kind):
                raise Refusal(f"The name {new_name} is taken. Choose another.")
            query = "UPDATE kept SET name = ? WHERE class = ? AND kind = ? AND name = ?"
            if not db.execute(query, (new_name, class_id, kind, name)).rowcount:
                raise Refusal("Choose one from the list first.")
        return new_name

    def own_rules(self) -> dict[str, Sport]:
        """The rules that classes have made, by name; any class may play them."""
        saved = self.saved_items(EVERYONE, OWN_RULES)
        with self.decoding():
            return {name: rules_from(data) for name, data in saved.items()}

    def save_rules(self, name: str, rules: Sport) -> str:
        """Save rules under a name that other rules do not have."""
        name = checks.name(name, "A set of rules")
        with self.transaction(write=True):
            if self.own_rules().get(name, rules) != rules:
                raise Refusal(f"Other rules are already saved as {name}. Choose another name for these.")
            self.save_item(EVERYONE, OWN_RULES, name, rules_data(rules))
        return name
