"""Questions as data for static/answer.js. Every mark and hint that the page can give is made here."""

import json
from fractions import Fraction
from math import gcd
from pathlib import Path
from typing import Any

from ..charts.drawings import with_dice
from ..course.lesson import CourseLesson
from ..course.paper.numbering import numbers
from ..questions.calculation import Calculation
from ..questions.question import Question
from ..questions.typed_number import Typed
from ..text.wording import READABLE
from .figures import as_picture
from .tables import Data

# Release 1.0.0 saved practice by place. For each lesson: its storage key, and the ids in those places.
FIRST_SAVED = Path(__file__).with_name("practice-in-1.0.0.json")
NUDGE = Fraction(1, 10**30)  # too small for anything that a pupil can type to lie within it
NO_SLIPS_BOTTOM = 10**30 + 1


def marking(question: Calculation) -> Data:
    """The marks for the fractions that have their own, as written or in lowest terms, and for all others."""
    answer = question.answer

    def mark(value: Fraction, bottom: int = NO_SLIPS_BOTTOM) -> Data:
        right, hint = question.mark(Typed(value, bottom=bottom))
        return {"right": right, "hint": with_dice(hint)}

    wrong = question.wrong_numbers()
    special = [answer, *(typed.value for typed in wrong if not typed.bottom)]
    special += [Fraction(1, round(1 / answer))] if 0 < answer < 1 else []
    as_written = {
        f"{value * bottom / factor}/{bottom // factor}": mark(value, bottom // factor)
        for value, *_, bottom in wrong
        for factor in range(1, gcd(int(value * bottom), bottom) + 1)
        if bottom % factor == 0 and value * bottom % factor == 0
    }
    return {
        "boxes": 2 if question.is_chance or answer.denominator > 1 else 1,
        "value": float(answer),
        "marks": {f"{v.numerator}/{v.denominator}": mark(v) for v in special if v.denominator < 10**9},
        "asWritten": as_written,
        "small": mark(answer - NUDGE),
        "big": mark(answer + NUDGE),
        "overOne": mark(2 + NUDGE) if question.is_chance else None,
        "estimate": question.is_chance and answer.denominator > READABLE,
    }


def _question(question: Question) -> Data:
    room = [block for block in question.room if block["kind"] in ("quote", "options", "scale")]
    marked = question if isinstance(question, Calculation) else None
    in_decimals = marked and "/" not in marked.steps[-1] and marked.answer.denominator > 1
    return {
        "id": question.id,
        "text": with_dice(question.text),
        "figure": "".join(map(as_picture, filter(None, [question.figure, *room]))),
        "working": "".join(
            f"<p>{with_dice(p)}</p>" if isinstance(p, str) else as_picture(p) for p in question.key
        ),
        "marking": marked and marking(marked),
        "tip": with_dice("Give it as a fraction. For example, 0.45 and 45% are both 45/100.")
        if in_decimals
        else "",
    }


def practice_sheet(lesson: CourseLesson[Any]) -> Data:
    """A practice sheet, with the headings and question numbers that it has on paper."""
    practice = lesson.practice()
    number_of = numbers(*practice.sides())
    items = [
        _question(item) | {"number": number_of[item.id]} if isinstance(item, Question) else {"heading": item}
        for side in practice.sides()
        for item in side
    ]
    first_saved = json.loads(FIRST_SAVED.read_bytes()).get(str(lesson.number))
    return {
        "lesson": lesson.number,
        "example": _question(practice.example),
        "items": items,
        "firstSaved": first_saved,
    }
