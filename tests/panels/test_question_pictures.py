"""The picture beside a question agrees with its answer, and does not give it away."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey
from dicesports.charts.figures.shapes import LIT_LINE
from dicesports.lessons import Lesson, result_chance, route_chance
from tests.panels.hands import press, type_in


def quiz_of(number, rules=None):
    lesson = Lesson(number, rules)
    return lesson.quiz(lesson.questions)


def shaded(html):
    return re.findall(r'class="ds-shade">([^<]*)', html)


@pytest.mark.parametrize(
    ("number", "counts"), [(0, [1, 3, 4, 5]), (2, [6, 1]), (5, [19, 8, 9, 27]), ("9b", [3, 3, 3, 3])]
)
def test_nothing_is_shaded_until_the_working_shows(number, counts):
    quiz = quiz_of(number)
    for count in counts:
        assert quiz.picture.layout.display is None and not shaded(quiz.picture.value)
        press(quiz, "Show the working")
        assert len(shaded(quiz.picture.value)) == count
        press(quiz, "Next question")


def test_only_a_right_answer_shades_the_group_that_is_given():
    quiz = quiz_of("9b")
    type_in(quiz, "3/14")
    assert not shaded(quiz.picture.value)
    type_in(quiz, "1/2")
    assert shaded(quiz.picture.value) == ["3", "3", "6"]
    press(quiz, "Next question", "Show the working")
    assert shaded(quiz.picture.value) == ["3", "11", "14"]


dice = st.lists(st.integers(0, 8), min_size=1, max_size=8).map(tuple)


@given(dice, dice, st.booleans(), st.sampled_from(["home", "draw", "away"]))
def test_the_shaded_share_of_any_grid_is_the_answer(home, away, advantage, result):
    question = result_chance(Football(home_advantage=advantage, home_die=home, away_die=away), result)
    assert Fraction(len(shaded(question.picture.answered)), len(home) * len(away)) == question.answer


def test_a_match_that_no_grid_holds_has_no_picture():
    assert quiz_of(5, Football(rolls=2)).picture.layout.display == "none"


def test_a_small_tree_lights_the_routes_that_were_asked_about_only_with_the_working():
    quiz = quiz_of(10)
    for routes in (1, 2, 2):
        assert LIT_LINE not in quiz.picture.value
        press(quiz, "Show the working")
        assert quiz.picture.value.count(LIT_LINE) == 2 * routes
        press(quiz, "Next question")


def test_a_pulled_goalie_has_its_own_rush_chart():
    picture = route_chance(Hockey(), 7, empty_net=True).picture
    assert "ds-hit" not in picture.asked
    assert re.search(r'ds-hit[^>]*><th scope="row">7</th><td>Empty net goal', picture.answered)
