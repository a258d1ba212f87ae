"""The rules that the teacher's own copy of a lesson starts with."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from ..course.lesson import CourseLesson
from ..rules.sport import Sport
from ..storage.saving import rules_from
from ..text.checks import Refusal
from .copies import is_edited

LONGEST_RUN = 60  # seconds


def rules_in_notebook(notebook: Path, lesson: CourseLesson[Any]) -> Sport:
    """They are the lesson's own, unless the notebook has been edited to give others."""
    usual: Sport = lesson.rules
    if not is_edited(notebook):
        return usual
    command = [sys.executable, "-P", "-m", "dicesports.notebook_rules", str(notebook)]
    try:
        run = subprocess.run(
            command,
            cwd=notebook.parent,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LONGEST_RUN,
            check=True,
        )
    except subprocess.SubprocessError as error:
        raise Refusal(
            f"Your edited copy of lesson {lesson.label} stops before it opens the lesson, so its rules are"
            " not known. Open the notebook, choose Run > Run All Cells, and mend the first cell that fails."
        ) from error
    rules = json.loads(run.stdout.splitlines()[-1])
    return rules_from(rules) if rules else usual
