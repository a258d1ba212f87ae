"""Letting the computer roll: a few at a click, or millions with progress and a way to stop."""

import threading
from functools import partial

import numpy as np

from ..charts.bars import Bars
from ..classroom import simulation
from ..classroom.experiments import EXPERIMENTS, Counts, Experiment
from ..rules import checks
from ..rules.checks import Refusal
from ..rules.table import Table
from ..rules.wording import counted, percent, readable
from .chart_view import ChartView
from .panel import Pane, Panel, bar, paragraph, stage
from .session import LOCK, Desk

COUNTED_UP_TO = 5000  # taller bars are drawn as percents


class Roller(Panel):
    """Runs an experiment and charts all its trials so far."""

    title = "Roll by computer"

    def __init__(self, desk: Desk, name: str, most: int) -> None:
        super().__init__(desk.session)
        checks.one_of(name, "The experiment", EXPERIMENTS)
        self.desk, self.name, self._rng = desk, name, simulation.generator()
        self.worker: threading.Thread | None = None
        sizes = [10**n for n in range(len(str(checks.whole(most, "The longest run", 1, checks.MOST_GAMES))))]
        buttons = [self.button(f"+{size:,}", partial(self._roll, size), "main") for size in sizes]
        self.theory = self.tick("Show the theory")
        self.words, self.view = Pane("How many so far"), ChartView(self)
        stop = [self.button("Stop", self._stop)] * (most > simulation.BATCH)
        self.arrange(
            bar(*buttons, *stop, self.button("Start again", self.reset)),
            stage([self.words, self.theory, self.note], self.view.box),
        )

    def subject(self) -> object:
        return self.desk.rules

    def reset(self) -> None:
        self.experiment = EXPERIMENTS[self.name](self.desk.rules)
        self.hits, self.tries = np.zeros((2, len(self.experiment.labels)), np.int64)
        self.done = self.left = 0

    def _add(self, trials: int, counts: Counts) -> None:
        self.hits, self.tries, self.done = self.hits + counts[0], self.tries + counts[1], self.done + trials

    def _roll(self, trials: int) -> None:
        if self.left + trials > checks.MOST_GAMES:
            raise Refusal(f"One run can hold {checks.MOST_GAMES:,}. Let this one finish, or press Stop.")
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

    def _batch(self, experiment: Experiment, trials: int, rng: np.random.Generator) -> None:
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

    def refresh(self) -> None:
        trial, what, unit, labels, chances, _ = self.experiment
        self.theory.layout.visibility = "visible" if chances else "hidden"
        chances = chances if chances and self.theory.value else ()
        hits, tries = self.hits.tolist(), self.tries.tolist()
        if self.done:
            shares = max(tries) >= COUNTED_UP_TO or len(set(tries)) > 1
            heights = tuple(hit / (n or 1) if shares else hit for hit, n in zip(hits, tries, strict=True))
            expected = tuple(float(p) * (1 if shares else n) for p, n in zip(chances, tries, strict=False))
            rows = [
                (
                    label,
                    f"{hit:,}",
                    f"{n:,}",
                    percent(hit / (n or 1), 1),
                    *map(readable, chances[place : place + 1]),
                )
                for place, (label, hit, n) in enumerate(zip(labels, hits, tries, strict=True))
            ]
            table = Table((what, unit, "Out of", "Percent", *["Theory"] * bool(chances)), rows)
            self.view.show(
                Bars(
                    "Rolled by the computer",
                    what,
                    unit,
                    tuple(labels),
                    (("Rolled", heights),),
                    expected,
                    shares=shares,
                    numbers=table,
                )
            )
        else:
            self.view.wait(f"Press a button to add that many {counted(2, trial)[2:]}.")
        progress = paragraph(f"Rolling: {self.left:,} to go…") if self.left else ""
        assumes = (
            paragraph(f"The computer assumes that {self.desk.rules.assumes}.")
            if self.desk.rules.assumes
            else ""
        )
        self.words.show(paragraph(f"{counted(self.done, trial)} so far", "big") + progress + assumes)
