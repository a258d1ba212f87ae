from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Hockey
from dicesports.questions import sums, working
from dicesports.questions.calculation import Calculation


def mark(text, answer):
    return Calculation("", "", answer=Fraction(answer), is_chance=Fraction(answer) <= 1).check(text)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        ("1/6", ["6/36 = 1/6", "P = 1/6", "P(7) = 1/6", "p(total = 7) = 6/36", "= 1/6", "1/6 ≈ 0.17 = 17%"]),
        (
            "1/6",
            ["0.1666...", "0.16…", "0.166", "0.16 recurring", "0.1(6)", "0.16\u0307", "16.6%", "16,7%", "⅙"],
        ),
        ("1/6", ["1 - 5/6", "1 ÷ 6", "1/2 x 1/3", "(1 + 5)/36 = 1/6", "1/6."]),
        ("1/6", ["0·17", "1/6 × 100 = 16.7%", "16⅔%", "1 in 6 chance", "Answer: 1/6th", "0.17 (2dp)"]),
        ("1/6", ["1/2 of 1/3", "1/6 or 17%", "1/6 (17%)", "1/2·1/3"]),
        ("1/3", ["0.3 recurring", "0.3r", "33.3...%"]),
        ("28/9", ["3⅑", "3 1/9", "3 and 1/9", "16 × 7/36 = 28/9 goals", "3.11"]),
        ("7/54", ["280/2,160", "0,130", "0.129629..."]),
        ("1080", ["1,080", "1080 games"]),
    ],
)
def test_what_pupils_are_taught_to_write(answer, texts):
    assert [text for text in texts if not mark(text, answer).right] == []


@pytest.mark.parametrize(
    "text",
    [
        "0.16",
        "0.1",
        "0.17...",
        "0.165",
        "0.1(7)",
        "1/5",
        "6/36 = 1/5",
        "1/5 = 1/6",
        "1/6 or 1/5",
        "P(1/6)",
        "1/6²",
        "-1/6",
        "=",
    ],
)
def test_a_wrong_answer_stays_wrong(text):
    assert not mark(text, "1/6").right


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("(47/54)^24", Fraction(47, 54) ** 24),
        ("(47/54)²⁴ = 0.036", Fraction(47, 54) ** 24),
        ("1 - (5/6)**3", Fraction(91, 216)),
        ("1/6²", Fraction(1, 36)),
        ("5/6^2", Fraction(5, 36)),
        ("0.9³", Fraction(729, 1000)),
        ("¹⁄₆", Fraction(1, 6)),
    ],
)
def test_an_index_is_worked_out(text, answer):
    assert mark(text, answer).right and not mark(text, answer / 2).right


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


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("3 (1/6)^2", Fraction(3, 36)),
        ("(1/18)/(7/54)", Fraction(54, 18 * 7)),
        ("(1/2)(1/3)", Fraction(1, 6)),
        ("5^2/6^2", Fraction(25, 36)),
        ("5²/6²", Fraction(25, 36)),
        ("2.78 x 10^-2", Fraction(1, 36)),
        ("2(2)", 4),
    ],
)
def test_working_is_read_as_it_is_in_writing(text, answer):
    assert mark(text, answer).right


def test_one_in_so_many_passes_only_for_a_small_chance():
    small, large = Fraction(47, 54) ** 24, 1 - Fraction(47, 54) ** 3  # 1 in 28.0, and 1 in 2.94
    assert mark("1 in 28", small).right and not mark("1 in 27", small).right
    assert large.denominator > 10**5 and not mark("1 in 3", large).right
    assert not mark("1 in 22", Fraction(5, 108)).right  # short enough to give exactly


def test_a_hint_fits_what_was_written():
    question = sums.share("black", "", 3, 12, "counters")
    assert "must count all 12" in question.check("3/9").hint
    assert question.check("1/3") == question.check("0.33") == question.check("3/9")
    assert "too big" in question.check("4/12").hint
    assert "6 + 6" in working.total_chance(7).check("6/12").hint
    assert "too big" in working.total_chance(7).check("18/36").hint
