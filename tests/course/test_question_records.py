"""A question is one record: its wordings share its numbers, and its id outlasts its place."""

from dataclasses import replace
from fractions import Fraction

import pytest

from dicesports import Hockey
from dicesports.course.lessons import LESSONS, PERIODS
from dicesports.course.paper.numbering import numbered, numbers
from dicesports.course.paper.parts import worked, written
from dicesports.lessons import goal_chance, question
from dicesports.questions import sums
from dicesports.text.checks import Refusal


def test_every_wording_follows_the_numbers():
    sixes = sums.share("sixes", "{wanted} sixes in {total} rolls.", 61, 1200, "rolls")
    shown = worked(sixes.reworded("Later: {text}"), short="{wanted} in {total}.", start="☐/{total}")
    assert (shown.text, shown.short, shown.start) == (
        "Later: 61 sixes in 1,200 rolls.",
        "61 in 1,200.",
        "☐/1,200",
    )
    assert shown.answer == Fraction(61, 1200)


def test_a_question_that_names_another_follows_it_when_one_is_put_in():
    sheet = LESSONS[0].sheet(Hockey(), 15)
    for front, number in ((sheet.front, 1), ([written("new", "Why?", "Because."), *sheet.front], 2)):
        (naming,) = [
            one for one in numbered([front, sheet.back])[1] if getattr(one, "id", "") == "exact-places"
        ]
        assert f"from question {number} in" in naming.text


def test_two_questions_cannot_share_an_id():
    one = written("why", "Why?", "Because.")
    with pytest.raises(ValueError, match="why"):
        numbers([one], [replace(one, text="Why not?")])


def test_the_board_gives_a_sheets_number_only_to_that_very_question():
    asked = [goal_chance(Hockey()), goal_chance(Hockey(chart={7: 1}))]
    assert PERIODS["3b"].numbers_on_sheet(Hockey(), asked) == [7, None]


def test_a_teachers_own_question():
    own = question("Find P({heads} and a six).", "1/2 × 1/6", hints={"1/2 + 1/6": "Multiply."})
    assert own.text == "Find P({heads} and a six)."
    assert own.check("1 in 12").right and own.check("2/3").hint == "Multiply."
    assert list(question("How many?", 40).lines) == ["40"] and question("How many?", 40).check("40").right
    with pytest.raises(Refusal, match="“a half”"):
        question("Find P(heads).", "a half")
