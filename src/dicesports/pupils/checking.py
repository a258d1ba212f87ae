"""What every check on a pupil's work needs. A check returns praise, or raises a Refusal with a hint."""

import random
import reprlib
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import chain, count, islice
from math import isclose, log
from numbers import Rational, Real
from typing import Any

import numpy as np

from .. import folders
from ..questions.calculation import Calculation
from ..questions.typed_number import Typed
from ..text.checks import Refusal
from ..text.wording import counted
from .earlier_runs import counts_so_far, keep_counts
from .error_hints import USE_LEN, hint_for_error
from .running import Runner, running

Check = Callable[..., str]
FALSE_ALARM = 1e-6  # at most, for each way that one count can be called too high or too low
NEAR_MISS = 0.005  # every usual slip in a rush moves its chance by more than this
ROUNDING = 0.025  # a decimal within this share of the answer is taken to be it, rounded
MOST_LOOKED_AT = 1000  # of the things in a list
BATCH = 200  # runs between looks at the evidence


class NotDone(Refusal):
    """A task that has not been tried."""


class Undecided(Refusal):
    """A check that ran out of time before it could tell right from wrong."""


def require_done(answer: object) -> None:
    """Refuse an answer that still holds the three dots that it came with."""
    if isinstance(answer, Mapping):
        answer = list(islice(chain(answer, answer.values()), MOST_LOOKED_AT))
    if answer is ...:
        raise NotDone("Put your answer in place of the three dots. Then run that cell again, and this check.")
    for part in answer[:MOST_LOOKED_AT] if isinstance(answer, list | tuple) else ():
        require_done(part)


def number_check(question: Calculation) -> Check:
    """A check of one number, with the question's hints. Later tasks build on it, so it has to be exact."""
    example = "Fraction(3, 8)" if question.is_chance else "12"

    def check(answer: Any) -> str:
        require_done(answer)
        if isinstance(answer, str):
            raise Refusal(f"That is text, because it has quote marks. Write a number, such as {example}.")
        if isinstance(answer, list | set | range):
            raise Refusal(f"That is a list, and the answer is one number. {USE_LEN}")
        if isinstance(answer, tuple):
            raise Refusal("A comma makes two numbers. For a fraction, write Fraction(3, 8).")
        one_number = f"The answer is one number that is not below 0, such as {example}."
        if not isinstance(answer, Real) or not answer < 10**9 or answer < -(10**9):
            raise Refusal(one_number)
        value = Fraction(answer if isinstance(answer, Rational) else float(answer))
        known = (question.answer, *(wrong.value for wrong in question.wrong_numbers()))
        value = next((exact for exact in known if isclose(value, exact)), value)  # as 1 / 6 is to 1/6
        if value < 0 and value not in known:
            raise Refusal(one_number)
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
        if value != question.answer:
            size = "big" if value > question.answer else "small"
            raise Refusal(question.hint_for(Typed(value)) or f"That is too {size}. Try again.")
        return f"It is {question.readable_answer}."

    return check


def briefly(answer: object) -> str:
    """An answer as Python writes it, cut short without writing out the whole of a huge one."""
    return reprlib.repr(answer)[:60]


@contextmanager
def trying(function: Any) -> Iterator[Runner]:
    """Runs a pupil's function, and turns any error in it into a plain message."""
    require_done(function)
    if not callable(function):
        raise Refusal("The check needs your function itself. Give its name with no brackets after it.")
    try:
        with running(function) as runner:
            yield runner
    except Refusal:
        raise
    except Exception as error:
        if "'ellipsis'" in str(error):
            raise NotDone(
                "This task, or one above it, still has its three dots. Finish that first."
            ) from None
        not_theirs = (sys.prefix, sys.base_prefix, str(folders.PACKAGE))
        theirs = [
            f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(not_theirs)
        ]
        line = f" Look at this line: {theirs[-1].line}" if theirs and theirs[-1].line else ""
        said = f"Python stopped, and said “{type(error).__name__}: {str(error)[:200]}”."
        raise Refusal(f"{hint_for_error(error) or said}{line}") from None


def answer_from(runner: Runner, *arguments: object) -> Any:
    """What the function hands back, if it hands back anything."""
    require_done(answer := runner(*arguments))
    if answer is None and runner.printed.used:
        raise Refusal(
            "Your function prints its answer. To hand it back to Python, use return instead of print."
        )
    if answer is None:
        raise Refusal(
            "Your function sometimes hands back nothing. Every way through it must end with return."
        )
    return answer


def answers_for(function: Any, cases: Iterable[Sequence[object]]) -> list[Any]:
    """What a function hands back for each of some lists of arguments."""
    with trying(function) as runner:
        return [answer_from(runner, *arguments) for arguments in cases]


def beyond_luck(count: int, tries: int, chance: Fraction) -> bool:
    """Whether a count is too far from what is expected for luck to explain it.

    By Chernoff's bound, luck strays this far to one side with a chance of at most e to the minus `surprise`.
    """
    sides = ((count, chance), (tries - count, 1 - chance))
    surprise = sum(seen * log(seen / (tries * p)) for seen, p in sides if seen)
    return surprise > -log(FALSE_ALARM)


def _whole_number(answer: Any, possible: Collection[int], rule: str) -> int:
    if callable(answer):
        raise Refusal(
            "Your function hands back another function. Put brackets after that one's name to run it."
        )
    if not isinstance(answer, Real | np.bool_) or answer not in possible:
        raise Refusal(f"Your function gave {briefly(answer)}. {rule}")
    return int(answer)  # type: ignore[arg-type]


def counts_of(
    function: Any, possible: Collection[int], rule: str, fewest: int, enough: Callable[[Counter[int]], bool]
) -> Counter[int]:
    """How often a random function gave each answer, once there are enough runs to judge it.

    If time is up first, the check is undecided, and the next check of the same code carries on from these
    counts. A function that ran fewer than `fewest` times is told that it is slow.
    """
    counts, afterwards = counts_so_far(function, rule), random.getrandbits(64)
    with trying(function) as runner:
        for runs in count(1):
            answer = answer_from(runner)
            is_plain = type(answer) is int and answer in possible  # the usual case, which must be quick
            counts[answer if is_plain else _whole_number(answer, possible, rule)] += 1
            if not runner.has_time or (runs % BATCH == 0 and enough(counts)):
                break
    random.seed(afterwards)  # so that seeded dice do not depend on how quick the computer was
    if not enough(counts):
        keep_counts(function, rule, counts)
        slow = " Your function is very slow. Does it do more than the task asks?" if runs < fewest else ""
        raise Undecided(
            f"Time ran out after {counted(counts.total(), 'run')}, which is too few to be sure. Run this"
            f" check again, and it will carry on from there.{slow}"
        )
    if len(counts) == 1:
        raise Refusal(f"Your function gave {answer} every time. It must roll afresh each time that it runs.")
    return counts


def verdict_on(hits: int, tries: int, chance: Fraction) -> bool | None:
    """Whether some tries have this chance of a hit, or None if it is too soon to say.

    This is Wald's sequential test, against a chance that is NEAR_MISS higher and one that is as much lower.
    Each is weighed by how many times as likely it makes the hits. The right chance is refused in under 1
    check in 5,000, and a near miss is cleared in under 1 in 2,000.
    """
    right = float(chance)
    weights = [
        hits * log(wrong / right) + (tries - hits) * log((1 - wrong) / (1 - right))
        for wrong in (right - NEAR_MISS, right + NEAR_MISS)
    ]
    return False if max(weights) > log(10_000) else True if max(weights) < -log(2_000) else None
