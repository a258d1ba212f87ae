"""A question's working, cut into the stages that its pictures show."""

from typing import NamedTuple

from .calculation import Calculation
from .multiple_choice import MultipleChoice
from .question import Block


class WorkingStage(NamedTuple):
    """Some lines of working, and the picture that they make."""

    lines: list[str]
    picture: Block | None


def in_stages(question: Calculation | MultipleChoice) -> list[WorkingStage]:
    """Each new picture starts a stage. A choice ends with its answer and its reason."""
    stages = [WorkingStage([], None)]
    for step in question.steps:
        if step.picture and stages[-1].picture:
            stages.append(WorkingStage([], None))
        stages[-1] = WorkingStage([*stages[-1].lines, step.line], step.picture or stages[-1].picture)
    if isinstance(question, MultipleChoice):
        filled = next((part for part in question.says if isinstance(part, Block)), None)
        stages[-1] = WorkingStage([*stages[-1].lines, str(question.says[0])], stages[-1].picture or filled)
    return stages
