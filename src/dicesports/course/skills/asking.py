"""Making a question from its steps. The answer, the key and the marks all follow from the same sums."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import lcm, prod

from ...printing import blocks as b
from ...questions.answers import read_number
from ...questions.calculation import Calculation
from ...questions.multiple_choice import MultipleChoice
from ...questions.question import Block, Slip
from .picker import insist

# Some words and a sum. A step with no sum is a remark, unless a third part says how it earns a mark.
Step = tuple[str, str] | tuple[str, str, str]
BLANK = "_" * 8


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
    bottom = lcm(*(prod(map(int, re.findall(r"/(\d+)", term))) for term in re.split("[+−]", working)))
    top = number * bottom
    return f"{top}/{bottom}" if number < 1 and top.denominator == 1 else str(number)


def taken_from_one(*chances: str) -> str:
    """The sum for the probability of everything else."""
    return " − ".join(("100%" if "%" in chances[0] else "1", *chances))


def other(chance: str) -> str:
    """The probability that it does not happen, written in the same way."""
    return comes_to(taken_from_one(chance))


def added(numbers: Sequence[object]) -> str:
    """The sum of some numbers, written out."""
    return " + ".join(map(str, numbers))


def _line(step: Step, last: bool) -> str:
    words, working, *_ = step
    if not working:
        return words
    result = comes_to(working)
    lowest = [str(value(result))] if last and "/" in result else []
    return f"{words}: {' = '.join(dict.fromkeys((working, result, *lowest)))}"


def _half_worked(steps: Sequence[Step]) -> Block:
    """The first half of some steps in full, and the words of the rest, with room to finish each.

    A single step has its sum set up, if that is not the answer already.
    """
    done = len(steps) // 2
    lines = [_line(step, False) for step in steps[:done]]
    for words, working, *_ in steps[done:]:
        if not done and re.search("[+−×÷]", working):
            lines.append(f"{words}: {working} = {BLANK}")
        else:
            lines.append(f"{words}: {BLANK * 2}" if working else words)
    return b.Frame([b.Text("", "Finish the working."), *map(b.Text, lines)])


def _marks(steps: Sequence[Step], answer: str) -> list[str]:
    """A method mark is for writing a sum that is right, and never for what it comes to."""
    marks = [
        own[0] if own else f"M1 for {working}."
        for _, working, *own in steps
        if own or re.search("[+−×÷]", working)
    ]
    return [*marks, f"{'A' if marks else 'B'}1 for {answer}."]


def amount(
    text: str,
    *steps: Step,
    slips: Sequence[Slip] = (),
    figure: Block | None = None,
    filled: Block | None = None,
    room: float = 0,
    is_chance: bool = False,
) -> Calculation:
    """A question whose answer is its last step's. Filled is its figure as the key shows it."""
    lines = [_line(step, step is steps[-1]) for step in steps]
    return Calculation(
        "",
        text,
        [b.Working(room or 1.8 + 0.9 * len(steps))],
        says=[filled] if filled else [],
        answer=value(steps[-1][1]),
        steps=lines,
        slips=slips,
        figure=figure,
        begun=[_half_worked(steps)],
        figure_begun=figure or filled,
        marks=_marks(steps, comes_to(steps[-1][1])),
        is_chance=is_chance,
    )


chance = partial(amount, is_chance=True)


def share_slips(wanted: int, total: int, things: str) -> list[Slip]:
    """The usual way to go wrong with so many out of a total. A half could be a guess, so it is not asked."""
    insist(0 < wanted < total != 2 * wanted)
    return [(f"{wanted}/{total - wanted}", f"The bottom number must count all the {things}.")]


def choice(
    text: str,
    options: Sequence[str],
    answer: str,
    why: str,
    hint: str,
    *steps: Step,
    slips: Sequence[Slip] = (),
    figure: Block | None = None,
    shown: Sequence[Block] = (),
) -> MultipleChoice:
    """A question with options, under whatever else is shown. It has room for any working or explaining."""
    explains = text.endswith("Explain.")
    room = [b.Working(1.8 + 0.9 * len(steps))] if steps else [b.Lines(1)] if explains else []
    nudge = _half_worked(steps) if steps else b.Frame([b.Text(hint, "Hint.")])
    return MultipleChoice(
        "",
        text,
        [*shown, b.Options(options), *room],
        [f"{answer}. {why}", *(_line(step, False) for step in steps)],
        options=options,
        answer=answer,
        hint=hint,
        slips=[slip for slip in slips if slip[0] != answer],
        figure=figure,
        begun=[*shown, nudge, b.Options(options), *([] if steps else room)],
        marks=_marks(steps, f"“{answer}”{', with a reason' if explains else ''}"),
    )


def claim(scene: str, name: str, says: str, is_right: bool, why: str, hint: str) -> MultipleChoice:
    """Something that a pupil in the story says, which is sometimes right."""
    text = f"{scene} {name} says, “{says}” Is {name} right? Explain."
    return choice(text, ("Yes", "No"), "Yes" if is_right else "No", why, hint)
