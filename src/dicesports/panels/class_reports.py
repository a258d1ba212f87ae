"""What the class on show has reported for one experiment."""

from typing import Any

from ..course.experiment import Goals, PooledExperiment
from ..course.report import Report
from ..results import simulation
from ..results.entries import Entry, Value
from ..results.results import Results
from ..storage.page import Page
from ..text.checks import Refusal
from .rules_choice import RulesChoice
from .session import is_live

SAMPLE_SEED = 3


def saved_values(page: Page, report: Report) -> list[Value]:
    """A page's values, if they are all of the kind that the report asks for."""
    values = page.values()
    with page.database.decoding():
        sizes = {None if isinstance(value, Results) else len(value) for value in values}
        if sizes - {None if report.kind == "score" else len(report.fields)}:
            raise ValueError("a value of another kind")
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

    def round(self) -> int:
        """The round that is being reported."""
        return 1 if self.sample else self.page.round()

    def latest(self, most: int) -> list[Entry]:
        """The newest entries on show."""
        return self._sample[1][-most:] if self.sample else self.page.latest(most)

    def by_pair(self) -> dict[int, Entry]:
        """What each pair has reported in this round."""
        return dict(enumerate(self._sample[1], 1)) if self.sample else self.page.by_pair()

    def values(self) -> list[Value]:
        """Everything on show."""
        return (
            [entry.value for entry in self._sample[1]]
            if self.sample
            else saved_values(self.page, self.report)
        )

    def missing(self) -> list[int]:
        """Those who have yet to report in this round."""
        reported = self.by_pair()
        return [pair for pair in range(1, self.reporters + 1) if pair not in reported]

    def real_page(self) -> Page:
        """The page, for a change that makes no sense while the sample is on show."""
        if self.sample:
            raise Refusal("This is the sample class, which cannot be changed. Press Our class first.")
        return self.page

    @property
    def hidden(self) -> bool:
        """Whether the teacher is keeping the chart back until all are in."""
        return bool(self.session.room.get("hidden") and is_live(self.session, self.report) and self.missing())
