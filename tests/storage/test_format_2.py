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
from dicesports.results.entries import describe
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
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
