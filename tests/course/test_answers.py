from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Hockey
from dicesports.questions import sums, working
from tests.course.typed_answers import TABLE, asking_for


def mark(text, answer):
    return asking_for(Fraction(answer)).check(text)


@pytest.mark.parametrize(("answer", "texts", "verdict"), TABLE)
def test_the_table_of_typed_answers(answer, texts, verdict):
    assert {text: mark(text, answer).right for text in texts} == dict.fromkeys(texts, verdict)


def test_an_answer_that_is_rounded_too_far_is_told_so():
    assert "one more figure" in mark("0.08", "1/12").hint and "certain" in mark("100%", "215/216").hint


def test_a_huge_power_is_refused():
    assert "too big" in mark("((99^99)^99)^99", "1/6").hint


def test_unequal_sides_get_their_own_hint():
    assert "two sides" in mark("6/36 = 1/5", "1/6").hint and "two sides" in mark("2 + 2 = 5", "4").hint


def test_a_long_answer_is_read_by_its_figures_alone():
    assert mark(f"1{' ' * 100_000}/6", "1/6").right and not mark("1" * 100_000, "1/6").right


@given(st.dictionaries(st.integers(2, 12), st.integers(1, 6), min_size=1), st.booleans())
def test_the_kits_own_working_is_right(chart, penalties):
    rules = Hockey(chart=chart, penalties=penalties)
    for question in (working.goal_chance(rules), *(working.route_chance(rules, total) for total in chart)):
        assert question.check(question.lines[-1].split(": ")[-1]).right


@given(st.text("0123456789/.,%=()+-x×^² r\u0307", max_size=16))
def test_any_working_gets_a_mark(text):
    assert mark(text, "1/6").hint


def test_a_hint_fits_what_was_written():
    question = sums.share("black", "", 3, 12, "counters")
    assert "must count all 12" in question.check("3/9").hint
    assert question.check("1/3") == question.check("0.33") == question.check("3/9")
    assert "too big" in question.check("4/12").hint
    assert "6 + 6" in working.total_chance(7).check("6/12").hint
    assert "too big" in working.total_chance(7).check("18/36").hint
