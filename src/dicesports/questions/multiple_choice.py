"""A question that is answered by choosing."""

from collections.abc import Sequence
from dataclasses import dataclass

from .calculation import Mark
from .question import Question
from .steps import Step

YES_OR_NO = ("Yes", "No")


@dataclass(frozen=True, repr=False, kw_only=True)
class MultipleChoice(Question):
    """One of its options is right. A wrong one that is not among the slips gets the general hint."""

    options: Sequence[str]
    answer: str
    hint: str
    steps: Sequence[Step] = ()  # any working that leads to the choice

    def check(self, option: str) -> Mark:
        """Mark an option."""
        if option == self.answer:
            return Mark(True, "Right!")
        return Mark(False, dict(self.slips).get(option, self.hint))
