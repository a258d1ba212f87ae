"""A line goes to the pair that the box named, and Undo takes back the teacher's own last press."""

import sqlite3
from contextlib import closing

import pytest

from dicesports.lessons import Lesson
from dicesports.storage.store import Store
from tests.panels.hands import (
    choose,
    fill,
    heights,
    notebook_paths,
    press,
    run_notebook,
    saved,
    send,
    shown,
    type_ahead,
    type_in,
)


@pytest.fixture
def pool():
    return Lesson(1).collect()


def test_undo_names_the_press_and_returns_to_its_pair(pool):
    type_in(pool, "3 2", "1 1", "8 0")
    assert press(pool, "Undo") == "Undid entering 8-0 for pair 3." and pool.typed.label.startswith("Pair 3:")
    type_in(pool, "0 0", "")
    assert press(pool, "Undo") == "Undid skipping pair 4."
    type_in(pool, "2 2")
    assert saved(pool) == {1: "3-2", 2: "1-1", 3: "0-0", 4: "2-2"}


def test_redo_goes_forward_until_something_new_is_done(pool):
    type_in(pool, "3 2", "#1 4 2", "y")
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
    named = pool.typed.prompts[0]
    send(pool, 3, 4, 4)
    pool.typed._handle_custom_msg({"text": "4 0", "prompt": named}, [])
    assert pool.typed.label == "Pair 3 has 4-4. Replace it with 4-0?" and 4 not in saved(pool)
    assert "Type y" in type_in(pool, "")
    type_in(pool, "y", "0 0")
    assert (saved(pool)[3], saved(pool)[4]) == ("4-0", "0-0")


def test_a_line_refused_while_typing_ahead_keeps_its_place_and_stays_on_show(pool):
    type_ahead(pool.typed, "3 2", "32", "1 4", "0 0")
    assert saved(pool) == {1: "3-2", 3: "1-4", 4: "0-0"} and pool.typed.label.startswith("Pair 5:")
    assert pool.typed.missed == "Not saved: “32” for pair 2"
    type_in(pool, "#2 3 2")
    assert pool.typed.missed == ""


@pytest.mark.parametrize(
    "change", [lambda top: type_in(top, "7B"), lambda top: choose(top, "Rules", "Short game")]
)
def test_a_line_begun_for_another_class_or_rules_is_given_back(change):
    lesson = Lesson(1)
    top, pool = lesson.choose_class(), lesson.collect()
    named = pool.typed.prompts[0]
    change(top)
    pool.typed._handle_custom_msg({"text": "3 2", "prompt": named}, [])
    assert "changed while you were typing" in pool.note.text and not Store().pages(1) and not saved(pool)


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
    assert pool.note.text == "Pair 1 changed from 9-9 to 3-2. To overrule it, start with #1."
    send(pool, 5, 1, 1)
    press(pool, "Undo")
    assert "nothing to undo" in press(pool, "Undo") and saved(pool) == {1: "3-2", 5: "1-1"}


def test_undo_keeps_a_result_sent_in_place_of_one_removed_and_a_round_that_devices_are_in(pool):
    type_in(pool, "9 9")
    choose(pool, "Entry", "#1: 9-9")
    press(pool, "Remove it")
    send(pool, 1, 3, 2)
    assert "which stays" in press(pool, "Undo") and saved(pool) == {1: "3-2"} and sum(heights(pool)) == 2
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
    assert "12 of 12 in, plus pairs 13, 14 and 15" in shown(pool)
    type_in(pool, "#14 2 2", "y")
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
    assert "1 new, 1 already here and 1 changed" in shown(panel) and "Pair 2, round 1 0 5 0 0 6 0" in shown(
        panel
    )
    fill(panel, "Replace the changed ones", False)
    press(panel, "Save, and start round 2")
    panel.save.click()
    assert heights(pool) == [3, 14, 2] and "Round 2: 1 of 15" in shown(pool)
    press(panel, "Undo")
    assert heights(pool) == [1, 12, 0] and "Round" not in shown(pool)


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


def test_every_unanswered_replacement_is_listed_and_a_score_is_no_answer(pool):
    type_in(pool, "3 2", "1 1", "#1 4 2", "#2 5 1")
    assert "Type y" in type_in(pool, "4 1")
    type_in(pool, "y")
    assert saved(pool) == {1: "3-2", 2: "5-1"} and "Pair 1 was NOT changed" in shown(pool)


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
