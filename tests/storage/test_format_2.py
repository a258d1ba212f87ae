"""A file of format 2, made by using a release. It must never be made again.

In 9D's first round, pair 1 was typed, pair 2 was sent, and pairs 3 and 4 came from a form. A list for pairs 3
and 5 was then added as other games, and a game was played on the board. Its second round has a typed score, a
list with no pair numbers and a show of hands. 8C has one score, and a third class was deleted.
"""

import shutil
from pathlib import Path
from zlib import crc32

import pytest

from dicesports import Hockey
from dicesports.course.lessons import LESSONS
from dicesports.course.timetable import course_of, taught
from dicesports.launcher.start_page import needs_a_class
from dicesports.reading import export
from dicesports.results.entries import describe
from dicesports.storage import preferences
from dicesports.storage.importing import ChooseToReplace, Decisions
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from tests.storage.test_importing import bring, look
from tests.storage.test_migration import contents

FORMAT_2 = Path(__file__).parent / "files" / "format-2.sqlite"
ROUNDS = [
    [(1, "3-2"), (2, "1-1"), (4, "4-3 OT"), (3, "2-0"), (5, "7-1"), (None, "7-0"), (None, "2-3 OT")],
    [(1, "5-5"), (None, "6-1"), (None, "6-2"), (0, "1 2 1")],
]


@pytest.fixture(autouse=True)
def old(home):
    return Path(shutil.copy(FORMAT_2, home / "classes.sqlite"))


def rounds(class_id=1):
    ledger = Store().ledger(class_id, "scores", Hockey())
    return [
        [(entry.pair, describe(entry.value)) for entry in ledger.entries() if entry.round == round]
        for round in range(1, ledger.round() + 1)
    ]


def test_it_opens_whole_and_a_copy_is_kept(home):
    assert rounds() == ROUNDS and rounds(2) == [[(1, "0-4")]]
    assert [(one.name, one.pairs) for one in Store().classes()] == [("8C", 15), ("9D", 8)]
    assert [one.name for one in Store().classes(deleted=True)] == ["Gone"] and Store().current().name == "9D"
    assert [entry.value for entry in Store().ledger(1, "vote 1 before").entries()] == [(5, 6, 4)]
    assert list(map(str, Tournaments(Store(), 1).load("Cup 1").scores.values())) == ["2-1"]
    assert contents(home / "classes-format-2.sqlite") == contents(FORMAT_2)


def test_no_two_classes_share_a_uid_even_in_copies_of_one_file(tmp_path):
    stores = Store(), Store(Path(shutil.copy(FORMAT_2, tmp_path)))
    uids = [one.uid for store in stores for one in (*store.classes(), *store.classes(deleted=True))]
    assert len(set(uids)) == 6 and all(uids)


def test_only_a_class_that_was_in_this_file_answers_to_its_old_checksum_and_row(old):
    checksum, new = crc32(bytes(old)), Store().add_class("7B")
    assert Store().class_with(f"{checksum} 2").name == "8C"
    assert not Store().class_with(f"{checksum} {new.id}") and not Store().class_with(f"{checksum + 1} 2")


FORM = "Timestamp,Pair,Score\n26/11/2026 11:00:00,3,2-0\n26/11/2026 11:01:00,6,0-0"


def scores():
    return Store().ledger(1, "scores", Hockey())


def test_no_import_takes_out_what_was_saved_as_another_game_without_asking():
    _, shown = look(scores(), FORM, Decisions(round=1))
    assert [entry.pair for entry in shown.removed] == [4]  # the form's own, which this download lacks
    bring(scores(), FORM, Decisions(round=1))
    assert {(5, "7-1"), (None, "7-0"), (None, "2-3 OT")} <= set(rounds()[0]) and rounds()[1] == ROUNDS[1]
    with pytest.raises(ChooseToReplace):
        look(scores(), "6-1\n6-2\n6-3", Decisions(round=2))


def test_its_own_export_changes_nothing():
    assert look(scores(), export.as_csv(export.rows(scores().entries())))[1].changes_nothing


def test_each_class_starts_with_the_route_and_minutes_that_the_teacher_had(home):
    preferences.choose("route", "Middle")
    preferences.choose("minutes", "60")
    courses = [course_of(Store(), one.id) for one in Store().classes()]
    assert [(route.name, minutes) for route, minutes in courses] == [("Middle", 60)] * 2
    assert not needs_a_class()


def test_a_lesson_that_counted_as_taught_still_does():
    assert taught(Store(), Store().current(2), [LESSONS[1], LESSONS[2]]) == [LESSONS[1]]
