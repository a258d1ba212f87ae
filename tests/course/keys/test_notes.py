"""What every key says around an answer: its working, the forms to accept and the usual wrong answers."""

import re
from fractions import Fraction as F

import pytest

from tests.course.keys.figures import FIGURE, false_steps, says, stands_for, value
from tests.course.keys.reading import LESSONS, keys

KEYS = [*LESSONS, "check"]


def answers(wanted):
    return [(label, answer) for (key, label), answer in keys().items() if key == wanted]


def test_no_key_is_left_out():
    assert {key for key, _ in keys()} == set(KEYS)


@pytest.mark.parametrize("key", KEYS)
def test_every_step_of_the_working_is_true(key):
    assert [(label, step) for label, answer in answers(key) for step in false_steps(answer.text)] == []


@pytest.mark.parametrize("key", KEYS)
def test_every_form_to_accept_is_the_answer(key):
    for label, answer in answers(key):
        for note in filter(lambda note: "accept" in note.lower(), answer.notes):
            part, forms = re.fullmatch(r"(?:For P\((.+)\), a|A)ccept (.+)\.", note).groups()
            exact = value(re.search(rf"P\({part}\) = ({FIGURE})", answer.text)[1]) if part else answer.final
            for form in re.split(", | or ", forms):
                assert stands_for(form, exact), (label, form)


@pytest.mark.parametrize("key", KEYS)
def test_no_wrong_answer_is_right(key):
    for label, answer in answers(key):
        right = {answer.final} - {None} or set(map(value, re.findall(FIGURE, answer.text)))
        for wrong in (note[2:].partition(": ")[0] for note in answer.notes if note.startswith("✗")):
            if re.fullmatch(FIGURE, wrong):
                assert value(wrong) not in right, (label, wrong)
            else:
                assert not answer.text.startswith(wrong.partition(",")[0]), (label, wrong)


@pytest.mark.parametrize("text", ["11/60", "1/60", "11/6", "0.1/6"])
def test_a_figure_is_not_found_inside_another(text):
    assert not says(text, "1/6")


@pytest.mark.parametrize(
    "text",
    [
        "1/2 × 1/3 = 2/6",
        "1 − (3/4)³ = 27/64",
        "(7 + 3) ÷ 4 = 2",
        "7/54, which is about 12%",
        "It is 2 of the 5 cards: 2/6",
    ],
)
def test_a_false_step_is_noticed(text):
    assert list(false_steps(text)) == [text]


def test_a_form_must_be_rounded_rightly():
    assert [form for form in ("0.12", "0.13", "0.125", "12%", "1 in 9") if stands_for(form, F(1, 8))] == [
        "0.13",
        "0.125",
    ]
