"""Questions as data for static/answer.js. Every mark and hint that the page can give is made here."""

from fractions import Fraction
from itertools import count

from ..charts.drawings import with_dice
from ..course.paper import Practice, Task
from ..questions.answers import Typed
from ..questions.marking import Question
from ..text.wording import READABLE
from .figures import as_picture
from .tables import Data

NUDGE = Fraction(1, 10**30)  # too small for anything that a pupil can type to lie within it


def marking(question: Question) -> Data:
    """The marks for the fractions that have their own, in lowest terms, and the hints for all others."""
    answer = question.answer

    def mark(value: Fraction) -> Data:
        right, hint = question.mark(Typed(value))
        return {"right": right, "hint": with_dice(hint)}

    special = [answer, *(value for value, _ in question.slips)]
    special += [Fraction(1, round(1 / answer))] if 0 < answer < 1 else []
    return {
        "boxes": 2 if question.is_chance or answer.denominator > 1 else 1,
        "value": float(answer),
        "marks": {f"{v.numerator}/{v.denominator}": mark(v) for v in special if v.denominator < 10**9},
        "small": mark(answer - NUDGE),
        "big": mark(answer + NUDGE),
        "overOne": mark(2 + NUDGE) if question.is_chance else None,
        "estimate": question.is_chance and answer.denominator > READABLE,
    }


def _paragraphs(task: Task) -> str:
    return "".join(f"<p>{with_dice(p)}</p>" if isinstance(p, str) else as_picture(p) for p in task.answer)


def _task(task: Task) -> Data:
    room = [block for block in task.room if block["kind"] in ("quote", "options", "scale")]
    question = task.question
    in_decimals = question and "/" not in question.steps[-1] and question.answer.denominator > 1
    return {
        "text": with_dice(task.text),
        "figure": "".join(map(as_picture, filter(None, [task.figure, *room]))),
        "working": _paragraphs(task),
        "marking": question and marking(question),
        "tip": with_dice("Give it as a fraction. For example, 0.45 and 45% are both 45/100.")
        if in_decimals
        else "",
    }


def practice_sheet(practice: Practice) -> Data:
    """A practice sheet, with the headings and question numbers that it has on paper."""
    numbers = count(1)
    items = [
        _task(item) | {"number": next(numbers)} if isinstance(item, Task) else {"heading": item}
        for side in practice.sides()
        for item in side
    ]
    return {"example": _task(practice.example), "items": items}
