"""Each class's route and minutes, and the lesson that it has next."""

import re
from pathlib import Path

import pytest

from dicesports.cli import main
from dicesports.launcher.class_choices import follow_link, start_class
from dicesports.launcher.start_page import needs_a_class, start_page
from dicesports.lessons import Lesson
from dicesports.storage.store import Store
from dicesports.text.checks import Refusal
from tests.panels.hands import choose, shown, type_in
from tests.printing.test_printing import pages


def start(name, route="Middle", minutes="50", pairs=2):
    start_class(Store(), {"name": name, "route": route, "minutes": minutes})
    choose(Lesson(1).choose_class(), "Pairs", str(pairs))
    return Store().current().uid


def leads_with(wanted=""):
    return re.search(r"<h2>(.*?)</h2>", start_page(Path(), "/", wanted=wanted))[1]


def test_the_start_page_leads_with_what_this_class_has_next():
    uid = start("9D")
    assert leads_with() == "0. How likely?"
    type_in(Lesson(3).vote("before"), "1 2 1")
    type_in(Lesson(3).collect(), "2 1 0 1")
    assert leads_with() == "0. How likely?"  # pooling stopped half way
    type_in(Lesson(3).collect(), "2 1 0 1")
    assert leads_with() == "3b. The whole tree"
    type_in(Lesson("3b").vote("after"), "1 2 1")
    assert leads_with() == "4. Luck or loaded?"
    type_in(Lesson(9).collect(), "2 1 5", "2 1 5")
    assert leads_with() == "8. Design your own game"
    type_in(Lesson(8).collect(), "2 1", "2 1")
    assert leads_with() == "0. How likely?"  # the first that it missed
    for missed in "01245":
        follow_link(Store(), {"class": uid, "lesson": missed, "taught": "yes"})
    assert leads_with() == "9D has finished the middle route"
    type_in(Lesson(0).choose_class(), "7B")
    assert leads_with() == "0. How likely?"


def test_the_teachers_mark_decides_whether_a_lesson_was_taught():
    uid = start("9D")
    follow_link(Store(), {"class": uid, "lesson": "0", "taught": "yes"})
    assert leads_with() == "1. Match day"
    type_in(Lesson(1).collect(), "3 2", "1 1")
    assert leads_with().startswith("2. ")
    follow_link(Store(), {"class": uid, "lesson": "1", "taught": "no"})
    assert leads_with() == "1. Match day"


def test_one_classs_ages_and_minutes_are_not_anothers():
    ours = start("7B")
    follow_link(Store(), {"class": ours, "lesson": "3b", "taught": "yes"})
    theirs = start("6A")
    follow_link(Store(), {"class": theirs, "route": "Primary", "minutes": "60"})
    assert "a plan for 60 minutes" in start_page(Path(), "/")
    follow_link(Store(), {"class": ours})
    assert leads_with() == "4. Luck or loaded?" and "a plan for 50 minutes" in start_page(Path(), "/")


def test_a_link_from_a_page_that_was_left_open_changes_the_class_that_it_showed():
    ours = start("7B")
    start("6A")
    follow_link(Store(), {"class": ours, "minutes": "40"})
    assert Store().current().name == "7B" and "a plan for 40 minutes" in start_page(Path(), "/")
    Store().delete(Store().current().id)
    with pytest.raises(Refusal, match="has been deleted"):
        follow_link(Store(), {"class": ours, "minutes": "60"})
    assert "a plan for 50 minutes" in start_page(Path(), "/")


def test_choosing_a_length_keeps_the_lesson_that_was_chosen():
    start("7B")
    links = re.findall(r'href="\?([^"]*(?:minutes|route|paper)=[^"]*)"', start_page(Path(), "/", wanted="5"))
    assert len(links) == 8 and all(link.endswith("lesson=5") for link in links)


@pytest.mark.parametrize("opened_a_notebook_first", [False, True])
def test_a_first_start_leaves_no_other_class_behind(opened_a_notebook_first):
    if opened_a_notebook_first:
        type_in(Lesson(1).collect(), "3 2")
    assert needs_a_class()
    for said in ({"name": " ", "route": "Primary", "minutes": "40"}, {"name": "6A", "route": "Primary"}):
        with pytest.raises(Refusal):
            start_class(Store(), said)
    assert needs_a_class()
    start("6A", "Primary", "40")
    assert [one.name for one in Store().classes()] == ["6A"] and not needs_a_class()
    assert ("Pair 1: 3-2" in shown(Lesson(1).collect())) == opened_a_notebook_first


def test_the_board_follows_the_route_of_its_class():
    start("6A", "Primary")
    start("10C", "Older")
    lesson = Lesson(2)
    starter, top = lesson.starter(), lesson.choose_class()
    choose(top, "Class", "6A")
    assert top.note.scenes[starter.id] == Lesson(2).starter().markup != starter.markup


def test_the_start_page_opens_when_the_saved_classes_cannot_be_read(home):
    (home / "classes.sqlite").write_bytes(b"not a database" * 100)
    assert leads_with() == "0. How likely?"


def test_two_periods_share_their_counts_and_not_their_votes():
    type_in(Lesson(3).collect(), "2 1 0 1")
    type_in(Lesson(3).vote("before"), "27 2 1")
    assert "1 of 15 in" in shown(Lesson("3b").collect()) and "27" not in shown(Lesson("3b").vote("before"))


@pytest.mark.parametrize(("minutes", "practice"), [(40, 5), (50, 10), (60, 12)])
def test_the_boards_timers_follow_the_length_of_its_classs_periods(minutes, practice):
    start("7B", minutes=str(minutes))
    start("6A", minutes="50")
    lesson = Lesson(2)
    panel = lesson.collect()
    choose(lesson.choose_class(), "Class", "7B")
    planned = panel.note.lesson["minutes"]
    assert (planned["Practice"], sum(planned.values())) == (practice, minutes)


def test_print_takes_a_length_and_gives_both_periods_of_a_lesson(tmp_path, capsys):
    assert main(["print", "--out", str(tmp_path), "--lesson", "3", "--minutes", "60"]) == 0
    plans = sorted(tmp_path.glob("*-plan.pdf"))
    assert len(plans) == 2 and all("The lesson: 60 minutes" in pages(plan.read_bytes())[0] for plan in plans)
    assert main(["print", "--out", str(tmp_path), "--minutes", "45"]) == 1
    assert "40, 50, 60" in capsys.readouterr().err
