import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from dicesports import Football, Hockey
from dicesports.rules.score import Score
from dicesports.storage.database import OPENED_FILE
from dicesports.storage.saving import competition_from
from dicesports.storage.store import Store
from dicesports.text.checks import Refusal

WRITER = """
import sys
from dicesports import Hockey
from dicesports.storage.store import Store
from dicesports.rules.score import Score
store = Store()
page = store.ledger(store.current().id, "scores", Hockey())
for pair in range(int(sys.argv[1]), int(sys.argv[2])):
    page.put(pair, Score(pair % 7, 1))
    print(pair, flush=True)
"""


def scores_page(store, rules=None):
    return store.ledger(store.current().id, "scores", rules or Hockey())


def writer(first, last):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, str(first), str(last)], stdout=subprocess.PIPE, text=True
    )


def test_no_acknowledged_score_is_lost_when_the_writer_is_killed():
    acknowledged = []
    for attempt in range(8):
        with writer(attempt * 10_000 + 1, (attempt + 1) * 10_000) as process:
            acknowledged.append(int(process.stdout.readline()))
            time.sleep(attempt * 0.0037)
            process.kill()
            acknowledged += map(int, process.stdout)
        saved = {entry.pair: entry.value for entry in scores_page(Store()).entries()}
        assert all(saved[pair] == Score(pair % 7, 1) for pair in acknowledged)


def test_several_notebooks_write_at_once_to_a_new_file():
    for process in [writer(first, first + 40) for first in (1, 41, 81)]:
        process.communicate()
        assert process.returncode == 0
    assert sorted(entry.pair for entry in scores_page(Store()).entries()) == list(range(1, 121))
    assert len(Store().classes()) == 1


def test_rounds_add_up_and_every_change_can_be_undone():
    page = scores_page(Store())
    page.put(1, Score(3, 2))
    page.put(1, Score(4, 2))
    page.next_round()
    page.put(1, Score(0, 0))
    page.change("removing", remove=page.entries()[:1])
    seen = []
    for _ in range(5):
        seen.append((page.round(), [str(entry.value) for entry in page.entries()]))
        page.undo()
    assert seen == [(2, ["0-0"]), (2, ["4-2", "0-0"]), (2, ["4-2"]), (1, ["4-2"]), (1, ["3-2"])]
    with pytest.raises(Refusal, match="nothing to undo"):
        page.undo()


def test_results_are_kept_with_their_class_and_rules():
    store = Store()
    scores_page(store).put(1, Score(3, 2))
    assert not scores_page(store, Hockey(rushes=5)).entries()
    first = store.current()
    store.add_class("7B'); DROP TABLE classes; --")
    assert not scores_page(store).entries()
    with pytest.raises(Refusal, match="already a class"):
        store.rename(store.current().id, "my CLASS")
    store.delete(first.id)
    store.add_class(first.name)
    store.restore(first)
    assert store.current(first.id).name == "My class (2)"
    assert [page.results().games for page in store.ledgers(first.id)] == [1]


def damage(path):
    content = bytearray(path.read_bytes())
    content[4096:12288] = b"\xff" * 8192
    path.write_bytes(content)


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)
            db.commit()

    return change


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (damage, "is damaged"),
        (lambda path: path.write_text("my shopping list" * 99), "is damaged"),
        (run_sql("PRAGMA application_id = 7"), "is damaged"),
        (run_sql("PRAGMA user_version = 4"), "newer Dice Sports"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.chmod(0o444), "read-only"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_left_alone(spoil, words):
    scores_page(Store()).put(1, Score(3, 2))
    path = Store().path
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=words):
        scores_page(Store()).put(2, Score(1, 1))
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_file_that_is_moved_away_in_a_lesson_is_waited_for(home, monkeypatch, reloaded):
    scores_page(store := Store()).put(1, Score(3, 2))
    if reloaded:
        monkeypatch.setenv(OPENED_FILE, str(store.path))
        store = Store()
    moved = store.path.rename(home / "elsewhere")
    with pytest.raises(Refusal, match="moved or deleted. Put it back"):
        scores_page(store).put(2, Score(1, 1))
    assert list(home.iterdir()) == [moved]
    moved.rename(store.path)
    assert [str(entry.value) for entry in scores_page(store).entries()] == ["3-2"]


def test_a_format_1_file_opens_whole(home):
    """The fixture must never be made again: every release has to open it as it is."""
    store = Store(Path(shutil.copy(Path(__file__).parent / "files" / "format-1.sqlite", home)))
    assert [group[1:3] for group in store.classes()] == [("7B Zoë's", 12)]
    assert [group.name for group in store.classes(deleted=True)] == ["Last year"]
    group, page = store.current().id, scores_page(store)
    games = [(entry.round, entry.pair, str(entry.value)) for entry in page.entries() if entry.pair != 0]
    assert games == [(1, 1, "3-2"), (1, 2, "4-3 OT"), (2, 1, "1-2 SO"), (2, 5, "0-0")]
    assert page.results().goals() == {0: 3, 1: 4, 2: 9}
    assert page.undo().label == "importing 1 row"
    assert [str(entry.value) for entry in scores_page(store, Football(extra_time=True)).entries()] == [
        "2-2 (4-3 pens)"
    ]
    assert [entry.value for entry in store.ledger(group, "two-dice").entries()] == [(1, 7, 0)]
    assert [entry.value for entry in store.ledger(group, "vote 1 before").entries()] == [(12, 10, 8)]
    assert store.own_rules() == {"Slapper": Hockey(rushes=5, chart={7: 5})}
    assert store.own_rules()["Slapper"].table().rows[0][1] == "Slap shot"
    career = competition_from(store.saved_items(group, "competition")["Term"])
    assert career.tables()[0].rows == [(1, "Giants", "Giants"), (2, "", "")]
    assert len(career.season(1)[1].waiting()) == 0 and career.clubs[0].fortress
