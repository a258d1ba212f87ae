"""The scale, the tree and the two-way table; and what lessons 2 and 9 collect."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Hockey
from dicesports.course.experiments.report import Reporting
from dicesports.course.lessons import LESSONS
from dicesports.lessons import Lesson
from tests.panels.hands import choose, fill, heights, press, shown, type_in


def picture(panel):
    return panel.picture.value


def test_the_class_places_each_card_in_turn_and_can_take_one_back():
    scale = Lesson(0).scale()
    for word in ("Even chance", "Likely"):
        press(scale, word)
    assert "shot on goal goes in: at 1/2. B: A breakaway goes in: at 3/4." in picture(scale)
    press(scale, "Undo")
    assert "breakaway" not in picture(scale) and "B: A breakaway" in shown(scale)


def test_the_cards_move_to_our_results_and_then_to_the_probabilities():
    lesson = Lesson(0)
    scale = lesson.scale(results=True)
    assert "no results" in press(scale, "Show our results")
    type_in(lesson.collect(), "1 6 9", "2 6 9")
    press(scale, "Show our results")
    assert "shot on goal goes in: at 1/8." in picture(scale) and "18 of 24" in shown(scale)
    press(scale, "Show the probabilities")
    assert all(f"at {chance}." in picture(scale) for chance in ("1/6", "1/2", "2/3", 0, 1))


def test_a_given_group_is_the_bottom_of_the_fraction():
    lesson = Lesson(9)
    table = lesson.two_way()
    assert "no results" in press(table, "Given a goal")
    type_in(lesson.collect(), "2 1 5", "3 2 4")
    for button, fraction in (("Given a breakaway", "3/5"), ("Given a goal", "3/9=1/3")):
        press(table, button)
        assert fraction not in "".join(shown(table).split())
        press(table, "Show the fraction")
        assert fraction in "".join(shown(table).split())
    assert "only Breakaway: 2; both: 3 (shaded); only Goal: 6 (shaded); neither: 61" in picture(table)


def test_the_expected_table_is_covered_until_it_is_asked_for():
    table = Lesson(9).two_way(expected=True)
    assert "91" not in shown(table)
    press(table, "Show the numbers")
    assert "only Breakaway: 3; both: 3; only Goal: 11; neither: 91" in picture(table)


def test_a_class_with_no_breakaways_has_no_fraction():
    lesson = Lesson(9)
    type_in(lesson.collect(), "0 0 4")
    press(table := lesson.two_way(), "Given a breakaway")
    assert "no breakaways yet" in shown(table)


@given(st.tuples(*[st.integers(0, 36)] * 3))
def test_lesson_9_takes_only_counts_that_36_rushes_can_give(counts):
    breakaways, both, goals = counts
    report = Reporting.from_data(LESSONS[9].experiment(Hockey()).report.data())  # as the room has it
    if min(breakaways - both, goals - both, 36 - breakaways - goals + both) >= 0:
        assert report.read(" ".join(map(str, counts))) == counts
    else:
        with pytest.raises(ValueError, match="cannot be more than|more than 36"):
            report.read(" ".join(map(str, counts)))


def test_lesson_9_says_which_rules_it_needs():
    with pytest.raises(ValueError, match="usual rush chart"):
        Lesson(9, Hockey(penalties=True))


def test_all_eleven_totals_are_pooled_apart_from_the_three():
    lesson = Lesson(2)
    three, eleven = lesson.collect(), lesson.collect(further=True)
    assert "add up to 36" in type_in(eleven, "1 2 3 4 5 6 5 4 3 2 0")
    type_in(eleven, "1 2 3 4 5 6 5 4 3 2 1")
    type_in(three, "0 9 2")
    assert heights(eleven) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1] and heights(three) == [0, 9, 2]
    fill(classes := lesson.pool_classes(), "My class. Lesson 2, Go further", True)
    press(classes, "Pool them")
    assert heights(classes) == heights(eleven)


def test_a_big_score_goes_in_the_sheets_last_bar():
    type_in((lesson := Lesson(1)).collect(), "9 11")
    assert (compare := lesson.compare()).view.chart.labels[-2:] == ("7", "8+") and heights(compare)[-1] == 2
    assert re.findall(r"Tally marks, which come to (\d+)", compare.words.value) == [*"000000002"]


def test_a_starter_is_named_for_its_lesson_and_class(home):
    lesson = Lesson(0)
    type_in(lesson.collect(), "1 6 9")
    choose(printer := lesson.printouts(), "Page", "Next lesson's starter, from our results")
    assert "lesson-0-starter-my-class.pdf" in press(printer, "Make the PDF")
