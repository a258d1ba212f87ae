from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey
from dicesports.questions import working
from dicesports.results.frequency_tree import frequency_tree

SEVEN = working.route_chance(Hockey(), 7)


@pytest.mark.parametrize(
    "text", ["6/216", "1/36", "1 in 36", "0.028", "2.8%", " .0278", "0,028", "1 out of 36", "2.78 %"]
)
def test_right_answers(text):
    assert SEVEN.check(text).right


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("12/36", "multiply"),
        ("33%", "multiply"),
        ("1/6", "next die must score too"),
        ("0.03", "one more figure"),
        ("0.027", "rounding"),
        ("2.8", "% sign"),
        ("1/0", "cannot be 0"),
        ("dunno", "Type one number"),
        ("0", "too small"),
        ("1/35", "too big"),
    ],
)
def test_a_slip_gets_its_own_hint(text, hint):
    mark = SEVEN.check(text)
    assert not mark.right and hint in mark.hint


def test_the_sum_and_its_slips():
    total = working.goal_chance(Hockey())
    assert "same bottom number" in total.check("4/144").hint
    assert "Some shots are saved" in total.check("1/3").hint
    assert working.goal_chance(Hockey(penalties=True)).lines[-1].endswith("28/198 = 14/99")
    assert working.shutout(Hockey()).check("1 in 28").right


@given(st.dictionaries(st.integers(2, 12), st.integers(1, 6)), st.booleans())
def test_every_step_of_the_working_is_true_for_any_chart(chart, penalties):
    rules = Hockey(chart=chart, penalties=penalties)
    questions = [working.goal_chance(rules), *(working.route_chance(rules, total) for total in chart)]
    for question in questions:
        for step in question.lines:
            values = set()
            for side in step.split(": ")[-1].split(" = "):
                terms = [[Fraction(factor) for factor in term.split(" × ")] for term in side.split(" + ")]
                values.add(sum(factors[0] * (factors[1] if factors[1:] else 1) for factors in terms))
            assert len(values) == 1
        assert values == {question.answer}
        assert question.forms() and not any(question.check(str(wrong)).right for wrong, _ in question.slips)
    tree = frequency_tree(rules)
    settled = [branch for branch in tree if not branch.route.again]
    assert Fraction(sum(b.goals for b in settled), sum(b.count for b in settled)) == questions[0].answer


@given(st.text(max_size=12) | st.text("0123456789/.,% in", max_size=12))
def test_anything_typed_gets_a_mark(text):
    assert SEVEN.check(text).hint


def test_the_grids():
    squares = Counter(
        cell for _, *row in working.football_grid(Football(home_advantage=True)).rows for cell in row
    )
    assert squares == {"H": 19, "D": 8, "A": 9}
    assert working.totals_grid().rows[2] == (3, 4, 5, 6, 7, 8, 9)
