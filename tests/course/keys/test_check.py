"""The answers to the check before the unit."""

from fractions import Fraction as F

import pytest

from dicesports.course.lessons import PERIODS
from dicesports.course.routes import OLDER
from dicesports.course.skills.kinds import kind_named
from dicesports.course.unit.check_older import SHOWS
from tests.course.by_listing import bag, share_of
from tests.course.keys.figures import percent
from tests.course.keys.pages import bars
from tests.course.keys.reading import LESSONS, Choice, blocks, compare, keys, rows, unchecked
from tests.course.skills.listing import by_listing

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


def test_the_older_check_has_two_right_questions_for_each_lesson_that_may_come_first():
    assert list(SHOWS) == [lesson.label for lesson in OLDER.groundwork]
    for label, kinds in SHOWS.items():
        for kind in map(kind_named, kinds):
            (asked,) = kind.drawn(1, "older check")
            assert kind.skill.name in PERIODS[label].skills and by_listing(asked) == asked.question.answer
            assert asked.question.text in [getattr(block, "text", "") for block in blocks("check-older-key")]
