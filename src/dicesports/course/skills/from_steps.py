"""What follows from a question's steps: its room for working, its marks, and its half-worked form."""

from collections.abc import Sequence
from dataclasses import replace

from ...printing import blocks as b
from ...questions.calculation import Calculation
from ...questions.multiple_choice import MultipleChoice
from ...questions.question import Block, RoomToWrite
from ...questions.steps import Step, comes_to
from ..paper.choices import room_for

SelfMarking = Calculation | MultipleChoice
BLANK = "_" * 8


def _marks(steps: Sequence[Step], answer: str) -> list[str]:
    """A method mark is for writing a sum that is right, and never for what it comes to."""
    method = [step.mark or f"M1 for {step.sum}." for step in steps if step.mark or step.has_an_operation]
    if any(step.mark.startswith("B1") and step.picture for step in steps):
        answer += ", or for what follows from their own diagram or table if it has just one slip"
    return [*method, f"{'A' if method else 'B'}1 for {answer}."]


def _half_worked(steps: Sequence[Step]) -> Block:
    """The first half of some steps in full, and the words of the rest, with room to finish each.

    A single step has its sum set up, if that is not the answer already.
    """
    done = len(steps) // 2
    lines = [step.line for step in steps[:done]]
    for step in steps[done:]:
        if not step.sum:
            lines.append(step.words)
        elif not done and step.has_an_operation:
            lines.append(f"{step.words}: {step.sum} = {BLANK}")
        else:
            lines.append(f"{step.words}: {BLANK * 2}")
    return b.Frame([b.Text("", "Finish the working."), *map(b.Text, lines)])


def _calculation(question: Calculation) -> Calculation:
    done = question.steps[: len(question.steps) // 2]
    return replace(
        question,
        room=question.room or [room_for(question.steps)],
        marks=_marks(question.steps, comes_to(question.steps[-1].sum)),
        begun=[_half_worked(question.steps)],
        figure_begun=next((step.picture for step in done if step.picture), None),
    )


def _choice(question: MultipleChoice) -> MultipleChoice:
    """With no steps to start, its half-worked form has its hint."""
    *shown, options = (block for block in question.room if not isinstance(block, RoomToWrite))
    to_explain_on = [block for block in question.room if isinstance(block, b.Lines)]
    start = _half_worked(question.steps) if question.steps else b.Frame([b.Text(question.hint, "Hint.")])
    answer = f"“{question.answer}”"
    if to_explain_on or question.steps:
        answer += ", with a reason or working that supports it. A tick alone earns nothing"
    return replace(
        question, marks=_marks(question.steps, answer), begun=[*shown, start, options, *to_explain_on]
    )


def completed(question: SelfMarking) -> SelfMarking:
    """The question with all of those."""
    return _calculation(question) if isinstance(question, Calculation) else _choice(question)


def needs_paper(question: SelfMarking) -> bool:
    """Whether it asks for a list, a drawing, a reason or some algebra, which a screen cannot take."""
    if isinstance(question, MultipleChoice):
        return any(isinstance(block, RoomToWrite) for block in question.room)
    return any(step.mark and not step.sum for step in question.steps)
