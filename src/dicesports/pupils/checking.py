"""What every check on a pupil's work needs. A check returns praise, or raises a Refusal with a hint."""

import io
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from fractions import Fraction
from math import isclose, log
from numbers import Rational, Real
from typing import Any

from ..questions.answers import Typed
from ..questions.marking import Question
from ..text.checks import Refusal

Check = Callable[..., str]
FALSE_ALARM = 1e-6  # at most, for each way that one count can be called too high or too low
ROUNDING = 0.025  # a decimal within this share of the answer is taken to be it, rounded
WATCHED_RUNS = 20
MOST_STEPS = 100_000  # lines of Python, in one run of a pupil's function


class NotDone(Refusal):
    """A task that has not been tried."""


def require_done(answer: object) -> None:
    """Refuse an answer that still holds the three dots that it came with."""
    if isinstance(answer, Mapping):
        answer = [*answer, *answer.values()]
    if answer is ...:
        raise NotDone("Put your answer in place of the three dots. Then run that cell again, and this check.")
    for part in answer if isinstance(answer, list | tuple) else ():
        require_done(part)


def number_check(question: Question) -> Check:
    """A check of one number, with the question's hints. Later tasks build on it, so it has to be exact."""
    example = "Fraction(3, 8)" if question.is_chance else "12"

    def check(answer: Any) -> str:
        require_done(answer)
        if isinstance(answer, str):
            raise Refusal(f"That is text, because it has quote marks. Write a number, such as {example}.")
        if isinstance(answer, tuple):
            raise Refusal("A comma makes two numbers. For a fraction, write Fraction(3, 8).")
        if not isinstance(answer, Real) or answer < 0 or not answer < 10**9:
            raise Refusal(f"The answer is one number that is not below 0, such as {example}.")
        value = Fraction(answer if isinstance(answer, Rational) else float(answer))
        known = (question.answer, *(slip for slip, _ in question.slips))
        value = next((exact for exact in known if isclose(value, exact)), value)  # as 1 / 6 is to 1/6
        if (
            value not in known
            and isclose(value, question.answer, rel_tol=ROUNDING)
            and isinstance(answer, float)
        ):
            raise Refusal("That is close, but it is rounded. Use Fraction, to keep it exact.")
        if value not in known and value > 1 and question.is_chance:
            raise Refusal(
                "A probability is never more than 1. Is it upside down, or missing its bottom number?"
            )
        if value != question.answer and isclose(value, question.answer, rel_tol=ROUNDING / 20):
            raise Refusal(
                "That is very close, but it is not exact. Let Python work it out from your last answer."
            )
        if not (mark := question.mark(Typed(value))).right:
            raise Refusal(mark.hint.replace("Not yet: that", "That"))
        return mark.hint.removeprefix("Right! ")

    return check


@contextmanager
def _limited_steps() -> Iterator[None]:
    steps, before = iter(range(MOST_STEPS)), sys.gettrace()

    def step(*_: object) -> Any:
        if next(steps, None) is None:
            raise Refusal("Your function never finishes. Look for a loop that has no way to stop.")
        return step

    sys.settrace(step)
    try:
        yield
    finally:
        sys.settrace(before)


def run(function: Any, *arguments: object, times: int = 1) -> list[Any]:
    """What a pupil's function returns each time, with a plain message in place of any traceback."""
    require_done(function)
    if not callable(function):
        raise Refusal("The check needs your function itself. Give its name with no brackets after it.")
    printed, answers = io.StringIO(), []
    try:
        with redirect_stdout(printed):
            for _ in range(min(times, WATCHED_RUNS)):
                with _limited_steps():
                    answers.append(function(*arguments))
            if ... not in answers:
                answers += [function(*arguments) for _ in range(times - len(answers))]
    except Refusal:
        raise
    except Exception as error:
        if "'ellipsis'" in str(error):
            raise NotDone(
                "This task, or one above it, still has its three dots. Finish that first."
            ) from None
        frames = traceback.extract_tb(error.__traceback__)[1:]
        theirs = [frame for frame in frames if not frame.filename.startswith((sys.prefix, sys.base_prefix))]
        line = f" Look at this line: {theirs[-1].line}" if theirs and theirs[-1].line else ""
        raise Refusal(f"Python stopped, and said “{type(error).__name__}: {error}”.{line}") from None
    require_done(answers)
    if None in answers and printed.getvalue():
        raise Refusal(
            "Your function prints its answer. To hand it back to Python, use return instead of print."
        )
    if None in answers:
        raise Refusal(
            "Your function sometimes hands back nothing. Every way through it must end with return."
        )
    return answers


def beyond_luck(count: int, tries: int, chance: Fraction) -> bool:
    """Whether a count is too far from what is expected for luck to explain it.

    By Chernoff's bound, luck strays this far to one side with a chance of at most e to the minus `surprise`.
    """
    sides = ((count, chance), (tries - count, 1 - chance))
    surprise = sum(seen * log(seen / (tries * p)) for seen, p in sides if seen)
    return surprise > -log(FALSE_ALARM)


def counts_of(function: Any, times: int, possible: Collection[int], rule: str) -> Counter[int]:
    """How often a random function gave each answer, if all are possible and they are not all the same."""
    answers = run(function, times=times)
    for answer in answers:
        if callable(answer):
            raise Refusal(
                "Your function hands back another function. Put brackets after that one's name to run it."
            )
        if not isinstance(answer, Real) or answer not in possible:
            raise Refusal(f"Your function gave {repr(answer)[:40]}. {rule}")
    if len(counts := Counter(answers)) == 1:
        raise Refusal(
            f"Your function gave {answers[0]} every time. It must roll afresh each time that it runs."
        )
    return counts
