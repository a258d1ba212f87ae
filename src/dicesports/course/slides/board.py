"""What the board says in each step of a lesson, read from the kit's own notebook."""

import ast
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from ... import folders
from ...printing.slides.words import BOLD_EDGE, Line
from ..lesson import CourseLesson


class OnTheBoard(NamedTuple):
    """What a step opens with, the panels that it has, and the answers that it covers, by their questions."""

    words: list[Line]
    panels: dict[str, list[Line]]  # each with the words that come just before it
    covered: dict[str, list[str]]


def _covered(code: str) -> dict[str, list[str]]:
    """A cell's answer, if it is written out. One that is calculated may be another by other rules."""
    match ast.parse(code).body:
        case [ast.Expr(ast.Call(ast.Name("answer"), parts))]:
            with suppress(ValueError):
                question, answer = map(ast.literal_eval, parts)
                return {question: [answer] if isinstance(answer, str) else answer}
    return {}


def board_steps(lesson: CourseLesson[Any]) -> list[OnTheBoard]:
    """The title screen and then each step."""
    notebook = json.loads((folders.shipped("notebooks") / f"{lesson.notebook}.ipynb").read_bytes())
    steps: list[OnTheBoard] = []
    words: list[Line] = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            steps[-1].panels.update(dict.fromkeys(re.findall(r"lesson\.(\w+)\(", source), words))
            steps[-1].covered.update(_covered(source))
        else:
            paragraphs = source.replace("**", BOLD_EDGE).split("\n\n")
            words = [Line(one) for one in paragraphs if not one.startswith("#")]
            if re.match("##? ", source):
                steps.append(OnTheBoard(words, {}, {}))
    return steps
