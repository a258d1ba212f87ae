"""Bringing an older file up to date, a format at a time, inside the caller's one transaction."""

import json
from contextlib import suppress
from datetime import datetime
from itertools import permutations
from pathlib import Path
from sqlite3 import Connection
from typing import Any
from uuid import uuid4
from zlib import crc32

from ..results.entries import DEVICE, IMPORT, OTHER_GAMES, TYPED
from ..results.moments import Moment

ENTRIES = """CREATE TABLE entries (
    id INTEGER PRIMARY KEY, page INTEGER NOT NULL REFERENCES pages, round INTEGER NOT NULL, pair INTEGER,
    value TEXT NOT NULL, origin TEXT NOT NULL, sender INTEGER, saved_at TEXT, answered_at TEXT,
    added INTEGER NOT NULL REFERENCES changes, removed INTEGER REFERENCES changes)"""
ENTRY_INDEXES = (
    "CREATE INDEX entries_by_pair ON entries (page, round, pair)",
    "CREATE INDEX entries_by_change ON entries (added)",
    "CREATE INDEX standing_entries ON entries (page) WHERE removed IS NULL",
    "CREATE INDEX standing_values ON entries (page, value, removed) WHERE removed IS NULL",
)
# Kinds of thing that are kept with a class.
FORMER_UID, COURSE, POOLED_BEFORE = "former uid", "course", "pooled before format 3"


def to_format_3(db: Connection, path: Path) -> None:
    """Give each class a uid and a course of its own, and leave each round with one import."""
    _give_uids(db, path)
    _give_courses(db, path.with_name(".preferences"))
    # An import is replaced by the next. Rows with no pair used to be added beside others, so they must stay.
    db.execute("UPDATE entries SET origin = ? WHERE origin = ? AND pair IS NULL", (OTHER_GAMES, IMPORT))
    db.execute("PRAGMA user_version = 3")


def _give_uids(db: Connection, path: Path) -> None:
    """Give each class a uid.

    A line that format 2 left waiting in a browser names its class by the path's checksum and a row number.
    The class keeps that name too. One that is made later never has it, so it cannot be given such a line.
    """
    db.execute("ALTER TABLE classes ADD COLUMN uid TEXT")
    for (class_id,) in db.execute("SELECT id FROM classes").fetchall():
        db.execute("UPDATE classes SET uid = ? WHERE id = ?", (uuid4().hex, class_id))
        former = f"{crc32(bytes(path))} {class_id}"
        db.execute("INSERT INTO kept VALUES (?, ?, ?, 'null')", (class_id, FORMER_UID, former))


def _give_courses(db: Connection, preferences: Path) -> None:
    """Every class had the teacher's one route and length. Any results at all marked a lesson as taught."""
    for name in ("route", "minutes"):
        choice = ""  # which stands for the usual one
        with suppress(OSError, ValueError):
            choice = (preferences / name).read_text(encoding="utf-8")
        db.execute("INSERT INTO kept SELECT id, ?, ?, ? FROM classes", (COURSE, name, json.dumps(choice)))
    db.execute(
        "INSERT INTO kept SELECT DISTINCT class, ?, topic, 'null' FROM pages"
        " WHERE EXISTS (SELECT 1 FROM entries WHERE page = pages.id AND removed IS NULL)",
        (POOLED_BEFORE,),
    )


def to_format_2(db: Connection) -> None:
    """Give every result its origin and time, and every tournament a step for each match."""
    _entries(db)
    for statement in ENTRY_INDEXES:
        db.execute(statement)
    for class_id, name, text in db.execute("SELECT class, name, data FROM kept WHERE kind = 'competition'"):
        with suppress(ValueError, LookupError, TypeError):  # a damaged one is reported when it is opened
            db.execute(
                "UPDATE kept SET data = ? WHERE class = ? AND kind = 'competition' AND name = ?",
                (json.dumps(_with_every_step(json.loads(text))), class_id, name),
            )
    db.execute("PRAGMA user_version = 2")


def _entries(db: Connection) -> None:
    """Make the table of entries again, with the columns of format 2."""
    rows = db.execute(
        "SELECT id, page, round, pair, value, source, stamp, added, removed FROM entries"
    ).fetchall()
    db.execute("DROP TABLE entries")
    db.execute(ENTRIES)
    db.execute(f"ALTER TABLE changes ADD COLUMN origin TEXT NOT NULL DEFAULT '{TYPED}'")
    for entry_id, ledger, round, pair, value, source, stamp, added, removed in rows:
        origin, answered = _origin(source, stamp), _moment(stamp)
        place, changes = (entry_id, ledger, round, pair), (added, removed)
        how_it_came = origin, source and abs(source), None, answered and str(answered)
        db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*place, value, *how_it_came, *changes),
        )
        db.execute("UPDATE changes SET origin = ? WHERE id = ?", (origin, added))
    db.execute(f"UPDATE changes SET origin = '{IMPORT}' WHERE label LIKE 'importing %'")


def _origin(source: int | None, stamp: str) -> str:
    """Format 1's source was below 0 for a device and above 0 for a file. A form's answer had a stamp."""
    if source and source < 0:
        return DEVICE
    return IMPORT if source or stamp else TYPED


def _moment(stamp: str) -> Moment | None:
    """Format 1 sorted a date's three parts by size. Its year is taken to be the latest that has come."""
    day, _, time = stamp.partition(" ")
    if not time:
        return None
    dates = set()
    for year, month, date in permutations(map(int, day.split("-"))):
        with suppress(ValueError):
            hour, minute, second = map(int, time.split(":"))
            dates.add(datetime(2000 + year, month, date, hour, minute, second))
    if not dates:
        return None
    year = max((date.year for date in dates if date.year <= datetime.now().year), default=min(dates).year)
    readings = sorted(date for date in dates if date.year == year)
    return Moment(readings[0], readings[-1])


def _with_every_step(data: dict[str, Any]) -> dict[str, Any]:
    """A tournament, with a step for each match and each new season that came before its first saved step.

    Format 1 kept only its last few presses. Before those, Undo went back a match or a season at a time.
    """
    steps = data.get("steps") or []
    scores_before_those = dict(data["scores"])
    for step in reversed(steps):
        scores_before_those |= dict(step["scores"])
    earlier: list[dict[str, Any]] = []
    season = 1

    def go_on_to(later_season: int) -> None:
        nonlocal season
        while season < later_season:
            earlier.append({"label": "starting the season", "scores": [], "seasons": season})
            season += 1

    for key in (key for key, score in scores_before_those.items() if score):
        if data["kind"] == "career":  # whose matches have keys that begin with their season
            go_on_to(int(key.partition("/")[0]))
        earlier.append({"label": "the last match", "scores": [[key, None]], "seasons": season})
    go_on_to(steps[0]["seasons"] if steps else data["seasons"])
    return data | {"steps": earlier + steps}
