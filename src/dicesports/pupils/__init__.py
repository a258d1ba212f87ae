"""What the pupils' notebooks import. Their copies rely on these names, so they are kept."""

import os
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from IPython.display import display

from ..text import checks
from ..widgets.panel import Panel
from .feedback import RIGHT, feedback
from .notebooks import CHECKS
from .panels import TASKS
from .panels.chart_slider import ChartSlider
from .panels.task_panel import TaskPanels

__all__ = ["check", "slider", "task"]

if seed := os.environ.get("DICESPORTS_SEED"):
    random.seed(seed)  # for the dice that pupils write themselves

_NOTEBOOK = TaskPanels(TASKS)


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
    display(said := feedback(CHECKS[name], *answers))
    return Checked(said.verdict == RIGHT)


def task(name: str) -> Panel:
    """One task of Roll and tally. Asking again gives the same panel, with its games as they were."""
    checks.one_of(name, "The task", TASKS)
    return _NOTEBOOK.panel(name)


def slider(label: str, values: Iterable[object], chances: Callable[[Any], Any]) -> Panel:
    """A slider over some values, with a bar chart of what the function gives for the one chosen."""
    return ChartSlider(label, values, chances)
