"""What a lesson's own picture is drawn for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from ...questions.calculation import Calculation
from ...questions.question import Question
from ...scenes.lettering import tint
from ...scenes.shapes import BLUE
from ..experiments.experiment import R
from ..paper.numbering import numbers, with_numbers
from ..paper.parts import Sheet, questions_in


@dataclass(frozen=True)
class Classroom(Generic[R]):
    """So many pairs, the rules that they play by, and the sheet on their desks."""

    rules: R
    pairs: int
    write_sheet: Callable[[], Sheet]  # which is refused if the sheet cannot follow the rules

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet."""
        return self.write_sheet()

    @cached_property
    def questions(self) -> dict[str, Question]:
        """Its questions and their parts, by their ids. A part's id follows its question's, after a slash."""
        whole = questions_in(self.sheet.front, self.sheet.back)
        return {one.id: one for one in whole} | {
            f"{one.id}/{part.id}": part for one in whole for part in one.parts
        }

    def calculation(self, id: str) -> Calculation:
        """A question that has a number for its answer."""
        question = self.questions[id]
        assert isinstance(question, Calculation)
        return question

    def number(self, id: str) -> str:
        """A question's number on the sheet, to start a line with."""
        return tint(f"Question {numbers(self.sheet.front, self.sheet.back)[id.partition('/')[0]]}.", BLUE)

    def asks(self, id: str, words: str = "") -> str:
        """A question after its number, in the sheet's words or in fewer."""
        text = with_numbers(self.questions[id].text, numbers(self.sheet.front, self.sheet.back))
        return f"{self.number(id)} {words or text}"
