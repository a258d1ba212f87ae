"""What the class on show has reported for one experiment."""

from typing import Any

from ..course.experiment import PooledExperiment
from ..course.report import Report
from ..results import simulation
from ..results.entries import Entry, Value
from ..storage.page import Page
from .rules_choice import RulesChoice
from .session import is_live

SAMPLE_SEED = 3


class ClassReports:
    """The class's saved reports by the rules chosen, or a sample class's."""

    def __init__(self, choice: RulesChoice, experiment: type[PooledExperiment[Any]]) -> None:
        self.choice, self.session, self._experiment = choice, choice.session, experiment
        self._sample: tuple[object, list[Entry]] = (None, [])

    @property
    def experiment(self) -> PooledExperiment[Any]:
        """The experiment, by the rules chosen."""
        return self._experiment(self.choice.rules)

    @property
    def report(self) -> Report:
        """What each pair reports."""
        return self.experiment.report

    @property
    def page(self) -> Page:
        """Where the class's reports are saved."""
        report = self.report
        return self.session.store.page(self.session.class_id, report.topic, report.rules)

    @property
    def reporters(self) -> int:
        """How many pairs or groups there are."""
        return self.report.reporters(self.session.school_class.pairs)

    @property
    def sample(self) -> bool:
        """Whether the sample class is on show. It lives only here, so it cannot mix with real results."""
        return self._sample[0] == (self.session.school_class, self.report)

    @sample.setter
    def sample(self, show: bool) -> None:
        if show != self.sample:
            self.session.changes += 1
            rng, pairs = simulation.generator(SAMPLE_SEED), range(1, self.reporters + 1)
            entries = [Entry(self.experiment.one_report(rng), pair) for pair in pairs] if show else []
            self._sample = ((self.session.school_class, self.report) if show else None, entries)

    @property
    def name(self) -> str:
        """Whose results are on show."""
        return "SAMPLE class" if self.sample else self.session.school_class.name

    def entries(self) -> list[Entry]:
        """The entries on show."""
        return self._sample[1] if self.sample else self.page.entries()

    def values(self) -> list[Value]:
        """Their values."""
        return [entry.value for entry in self.entries()]

    def missing(self) -> list[int]:
        """Those who have yet to report in this round."""
        now = 1 if self.sample else self.page.round()
        reported = {entry.pair for entry in self.entries() if entry.round == now}
        return [pair for pair in range(1, self.reporters + 1) if pair not in reported]

    @property
    def hidden(self) -> bool:
        """Whether the teacher is keeping the chart back until all are in."""
        return bool(self.session.room.get("hidden") and is_live(self.session, self.report) and self.missing())
