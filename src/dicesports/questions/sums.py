"""The usual kinds of question. Each works its answer out from the figures that it prints.

A probability is given as it is to be written, such as "3/8", "0.3" or "20%". A text names its numbers in
braces, so that they are typed only once.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm, prod

from ..text.checks import Refusal
from ..text.wording import READABLE, about, out_of
from .answers import read_number
from .calculation import Calculation
from .question import Slip

Slips = Sequence[Slip]


def _in_form_of(working: str, answer: Fraction) -> str:
    """The answer as a percentage, a decimal or a fraction, to match its working."""
    if "%" in working and answer <= 1:
        return f"{float(100 * answer):g}%"
    if "/" not in working and (answer * 10**6).denominator == 1:
        return f"{float(answer):,.6f}".rstrip("0").rstrip(".")
    return str(answer)


def _calculation(
    id: str, text: str, working: str, why: str, slips: Slips, result: str = "", is_chance: bool = True
) -> Calculation:
    answer = read_number(working).value
    if answer.denominator > READABLE and "/" in working:
        last = f"{working} = {answer}, which is {about(answer)}"
    else:
        last = f"{working} = {result or _in_form_of(working, answer)}"
    steps = (why, last) if why else (last,)
    return Calculation(id, text, answer=answer, steps=steps, slips=slips, is_chance=is_chance)


def amount(id: str, text: str, working: str, why: str = "", slips: Slips = ()) -> Calculation:
    """A number that is not a probability."""
    return _calculation(id, text, working, why, slips, is_chance=False)


def probability(id: str, text: str, working: str, why: str = "", slips: Slips = ()) -> Calculation:
    """A probability that takes more than one kind of step."""
    return _calculation(id, text, working, why, slips)


def share(
    id: str, text: str, wanted: int, total: int, things: str, slips: Slips = (), why: str = ""
) -> Calculation:
    """So many {wanted} out of a {total}: equally likely outcomes, or trials."""
    others, numbers = total - wanted, {"wanted": f"{wanted:,}", "total": f"{total:,}"}
    slips = [*slips, (f"{wanted}/{others or 1}", f"The bottom number must count all {total:,} {things}.")]
    steps = (*filter(None, [why]), f"It is {wanted:,} out of {total:,} {things}: {out_of(wanted, total)}")
    return Calculation(
        id, text.format(**numbers), answer=Fraction(wanted, total), steps=steps, slips=slips, numbers=numbers
    )


def what_is_left(id: str, text: str, *chances: str) -> Calculation:
    """The probability that none of some mutually exclusive events happens. Each fills a {} in the text."""
    whole = "100%" if "%" in chances[0] else "1"
    slips = [(" + ".join(chances), "That has not been taken away from 1.")]
    if len(chances) > 1:
        slips.insert(0, (f"{whole} − {chances[0]}", "Take away every one of the other probabilities."))
    return probability(id, text.format(*chances), " − ".join((whole, *chances)), slips=slips)


def expected(id: str, text: str, chance: str, trials: int) -> Calculation:
    """The expected frequency for some {chance} in so many {trials}."""
    slips = [(f"{trials} ÷ {chance.partition('/')[2]}", "Multiply by the top of the fraction too.")]
    question = amount(id, "", f"{chance} × {trials:,}", slips=slips if "/" in chance else ())
    return replace(question, numbers={"chance": chance, "trials": f"{trials:,}"}).reworded(text)


def _parts(chances: Sequence[str]) -> list[tuple[int, int]]:
    """Each fraction's top and bottom as written; nothing, if any is not a fraction."""
    split = [chance.partition("/") for chance in chances]
    return [(int(top), int(bottom)) for top, _, bottom in split] if all(part[1] for part in split) else []


def both(id: str, text: str, *chances: str, why: str = "", slips: Slips = ()) -> Calculation:
    """One thing and then another: multiply."""
    parts = _parts(chances)
    result = out_of(prod(top for top, _ in parts), prod(bottom for _, bottom in parts)) if parts else ""
    added = (" + ".join(chances), "Each must happen, so multiply the probabilities. Do not add them.")
    return _calculation(id, text.format(*chances), " × ".join(chances), why, [*slips, added], result)


def either(id: str, text: str, *chances: str) -> Calculation:
    """One of some mutually exclusive events: add."""
    result, slips = "", [(" × ".join(chances), "Either one will do, so add. Do not multiply.")]
    if parts := _parts(chances):
        common = lcm(*(bottom for _, bottom in parts))
        tops = [top * common // bottom for top, bottom in parts]
        result, hint = out_of(sum(tops), common), "With the same bottom number, add only the top numbers."
        if any(bottom != common for _, bottom in parts):
            result = f"{' + '.join(f'{top}/{common}' for top in tops)} = {result}"
            hint = "Give them the same bottom number first. Then add only the top numbers."
        across = f"{sum(top for top, _ in parts)}/{sum(bottom for _, bottom in parts)}"
        slips.insert(0, (across, hint))
    return _calculation(id, text.format(*chances), " + ".join(chances), "", slips, result)


def question(text: str, answer: object, hints: Mapping[object, str] | None = None) -> Calculation:
    """A teacher's own question. The answer, and each wrong answer that has a hint, is a number or a sum."""
    for number in (answer, *(hints or {})):
        try:
            read_number(str(number))
        except Refusal as refusal:
            raise Refusal(f"The kit cannot read “{number}” as an answer. {refusal}") from None
    working, slips = str(answer), [(str(wrong), hint) for wrong, hint in (hints or {}).items()]
    made = _calculation("own", text, working, "", slips, is_chance=read_number(working).value <= 1)
    return replace(made, steps=[" = ".join(dict.fromkeys(made.steps[-1].split(" = ")))])
