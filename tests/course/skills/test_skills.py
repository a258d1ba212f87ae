"""Hundreds of questions of each skill, against a plain listing and the rules for a good question."""

import re
from functools import cache
from itertools import pairwise

import pytest

from dicesports.course.lessons import PERIODS
from dicesports.course.skills import SKILLS
from dicesports.course.skills.picker import Picker
from dicesports.course.skills.skill import LEVELS, drawn_from, next_question
from dicesports.questions.calculation import Calculation
from tests.course.skills.listing import by_listing, numbers

SEEDS, IN_A_ROW, FOR_TESTS = 3, 30, 15
each_level = pytest.mark.parametrize(
    ("name", "level"), [(name, level) for name in SKILLS for level in LEVELS]
)


@cache
def sets(name, level):
    return [drawn_from([(SKILLS[name], level)] * IN_A_ROW, f"check {seed}") for seed in range(SEEDS)]


@cache
def for_tests(name, level):
    return [
        next_question(SKILLS[name], Picker(str(seed), level, for_test=True), []) for seed in range(FOR_TESTS)
    ]


def everything(name, level):
    return [asked for some in (*sets(name, level), for_tests(name, level)) for asked in some]


@each_level
def test_every_question_is_right_and_good(name, level):
    for asked in everything(name, level):
        question = asked.question
        assert by_listing(asked) == question.answer, question
        picks = re.search(
            r"\b(?:is (?:picked|taken|given)|are picked|takes (?:two|a card|one(?!, which| of each)))",
            question.text,
        )
        assert not picks or "at random" in question.text, question
        rolls = re.search(r"\b(?:rolls (?:a|two)|spins (?:a|this|two|both)|is tossed)", question.text)
        assert not rolls or "fair" in question.text, question
        assert not re.search(r"[{}]|\ba [aeiou]|  |\b1 (?!to )\w+s\b", question.text), question
        if isinstance(question, Calculation):
            assert question.answer not in numbers(question.text), question
            assert 0 < question.answer < 1 if question.is_chance else 10 * question.answer % 1 == 0, question
            assert question.slips and not question.right_by_accident, question
            for wrong in question.wrong_numbers():
                assert wrong.value >= 0 and not question.check(str(wrong.value)).right, question
        else:
            assert [question.check(option).right for option in question.options].count(True) == 1, question


@each_level
def test_a_level_has_several_contexts_and_does_not_repeat(name, level):
    for questions in sets(name, level):
        assert len({asked.question.text for asked in questions}) == IN_A_ROW
        assert len({asked.story for asked in questions}) >= 3
        for one, after in pairwise(asked.question for asked in questions):
            assert one.answer != after.answer or len(one.options) == 2
    about_dice = [
        asked for asked in sets(name, level)[0] if re.search(r"\b(die|dice)\b", asked.question.text)
    ]
    assert len(about_dice) <= 2 * IN_A_ROW / 3


@each_level
def test_a_test_has_contexts_of_its_own_and_the_same_marks_every_time(name, level):
    practised = {asked.story for some in sets(name, level) for asked in some}
    assert not practised & {asked.story for asked in for_tests(name, level)}
    assert len({tuple(mark[:2] for mark in asked.question.marks) for asked in for_tests(name, level)}) == 1


def test_every_skill_is_in_a_lesson():
    assert {name for lesson in PERIODS.values() for name in lesson.skills} == set(SKILLS)
    assert len(SKILLS) == 30
