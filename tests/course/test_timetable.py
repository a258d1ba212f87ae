"""The length of a period, and the lesson that a class has next."""

import re
from pathlib import Path

import pytest

from dicesports.cli import main
from dicesports.launcher.start_page import start_page
from dicesports.lessons import Lesson
from dicesports.storage import preferences
from tests.panels.hands import shown, type_in
from tests.printing.test_printing import pages


def leads_with():
    return re.search(r"<h2>(.*?)</h2>", start_page(Path(), "/"))[1]


def test_the_start_page_leads_with_what_this_class_has_next():
    preferences.choose("route", "Middle")
    assert leads_with() == "0. How likely?"
    type_in(Lesson(3).vote("before"), "1 2 3")
    assert leads_with() == "0. How likely?"
    type_in(Lesson(3).collect(), "2 1 0 1")
    assert leads_with() == "3b. The whole tree"
    type_in(Lesson("3b").vote("after"), "1 2 3")
    assert leads_with() == "4. Luck or loaded?"
    type_in(Lesson(9).collect(), "2 1 5")
    assert leads_with() == "8. Design your own game"
    type_in(Lesson(8).collect(), "2 1")
    assert leads_with() == "My class has finished the middle route"
    type_in(Lesson(0).choose_class(), "7B")
    assert leads_with() == "0. How likely?"


def test_before_any_choice_the_board_follows_the_route_that_the_start_page_shows():
    unchosen = shown(Lesson(2).starter())
    preferences.choose("route", "Primary")
    assert shown(Lesson(2).starter()) != unchosen
    preferences.choose("route", "Older")
    assert shown(Lesson(2).starter()) == unchosen


def test_the_start_page_opens_when_the_saved_classes_cannot_be_read(home):
    (home / "classes.sqlite").write_bytes(b"not a database" * 100)
    assert leads_with() == "0. How likely?"


def test_two_periods_share_their_counts_and_not_their_votes():
    type_in(Lesson(3).collect(), "2 1 0 1")
    type_in(Lesson(3).vote("before"), "27 2 1")
    assert "1 of 15 in" in shown(Lesson("3b").collect()) and "27" not in shown(Lesson("3b").vote("before"))


@pytest.mark.parametrize(("minutes", "practice"), [("40", 4), ("50", 6), ("60", 9), ("an hour", 6)])
def test_the_boards_timers_follow_the_length_that_was_chosen(minutes, practice):
    preferences.choose("minutes", minutes)
    planned = Lesson(2).practice().note.lesson["minutes"]
    assert planned["Practice"] == practice and sum(planned.values()) == (
        50 if " " in minutes else int(minutes)
    )


def test_print_takes_a_length_and_gives_both_periods_of_a_lesson(tmp_path, capsys):
    assert main(["print", "--out", str(tmp_path), "--lesson", "3", "--minutes", "60"]) == 0
    plans = sorted(tmp_path.glob("*-plan.pdf"))
    assert len(plans) == 2 and all("The lesson: 60 minutes" in pages(plan.read_bytes())[0] for plan in plans)
    assert main(["print", "--out", str(tmp_path), "--minutes", "45"]) == 1
    assert "40, 50, 60" in capsys.readouterr().err
