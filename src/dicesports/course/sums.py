"""The usual kinds of question. Each works its answer out from the figures that it prints.

A probability is given as it is to be written, such as "3/8", "0.3" or "20%". It fills a {} in the text.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm, prod

from ..questions.answers import read_number
from ..questions.marking import Question
from ..text.wording import READABLE, about, out_of

Slips = Sequence[tuple[str, str]]  # a wrong calculation, and the hint for it


def _value(working: str) -> Fraction:
    return read_number(working).value


def _in_form_of(working: str, answer: Fraction) -> str:
    """The answer as a percentage, a decimal or a fraction, to match its working."""
    if "%" in working and answer <= 1:
        return f"{float(100 * answer):g}%"
    if "/" not in working and (answer * 10**6).denominator == 1:
        return f"{float(answer):,.6f}".rstrip("0").rstrip(".")
    return str(answer)


def _fractions_in(slips: Slips) -> tuple[str, ...]:
    return tuple(slip for slip, _ in slips if re.fullmatch(r"\d+/\d+", slip))


def _question(text: str, working: str, result: str, why: str, slips: Slips, is_chance: bool) -> Question:
    answer = _value(working)
    if answer.denominator > READABLE and "/" in working:
        last = f"{working} = {answer}, which is {about(answer)}"
    else:
        last = f"{working} = {result or _in_form_of(working, answer)}"
    wrong = tuple((_value(slip), hint) for slip, hint in slips)
    return Question(text, answer, (why, last) if why else (last,), wrong, is_chance, _fractions_in(slips))


def amount(text: str, working: str, why: str = "", slips: Slips = ()) -> Question:
    """A number that is not a probability."""
    return _question(text, working, "", why, slips, is_chance=False)


def probability(text: str, working: str, why: str = "", slips: Slips = ()) -> Question:
    """A probability that takes more than one kind of step."""
    return _question(text, working, "", why, slips, is_chance=True)


def share(text: str, wanted: int, total: int, things: str, slips: Slips = ()) -> Question:
    """So many out of so many: equally likely outcomes, or trials."""
    others = total - wanted
    slips = [
        *slips,
        (f"{wanted}/{others or 1}", f"The bottom number must count all {total:,} {things}."),
        (f"{others}/{total}", "That counts the ones that we do not want."),
    ]
    wrong = tuple((_value(slip), hint) for slip, hint in slips)
    steps = (f"It is {wanted:,} of the {total:,} {things}: {out_of(wanted, total)}",)
    return Question(text, Fraction(wanted, total), steps, wrong, unreduced=_fractions_in(slips))


def what_is_left(text: str, *chances: str) -> Question:
    """The probability that none of some mutually exclusive events happens."""
    whole = "100%" if "%" in chances[0] else "1"
    slips = [(" + ".join(chances), "That has not been taken away from 1.")]
    if len(chances) > 1:
        slips.insert(0, (f"{whole} − {chances[0]}", "Take away every one of the other probabilities."))
    return probability(text.format(*chances), " − ".join((whole, *chances)), slips=slips)


def expected(text: str, chance: str, trials: int) -> Question:
    """An expected frequency. The text's first {} takes the probability, and its {trials} the trials."""
    slips = [
        (f"(1 − {chance}) × {trials}", "That is how often it is expected not to happen."),
        (f"{trials} ÷ {chance.partition('/')[2]}", "Multiply by the top of the fraction too."),
    ]
    slips = slips if "/" in chance else slips[:1]
    return amount(text.format(chance, trials=f"{trials:,}"), f"{chance} × {trials:,}", slips=slips)


def _parts(chances: Sequence[str]) -> list[tuple[int, int]]:
    """Each fraction's top and bottom as written; nothing, if any is not a fraction."""
    split = [chance.partition("/") for chance in chances]
    return [(int(top), int(bottom)) for top, _, bottom in split] if all(part[1] for part in split) else []


def both(text: str, *chances: str, why: str = "", slips: Slips = ()) -> Question:
    """One thing and then another: multiply."""
    parts = _parts(chances)
    result = out_of(prod(top for top, _ in parts), prod(bottom for _, bottom in parts)) if parts else ""
    added = (" + ".join(chances), "Each must happen, so multiply the probabilities. Do not add them.")
    return _question(text.format(*chances), " × ".join(chances), result, why, [*slips, added], is_chance=True)


def either(text: str, *chances: str) -> Question:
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
    return _question(text.format(*chances), " + ".join(chances), result, "", slips, is_chance=True)
