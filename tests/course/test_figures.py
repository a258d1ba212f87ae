"""Figures that a lesson turns on, against calculations made apart from the package."""

from fractions import Fraction as F
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Hockey
from dicesports.course.lessons.luck_or_loaded import loaded
from dicesports.course.lessons.pull_the_goalie import Endings
from dicesports.course.paper.phrases import usually
from dicesports.lessons import comeback
from tests.course.by_listing import ending_won, no_better


def test_lesson_6s_ending():
    kept, pulled = Endings(Hockey()).chances().values()
    assert (kept, pulled) == (ending_won(pull=False), ending_won(pull=True))
    assert (f"{float(kept):.2%}", f"{float(pulled):.2%}") == ("13.46%", "22.75%")


@given(st.booleans(), st.integers(1, 3), st.dictionaries(st.integers(2, 12), st.integers(1, 6)))
def test_an_ending_by_any_chart(pull, left, chart):
    assert comeback(Hockey(chart=chart), left, pull) == ending_won(pull, left, chart)


@pytest.mark.parametrize("pairs", [1, 4, 15])
def test_how_often_a_class_is_misled(pairs):
    expected = no_better(5 * pairs, ending_won(pull=True), ending_won(pull=False))
    assert Endings(Hockey()).misled(pairs) == pytest.approx(expected)


def test_the_die_test_is_the_strictest_with_no_more_than_5_percent_of_false_alarms():
    def some_face_reaches(count):  # a little too high, as it counts twice a die with two such faces
        return 6 * sum(comb(30, n) * F(1, 6) ** n * F(5, 6) ** (30 - n) for n in range(count, 31))

    assert some_face_reaches(11) < F(5, 100) == loaded.FALSE_ALARMS < F(1, 10) < some_face_reaches(10)
    assert loaded.accuse_at() == 11


def test_a_plans_usual_range_runs_from_the_5th_to_the_95th_percentile():
    """In 1,000 tosses that is 500 ± 1.645 × 15.8."""
    assert usually(1000, F(1, 2), "heads") == "474 to 526 heads (500 expected)"
