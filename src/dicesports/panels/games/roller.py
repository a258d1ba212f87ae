"""Letting the computer roll: a few at a click, or millions with progress and a way to stop."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ...charts.bars import Bars
from ...course.experiments.experiment import Counts, Experiment
from ...course.lessons import EXPERIMENTS
from ...results import simulation
from ...rules import limits
from ...text import checks
from ...text.checks import Refusal
from ...text.table import Table
from ...text.wording import counted, percent, plural, readable
from ...widgets.chart_view import ChartView
from ...widgets.panel import LOCK, Pane, bar, paragraph, stage
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice

MOST_BY_NEXT = 10_000
COUNTED_UP_TO = 5000  # taller bars are drawn as percents


class Roller(LessonPanel):
    """Runs an experiment and charts all its trials so far."""

    title = "Roll by computer"

    def __init__(self, choice: RulesChoice, name: str, most: int) -> None:
        super().__init__(choice.session)
        checks.one_of(name, "The experiment", EXPERIMENTS)
        self.choice, self.name, self._rng = choice, name, simulation.generator()
        self.worker: threading.Thread | None = None
        self.sizes = sizes = [
            10**n for n in range(len(str(checks.whole(most, "The longest run", 1, limits.MOST_GAMES))))
        ]
        buttons = [self.button(f"+{size:,}", partial(self._roll, size), "main") for size in sizes]
        self.theory = self.tick("Show the theory")
        self.words, self.view = Pane("How many so far"), ChartView(self)
        stop = [self.button("Stop", self._stop)] if most > simulation.BATCH else []
        self.arrange(
            bar(*buttons, *stop, self.button("Start again", self.reset)),
            stage([self.words, self.theory, self.note], self.view.box, style="pictured"),
        )

    def subject(self) -> object:
        return self.choice.rules

    def new_class(self) -> None:
        self.theory.value = False

    def reset(self) -> None:
        self.experiment = EXPERIMENTS[self.name](self.choice.rules)
        self.chances = self.experiment.chances()
        self.hits, self.tries = np.zeros((2, len(self.chances)), np.int64)
        self.done = self.left = 0

    def reveals(self) -> list[Callable[[], object]]:
        """Ten trials, then a hundred, and so on while they are quick."""
        stops = [size for size in self.sizes[1:] if self.done < size <= MOST_BY_NEXT]
        return [partial(self._roll, stop - self.done) for stop in stops]

    def memory(self) -> dict[str, Any]:
        return {
            "counts": [self.hits.tolist(), self.tries.tolist()],
            "done": self.done,
            "theory": self.theory.value,
        }

    def recall(self, memory: dict[str, Any]) -> None:
        self.hits, self.tries = np.array(memory["counts"], np.int64)
        self.done, self.theory.value = memory["done"], memory["theory"]

    def _add(self, trials: int, counts: Counts) -> None:
        self.hits, self.tries, self.done = (
            self.hits + counts.hits,
            self.tries + counts.tries,
            self.done + trials,
        )

    def _roll(self, trials: int) -> None:
        if self.left + trials > limits.MOST_GAMES:
            raise Refusal(f"One run can hold {limits.MOST_GAMES:,}. Let this one finish, or press Stop.")
        if trials <= simulation.BATCH:
            self._add(trials, self.experiment.run(trials, self._rng))
            return
        self.left += trials
        if self.worker is None:
            self.worker = threading.Thread(target=self._work, daemon=True)
            self.worker.start()

    def _work(self) -> None:
        rng = simulation.generator()
        while True:
            with LOCK:
                experiment, trials = self.experiment, min(self.left, simulation.BATCH)
                if not trials:
                    self.worker = None
                    return
            if not self.attempt(partial(self._batch, experiment, trials, rng)):
                self.left = 0

    def _batch(self, experiment: Experiment[Any], trials: int, rng: np.random.Generator) -> None:
        counts = experiment.run(trials, rng)
        with LOCK:
            if experiment is self.experiment and self.left:
                self.left -= trials
                self._add(trials, counts)
                self.update()

    def _stop(self) -> str:
        if not self.left:
            raise Refusal("Nothing is running.")
        self.left = 0
        return "Stopped. Those already rolled still count."

    def _chart(self) -> Bars:
        what, unit, labels = self.experiment.what, self.experiment.unit, tuple(self.chances)
        hits, tries = self.hits.tolist(), self.tries.tolist()
        shares = [hit / (n or 1) for hit, n in zip(hits, tries, strict=True)]
        as_shares = max(tries) >= COUNTED_UP_TO or len(set(tries)) > 1
        columns = {
            what: labels,
            unit: [f"{hit:,}" for hit in hits],
            "Out of": [f"{n:,}" for n in tries],
            "Percent": [percent(share, 1) for share in shares],
        }
        expected: tuple[float, ...] = ()
        if self.theory.value and self.experiment.exact:
            columns["Theory"] = [readable(chance) for chance in self.chances.values()]
            expected = tuple(
                float(chance) * (1 if as_shares else tries[0]) for chance in self.chances.values()
            )
        table = Table(tuple(columns), list(zip(*columns.values(), strict=True)))
        series = (("Rolled", tuple(shares if as_shares else hits)),)
        return Bars(
            "Rolled by the computer", what, unit, labels, series, expected, shares=as_shares, numbers=table
        )

    def refresh(self) -> None:
        trial, assumes = self.experiment.trial, self.choice.rules.assumes
        self.theory.layout.visibility = "visible" if self.experiment.exact else "hidden"
        if self.done:
            self.view.show(self._chart())
        else:
            self.view.wait(f"Press a button to add that many {plural(trial)}.")
        words = paragraph(f"{counted(self.done, trial)} so far", "big")
        if self.left:
            words += paragraph(f"Rolling: {self.left:,} to go…")
        if assumes:
            words += paragraph(f"The computer assumes that {assumes}.")
        self.words.show(words)
