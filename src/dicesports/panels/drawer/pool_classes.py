"""Pooling, comparing and exporting several classes' results."""

from functools import partial
from typing import Any, NamedTuple

import ipywidgets as W

from ...charts.bars import Bars, pool_chart
from ...charts.style import FILLS
from ...course.experiments.experiment import Goals, PooledExperiment
from ...course.experiments.report import SCORES, Reporting
from ...course.lessons import by_topic
from ...folders import file_name
from ...reading import export
from ...results.entries import Value
from ...results.results import Results
from ...storage.ledger import Ledger
from ...text.checks import Refusal
from ...text.wording import listed
from ...widgets.chart_view import ChartView
from ...widgets.panel import bar, paragraph, stage, styled
from ..lesson_panel import LessonPanel
from ..pooling.class_reports import saved_values
from ..session import Session


class SavedResults(NamedTuple):
    """One class's results for one report."""

    name: str
    about: str
    experiment: PooledExperiment[Any]
    ledger: Ledger

    @property
    def report(self) -> Reporting:
        """What each pair reported."""
        return self.experiment.report

    def values(self) -> list[Value]:
        """What was reported."""
        return saved_values(self.ledger, self.report)


class PoolClasses(LessonPanel):
    """Every class's results, to tick and put on one chart or into a spreadsheet."""

    title = "Pool and export"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ticks: dict[tuple[int, Reporting], Any] = {}
        self.found: dict[tuple[int, Reporting], SavedResults] = {}
        self.list, self.view, self.way = styled(W.VBox(), "names"), ChartView(self), ""
        self.words = W.HTML()
        styled(self.box, "for-teacher")
        self.arrange(
            bar(
                self.button("Pool them", partial(self._present, "pool"), "main"),
                self.button("Side by side", partial(self._present, "side"), "main"),
                *(
                    self.button(f"Export {kind}", partial(self._export, kind.lower()))
                    for kind in ("CSV", "xlsx")
                ),
            ),
            stage([self.list, self.words, self.note], self.view.box),
        )

    def _ticked(self) -> list[SavedResults]:
        if not (ticked := [saved for key, saved in self.found.items() if self.ticks[key].value]):
            raise Refusal("Choose some results in the list first.")
        return ticked

    def _present(self, way: str) -> None:
        self.way = ""
        self._chart(way)
        self.way = way

    def _verdict(self) -> str:
        found = self._ticked()
        first, values = found[0].experiment, [value for saved in found for value in saved.values()]
        return first.comparison(values).words if self.way == "pool" and isinstance(first, Goals) else ""

    def _chart(self, way: str) -> Bars:
        found = self._ticked()
        reports, first = {saved.report for saved in found}, found[0].experiment
        everyone = [value for saved in found for value in saved.values()]
        if len({report.kind == "score" or (report.topic, report.fields) for report in reports}) > 1:
            raise Refusal(
                "Those come from different lessons, which count different things. Choose results of one kind."
            )
        if way == "pool":
            sum((Results(rules=saved.report.rules) for saved in found), Results())  # refuses different rules
            return pool_chart(
                f"Pooled: {listed(saved.name for saved in found)}", first.pool(everyone), True, "Pooled"
            )
        if len(found) > len(FILLS):
            raise Refusal(f"Up to {len(FILLS)} can stand side by side. Choose fewer, or pool them.")
        pools = [first.pool(saved.values(), like=everyone) for saved in found]
        one_theory = len({report.rules for report in reports}) == 1
        names = [
            saved.name
            if one_theory
            else f"{saved.name}, {', '.join(saved.report.rules.variations()) or 'standard'}"
            if saved.report.rules
            else saved.name
            for saved in found
        ]
        series = tuple(
            (name, tuple(bar.count / (pool.tries or 1) for bar in pool.bars))
            for name, pool in zip(names, pools, strict=True)
        )
        labels, _, chances = zip(*pools[0].bars, strict=True)
        expected = tuple(map(float, chances)) if one_theory else ()
        return Bars(
            "Side by side, as percentages",
            pools[0].what,
            pools[0].unit,
            labels,
            series,
            expected,
            shares=True,
        )

    def _export(self, kind: str) -> str:
        said = []
        for saved in self._ticked():
            rows = export.rows(
                saved.ledger.entries(), () if saved.report.kind == "score" else saved.report.fields
            )
            content = export.as_csv(rows) if kind == "csv" else export.as_xlsx(rows)
            said.append(self.download(f"{file_name(f'{saved.name} {saved.about}')}.{kind}", content))
        return "\n".join(said)

    def _find(self) -> None:
        self.found = {}
        for school_class in self.session.store.classes():
            for ledger in self.session.store.ledgers(school_class.id):
                if ledger.topic not in by_topic():
                    continue
                lesson, kind = by_topic()[ledger.topic]
                rules = ledger.rules or lesson.rules
                about = f"Lesson {lesson.number}" + ("" if rules == lesson.rules else f", {rules.title}")
                about += ", Go further" if kind is lesson.further else ""
                if ledger.topic == SCORES:  # Free play and Go further collect these too
                    where = f"Lesson {lesson.number} scores" if rules.game == lesson.rules.game else "Scores"
                    about = f"{where}, {rules.title}"
                saved = SavedResults(school_class.name, about, kind(rules), ledger)
                self.found[school_class.id, saved.report] = saved

    def refresh(self) -> None:
        self._find()
        for key, saved in self.found.items():
            if key not in self.ticks:
                self.ticks[key] = self.tick("", lambda _: setattr(self, "way", ""))
            # Jupyter reads text between two dollar signs in a label as mathematics.
            self.ticks[key].description = f"{saved.name}. {saved.about}".replace("$", "＄").replace(
                "\\", "＼"
            )
        self.list.children = [self.ticks[key] for key in self.found]
        self.words.value = ""
        if self.way and any(self.ticks[key].value for key in self.found):
            self.view.show(self._chart(self.way))
            self.words.value = paragraph(self._verdict(), "next")
        else:
            self.view.wait(
                "Choose some results, then press a button." if self.found else "No class has any results yet."
            )
