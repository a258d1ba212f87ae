"""A line goes to the tile that it was typed for, and Undo takes back the teacher's own last press."""

import sqlite3
from contextlib import closing

import pytest

from dicesports import Hockey
from dicesports.lessons import Lesson
from dicesports.storage.store import Store
from tests.panels.hands import (
    choose,
    fill,
    heights,
    notebook_paths,
    page_of,
    press,
    run_notebook,
    saved,
    send,
    shown,
    tiles_on,
    type_in,
)


@pytest.fixture
def pool():
    return Lesson(1).collect()


def test_undo_names_the_press_and_the_page_knows_which_tile_it_would_empty(pool):
    type_in(pool, "3 2", "1 1", "8 0", "#1 0 0")
    assert pool.tiles.table["undo"]["empties"] is None
    assert press(pool, "Undo") == "Undid entering 0-0 for pair 1."
    assert pool.tiles.table["undo"]["empties"] == "3"
    assert press(pool, "Undo") == "Undid entering 8-0 for pair 3." and saved(pool) == {1: "3-2", 2: "1-1"}


def test_an_undo_that_was_pressed_for_one_class_does_nothing_to_another():
    lesson = Lesson(1)
    top, pool = lesson.choose_class(), lesson.collect()
    first = pool.tiles.table["place"]
    type_in(top, "7B")
    type_in(pool, "3 2")
    pool.tiles._handle_custom_msg({"place": first, "undo": True}, [])
    assert "has just changed" in pool.note.text and saved(pool) == {1: "3-2"}


@pytest.mark.parametrize("swap", ["a new file", "an older backup"])
def test_a_waiting_line_is_never_given_to_the_class_that_now_has_its_row(home, swap):
    Store().current()
    file, backup = home / "classes.sqlite", (home / "classes.sqlite").read_bytes()
    Store().add_class("9D")
    line, whole = page_of(Lesson(1).collect()).line("1", "3 2"), file.read_bytes()
    file.unlink() if swap == "a new file" else file.write_bytes(backup)
    Store().current()
    assert Store().add_class("9D").id == 2
    pool = Lesson(1).collect()
    assert page_of(pool).deliver(line) == "lost" and not saved(pool)
    file.write_bytes(whole)
    assert page_of(pool).deliver(line) == "saved" and saved(pool) == {1: "3-2"}


def test_a_waiting_line_follows_its_class_when_the_folder_is_moved(home, tmp_path, monkeypatch):
    line = page_of(Lesson(1).collect()).line("1", "3 2")
    (home / "classes.sqlite").rename(tmp_path / "classes.sqlite")
    monkeypatch.setenv("DICESPORTS_HOME", str(tmp_path))
    assert page_of(pool := Lesson(1).collect()).deliver(line) == "saved" and saved(pool) == {1: "3-2"}


def test_redo_goes_forward_until_something_new_is_done(pool):
    type_in(pool, "3 2", "#1 4 2")
    press(pool, "Next round", "Undo", "Undo", "Undo")
    send(pool, 9, 0, 0)
    assert press(pool, "Redo", "Redo") == "Redid entering 4-2 for pair 1." and saved(pool) == {
        1: "4-2",
        9: "0-0",
    }
    type_in(pool, "1 1")
    assert "nothing to redo" in press(pool, "Redo")
    press(pool, "Undo")
    send(pool, 2, 5, 5)
    assert "Number 2 has sent a result since" in press(pool, "Redo") and saved(pool)[2] == "5-5"


def test_a_device_that_sends_just_before_enter_does_not_move_the_line_on(pool):
    type_in(pool, "3 2", "1 1")
    line = page_of(pool).line("3", "4 0")
    send(pool, 3, 4, 4)
    page_of(pool).deliver(line)
    assert saved(pool) == {1: "3-2", 2: "1-1", 3: "4-0"} and "Pair 3: 4-0 was 4-4" in shown(pool)


@pytest.mark.parametrize(
    "change",
    [
        lambda top, pool: type_in(top, "7B"),
        lambda top, pool: choose(top, "Rules", "Short game"),
        lambda top, pool: press(pool, "Next round"),
    ],
)
def test_a_late_line_goes_to_the_class_rules_and_round_that_it_was_typed_for(change):
    lesson = Lesson(1)
    top, pool = lesson.choose_class(), lesson.collect()
    type_in(pool, "1 1")
    line = page_of(pool).line("2", "3 2")
    change(top, pool)
    assert page_of(pool).deliver(line) == "saved" and not saved(pool) and "Saved" not in pool.note.text
    assert str(Store().ledger(1, "scores", Hockey()).by_pair(1)[2].value) == "3-2"


def test_a_line_sent_twice_is_saved_once_and_does_not_outlast_an_undo(pool):
    line, restarted = page_of(pool).line("1", "3 2"), Lesson(1).collect()
    assert page_of(pool).deliver(line) == page_of(restarted).deliver(line) == "saved"
    press(pool, "Undo")
    assert page_of(pool).deliver(line) == "saved" and not saved(pool)


def test_a_late_line_does_not_replace_what_the_teacher_has_typed_since(pool):
    late = page_of(pool).line("1", "3 2")
    type_in(Lesson(1).collect(), "0 0")
    assert page_of(pool).deliver(late) == "refused" and "has 0-0 now" in page_of(pool).why
    assert page_of(pool).deliver(late | {"earlier": ["0 0"]}) == "saved" and saved(pool) == {1: "3-2"}


@pytest.mark.parametrize("whose", ["class", "round"])
def test_a_line_whose_table_has_gone_is_refused(pool, whose):
    type_in(pool, "1 1")
    press(pool, "Next round")
    line = page_of(pool).line("1", "3 2")
    Store().delete(1) if whose == "class" else press(pool, "Undo")
    assert page_of(pool).deliver(line) == {"class": "lost", "round": "refused"}[whose]
    assert Store().ledger(1, "scores", Hockey()).results().games == 1


def test_a_line_waits_while_the_file_is_read_only_and_keeps_its_pair(pool, home):
    type_in(pool, "3 2")
    (home / "classes.sqlite").chmod(0o444)
    line = page_of(pool).line("2", "4 1")
    assert page_of(pool).deliver(line) == "waiting" and "saved by itself" in page_of(pool).why
    (home / "classes.sqlite").chmod(0o644)
    assert page_of(pool).deliver(line) == "saved" and pool.note.text == "Saved 4-1 for pair 2."


def test_a_pair_with_nobody_today_is_not_waited_for():
    lesson = Lesson(1)
    picker, pool = lesson.pick_pairs(), lesson.collect()
    fill(picker, "Paste names, or type a head count", "6")
    press(picker, "Pick pairs")
    for name in picker._pairs[1]:
        choose(picker, "Away today", name)
    (empty,) = [number for number, pair in enumerate(picker._pairs, 1) if not pair]
    type_in(pool, "1 0", "2 0")
    assert f"Pair {empty}: Nobody today" in shown(pool) and empty not in saved(pool)
    assert "2 of 2 in" in shown(pool) and page_of(pool).next_empty is None


def test_a_game_on_the_board_is_no_pairs_and_a_list_with_no_pairs_is_the_whole_round():
    lesson = Lesson(1)
    choose(lesson.choose_class(), "Pairs", "3")
    play, files, pool = lesson.play(), lesson.bring_in(), lesson.collect()
    press(play, "Finish the game", "Add to our results")
    assert "0 of 3 in" in shown(pool) and "Extra:" in shown(pool)
    fill(files, "Paste scores here", "3-2\n1-4")
    press(files, "Read the pasted scores", "Save")
    assert "Result: 1-4" in shown(pool) and page_of(pool).next_empty is None
    page_of(pool).remove(list(page_of(pool).tiles)[-1])
    assert "Result: 3-2" in shown(pool) and "Result: 1-4" not in shown(pool)


def test_an_earlier_round_can_be_corrected(pool):
    type_in(pool, "3 2")
    press(pool, "Next round")
    type_in(pool, "1 1")
    choose(pool, "Show round", "1")
    type_in(pool, "#1 0 2")
    assert [(e.round, str(e.value)) for e in pool.reports.ledger.entries()] == [(2, "1-1"), (1, "0-2")]


def test_a_press_for_a_class_deleted_on_another_page_does_nothing(pool):
    type_in(pool, "3 2")
    Store().add_class("7B")
    type_in(Lesson(1).collect(), "1 1")
    Store().delete(1)
    assert "class has just changed" in press(pool, "Undo") and saved(pool) == {1: "1-1"}


def test_undo_never_takes_back_what_a_device_sent(pool):
    send(pool, 1, 9, 9)
    type_in(pool, "8 0")
    send(pool, 1, 3, 2)
    assert "Pair 1: 3-2 was 9-9, sent" in shown(pool)
    send(pool, 5, 1, 1)
    press(pool, "Undo")
    assert "nothing to undo" in press(pool, "Undo") and saved(pool) == {1: "3-2", 5: "1-1"}


def test_a_score_that_the_teacher_confirms_or_removes_is_closed_to_devices(pool):
    send(pool, 1, 3, 2)
    send(pool, 2, 9, 9)
    type_in(pool, "#1 3 2")
    page_of(pool).remove(2)
    assert "has a result" in send(pool, 1, 8, 0) and "taken out" in send(pool, 2, 9, 9)
    assert saved(pool) == {1: "3-2"}
    press(pool, "Undo", "Undo")
    assert not send(pool, 1, 8, 0) and not send(pool, 2, 1, 1)


def test_undo_keeps_a_round_that_devices_are_in(pool):
    type_in(pool, "3 2")
    press(pool, "Next round")
    send(pool, 2, 0, 0)
    assert "has to stay" in press(pool, "Undo") and sum(heights(pool)) == 4


def test_watch_knows_when_its_game_has_been_taken_out():
    lesson = Lesson(1)
    play, pool = lesson.play(), lesson.collect()
    press(play, "Finish the game", "Add to our results")
    press(pool, "Undo")
    assert "taken out" in play.note.text
    press(pool, "Redo")
    assert "already" in press(play, "Add to our results")
    press(pool, "Undo")
    assert "Added" in press(play, "Add to our results") and sum(heights(pool)) == 2


def test_lowering_the_pairs_still_accounts_for_every_game():
    lesson = Lesson(1)
    pool = lesson.collect()
    type_in(pool, *["1 0"] * 15)
    choose(lesson.choose_class(), "Pairs", "12")
    assert "12 of 12 in" in shown(pool) and len(tiles_on(pool)) == 15
    type_in(pool, "#14 2 2")
    assert saved(pool)[14] == "2-2"


def test_more_hands_than_pupils_are_queried():
    lesson = Lesson(1)
    vote, hands = lesson.vote("before"), lesson.bring_in()
    assert "228 votes, from about 30 pupils" in type_in(vote, "200 25 3") and vote.view.chart is None
    assert "Saved 30" in type_in(vote, "2 25 3") and "Saved 40" in type_in(vote, "12 25 3", "12 25 3")
    assert "Undid" in press(vote, "Undo") and "Redid" in press(vote, "Redo") and heights(vote) == [12, 25, 3]
    assert "103 teams" in type_in(hands, "1 48 50 4+") and not saved(hands)


def test_a_double_click_deletes_one_class_and_erasing_leaves_nothing(home):
    lesson = Lesson(1)
    classes, pool = lesson.classes(), lesson.collect()
    for name in ("7A", "Zebras"):
        type_in(classes, name, box="New")
    type_in(pool, "21 17")
    press(classes, "Delete it", "Delete it")
    for _ in range(2):
        classes.confirm.box.children[1].click()
    assert [c.name for c in Store().classes()] == ["7A", "My class"]
    choose(classes, "Deleted", "Zebras")
    assert "cannot be undone" in (press(classes, "Erase it"), shown(classes))[1]
    press(classes, "No")
    assert b"Zebras" in (home / "classes.sqlite").read_bytes()
    press(classes, "Erase it", "Yes")
    content = (home / "classes.sqlite").read_bytes()
    assert b"Zebras" not in content and b"21, 17" not in content and Store().add_class("7C").id == 4


def test_an_import_is_shown_first_and_a_double_click_saves_it_once():
    lesson = Lesson(2)
    panel, pool = lesson.bring_in(counts=True), lesson.collect()
    type_in(pool, "1 7 0", "0 5 0")
    fill(panel, "Paste counts here", "Round,Number,2s,7s,12s\n1,1,1,7,0\n1,2,0,6,0\n2,1,2,2,2")
    press(panel, "Read the pasted counts")
    assert "Round 1 Pair 1 1 7 0 Pair 2 0 5 0" in shown(panel) and "Round 2 Pair 1 2 2 2 new" in shown(panel)
    fill(panel, tick := "Pair 2: use the file's 0 6 0, although it has 0 5 0 (typed)", True)
    assert "Pair 2 0 6 0 was 0 5 0" in shown(panel) and "would have 3 reports" in shown(panel)
    fill(panel, tick, False)
    press(panel, "Save, and start round 2")
    panel.save.click()
    assert heights(pool) == [3, 14, 2] and "round 2 1 of 15" in shown(pool)
    press(panel, "Undo")
    assert heights(pool) == [1, 12, 0] and "round" not in shown(pool)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET value = '{'",
        """UPDATE entries SET value = '{"score": ["x", 1, "", [0, 0]]}'""",
        """UPDATE entries SET value = '{"counts": [1]}'""",
        "UPDATE pages SET rules = '[]'",
        "UPDATE kept SET data = 'null' WHERE kind = 'competition'",
        """UPDATE kept SET data = '{"kind": "cup"}' WHERE kind = 'competition'""",
        """UPDATE kept SET data = '{"usual": 1}' WHERE kind = 'chosen'""",
        "UPDATE kept SET data = '' WHERE kind = 'rules'",
    ],
)
def test_a_damaged_value_is_reported_as_damage(home, damage):
    lesson = Lesson(1)
    choose(lesson.choose_class(), "Rules", "Short game")
    type_in(lesson.collect(), "3 2")
    type_in(lesson.choose_rules(), "Ours")
    press(lesson.new_tournament(), "Start it")
    with closing(sqlite3.connect(home / "classes.sqlite")) as db, db:
        db.execute(damage)
    panels = run_notebook(notebook_paths()[1])
    assert any("is damaged" in panel.note.text for panel in panels)


def test_the_preview_says_when_there_would_be_more_games_than_pairs():
    lesson = Lesson(1)
    choose(lesson.choose_class(), "Pairs", "3")
    fill(panel := lesson.bring_in(), "Paste scores here", "3-2\n1-1\n4-0\n3-2")
    press(panel, "Read the pasted scores")
    assert "That would be 4 games from 3 pairs" in shown(panel) and "Result 3-2 new" in shown(panel)


def test_the_questions_of_round_and_of_day_or_month():
    lesson = Lesson(1)
    panel, pool = lesson.bring_in(), lesson.collect()
    form = "Timestamp,Pair,Score\n04/03/2026 10:00,1,1-1\n03/04/2026 10:00,1,3-2\n01/01/2026 10:00,2,0-0"
    fill(panel, "Paste scores here", form)
    assert "how the dates are written" in press(panel, "Read the pasted scores") and not saved(pool)
    press(panel, "03/04 is March 4", "Save")
    assert saved(pool) == {1: "1-1", 2: "0-0"}
    press(pool, "Next round")
    fill(panel, "Paste scores here", "Pair,Score\n1,0-0")
    press(panel, "Read the pasted scores")
    assert "Choose the round" in shown(panel)
    choose(panel, "Round", "Round 2")
    assert "has 3 games" in press(panel, "Save")


def test_save_does_not_ignore_a_mended_paste():
    panel = Lesson(1).bring_in()
    fill(panel, "Paste scores here", "Pair 1: 3 2\nPair 2: 9 1")
    press(panel, "Read the pasted scores")
    fill(panel, "Paste scores here", "Pair 1: 3 2\nPair 2: 0 1")
    assert "read again" in press(panel, "Save") and not saved(panel)
    press(panel, "Save")
    assert saved(panel) == {1: "3-2", 2: "0-1"}


def test_a_file_of_two_classes_asks_which():
    panel = Lesson(1).bring_in()
    fill(panel, "Paste scores here", "Class,Pair,Score\n7A,1,3-2\n7A,2,1-1\n7b,1,0-4\n7 B,2,2-5")
    assert "Choose which" in press(panel, "Read the pasted scores")
    choose(panel, "The file's class", "7B")
    press(panel, "Use this class", "Save")
    assert saved(panel) == {1: "0-4", 2: "2-5"}


def test_another_pages_tournament_does_not_take_over_this_one():
    here, there = Lesson(7), Lesson(7)
    starter, playing = here.new_tournament(), here.tournament()
    press(starter, "Start it")
    other = there.new_tournament()
    fill(other, "Name", "Blue")
    press(other, "Start it")
    playing.session.sync()
    assert playing.saved.value == "League 1" and len(playing.saved.options) == 2
