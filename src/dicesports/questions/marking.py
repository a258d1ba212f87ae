"""Checking a pupil's answer, in whatever form it is written."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from ..text.checks import Refusal
from ..text.table import stacked
from ..text.wording import READABLE, percent, readable, rounded
from .answers import Misworked, Typed, read_number

OVER_ONE = "A probability is never more than 1."


class Mark(NamedTuple):
    """Whether an answer is right, and what to tell the pupil."""

    right: bool
    hint: str


class QuestionPicture(NamedTuple):
    """What the board shows beside a question, as HTML."""

    asked: str
    answered: str


NO_PICTURE = QuestionPicture("", "")


@dataclass(frozen=True, repr=False)
class Question:
    """A question with its answer, its working, and the wrong answers that are worth a hint."""

    text: str
    answer: Fraction
    steps: tuple[str, ...]
    slips: tuple[tuple[Fraction, str], ...] = ()
    is_chance: bool = True
    unreduced: tuple[str, ...] = ()  # wrong fractions as pupils write them, such as 4/10
    picture: QuestionPicture = field(default=NO_PICTURE, compare=False)

    def __post_init__(self) -> None:
        first_hints = dict(reversed(self.slips))
        wrong = dict.fromkeys(value for value, _ in self.slips if value != self.answer)
        vars(self)["slips"] = tuple((value, first_hints[value]) for value in wrong)

    def beside(self, picture: QuestionPicture) -> "Question":
        """The same question, with the picture that it is about."""
        return replace(self, picture=picture)

    @property
    def readable_answer(self) -> str:
        """The answer, in round figures if it is a probability that is too long to read."""
        return readable(self.answer) if self.is_chance else str(self.answer)

    def check(self, text: str) -> Mark:
        """Mark an answer, with a hint aimed at the slip behind a wrong one."""
        try:
            typed = read_number(text)
        except Refusal as refusal:
            as_it_is = self.is_chance or isinstance(refusal, Misworked)
            return Mark(False, str(refusal) if as_it_is else "Type one number in figures, such as 12.")
        mark = self.mark(typed)
        if mark.hint == OVER_ONE and not {"/", "%"} & set(text):
            return Mark(False, f"{OVER_ONE} For a percentage, add the % sign.")
        return mark

    def mark(self, typed: Typed) -> Mark:
        """Mark a number."""
        too_long = self.is_chance and self.answer.denominator > READABLE
        one_in = too_long and self.answer < Fraction(1, 10) and typed.value * round(1 / self.answer) == 1
        if typed.matches(self.answer) or one_in:
            return Mark(True, f"Right! It is {self.readable_answer}.")
        for value, hint in self.slips:
            if typed.matches(value):
                return Mark(False, hint)
        if self.is_chance and typed.value > 1:
            return Mark(False, OVER_ONE)
        if typed.figures and abs(typed.value - self.answer) < min(2 * typed.slack, self.answer / 2):
            return Mark(False, "Close! Check your rounding and give one more figure, or use a fraction.")
        return Mark(
            False, f"Not yet: that is too {'big' if typed.value > self.answer else 'small'}. Try again."
        )

    def forms(self) -> list[str]:
        """Ways of writing the answer that are all marked right."""
        answer = self.answer
        places = next((n for n in range(2, 30) if answer * 10**n >= 10), 2)
        if (answer * 10**4).denominator == 1:  # a short decimal is given in full
            places = next(n for n in (2, 3, 4) if (answer * 10**n).denominator == 1)
        forms = [rounded(answer, places), *([percent(answer, places - 2)] if self.is_chance else [])]
        if self.is_chance and 1 < answer.denominator <= READABLE:
            forms.insert(0, f"{answer.numerator} in {answer.denominator}")
        if not self.readable_answer.endswith("%"):
            forms.insert(0, self.readable_answer)
        return [form for form in dict.fromkeys(forms) if self.check(form).right]

    def __repr__(self) -> str:
        return "\n".join((self.text, *self.steps))

    def _repr_html_(self) -> str:
        return "".join(f"<p>{stacked(step)}</p>" for step in self.steps)
