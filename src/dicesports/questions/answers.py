"""Reading a typed answer: one number, or the working that leads to it.

    answer   = sum, then any more of: "=" sum
    sum      = product, then any more of: ("+" or "−") product
    product  = quantity, then any more of: ("×" or "÷") quantity, or a quantity that opens with a bracket
    quantity = perhaps a whole number, then power, perhaps "/" power, perhaps "%"
    power    = figures or "(" sum ")", perhaps with an index

So the index in 1/6² belongs to the 6 alone, and 8 ÷ 2/7 divides by a fraction, as they do in writing.
"""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from ..text.checks import Refusal
from ..text.wording import RAISED
from .typed_number import DOT_OR_BAR, Typed, from_figures

LONGEST = 400
MOST_BITS = 1600  # in the top or bottom of a power
MOST_BRACKETS = 30
HOW = "Type one number: a fraction like 3/8, or 3 in 8, or 0.375, or 37.5%."
NAME = r"(?:the )?(?:pr?|prob(?:ability)?|chance|answer|mean|expected|[a-z]) ?(?:\((?:[^()]|\([^()]*\))*\))?"
# Each kind of token, with the ways to write it. The first that fits is taken.
TOKENS = {
    "name": rf"(?:(?<![^=≈:]) ?|(?<= or )){NAME}(?= ?(?:[=≈]|or |$))|^pr? ?\([^()]*\)|^answer:",
    "again": r" \((?=[\d.,%/]+\)$)",  # as in 1/6 (17%)
    "aside": r" |about|roughly|~|(?:(?:goal|team|game)s?|chance|th)\b|(?<= )\(?\d ?(?:dp|sf)\)?$|(?<=\d)\.$",
    "thousands": r"[1-9]\d{0,2}(?:,\d{3})+(?![\d,]| ?%)(?:[.·]\d+)?",
    "decimal": rf"(?:\d*[.,]|(?<![\d/])\d+·(?=\d+(?![\d/])))(?:\d*\(\d+\)|\d[\d{DOT_OR_BAR}]*)",
    "whole": r"\d+",
    "exponent": r"(?<=\d)e[-+−]?\d\d?(?!\d)",  # as a calculator shows standard form
    "glyph": rf"[¼-¾⅐-⅞]|[{RAISED[:10]}]+[/⁄][₀-₉]+|(?<![\d)])[{RAISED[:10]}]+[/⁄]\d+",
    "index": rf"⁻?[{RAISED[:10]}]+|(?:\^|\*\*) ?(?:[-−–]?\d+|\([-−–]?\d+\))",
    "recurs": r"\.{2,}|…|recurring|repeating|rec|r",
    "percent": r"%|per ?cent",
    "over": r"[/⁄]|in|out of",
    "times": r"[×*·x]|of",
    "divide": r"÷",
    "plus": r"\+",
    "minus": r"[-−–]",
    "equals": r"[=≈]|or",
    "and": r"and",
    "open": r"\(",
    "close": r"\)",
    "unknown": r".",
}
TOKEN = re.compile("|".join(f"(?P<{kind}>{ways})" for kind, ways in TOKENS.items()))
# Words that change a number, and so cannot be passed over as the name of what is counted.
NOT_UNITS = (
    "hundreds?|thousands?|millions?|dozens?|k|half|halves|thirds?|quarters?|[a-z]+ths?|squared|cubed|point"
    "|percent|cent|recurring|repeating|rec|r|more|less|fewer|least|most|not|or|x"
)
WIDE_LETTERS = {0xFEE0 + code: code for code in range(33, 127)}  # from a Chinese or Japanese keyboard


class Misworked(Refusal):
    """Working whose sides are not equal."""


def _divided(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Refusal("The bottom of a fraction cannot be 0. Try again.")
    return top / bottom


def _are_equal(left: Typed, right: Typed) -> bool:
    return left.matches(right.value) or right.matches(left.value)


class _Parser:
    """The tokens that are left, with a method for each rule of the grammar."""

    def __init__(self, text: str) -> None:
        found = ((token.lastgroup or "", token[0]) for token in TOKEN.finditer(text))
        self.tokens = [(kind, words) for kind, words in found if kind not in ("name", "aside")]

    def ahead(self, *kinds: str) -> bool:
        return [kind for kind, _ in self.tokens[: len(kinds)]] == list(kinds)

    def take(self, *kinds: str) -> str:
        """The next token, if it is one of these kinds."""
        return self.tokens.pop(0)[1] if any(map(self.ahead, kinds)) else ""

    def answer(self) -> list[Typed]:
        sides = []
        while self.tokens:
            if not self.take("equals"):
                sides.append(self.side())
        return sides

    def side(self) -> Typed:
        value = self.sum()
        if self.tokens and not self.ahead("equals"):
            raise Refusal(HOW)
        return value

    def sum(self) -> Typed:
        total = self.product()
        while sign := (1 if self.take("plus") else -1 if self.take("minus") else 0):
            total = Typed(total.value + sign * self.product().value)
        return total

    def product(self) -> Typed:
        total = self.quantity()
        while True:
            if self.take("divide"):
                total = Typed(_divided(total.value, self.quantity().value))
            elif self.take("times"):
                total = self.multiplied(total)
            elif self.ahead("open"):
                total = Typed(total.value * self.quantity().value)
            elif self.ahead("again"):
                total = self.again(total)
            else:
                return total

    def multiplied(self, left: Typed) -> Typed:
        """What follows a ×. Standard form keeps its rounding, and '× 100 = 17%' only changes the form."""
        kinds, first = [kind for kind, _ in self.tokens], "".join(words for _, words in self.tokens[:1])
        standard_form = first == "10" and self.ahead("whole", "index")
        for_percent = first == "100" and self.ahead("whole", "equals") and "percent" in kinds
        right = self.quantity().value
        return left if for_percent else left.scaled(right) if standard_form else Typed(left.value * right)

    def again(self, left: Typed) -> Typed:
        """A last number in brackets says the same again, as in '1/6 (17%)'. If it cannot, it multiplies."""
        is_percent = any(kind == "percent" for kind, _ in self.tokens)
        right = self.quantity()
        if is_percent or _are_equal(left, right):
            return _last_of([left, right])
        return Typed(left.value * right.value)

    def quantity(self) -> Typed:
        mixed = ("glyph",), ("whole", "over"), ("and", "glyph"), ("and", "whole", "over")
        if any(self.ahead(whole, *part) for whole in ("whole", "thousands") for part in mixed):
            whole_part = self.atom().value
            self.take("and")
            number = Typed(whole_part + self.fraction().value)
        else:
            number = self.fraction()
        if self.take("percent"):
            number = number.scaled(Fraction(1, 100))
        return number

    def fraction(self) -> Typed:
        plain = self.ahead("whole", "over", "whole") and not self.ahead("whole", "over", "whole", "index")
        top = self.power()
        if not self.take("over"):
            return top
        bottom = self.power().value
        return Typed(_divided(top.value, bottom), bottom=int(bottom) if plain else 0)

    def power(self) -> Typed:
        base = self.atom()
        if not (written := unicodedata.normalize("NFKC", self.take("index"))):
            return base
        index = int(re.sub(r"\D", "", written))
        if index * max(base.value.numerator, base.value.denominator).bit_length() > MOST_BITS:
            raise Refusal("That power is too big to check. Work it out, then type your answer.")
        raised = base.value**index
        return Typed(_divided(Fraction(1), raised) if re.search("[-−–]", written) else raised)

    def atom(self) -> Typed:
        if glyph := unicodedata.normalize("NFKC", self.take("glyph")):
            top, bottom = map(int, re.findall(r"\d+", glyph))
            return Typed(_divided(Fraction(top), Fraction(bottom)), bottom=bottom)
        if self.take("open", "again"):
            inside = self.sum()
            if not self.take("close"):
                raise Refusal("Every bracket that opens must close. Check yours.")
            return inside
        figures = re.sub(
            "[,·]", ".", self.take("thousands").replace(",", "") or self.take("decimal", "whole")
        )
        if not figures:
            raise Refusal(HOW)
        if self.ahead("percent", "recurs"):
            self.tokens[:2] = self.tokens[1::-1]
        number = from_figures(figures, goes_on=bool(self.take("recurs")))
        if exponent := self.take("exponent"):
            return number.scaled(Fraction(10) ** int(exponent[1:].replace("−", "-")))
        return number


def _last_of(sides: list[Typed]) -> Typed:
    if not all(_are_equal(*pair) for pair in pairwise(sides)):
        raise Misworked("The two sides of your = sign are not equal. Check that step.")
    return sides[-1]


@lru_cache(4096)
def read_number(text: str) -> Typed:
    """A fraction, '1 in 36', a decimal or a percentage, perhaps at the end of some working."""
    text = " ".join(text.translate(WIDE_LETTERS).lower().split())
    if len(text) > LONGEST or text.count("(") > MOST_BRACKETS or not (sides := _Parser(text).answer()):
        raise Refusal(HOW)
    return _last_of(sides)


def without_units(text: str) -> str:
    """A count without the words that follow it, as in '14 pupils'."""
    found = re.fullmatch(r"(.*\d) ?([a-z][a-z ]*)\.?", " ".join(text.lower().split())[: LONGEST + 1])
    if not found or any(re.fullmatch(NOT_UNITS, word) for word in found[2].split()):
        return text
    return found[1]
