"""A period's notebook, from its lesson.md."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from dicesports.course.lesson import CourseLesson
from dicesports.course.routes import route_through
from dicesports.course.scenes.period import Period
from dicesports.course.script import Cue
from dicesports.storage.store import USUAL_PAIRS

HOW_TO_BEGIN = (
    "To begin, choose **Run > Run All Cells**. To teach with the code hidden, use **Show on the board** on"
    " the start page. You can change any headline, words or notes here, and the board follows."
)
FENCED = re.compile(r"^```python ?(\w*)\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
OFF_THE_BOARD = ["notebook-only", "derivation"]
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def _cell(make: Any, source: str, tags: Sequence[str] = ()) -> Any:
    return make(source.strip(), metadata={"tags": list(tags)} if tags else {})


def _words(cue: Cue, level: str) -> Any:
    notes = "> **Notes:** " + "\n>\n> ".join(cue.notes) if cue.notes else ""
    return _cell(new_markdown_cell, "\n\n".join([f"{level} {cue.headline}", *cue.words, notes]))


def _as_written(markdown: str, tags: Sequence[str] = ()) -> Iterator[Any]:
    """Words and fenced code, as cells. A word after the fence's “python” is a tag."""
    text, *rest = FENCED.split(markdown)
    for tag, code, after in (("", "", text), *zip(rest[::3], rest[1::3], rest[2::3], strict=True)):
        if code:
            yield _cell(new_code_cell, code, [*tags, tag] if tag else tags)
        if after.strip():
            yield _cell(new_markdown_cell, after, tags)


def lesson_notebook(lesson: CourseLesson[Any]) -> Any:
    """The notebook, before it is run."""
    period, script = Period(lesson, lesson.rules, USUAL_PAIRS, route_through(lesson)), lesson.script
    cells = [
        _words(period.opening(), "#"),
        _cell(new_markdown_cell, HOW_TO_BEGIN, ["notebook-only"]),
        *_as_written(script.part("Set up")),
        _cell(new_code_cell, "lesson.choose_class()"),
        _cell(new_code_cell, period.opening().call),
    ]
    for step in period.plan.steps:
        cells.append(_cell(new_markdown_cell, f"## {step.name}"))
        for cue in step.cues:
            cells += [_words(cue, "###"), _cell(new_code_cell, cue.call)]
    cells += [_cell(new_markdown_cell, "## Go further"), *_as_written(script.part("Go further"))]
    for heading in ("The maths", "For coders"):
        cells += _as_written(f"### {heading}\n{script.part(heading)}", OFF_THE_BOARD)
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number:02}"
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL, "language_info": {"name": "python"}})
