"""What panels do for the board: Next, a reload, the held die, the draw and a thousand classes."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from dicesports import Football
from dicesports.course.lessons import LESSONS, PERIODS
from dicesports.folders import shipped
from dicesports.lessons import Lesson
from dicesports.results.pairs import mend_groups, pick_groups
from dicesports.rules.randomness import random_source
from tests.panels.hands import choose, fill, heights, notebook_paths, press, run_notebook, shown, type_in


def tell(panel, **message):
    panel.note._handle_custom_msg(json.loads(json.dumps(message)), [])


@pytest.mark.parametrize("path", notebook_paths()[: len(PERIODS)], ids=lambda path: path.stem)
def test_each_next_changes_the_panel_and_a_reload_keeps_what_it_showed(path):
    if path.stem[2] == "b":  # it has the first period's results
        type_in(Lesson(int(path.stem[:2])).collect(), "2 1 0 1" if path.stem[1] == "3" else "2 1 5")
    panels = run_notebook(path)
    for pool in [panel for panel in panels if panel.title == "Results in"][:1]:
        press(pool, "Sample class")
    for panel in panels:
        for left in reversed(range(panel.note.ahead)):
            before = shown(panel)
            tell(panel, next=True)
            assert shown(panel) != before and panel.note.ahead == left, panel.title
    for old, new in zip(panels, run_notebook(path), strict=True):
        if old.note.memory:
            tell(new, recall=old.note.memory)
            new.note.text = old.note.text = ""
            assert shown(new) == shown(old)


def test_back_covers_what_next_showed_unless_something_else_was_pressed():
    table = Lesson(9).two_way(expected=True)
    seen = []
    for _ in range(2):
        seen.append(shown(table))
        tell(table, next=True)
    for before in reversed(seen):
        tell(table, back=True)
        assert shown(table) == before
    tell(table, next=True)
    press(table, "Given a goal")
    assert table.note.behind == 0


def test_a_memory_is_not_given_to_another_class():
    lesson = Lesson(9)
    covered = shown(table := lesson.two_way(expected=True))
    tell(table, next=True)
    memory = table.note.memory
    type_in(lesson.choose_class(), "8C")
    tell(table, recall=memory)
    assert shown(table) == covered


def test_a_games_memory_has_no_names():
    fill(game := Lesson(1).play(), "Home", "Zebedee")
    press(game, "Finish the game")
    assert "Zebedee" in shown(game) and "Zebedee" not in json.dumps(game.note.memory)


def test_the_deciding_die_waits_for_its_own_press():
    game = Lesson(1).play()
    type_in(game, "h", "h", "3 4")
    assert "They need a 6…" in shown(game)
    press(game, "Roll the deciding die")
    assert ("ds-goal-now" in game.board.scene.value) == (game.game.dice[2] == 6) and len(
        game.game.entries
    ) == 4
    press(game, "Undo")
    type_in(game, "6")
    assert "ds-goal-for-away" in game.board.scene.value and "Home 0-1 Away" in shown(game)


def test_a_roll_never_goes_past_a_shot():
    game = Lesson(1).play()
    press(game, "Toss the coin")
    while game.game.stage != "Period 3":
        before = len(game.game.entries)
        press(game, game.board.roll.description)
        assert len(game.game.entries) == before + 1


def drawn(picker):
    return re.findall(r"<li.*?</li>", picker.list.value)


def test_the_same_list_gives_the_same_pairs_in_any_order_until_they_are_picked_again():
    names = [f"Pupil {letter}" for letter in "ABCDEFGHIJKL"]
    pickers = [Lesson(1).pick_pairs() for _ in range(2)]
    for picker, listed in zip(pickers, (names, names[::-1]), strict=True):
        fill(picker, "Paste names, or type a head count", "\n".join(listed))
        press(picker, "Pick pairs")
    assert drawn(pickers[0]) == drawn(pickers[1]) and len(drawn(pickers[0])) == 6
    press(pickers[1], "Pick pairs")
    assert drawn(pickers[0]) != drawn(pickers[1])


@pytest.mark.parametrize("pupils", [9, 21, 27, 30, 33])
def test_lesson_7_waits_for_as_many_groups_as_were_picked(pupils):
    lesson = Lesson(7)
    fill(picker := lesson.pick_pairs(groups_of=6), "Paste names, or type a head count", str(pupils))
    press(picker, "Pick groups")
    assert f"0 of {len(drawn(picker))} in" in shown(lesson.collect())
    choose(picker, "Make", "Two teams")
    assert f"{pupils} pupils in 2 teams" in press(picker, "Pick teams")


@given(st.integers(4, 40), st.integers(1, 4), st.integers(0, 99))
def test_groups_are_even_and_mending_moves_nobody(pupils, count, seed):
    names = list(map(str, range(pupils)))
    groups = pick_groups(names, count, random_source(seed))
    assert sorted(name for group in groups for name in group) == sorted(names)
    assert max(map(len, groups)) - min(map(len, groups)) <= 1
    mended = mend_groups(groups, [*names[1:], "late"])
    assert sum(group.count("late") for group in mended) == 1
    for old, new in zip(groups, mended, strict=True):
        assert all(new[place] == name for place, name in enumerate(old) if name != "0")


def places(picker):
    return [re.findall(r"<span>(.*?)</span>", group) for group in drawn(picker)]


def test_a_pupil_who_goes_and_comes_back_changes_nobodys_club_nor_the_groups_awaited():
    lesson = Lesson(7)
    fill(picker := lesson.pick_pairs(groups_of=6), "Paste names, or type a head count", "28")
    press(picker, "Pick groups")
    before = places(picker)
    gone = before[1][0]
    assert "Only group 2 changed" in choose(picker, "Away today", gone)
    assert places(picker) == [before[0], ["Nobody today", *before[1][1:]], *before[2:]]
    assert len(before) == 5 and "0 of 5 in" in shown(lesson.collect())
    choose(picker, "Away today", f"{gone}: away (choose to bring back)")
    assert places(picker) == before


def test_groups_of_another_size_say_what_the_lesson_needs():
    press(picker := Lesson(7).pick_pairs(groups_of=6), "Pick groups")
    assert "from groups of 6" not in shown(picker)
    choose(picker, "Make", "Groups of 5")
    press(picker, "Pick groups")
    assert "from groups of 6" in shown(picker)


@pytest.mark.parametrize("size", ["Pairs", "Groups of 4", "Two teams"])
@pytest.mark.parametrize("named", [True, False])
def test_a_reload_keeps_the_pairs_as_they_were_mended(size, named):
    names = [f"Zeb {letter}" if named else f"Pupil {n}" for n, letter in enumerate("ABCDEFGHIJKL", 1)]
    old, new = (Lesson(1).pick_pairs() for _ in range(2))
    choose(old, "Make", size)
    fill(old, "Paste names, or type a head count", "\n".join(names) if named else "12 pupils")
    press(old, old.pick.description)
    for name in (names[2], names[9]):
        choose(old, "Away today", name)
    assert "Zeb" not in json.dumps(old.note.memory)
    tell(new, recall=old.note.memory)
    if named:
        assert "paste the same list" in shown(new)
        fill(new, "Paste names, or type a head count", "\n".join(reversed(names)))
        press(new, new.pick.description)
    assert drawn(new) == drawn(old) and "Away: " in shown(new)
    press(new, new.pick.description)
    assert drawn(new) != drawn(old)


def test_another_list_does_not_inherit_who_was_away():
    fill(picker := Lesson(1).pick_pairs(), "Paste names, or type a head count", "Al\nBo\nCy\nDi")
    press(picker, "Pick pairs")
    choose(picker, "Away today", "Bo")
    fill(picker, "Paste names, or type a head count", "Ed\nFi\nGus\nHal")
    assert "4 pupils in 2 pairs" in press(picker, "Pick pairs")


@pytest.mark.parametrize("number", LESSONS)
def test_a_thousand_classes_meet_the_theory(number):
    lesson = Lesson(number)
    press(lesson.collect(), "Sample class")
    press(compare := lesson.compare(), "Pool 1,000")
    assert heights(compare) == pytest.approx(compare.view.chart.expected, abs=0.03 if number == 7 else 0.015)


def test_a_clicker_reaches_the_answers_that_follow_the_questions():
    panel, answer = Lesson(0).scale(answers=True), "2/3,likely"
    assert answer not in "".join(shown(panel).split())
    for _ in range(panel.note.ahead):
        tell(panel, next=True)
    assert answer in "".join(shown(panel).split())


@pytest.mark.parametrize(
    ("make", "label", "option"),
    [
        (lambda: Lesson(8).real_seasons(), "Season", "NHL 2018-19"),
        (lambda: Lesson(6).odds(), "Show the odds for", "Plans for pulling the goalie"),
        (lambda: Lesson(4).wolfs_dice(), "Die", "White"),
    ],
)
def test_a_reload_keeps_what_was_chosen_from_a_list(make, label, option):
    choose(old := make(), label, option)
    assert shown(new := make()) != shown(old)
    tell(new, recall=old.note.memory)
    assert shown(new) == shown(old)


@pytest.mark.parametrize("number", [2, 4, 5, 7, 10])  # whose sheets ask in the very same words
def test_a_question_has_its_number_on_the_printed_sheet(number):
    (pdf,) = shipped("worksheets").glob(f"lessons/{number:02}-*/*-a4.pdf")
    printed = "".join("".join(page.extract_text().split()) for page in PdfReader(pdf).pages)
    lesson = Lesson(number)
    quiz = lesson.quiz(lesson.questions)
    whole = []
    for _ in range(quiz.note.ahead):
        whole += re.findall(r"^Question (\d+)\. (\w+) (\w+)", shown(quiz))
        assert shown(quiz).startswith("Question")
        tell(quiz, next=True)
    assert whole and all("".join(start) in printed for start in whole)


def test_the_second_vote_is_answered_and_the_first_is_not():
    before, after = Lesson(2).vote("before"), Lesson(2).vote("after")
    type_in(after, "0 29 0 1")
    assert before.note.ahead == 0 and "6 of the 36 ways" not in shown(after)
    tell(after, next=True)
    assert "7, which has 6 of the 36 ways" in shown(after)
    press(after, "Hide the answer")
    assert "6 of the 36 ways" not in shown(after) and 29 in heights(after)


def test_a_vote_has_no_answer_by_rules_that_the_key_cannot_follow():
    assert Lesson(5).vote("after").note.ahead == 1
    assert Lesson(7, Football(extra_time=True)).vote("after").note.ahead == 0
