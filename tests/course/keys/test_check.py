"""The answers to the check before the unit."""

from fractions import Fraction as F

import pytest

from tests.course.by_listing import bag, share_of
from tests.course.keys.figures import percent
from tests.course.keys.pages import bars
from tests.course.keys.reading import LESSONS, Choice, compare, keys, rows, unchecked

BEFORE = [
    ("name-a-fraction", "are black", share_of(bag(3, 4), "B")),
    ("read-a-tally", "tally marks", 5 + 5 + 3),
    ("read-a-chart", "1 or 2 goals", sum(goals in (1, 2) for goals in bars(2, 6, 8, 3))),
    ("simplify", "9/36", Choice(F(9, 36))),
    ("fraction-of-amount", "2/3 of 24", 24 // 3 * 2),
    ("decimal-and-percentage", "2/5", Choice(f"{2 / 5} and {percent(F(2, 5))}")),
    ("add-fractions", "1/6 + 1/4", F(1, 6) + F(1, 4)),
    ("multiply-fractions", "2/3 × 1/5", F(2, 3) * F(1, 5)),
]


CHECKS = {"check": BEFORE}


@pytest.mark.parametrize(("key", "id", "words", "expected"), rows(CHECKS))
def test_the_answer(key, id, words, expected):
    compare(keys()[key, id], words, expected)


def test_every_answer_has_a_check():
    assert unchecked(CHECKS, {}, lambda key, _: key not in LESSONS) == []
