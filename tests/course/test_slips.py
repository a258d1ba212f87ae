"""A usual slip is the number that its wrong method gives. Here each method is carried out afresh."""

import re
from fractions import Fraction as F

import pytest

from dicesports.course.skills import SKILLS
from dicesports.course.skills.skill import of_one_kind
from dicesports.questions import sums


def hint_for(question, wrong):
    return question.check(f"{wrong.numerator}/{wrong.denominator}").hint


@pytest.mark.parametrize(
    ("question", "wrong", "hint"),
    [
        (sums.share("", "", 3, 10, "cards"), F(3, 7), "must count all 10"),
        (sums.both("", "", "1/3", "1/5"), F(1, 3) + F(1, 5), "Do not add"),
        (sums.either("", "", "1/3", "1/5"), F(1, 3) * F(1, 5), "Do not multiply"),
        (sums.either("", "", "1/3", "1/5"), F(1 + 1, 3 + 5), "same bottom number first"),
        (sums.what_is_left("", "", "0.2", "0.1"), F(3, 10), "not been taken away"),
        (sums.what_is_left("", "", "0.2", "0.1"), F(8, 10), "every one of the other"),
        (sums.expected("", "", "2/5", 40), F(40, 5), "by the top"),
    ],
)
def test_a_lessons_kind_of_question(question, wrong, hint):
    assert hint in hint_for(question, wrong)


def against_the_rest(answer, *_):
    return answer / (1 - answer)


def put_back(answer, first, second, *_):
    (count,) = (
        n for n in (first, second) if n * (n - 1) / ((first + second) * (first + second - 1)) == answer
    )
    return (count / (first + second)) ** 2


# A skill and level; its wrong method, given the answer and the numbers in its words; and words from the hint.
METHODS = [
    ("equally-likely", 1, against_the_rest, "must count all"),
    ("relative-frequency", 1, against_the_rest, "must count all"),
    ("two-way-tables", 1, against_the_rest, "must count all"),
    ("not", 1, lambda _, given: given, "Take it from one whole"),
    ("multiply-for-and", 2, lambda _, first, second: first + second, "Do not add"),
    ("tree-diagrams", 2, lambda _, chance: chance * (1 - chance), "one route"),
    ("at-least-one", 1, lambda _, chance: (1 - chance) ** 2, "does not happen. Take"),
    ("expected-frequency", 1, lambda _, chance, trials: (1 - chance) * trials, "the other outcome"),
    ("missing-probability", 1, lambda _, first, second: first + second, "for the other two"),
    ("count-outcomes", 1, lambda _, first, second: first + second, "so multiply"),
    ("without-replacement", 2, put_back, "Nothing is put back"),
]


@pytest.mark.parametrize(("name", "level", "method", "hint"), METHODS, ids=[row[0] for row in METHODS])
def test_a_skills_first_kind_of_question(name, level, method, hint):
    for asked in of_one_kind(SKILLS[name], level, 6, "slips"):
        question = asked.question
        wrong = method(question.answer, *map(F, re.findall(r"\d+(?:[./]\d+)?", question.text)))
        slips = zip(question.wrong_numbers(), question.slips, strict=True)
        assert any(number.value == wrong and hint in words for number, (_, words) in slips), question.text
