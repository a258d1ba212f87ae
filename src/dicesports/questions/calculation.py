"""A question whose answer is one number, and how that is marked in whatever form it is written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple, Self

from ..text.checks import Refusal
from ..text.table import stacked
from ..text.wording import READABLE, percent, readable, rounded
from .answers import Misworked, read_number, without_units
from .question import Block, Question
from .steps import Step
from .typed_number import Typed

OVER_ONE = "A probability is never more than 1."
LACKS_PERCENT = f"{OVER_ONE} For a percentage, add the % sign."
CLOSE = "Close! Check your rounding and give one more figure, or use a fraction."
ONE_MORE_FIGURE = "That is rounded too far. Give one more figure, or use a fraction."
NOT_CERTAIN = "That would mean that it is certain, and it is not. Give more figures, or use a fraction."
MOST_SLIPS = 2  # in a key


class Mark(NamedTuple):
    """Whether an answer is right, and what to tell the pupil."""

    right: bool | None  # None if it is neither a miss nor finished
    hint: str


class QuestionPicture(NamedTuple):
    """What the board shows beside a question, as HTML."""

    asked: str
    answered: str


NO_PICTURE = QuestionPicture("", "")


def _number(wrong: str | Fraction) -> Typed:
    return read_number(wrong) if isinstance(wrong, str) else Typed(wrong)


@dataclass(frozen=True, repr=False, kw_only=True)
class Calculation(Question):
    """A question with a number for its answer, its working, and the wrong answers that are worth a hint.

    A slip is a Fraction, or a sum written as a pupil would write it. One that is written as a plain fraction,
    such as "3/9", is about its top and its bottom. So its hint is given for 3/9 and 1/3, but not for 4/12.
    """

    answer: Fraction
    steps: Sequence[Step] = ()
    says: Sequence[str | Block] = ()
    is_chance: bool = True
    picture: QuestionPicture = field(default=NO_PICTURE, compare=False)
    right_by_accident: bool = False  # with these numbers a slip gives the answer, so it is not listed

    def __post_init__(self) -> None:
        wrong = tuple(slip for slip in self.slips if _number(slip[0]).value != self.answer)
        vars(self).update(slips=wrong, right_by_accident=self.right_by_accident or wrong != tuple(self.slips))

    def beside(self, picture: QuestionPicture) -> Self:
        """The same question, with the picture that the board shows beside it."""
        return replace(self, picture=picture)

    @property
    def lines(self) -> list[str]:
        """Its working, written out."""
        return [step.line for step in self.steps]

    @property
    def key(self) -> list[str | Block]:
        return [*self.lines, *self.says]

    def wrong_numbers(self) -> list[Typed]:
        """The number that each slip comes to."""
        return [_number(wrong) for wrong, _ in self.slips]

    def usual_slips(self, most: int = MOST_SLIPS) -> list[tuple[str, str]]:
        in_decimals = "." in self.lines[-1] and "/" not in self.lines[-1]
        listed: dict[Fraction, tuple[str, str]] = {}
        for (wrong, hint), (value, *_, bottom) in zip(self.slips, self.wrong_numbers(), strict=True):
            worth_listing = value.denominator <= READABLE and not (self.is_chance and value >= 2)
            if worth_listing and all(hint != earlier for _, earlier in listed.values()):
                written = f"{float(value):.3g}" if in_decimals else str(wrong if bottom else value)
                listed.setdefault(value, (written, hint))
        return list(listed.values())[:most]

    @property
    def readable_answer(self) -> str:
        """The answer, in round figures if it is a probability that is too long to read."""
        return readable(self.answer) if self.is_chance else str(self.answer)

    @property
    def as_counted(self) -> str:
        """Its answer as counted and then cancelled, such as “4/12 = 1/3”; empty if nothing cancels."""
        found = re.search(rf"(?:^|[=:] )(\d+/\d+ = {self.answer})$", self.lines[-1])
        return found[1] if found else ""

    def check(self, text: str) -> Mark:
        """Mark an answer, with a hint aimed at the slip behind a wrong one."""
        try:
            typed = read_number(text if self.is_chance else self._count_in(text))
        except Refusal as refusal:
            as_it_is = self.is_chance or isinstance(refusal, Misworked)
            return Mark(False, str(refusal) if as_it_is else "Type one number in figures, such as 12.")
        may_lack_percent = not {"/", "%"} & set(text)
        return self.mark(typed, LACKS_PERCENT if may_lack_percent else OVER_ONE)

    @property
    def totals(self) -> list[int]:
        """The whole numbers in its words that a count could be out of."""
        numbers = (int(figures.replace(",", "")) for figures in re.findall(r"\d+(?:,\d{3})*", self.text))
        return sorted({number for number in numbers if number > self.answer >= 1})

    def _count_in(self, text: str) -> str:
        """The count alone, from '14 pupils' or from '15 out of 24' where the question has 24 of something."""
        text = without_units(text)
        found = re.fullmatch(r" *(\d{1,9}) (?:out )?of (\d{1,9}) *", text.lower())
        return found[1] if found and int(found[2]) in self.totals else text

    def hint_for(self, typed: Typed) -> str:
        """The hint for the usual slip that gives this number, if one does."""
        for (_, hint), wrong in zip(self.slips, self.wrong_numbers(), strict=True):
            if typed.matches(wrong.value) and not (typed.bottom and wrong.bottom % typed.bottom):
                return hint
        return ""

    def mark(self, typed: Typed, over_one: str = OVER_ONE) -> Mark:
        """Mark a number, by the first of these that holds.

        A probability that is rounded up to 1 is wrong. The answer is right, exactly or to two figures; so is
        '1 in N', for a small chance that is too long to read. A usual slip has its hint. The answer rounded
        to one figure needs another. Anything else is over 1, close, too big or too small.
        """
        if self.is_chance and typed.value == 1 and self.answer < 1 and typed.matches(self.answer):
            return Mark(False, NOT_CERTAIN)
        too_long = self.is_chance and self.answer.denominator > READABLE
        one_in = too_long and self.answer < Fraction(1, 10) and typed.value * round(1 / self.answer) == 1
        if typed.matches(self.answer) or one_in:
            return Mark(True, f"Right! It is {self.readable_answer}.")
        if hint := self.hint_for(typed):
            return Mark(False, hint)
        if self.is_chance and typed.value > 1:
            return Mark(False, over_one)
        gap = self.answer - typed.value
        if typed.figures and abs(gap) < min(2 * typed.slack, self.answer / 2):
            is_certainty = self.is_chance and typed.value == 1
            if typed.figures == 1 and -typed.slack <= gap < typed.slack and not is_certainty:
                return Mark(None, ONE_MORE_FIGURE)
            return Mark(False, CLOSE)
        return Mark(False, f"Not yet: that is too {'small' if gap > 0 else 'big'}. Try again.")

    def forms(self, in_words: bool = True) -> list[str]:
        """Ways of writing the answer that are all marked right, perhaps with one like “1 in 6”."""
        answer = self.answer
        places = next((n for n in range(2, 30) if answer * 10**n >= 10), 2)
        if (answer * 10**4).denominator == 1:  # a short decimal is given in full
            places = next(n for n in (2, 3, 4) if (answer * 10**n).denominator == 1)
        forms = [rounded(answer, places), *([percent(answer, places - 2)] if self.is_chance else [])]
        if in_words and self.is_chance and 1 < answer.denominator <= READABLE:
            forms.insert(0, f"{answer.numerator} in {answer.denominator}")
        if not self.readable_answer.endswith("%"):
            forms.insert(0, self.readable_answer)
        return [form for form in dict.fromkeys(forms) if self.check(form).right]

    def _repr_html_(self) -> str:
        return "".join(f"<p>{stacked(line)}</p>" for line in self.lines)
