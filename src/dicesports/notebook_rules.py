"""Which rules a teacher's edited lesson plays by. The start page runs this in a process of its own.

It runs the notebook's cells as the board would, but only as far as the one that opens the lesson.
"""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

import nbformat
from IPython.core.interactiveshell import InteractiveShell

from . import lessons
from .rules.sport import Sport
from .storage.saving import rules_data


class LessonOpened(Exception):
    """Stops the notebook at the point where its rules are known."""

    def __init__(self, rules: Sport | None) -> None:
        self.rules = rules


def _open_no_lesson(number: object = None, rules: Sport | None = None) -> None:
    raise LessonOpened(rules)


def main(path: Path) -> int:
    """Print the rules as JSON, or null if the notebook leaves them to the lesson."""
    vars(lessons)["Lesson"] = _open_no_lesson
    cells, shell, error = nbformat.read(path, 4).cells, InteractiveShell.instance(), None
    with redirect_stdout(sys.stderr):
        for cell in cells:
            if cell.cell_type == "code" and not isinstance(error, LessonOpened):
                error = shell.run_cell(cell.source).error_in_exec
    if not isinstance(error, LessonOpened):
        return 1
    print(json.dumps(error.rules and rules_data(error.rules)))
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
