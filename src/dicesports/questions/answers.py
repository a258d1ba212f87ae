"""Reading a typed answer: one number, or the working that leads to it."""

import re
import unicodedata
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import NamedTuple

from ..text.checks import Refusal
from ..text.wording import RAISED

LONGEST = 400
MOST_BITS = 1600  # in the top or bottom of a power
NUMBER = r"((?:\d{0,30}[.,])?\d{1,500})"
THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,]| ?%)")
NAME = re.compile(r"(?:the )?(?:pr?|prob(?:ability)?|chance|answer|mean|expected|e|x) ?(?:\(.*\))?")
RECURRING = r" ?(?:\.{2,}|recurring|repeating|rec|r)"
DOT_OR_BAR = "\u0307\u0305"
HOW = "Type one number: a fraction like 3/8, or 3 in 8, or 0.375, or 37.5%."


class Misworked(Refusal):
    """Working whose sides are not equal."""


class Typed(NamedTuple):
    """A typed number, with how far off it may be through rounding and how many figures it gives."""

    value: Fraction
    slack: Fraction = Fraction(0)
    figures: int = 0
    goes_on: bool = False  # it ends in dots, or says that it recurs
    repeated: tuple[Fraction, ...] = ()  # what it would be if its last figures recur

    def matches(self, answer: Fraction) -> bool:
        """Whether this is the answer: exact, rounded to two figures or more, or cut off after three."""
        if answer in self.repeated or (answer == self.value and not self.goes_on):
            return True
        cut_off = self.figures >= (2 if self.goes_on else 3) and 0 < answer - self.value < 2 * self.slack
        rounded = self.figures >= 2 and -self.slack <= answer - self.value < self.slack
        return cut_off or (rounded and not self.goes_on)


def _recurring(whole: str, places: str, start: int) -> Fraction:
    """A decimal whose figures repeat for ever from one place on."""
    fixed, cycle = places[:start], places[start:]
    return Fraction(f"0{whole}.{fixed}0") + Fraction(int(cycle), (10 ** len(cycle) - 1) * 10**start)


def _decimal(text: str, scale: int) -> Typed:
    text = text.replace(",", ".")
    text = re.sub(rf"(\d[{DOT_OR_BAR}][\d{DOT_OR_BAR}]*)$", r"(\1)", text)
    text = re.sub(f"[{DOT_OR_BAR}]", "", text)
    if found := re.fullmatch(r"(\d*)\.(\d*)\((\d+)\)", text):
        return Typed(_recurring(found[1], found[2] + found[3], len(found[2])) / scale)
    if not (found := re.fullmatch(rf"{NUMBER}({RECURRING})?", text)):
        raise Refusal(HOW)
    whole, _, places = found[1].partition(".")
    repeated = [_recurring(whole, places, start) / scale for start in range(len(places)) if found[2]]
    slack, figures = Fraction(1, 2 * scale * 10 ** len(places)), len((whole + places).lstrip("0"))
    return Typed(Fraction(found[1]) / scale, slack, figures, bool(found[2] and places), tuple(repeated))


def _number(text: str) -> Typed:
    text, percent = re.subn(r" ?(?:%|per ?cent)(?=\D*$)", "", text.strip(), count=1)
    scale = 100 if percent else 1
    if found := re.fullmatch(rf"(?:(\d{{1,9}}) (?:and )?)?{NUMBER} ?(?:/|in|out of) ?{NUMBER}", text):
        top, bottom = (Fraction(part.replace(",", ".")) for part in (found[2], found[3]))
        return Typed((int(found[1] or 0) + _divided(top, bottom)) / scale)
    return _decimal(text, scale)


def _divided(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Refusal("The bottom of a fraction cannot be 0. Try again.")
    return top / bottom


def _factor(text: str) -> Fraction:
    """A number, perhaps with an index. As in writing, the index in 1/6² belongs to the 6 alone."""
    if not (found := re.fullmatch(r" ?(?:(\d+)/)?([\d.]+) ?\^ ?(\d{1,3}) ?", text)):
        return _number(text).value
    raised = _raised(_number(found[2]).value, found[3])
    return _divided(_number(found[1]).value, raised) if found[1] else raised


def _raised(base: Fraction, index: str) -> Fraction:
    if int(index) * max(base.numerator, base.denominator).bit_length() > MOST_BITS:
        raise Refusal("That power is too big to check. Work it out, then type your answer.")
    return base ** int(index)


def _worked_out(text: str) -> Typed:
    """A number, or numbers that are added, taken away, multiplied and divided."""
    if not re.search("[-+×÷^]", text):
        return _number(text)
    total = Fraction(0)
    for sign, term in re.findall(r"([-+])([^-+]*)", f"+{text}"):
        factors = [(how, _factor(part)) for how, part in re.findall(r"([×÷])([^×÷]*)", f"×{term}")]
        product = prod(value if how == "×" else _divided(Fraction(1), value) for how, value in factors)
        total += product if sign == "+" else -product
    return Typed(total)


def _side(text: str) -> Typed:
    """One side of an equals sign. Brackets are worked out first, innermost first."""
    text = re.sub(r"^(?:about|roughly|~) ?| ?(?:(?:goal|team|game)s?|chance|th)$", "", text)
    while found := re.search(r"(?<![\d.,])\(([^()]*)\)(?: ?\^ ?(\d{1,3})\b)?", text):
        value = _raised(_worked_out(found[1]).value, found[2] or "1")
        text = f"{text[: found.start()]}{value}{text[found.end() :]}"
    return _worked_out(text)


def _in_one_form(text: str) -> str:
    """The same answer, with one sign for each operation."""
    text = re.sub(f"[{RAISED}]+(?![/⁄{RAISED}])", r"^\g<0>", text).replace("**", "^")
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or 3½ would become 31/2
    text = re.sub(r"(?<![\d/])(\d+)·(?=\d+(?![\d/]))", r"\1.", text)  # a raised decimal point
    text = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("⁄*·−–≈", "/××--="))
    text = THOUSANDS.sub(lambda found: found[0].replace(",", ""), text)
    text = re.sub(r"(?<=[\d)] )(?:x|of\b)|(?<=\d)x", "×", text)
    text = re.sub(r"× ?100 ?%?(?= ?=[^=]*%)", "", text)  # as a percentage is often worked out
    text = re.sub(r"^pr? ?\([^()]*\)|^answer:", "=", re.sub(r"(?<=\d)\.$| \(?\d ?(?:dp|sf)\)?$", "", text))
    return re.sub(r" or |(?<=\d) \(([\d.,%/]+)\)$", r"=\1", text)


def read_number(text: str) -> Typed:
    """A fraction, '1 in 36', a decimal or a percentage, perhaps at the end of some working."""
    text = " ".join(text.split())
    if len(text) > LONGEST:
        raise Refusal(HOW)
    parts = map(str.strip, _in_one_form(text).split("="))
    if not (sides := [_side(part) for part in parts if part and not NAME.fullmatch(part)]):
        raise Refusal(HOW)
    for left, right in pairwise(sides):
        if not (left.matches(right.value) or right.matches(left.value)):
            raise Misworked("The two sides of your = sign are not equal. Check that step.")
    return sides[-1]
