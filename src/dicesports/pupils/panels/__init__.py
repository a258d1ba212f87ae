"""The panels of the pupils' notebooks."""

from collections.abc import Callable

from .charting import AddTheTheory, DrawTheBars, ReadTheChart, ReadTheTheory
from .playing import FirstGames, ManyGames, PlayOneGame, Predict
from .task_panel import TaskPanel, TaskPanels

TASKS: dict[str, Callable[[TaskPanels], TaskPanel]] = {
    "predict": Predict,
    "play": PlayOneGame,
    "tally": FirstGames,
    "draw": DrawTheBars,
    "read": ReadTheChart,
    "grow": ManyGames,
    "theory": AddTheTheory,
    "think": ReadTheTheory,
}
