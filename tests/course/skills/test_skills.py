"""Hundreds of questions of each skill, against a plain listing and the rules for a good question."""

import re
from functools import cache
from itertools import pairwise

import pytest

from dicesports.course.lessons import PERIODS
from dicesports.course.skills import SKILLS
from dicesports.course.skills.picker import NAMES, Picker
from dicesports.course.skills.skill import LEVELS, drawn_from, next_question
from dicesports.printing.on_screen import as_picture
from dicesports.questions.calculation import Calculation
from dicesports.questions.stages import in_stages
from tests.course.skills.listing import by_listing
from tests.course.skills.listing.reading import numbers

SEEDS, IN_A_ROW, FOR_TESTS = 2, 30, 15
MANY_KINDS = (
    "sample-space",
    "expected-frequency",
    "frequency-trees",
    "tree-diagrams",
    "at-least-one",
    "relative-frequency",
    "missing-probability",
    "simulation",
    "two-way-tables",
    "venn-diagrams",
    "conditional",
    "without-replacement",
)
IN_A_SHEET = 8  # at one level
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
            assert question.answer != 0.5, question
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


@each_level
def test_a_level_asks_several_kinds_in_turn(name, level):
    least = 3 if name in MANY_KINDS else 2 if level > 1 else 1
    for questions in sets(name, level):
        assert len({asked.kind for asked in questions[:least]}) == least
        shapes = {re.sub(r"\b[A-Z][a-z]+|[\d./%]+", "", asked.question.text) for asked in questions[:least]}
        assert len(shapes) == least


def test_a_kind_has_one_name_and_no_other_kind_has_it():
    makers = {
        maker
        for skill in SKILLS.values()
        for level in skill[2:]
        for maker in level
        if " " not in maker.__name__
    }
    assert len({maker.__name__ for maker in makers}) == len(makers)


@each_level
def test_a_sheet_does_not_repeat_a_question_under_another_name(name, level):
    for questions in sets(name, level):
        unnamed = [
            (re.sub("|".join(NAMES), "", one.question.text), one.question.figure, one.question.room)
            for one in questions[:IN_A_SHEET]
        ]
        assert all(unnamed.count(one) == 1 for one in unnamed)


@each_level
def test_a_figure_to_finish_is_answered_with_it_filled_in(name, level):
    for asked in everything(name, level):
        if re.search("(Fill in|Finish|Draw) (the|a|its|what)", asked.question.text):
            picture = as_picture(in_stages(asked.question)[-1].picture)
            assert "ds-blank" not in picture and "<input" not in picture, asked.question


def test_every_skill_is_in_a_lesson():
    assert {name for lesson in PERIODS.values() for name in lesson.skills} == set(SKILLS)
    assert len(SKILLS) == 32
