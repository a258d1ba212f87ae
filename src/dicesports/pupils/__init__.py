"""What the pupils' notebooks import. Their copies rely on these names, so they are kept."""

import os
import random
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..text import checks
from ..text.checks import Refusal
from .failed_cells import FailedCells
from .feedback import RIGHT, WRONG, Feedback, feedback
from .notebooks import CHECKS

if TYPE_CHECKING:
    from ..widgets.panel import Panel
    from .panels.task_panel import TaskPanels

__all__ = ["check", "slider", "task"]

if seed := os.environ.get("DICESPORTS_SEED"):
    random.seed(seed)  # for the dice that pupils write themselves

_FAILED_CELLS = FailedCells(get_ipython())


@dataclass(frozen=True)
class Checked:
    """Whether a check passed, for use after `if`. It has shown its own message, so it displays nothing."""

    right: bool

    def __bool__(self) -> bool:
        return self.right

    def _ipython_display_(self) -> None:
        pass


def check(name: str, *answers: object) -> Checked:
    """Say whether the answer to a task is right, wrong or not done yet, with a hint."""
    checks.one_of(name, "The task", CHECKS)
    if stale := _FAILED_CELLS.behind(sys._getframe(1).f_code.co_names, answers):
        said = Feedback(WRONG, stale)
    else:
        said = feedback(CHECKS[name], *answers)
    display(said)
    return Checked(said.verdict == RIGHT)


def _need_widgets() -> None:
    """Buttons and sliders need more than the checks do, so they are loaded only when one is asked for."""
    if missing := " ".join(name for name in ("ipywidgets", "anywidget") if not find_spec(name)):
        raise Refusal(
            f"Show your teacher this. Run  %pip install {missing}  in a new cell. Then reload this page, and"
            " run all the cells."
        )


@cache
def _tasks() -> "TaskPanels":
    from .panels import TASKS
    from .panels.task_panel import TaskPanels
    from .saved_work import SavedWork

    return TaskPanels(TASKS, SavedWork() if get_ipython() else None)


def task(name: str) -> "Panel":
    """One task of Roll and tally. Asking again gives the same panel, with its games as they were."""
    _need_widgets()
    from .panels import TASKS

    checks.one_of(name, "The task", TASKS)
    return _tasks().panel(name)


def slider(label: str, values: Iterable[object], chances: Callable[[Any], Any]) -> "Panel":
    """A slider over some values, with a bar chart of what the function gives for the one chosen."""
    _need_widgets()
    from .panels.chart_slider import ChartSlider

    return ChartSlider(label, values, chances)
