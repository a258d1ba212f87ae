"""The file of saved classes: its format, its transactions, and what to say when it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .. import folders
from ..text.checks import Refusal
from .migration import ENTRIES, ENTRY_INDEXES, to_format_2, to_format_3

FORMAT = 3
APPLICATION = 0x44696365  # "Dice"
OPENED_FILE = "DICESPORTS_OPENED_FILE"  # set by a running kit for its lessons, to the path of its file
PUT_BACK = "Put a backup in its place. For an empty one instead, rename it and start the kit again."
LONGEST_WAIT = 10  # seconds to wait for another notebook's write
SCHEMA = (
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, pairs INTEGER NOT NULL,
        opened INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0, uid TEXT)""",
    # A row of pages is a Ledger, and a row of kept is a saved item.
    """CREATE TABLE pages (
        id INTEGER PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes,
        topic TEXT NOT NULL, rules TEXT)""",
    """CREATE TABLE changes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, page INTEGER NOT NULL REFERENCES pages,
        label TEXT NOT NULL, round INTEGER NOT NULL, origin TEXT NOT NULL)""",
    ENTRIES,
    *ENTRY_INDEXES,
    "CREATE INDEX changes_by_page ON changes (page)",
    """CREATE TABLE kept (
        class INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, data TEXT NOT NULL,
        PRIMARY KEY (class, kind, name))""",
    "CREATE TABLE revision AS SELECT 0 AS writes",
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)


class FileTrouble(Refusal):
    """The saved file cannot be used just now. Nothing is wrong with what was asked of it."""


class Database:
    """One SQLite file, opened afresh for each transaction so that any thread or process may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._open = threading.local()
        self._checked = False
        self._being_made = path.with_name(f"{path.name}.new")  # there only while the file is first written
        self.writes = 0  # made through this object

    def revision(self) -> int:
        """A number that differs whenever the file's contents do."""
        with self.transaction() as db:
            return int(db.execute("SELECT writes FROM revision").fetchone()[0])

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """A transaction, which is on the disk when the block ends. A nested one joins the outer one."""
        if db := getattr(self._open, "db", None):
            yield db
            return
        try:
            if not self.path.exists():
                self._allow_a_new_file()
            elif write:
                self._check_writable()
            with closing(sqlite3.connect(self.path, timeout=LONGEST_WAIT, isolation_level=None)) as db:
                first_use = not self._checked
                self._begin(db, write)
                self._open.db = db
                yield db
                if db.total_changes:
                    db.execute("UPDATE revision SET writes = writes + 1")
                db.execute("COMMIT")
                self.writes += write
                if first_use:
                    with suppress(OSError):
                        self._being_made.unlink()
        except (sqlite3.DatabaseError, OSError) as error:
            raise self._explain(error) from error
        finally:
            self._open.db = None

    def _check_writable(self) -> None:
        if not self.path.stat().st_mode & 0o222:
            raise self._refusal("is read-only", "Allow writing to it.")

    def old_copies(self) -> list[Path]:
        """The copies that were kept when the file was brought up to date, with any that was half written."""
        return list(self.path.parent.glob(f"*{self.path.stem}-format-*"))

    def _migrate(self, db: sqlite3.Connection) -> None:
        """Copy an older file, then change it in one transaction, so that a crash leaves it as it was."""
        self._check_writable()
        db.execute("BEGIN IMMEDIATE")
        old = db.execute("PRAGMA user_version").fetchone()[0]
        if old < FORMAT:  # unless another lesson has just done it
            if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise self._damaged()
            try:
                folders.write(
                    self.path.with_stem(f"{self.path.stem}-format-{old}"), db.serialize(), replace=False
                )
            except Refusal as refusal:
                raise FileTrouble(str(refusal)) from refusal
            with self.decoding():
                if old == 1:
                    to_format_2(db)
                to_format_3(db, self.path)
        db.execute("COMMIT")

    def _allow_a_new_file(self) -> None:
        """A file is begun only as the kit opens. One that goes missing after that is waited for."""
        if self._checked or os.environ.get(OPENED_FILE) == str(self.path):
            raise FileTrouble(
                f"The file of saved classes, {self.path}, has been moved or deleted. Put it back. To begin"
                " an empty one instead, stop the kit and start it again."
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._being_made.touch()

    def _begin(self, db: sqlite3.Connection, write: bool) -> None:
        def pragma(name: str) -> object:
            return db.execute(f"PRAGMA {name}").fetchone()[0]

        db.execute("PRAGMA secure_delete = ON")  # so that an erased class leaves nothing behind
        if pragma("application_id") == APPLICATION and pragma("user_version") in range(1, FORMAT):
            self._migrate(db)
        db.execute("BEGIN IMMEDIATE" if write or not pragma("schema_version") else "BEGIN")
        if not pragma("schema_version"):
            if not self._being_made.exists():
                raise self._refusal("is empty", PUT_BACK)
            for statement in SCHEMA:
                db.execute(statement)
        if pragma("application_id") == APPLICATION and pragma("user_version") != FORMAT:
            raise self._refusal("was saved by a newer Dice Sports", "Update the kit to open it.")
        if pragma("application_id") != APPLICATION or not (self._checked or pragma("quick_check") == "ok"):
            raise self._damaged()
        self._checked = True

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Around the reading of saved values, so that one which makes no sense is reported as damage."""
        try:
            yield
        except FileTrouble:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise self._damaged() from error

    def _refusal(self, trouble: str, mend: str) -> Refusal:
        return FileTrouble(
            f"The file of saved classes, {self.path}, {trouble}. It has been left as it is. {mend}"
        )

    def _damaged(self) -> Refusal:
        return self._refusal("is damaged", PUT_BACK)

    def _explain(self, error: Exception) -> Refusal:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            return self._refusal("is in use by another program", "Close that program.")
        if code.startswith("SQLITE_READONLY"):
            return self._refusal("is read-only", "Allow writing to it and its folder.")
        if isinstance(error, OSError) or code.startswith(("SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")):
            return self._refusal(
                "cannot be used", "Check that its folder can be written to and the disk has room."
            )
        return self._damaged()
