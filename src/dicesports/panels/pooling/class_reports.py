"""What the class on show has reported for one experiment."""

from typing import Any

from ...course.experiments.experiment import Goals, PooledExperiment
from ...course.experiments.report import Reporting
from ...results import simulation
from ...results.entries import Entry, Value
from ...results.results import Results
from ...rules.limits import MOST_PAIRS
from ...rules.score import Score
from ...storage.ledger import Ledger
from ...text.checks import Refusal
from ..rules_choice import RulesChoice
from ..session import is_live
from .round_table import RoundTable

SAMPLE_SEED = 3


def _check_kind(ledger: Ledger, report: Reporting, values: list[Value]) -> None:
    """Report the file as damaged if a value is not of the kind that the report asks for."""
    with ledger.database.decoding():
        sizes = {None if isinstance(value, Results | Score) else len(value) for value in values}
        if sizes - {None if report.kind == "score" else len(report.fields)}:
            raise ValueError("a value of another kind")


def saved_values(ledger: Ledger, report: Reporting) -> list[Value]:
    """A ledger's values."""
    _check_kind(ledger, report, values := ledger.values())
    return values


class ClassReports:
    """The class's saved reports by the rules chosen, or a sample class's."""

    def __init__(self, choice: RulesChoice, experiment: type[PooledExperiment[Any]]) -> None:
        self.choice, self.session, self.kind = choice, choice.session, experiment
        self.are_scores = issubclass(experiment, Goals)
        self._sample: tuple[object, list[Entry]] = (None, [])

    @property
    def experiment(self) -> PooledExperiment[Any]:
        """The experiment, by the rules chosen."""
        return self.kind(self.choice.rules)

    @property
    def report(self) -> Reporting:
        """What each pair reports."""
        return self.experiment.report

    @property
    def ledger(self) -> Ledger:
        """Where the class's reports are saved."""
        report = self.report
        return self.session.store.ledger(self.session.class_id, report.topic, report.rules)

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

    @property
    def sample_entries(self) -> dict[int, Entry]:
        """What the sample class reported, by pair."""
        return dict(enumerate(self._sample[1], 1))

    def table(self, round: int | None = None) -> RoundTable:
        """A round of the real class's, or the latest."""
        ledger, store = self.ledger, self.session.store
        with store.transaction():
            round = round or ledger.round()
            results, extras = ledger.by_pair(round), ledger.extras(round, MOST_PAIRS)
            nobody = store.nobody_today(ledger.class_id) if self.report.pairs_each == 1 else []
            table = RoundTable(
                self.report, round, self.reporters, results, extras, ledger.taken_out(round), nobody
            )
        _check_kind(ledger, self.report, [entry.value for entry in (*results.values(), *extras)])
        return table

    def values(self) -> list[Value]:
        """Everything on show."""
        return (
            [entry.value for entry in self._sample[1]]
            if self.sample
            else saved_values(self.ledger, self.report)
        )

    def real_page(self) -> Ledger:
        """The ledger, for a change that makes no sense while the sample is on show."""
        if self.sample:
            raise Refusal("This is the sample class, which cannot be changed. Press Our class first.")
        return self.ledger

    @property
    def hidden(self) -> bool:
        """Whether the teacher is keeping the chart back until all are in."""
        hiding = self.session.room.get("hidden") and is_live(self.session, self.report)
        return bool(hiding and not self.sample and self.table().missing())
