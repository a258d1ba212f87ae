"""Files of format 1, each made by using a release. They must never be made again.

In each, a form was imported part way and then whole. Pair 3's 9-0 was corrected and pair 5's score was typed.
Round 2 has two scores, and a career of two clubs has one match of its latest season.
"""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dicesports import Hockey
from dicesports.storage.importing import Decisions
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from dicesports.text.checks import Refusal
from tests.storage.test_importing import bring, send, slots

FORM = """Timestamp,Pair,Score
26/11/2026 10:01:00,1,3-2
26/11/2026 10:02:00,2,1-1
27/11/2026 09:03:00,3,9-0
27/11/2026 09:04:00,4,4-3 OT
"""
SCORES = [
    (1, 1, "3-2"),
    (1, 2, "1-1"),
    (1, 3, "2-0"),
    (1, 4, "4-3 OT"),
    (1, 5, "0-0"),
    (2, 1, "5-5"),
    (2, 2, "6-1"),
]
KILLED = """
import os
from dicesports.storage import migration
from dicesports.storage.store import Store
migration._with_every_step = lambda data: os._exit(9)
Store().classes()
"""


@pytest.fixture(params=["first", "second"])
def old(request, home):
    """The bytes of the release's file, which is now in the teacher's folder."""
    source = Path(__file__).parent / "files" / f"format-1-{request.param}-release.sqlite"
    shutil.copy(source, home / "classes.sqlite")
    return source.read_bytes()


def scores():
    return Store().ledger(1, "scores", Hockey())


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def test_it_opens_whole_and_a_copy_is_kept(old, home, tmp_path):
    (tmp_path / "old").write_bytes(old)
    assert slots(scores()) == SCORES and scores().round() == 2
    assert [entry.value for entry in Store().ledger(1, "vote 1 before").entries()] == [(12, 10, 8)]
    origins = {pair: entry.origin for pair, entry in scores().by_pair(1).items()}
    assert origins == {1: "import", 2: "import", 3: "typed", 4: "import", 5: "typed"}
    assert str(scores().by_pair(1)[4].answered) == "2026-11-27 09:04:00"
    assert contents(home / "classes-format-1.sqlite") == contents(tmp_path / "old")
    assert contents(home / "classes.sqlite")[0] == 3 and send(scores(), 1, 0, 0) != [""]


def test_the_old_form_imported_again_doubles_nothing(old):
    assert bring(scores(), FORM) == (0, 0, 0) and slots(scores()) == SCORES
    bring(scores(), FORM + "28/11/2026 09:00:00,4,0-1")
    assert slots(scores()) == [*SCORES, (2, 4, "0-1")]


def test_a_form_that_was_imported_in_two_parts_is_one_import_and_is_replaced_whole(old):
    bring(scores(), "Pair,Score\n6,1-1", Decisions(round=1))
    assert slots(scores()) == [(1, 3, "2-0"), (1, 5, "0-0"), (1, 6, "1-1"), *SCORES[-2:]]


def test_undo_takes_back_the_teachers_last_press_and_not_a_devices(old):
    from_device = scores().by_pair(2)[2].from_device  # the first release did not record that
    assert ("5-5" if from_device else "6-1") in scores().undo().label


def test_a_tournament_is_undone_a_step_at_a_time_to_its_start(old):
    tournaments = Tournaments(Store(), 1)
    (name,) = tournaments.kinds()
    seasons, seen = tournaments.load(name).seasons, []
    with pytest.raises(Refusal, match="nothing to undo"):
        while True:
            seen.append((tournaments.load(name).seasons, len(tournaments.load(name).scores)))
            tournaments.undo(name)
    every = [(season, 3 * (season - 1) + played) for season in range(1, seasons + 1) for played in range(4)]
    assert seasons in (3, 15) and seen[::-1] == every[:-2]


def test_a_kill_in_mid_migration_loses_nothing(old, home, tmp_path):
    (tmp_path / "old").write_bytes(old)
    assert subprocess.run([sys.executable, "-c", KILLED]).returncode == 9
    assert contents(home / "classes.sqlite") == contents(tmp_path / "old")
    assert slots(scores()) == SCORES and len(Store().old_copies()) == 1


def test_erasing_a_class_leaves_no_copy_of_it(old, home):
    Store().delete(1)
    Store().erase(1)
    assert [path.name for path in home.iterdir()] == ["classes.sqlite"]
    assert b"Ants" not in (home / "classes.sqlite").read_bytes()


def test_a_read_only_file_is_left_as_it_is(old, home):
    (home / "classes.sqlite").chmod(0o444)
    with pytest.raises(Refusal, match="read-only"):
        Store().classes()
    assert [path.read_bytes() for path in home.iterdir()] == [old]
