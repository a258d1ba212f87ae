"""Making a calculation from its steps, so that its answer and its working cannot disagree.

A probability is given as it is to be written, such as "3/8", "0.3" or "20%". After `amount` and `probability`
come the usual kinds of question, whose texts name their numbers in braces so that those are typed only once.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..text.checks import Refusal
from .answers import read_number
from .calculation import Calculation
from .question import Block, Slip
from .steps import Step, added, fractions_added, last_picture, taken_from_one, value, worked_out

Slips = Sequence[Slip]


def amount(
    text: str,
    *steps: Step,
    id: str = "",
    slips: Slips = (),
    figure: Block | None = None,
    room: Sequence[Block] = (),
    is_chance: bool = False,
) -> Calculation:
    """A question whose answer is its last step's."""
    return Calculation(
        id,
        text,
        room,
        says=last_picture(steps),
        answer=value(steps[-1].sum),
        steps=[worked_out(step, is_last=step is steps[-1]) for step in steps],
        slips=slips,
        figure=figure,
        is_chance=is_chance,
    )


probability = partial(amount, is_chance=True)


def _remark(why: str) -> list[Step]:
    return [Step(why)] if why else []


def share(
    id: str, text: str, wanted: int, total: int, things: str, slips: Slips = (), why: str = ""
) -> Calculation:
    """So many {wanted} out of a {total}: equally likely outcomes, or trials."""
    others = (f"{wanted}/{total - wanted or 1}", f"The bottom number must count all {total:,} {things}.")
    step = Step(f"It is {wanted:,} out of {total:,} {things}", f"{wanted}/{total}")
    question = probability("", *_remark(why), step, id=id, slips=[*slips, others])
    return replace(question, numbers={"wanted": f"{wanted:,}", "total": f"{total:,}"}).reworded(text)


def what_is_left(id: str, text: str, *chances: str) -> Calculation:
    """The probability that none of some mutually exclusive events happens. Each fills a {} in the text."""
    slips = [(added(chances), "That has not been taken away from 1.")]
    if len(chances) > 1:
        slips.insert(0, (taken_from_one(chances[0]), "Take away every one of the other probabilities."))
    return probability(text.format(*chances), Step(sum=taken_from_one(*chances)), id=id, slips=slips)


def expected(id: str, text: str, chance: str, trials: int) -> Calculation:
    """The expected frequency for some {chance} in so many {trials}."""
    slips = [(f"{trials} ÷ {chance.partition('/')[2]}", "Multiply by the top of the fraction too.")]
    question = amount("", Step(sum=f"{chance} × {trials:,}"), id=id, slips=slips if "/" in chance else ())
    return replace(question, numbers={"chance": chance, "trials": f"{trials:,}"}).reworded(text)


def both(id: str, text: str, *chances: str, why: str = "", slips: Slips = ()) -> Calculation:
    """One thing and then another: multiply."""
    adding = (added(chances), "Each must happen, so multiply the probabilities. Do not add them.")
    product = Step(sum=" × ".join(chances))
    return probability(text.format(*chances), *_remark(why), product, id=id, slips=[*slips, adding])


def either(id: str, text: str, *chances: str) -> Calculation:
    """One of some mutually exclusive events: add."""
    slips = [(" × ".join(chances), "Either one will do, so add. Do not multiply.")]
    if fractions := fractions_added(added(chances)):
        tops, bottoms = zip(*fractions, strict=True)
        hint = "Give them the same bottom number first. Then add only the top numbers."
        if len(set(bottoms)) == 1:
            hint = "With the same bottom number, add only the top numbers."
        slips.insert(0, (f"{sum(tops)}/{sum(bottoms)}", hint))
    return probability(text.format(*chances), Step(sum=added(chances)), id=id, slips=slips)


def question(text: str, answer: object, hints: Mapping[object, str] | None = None) -> Calculation:
    """A teacher's own question. The answer, and each wrong answer that has a hint, is a number or a sum."""
    for number in (answer, *(hints or {})):
        try:
            read_number(str(number))
        except Refusal as refusal:
            raise Refusal(f"The kit cannot read “{number}” as an answer. {refusal}") from None
    slips = [(str(wrong), hint) for wrong, hint in (hints or {}).items()]
    return amount(text, Step(sum=str(answer)), id="own", slips=slips, is_chance=value(answer) <= 1)
