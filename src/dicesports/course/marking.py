"""Checking a pupil's answer, in whatever form it is written."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..text.checks import Refusal
from ..text.table import stacked
from ..text.wording import READABLE, percent, readable, rounded

NUMBER = r"(\d{0,30}[.,]?\d{1,30})"


class Mark(NamedTuple):
    """Whether an answer is right, and what to tell the pupil."""

    right: bool
    hint: str


class Typed(NamedTuple):
    """A typed number, with how far off it may be through rounding and how many figures it gives."""

    value: Fraction
    slack: Fraction = Fraction(0)
    figures: int = 0

    def matches(self, answer: Fraction) -> bool:
        """Whether this is the answer, or the answer rounded to two figures or more."""
        return self.value == answer or (self.figures >= 2 and -self.slack <= answer - self.value < self.slack)


def read_number(text: str) -> Typed:
    """A fraction, '1 in 36', a decimal or a percentage."""
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").lower().strip()
    text = re.sub(r"^(?:about|roughly|=|≈|~)\s*|\s*(?:goal|team|game)s?$", "", text)
    if found := re.fullmatch(rf"(?:(\d{{1,9}})\s+)?{NUMBER}\s*(?:/|÷|in|out of)\s*{NUMBER}", text):
        top, bottom = (Fraction(part.replace(",", ".")) for part in (found[2], found[3]))
        if not bottom:
            raise Refusal("The bottom of a fraction cannot be 0. Try again.")
        return Typed(int(found[1] or 0) + top / bottom)
    if found := re.fullmatch(rf"{NUMBER}\s*(%|per ?cent)?", text):
        digits, scale = found[1].replace(",", "."), 100 if found[2] else 1
        places, figures = len(digits.partition(".")[2]), len(digits.replace(".", "").lstrip("0"))
        return Typed(Fraction(digits) / scale, Fraction(1, 2 * scale * 10**places), figures)
    raise Refusal("Type one number: a fraction like 3/8, or 3 in 8, or 0.375, or 37.5%.")


@dataclass(frozen=True, repr=False)
class Question:
    """A question with its answer, its working, and the wrong answers that are worth a hint."""

    text: str
    answer: Fraction
    steps: tuple[str, ...]
    slips: tuple[tuple[Fraction, str], ...] = ()
    is_chance: bool = True

    def __post_init__(self) -> None:
        first_hints = dict(reversed(self.slips))
        wrong = dict.fromkeys(value for value, _ in self.slips if value != self.answer)
        vars(self)["slips"] = tuple((value, first_hints[value]) for value in wrong)

    def check(self, text: str) -> Mark:
        """Mark an answer, with a hint aimed at the slip behind a wrong one."""
        try:
            typed = read_number(text)
        except Refusal as refusal:
            return Mark(False, str(refusal) if self.is_chance else "Type one number in figures, such as 12.")
        return self.mark(typed)

    def mark(self, typed: Typed) -> Mark:
        """Mark a number."""
        too_long = self.is_chance and self.answer.denominator > READABLE
        one_in = too_long and self.answer < Fraction(1, 10) and typed.value * round(1 / self.answer) == 1
        if typed.matches(self.answer) or one_in:
            return Mark(True, f"Right! It is {readable(self.answer) if self.is_chance else self.answer}.")
        for value, hint in self.slips:
            if typed.matches(value):
                return Mark(False, hint)
        if self.is_chance and typed.value > 1:
            return Mark(False, "A chance is never more than 1. For a percentage, add the % sign.")
        if typed.figures and abs(typed.value - self.answer) < min(2 * typed.slack, self.answer / 2):
            return Mark(False, "Close! Check your rounding and give one more figure, or use a fraction.")
        return Mark(
            False, f"Not yet: that is too {'big' if typed.value > self.answer else 'small'}. Try again."
        )

    def forms(self) -> list[str]:
        """Ways of writing the answer that are all marked right."""
        answer = self.answer
        places = next((n for n in range(2, 30) if answer * 10**n >= 10), 2)
        forms = [readable(answer) if self.is_chance else str(answer), rounded(answer, places)]
        if self.is_chance:
            forms.append(percent(answer, places - 2))
            if 1 < answer.denominator <= READABLE:
                forms.insert(1, f"{answer.numerator} in {answer.denominator}")
        return [form for form in dict.fromkeys(forms) if self.check(form).right]

    def __repr__(self) -> str:
        return "\n".join((self.text, *self.steps))

    def _repr_html_(self) -> str:
        return "".join(f"<p>{stacked(step)}</p>" for step in self.steps)
