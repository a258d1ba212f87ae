"""What a lesson gives the Dice lab: an experiment for one pupil, with a prediction and fractions to find."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...questions.calculation import Calculation
from ...text.table import Table
from .experiment import PooledExperiment


class Event(NamedTuple):
    """Something whose probability a pupil finds, and the rows of the tally that count it."""

    name: str
    question: Calculation
    rows: Sequence[str]
    among: Sequence[str] = ()  # the rows that it is out of, if not all of them


class Exploration(NamedTuple):
    """One of the lab's experiments."""

    name: str
    experiment: PooledExperiment[Any]
    how_to_play: Sequence[str]
    prediction: str  # a question, whose answer is the tallest bar
    events: Sequence[Event]
    grid: Table | None = None  # the equally likely outcomes that its working counts
