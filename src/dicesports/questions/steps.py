"""A step of working. Its sum is written as a pupil would write it, and what that comes to is worked out."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from ..text.wording import READABLE, about
from .answers import read_number
from .question import Block

OPERATION = re.compile("[+−×÷]")


class Step(NamedTuple):
    """Some words, a sum, or both. A step with no sum is a remark."""

    words: str = ""
    sum: str = ""
    mark: str = ""  # how it earns a mark in a test, if not simply by writing its sum
    picture: Block | None = None  # how the question's figure looks once this step is done
    results: tuple[str, ...] = ()  # each of which equals the sum

    @property
    def working(self) -> str:
        """Its sum, and all that that comes to."""
        return " = ".join((self.sum, *self.results))

    @property
    def line(self) -> str:
        """The whole step, as a key has it."""
        return ": ".join(filter(None, (self.words, self.working)))

    @property
    def has_an_operation(self) -> bool:
        """Whether its sum is more than one number."""
        return bool(OPERATION.search(self.sum))


def value(working: object) -> Fraction:
    """What a sum comes to."""
    return read_number(str(working)).value


def comes_to(working: str) -> str:
    """A sum's result in the form of its numbers. A fraction keeps the bottom number that pupils would get.

    >>> comes_to("1 − 35%"), comes_to("0.3 × 0.4"), comes_to("2/5 × 3/4"), comes_to("1/4 + 1/6")
    ('65%', '0.12', '6/20', '5/12')
    """
    number = value(working)
    if "%" in working and number < 1:
        return f"{float(100 * number):g}%"
    if "/" not in working and (number * 10**6).denominator == 1:
        return f"{float(number):.6f}".rstrip("0").rstrip(".")
    if "÷" in working:
        return str(number)
    bottom = lcm(*(prod(map(int, re.findall(r"/(\d+)", term))) for term in re.split("[+−]", working)))
    top = number * bottom
    return f"{top}/{bottom}" if number < 1 and top.denominator == 1 else str(number)


def fractions_added(working: str) -> list[tuple[int, int]]:
    """Each top and bottom as it is written, if the sum only adds fractions; otherwise nothing."""
    terms = [re.fullmatch(r"(\d+)/(\d+)", term) for term in working.split(" + ")]
    return [(int(term[1]), int(term[2])) for term in terms if term] if all(terms) else []


def _over_one_bottom(working: str) -> str:
    common = lcm(*map(int, re.findall(r"/(\d+)", working)))
    return re.sub(r"[\d/]+", lambda term: f"{Fraction(term[0]) * common}/{common}", working)


def last_picture(steps: Iterable[Step]) -> list[Block]:
    """The picture as the working leaves it, if there is one."""
    return [step.picture for step in steps if step.picture][-1:]


def worked_out(step: Step, is_last: bool) -> Step:
    """The step with its results, leaving out any that says the same again.

    Fractions to add or take away are first given one bottom number. Then comes the result as pupils would get
    it. The last step goes on to lowest terms, and to round figures if those are too long to read.

    >>> worked_out(Step(sum="1/6 + 1/2"), is_last=True).line
    '1/6 + 1/2 = 1/6 + 3/6 = 4/6 = 2/3'
    """
    if not step.sum:
        return step
    number, result, results = value(step.sum), comes_to(step.sum), []
    if re.fullmatch(r"(1|\d+/\d+)( [+−] \d+/\d+)+", step.sum):
        results.append(_over_one_bottom(step.sum))
    if "," in step.sum and number.denominator == 1:
        result = f"{number.numerator:,}"
    results.append(result)
    if is_last and "/" in result:
        results.append(str(number))
    results = [one for one in dict.fromkeys(results) if one != step.sum]
    if is_last and results and "/" in result and number.denominator > READABLE:
        results[-1] += f", which is {about(number)}"
    return step._replace(results=tuple(results))


def added(numbers: Iterable[object]) -> str:
    """The sum of some numbers, written out."""
    return " + ".join(map(str, numbers))


def taken_from_one(*chances: str) -> str:
    """The sum for the probability of everything else."""
    return " − ".join(("100%" if "%" in chances[0] else "1", *chances))


def other(chance: str) -> str:
    """The probability that it does not happen, written in the same way."""
    return comes_to(taken_from_one(chance))
