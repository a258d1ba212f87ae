"""Files and shows of hands, beside what a class has already."""

import ipywidgets as W
import pytest

from dicesports import Hockey
from dicesports.course.timetable import course_of
from dicesports.lessons import Lesson
from dicesports.reading import export
from dicesports.storage.store import Store
from tests.panels.hands import choose, fill, heights, page_of, press, saved, send, shown, type_in, widgets

FORM = "Timestamp,Pair,Score\n1/2/2026 10:01,1,3-2\n1/2/2026 10:02,2,1-1\n"
THEIRS = "Pair,Score\n1,5-0\n2,6-1\n3,0-7\n4,4-4"


@pytest.fixture
def lesson():
    lesson = Lesson(1)
    type_in(top := lesson.choose_class(), "9D")
    choose(top, "Pairs", "6")
    return lesson


def paste(panel, text):
    fill(panel, "Paste scores here", text)
    press(panel, "Read the pasted scores")
    return shown(panel)


def save_in(panel, name):
    fill(panel, "Their class's name", name)
    return press(panel, "Save them in that class")


def games(name):
    (school_class,) = (one for one in Store().classes() if one.name == name)
    return sorted(
        str(entry.value) for ledger in Store().ledgers(school_class.id) for entry in ledger.entries()
    )


def test_another_classs_list_goes_in_a_class_of_its_own_and_our_form_can_still_grow(lesson):
    panel, pool = lesson.bring_in(), lesson.collect()
    paste(panel, FORM)
    press(panel, "Save")
    paste(panel, THEIRS)
    press(panel, "Put these in a new class")
    assert "Save" not in [button.description for button in widgets(panel.box, W.Button)]
    assert save_in(panel, "8C").startswith("Started 8C, with 4 games.")
    assert "9D 2 of 6 in" in shown(pool) and send(pool, 3, 2, 2) == ""
    paste(panel, FORM + "1/2/2026 10:03,4,0-1")
    press(panel, "Save")
    assert games("9D") == ["0-1", "1-1", "2-2", "3-2"] and games("8C") == ["0-7", "4-4", "5-0", "6-1"]
    assert Store().current().name == "9D"


def test_a_new_class_needs_a_free_name_and_then_has_our_rules_and_course(lesson):
    choose(lesson.choose_class(), "Rules", "Short game")
    paste(panel := lesson.bring_in(), THEIRS)
    press(panel, "Put these in a new class")
    assert "already" in save_in(panel, "9D") and not games("9D")
    save_in(panel, "8C")
    ours, theirs = (next(one for one in Store().classes() if one.name == name) for name in ("9D", "8C"))
    assert course_of(Store(), theirs.id) == course_of(Store(), ours.id) and theirs.pairs == 4
    choose(lesson.choose_class(), "Class", "8C")
    assert sum(heights(pool := lesson.collect())) == 8 and pool.reports.report.rules != Hockey()


def test_a_classs_own_export_changes_nothing(lesson):
    panel, pool = lesson.bring_in(), lesson.collect()
    type_in(pool, "3 2", "1 1")
    send(pool, 3, 0, 0)
    press(pool, "Next round")
    paste(panel, "4-0\n4-0\n2-1")
    choose(panel, "Round", "Round 2")
    press(panel, "Save")
    own = export.as_csv(export.rows(pool.reports.ledger.entries())).decode("utf-8-sig")
    assert "Nothing changes: 9D has 6 games." in paste(panel, own)
    assert "nothing new" in press(panel, "Save") and len(games("9D")) == 6


def test_a_column_of_seats_can_be_named_as_the_pairs(lesson):
    panel, pool = lesson.bring_in(), lesson.collect()
    type_in(pool, "3 2", "1 1")
    asked = paste(panel, "Seat,Score\n1,3-2\n2,1-1\n3,0-4")
    assert "This file has no pair numbers" in asked and "name it under Choose columns and rows" in asked
    press(panel, "Choose columns and rows")
    choose(panel, "Pair numbers", "Column A")
    press(panel, "Use these columns", "Save")
    assert saved(pool) == {1: "3-2", 2: "1-1", 3: "0-4"}


@pytest.mark.parametrize(
    ("answer", "save", "after"),
    [
        ("Replace what is there", "Save", ["2-2", "5-0"]),
        ("Start another round", "Save, and start round 2", ["2-2", "3-2", "5-0"]),
    ],
)
def test_a_list_with_no_pairs_replaces_a_round_or_starts_another(lesson, answer, save, after):
    panel, pool = lesson.bring_in(), lesson.collect()
    type_in(pool, "3 2")
    paste(panel, "5-0\n2-2")
    press(panel, answer)
    assert ("1 result would be taken out: pair 1's 3-2." in shown(panel)) == ("3-2" not in after)
    press(panel, save)
    assert games("9D") == after and "no pair numbers" in shown(pool) and "Pair 2" not in shown(pool)


@pytest.mark.parametrize(("answer", "teams"), [("In place of round 1", 4), ("As round 2", 6)])
def test_a_show_of_hands_never_counts_a_team_twice(lesson, answer, teams):
    panel, pool = lesson.bring_in(), lesson.collect()
    type_in(pool, "3 2")
    assert "Count the teams" not in shown(panel)
    press(panel, answer)
    assert ("1 result would be taken out: pair 1's 3-2." in shown(panel)) == (teams == 4)
    assert type_in(panel, "0 1 2 1").startswith("Saved 4 teams.") and sum(heights(pool)) == teams
    assert "whole class's results" in send(pool, 2, 1, 1)
    press(panel, "Undo")
    assert saved(pool) == {1: "3-2"} and pool.reports.ledger.round() == 1


def test_a_show_of_hands_replaces_nothing_that_came_after_the_teacher_chose(lesson):
    panel, pool = lesson.bring_in(), lesson.collect()
    type_in(pool, "3 2")
    press(panel, "In place of round 1")
    send(pool, 2, 1, 1)
    assert "Choose again" in type_in(panel, "0 1 2 1") == page_of(panel).why
    assert saved(pool) == {1: "3-2", 2: "1-1"}
