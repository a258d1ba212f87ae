"""Looking after classes: renaming and deleting them, and pooling, comparing and exporting their results."""

from functools import partial
from typing import Any, NamedTuple

import ipywidgets as W

from ..charts.bars import Bars, pool_chart
from ..charts.style import FILLS
from ..classroom import course, export
from ..classroom.activities import Goals, activity
from ..classroom.folders import file_name
from ..classroom.page import Page, Value
from ..classroom.report import SCORES, Report, scores_report
from ..classroom.results import Results
from ..rules.checks import Refusal
from ..rules.wording import listed
from .chart_view import ChartView
from .panel import Panel, bar, offer, stage, styled
from .session import Session


class ClassList(Panel):
    """Open, start, rename, delete and restore classes."""

    title = "Classes"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.classes, self.deleted = self.choice("Class", action=session.choose), self.choice("Deleted")
        self.arrange(
            bar(
                self.classes,
                self.entry("Rename it", self._rename, "a name, then Enter"),
                self.button("Delete it", self._delete),
            ),
            bar(
                self.entry("New class", self._add, "a name, then Enter"),
                self.deleted,
                self.button("Bring it back", self._restore),
            ),
            self.note,
        )

    def _add(self, name: str) -> str:
        self.session.choose(self.session.store.add_class(name).id)
        return f"Started {self.session.group.name}."

    def _rename(self, name: str) -> str:
        self.session.store.rename(self.session.group.id, name)
        return f"It is now called {self.session.group.name}."

    def _delete(self) -> str:
        group = self.session.group
        self.session.store.delete(group.id)
        return f"Deleted {group.name}. It can be brought back from the Deleted list."

    def _restore(self) -> str:
        group = next(
            (group for group in self.session.store.classes(deleted=True) if group.id == self.deleted.value),
            None,
        )
        if group is None:
            raise Refusal("No class has been deleted.")
        self.session.store.restore(group)
        self.session.choose(group.id)
        return f"{self.session.group.name} is back, with all its results."

    def refresh(self) -> None:
        group = self.session.group
        offer(self.classes, {other.id: other.name for other in self.session.store.classes()}, group.id)
        offer(self.deleted, {other.id: other.name for other in self.session.store.classes(deleted=True)})


class Volume(NamedTuple):
    """One class's results for one report."""

    name: str
    about: str
    report: Report
    page: Page

    def values(self) -> list[Value]:
        """What was reported."""
        return [entry.value for entry in self.page.entries()]


class Shelf(Panel):
    """Every class's results, to tick and put on one chart or into a spreadsheet."""

    title = "Pool and export"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ticks: dict[tuple[int, Report], Any] = {}
        self.volumes: dict[tuple[int, Report], Volume] = {}
        self.list, self.view, self.way = styled(W.VBox(), "names"), ChartView(self), ""
        self.arrange(
            bar(
                self.button("Pool them", partial(self._present, "pool"), "main"),
                self.button("Side by side", partial(self._present, "side"), "main"),
                *(
                    self.button(f"Export {kind}", partial(self._export, kind.lower()))
                    for kind in ("CSV", "xlsx")
                ),
            ),
            stage([self.list, self.note], self.view.box),
        )

    def _ticked(self) -> list[Volume]:
        if not (ticked := [volume for key, volume in self.volumes.items() if self.ticks[key].value]):
            raise Refusal("Tick some results in the list first.")
        return ticked

    def _present(self, way: str) -> str | None:
        self.way = ""
        self._chart(way)
        self.way = way
        volumes = self._ticked()
        first = activity(volumes[0].report)
        values = [value for volume in volumes for value in volume.values()]
        return first.comparison(values).words if way == "pool" and isinstance(first, Goals) else None

    def _chart(self, way: str) -> Bars:
        volumes = self._ticked()
        reports, first = {volume.report for volume in volumes}, activity(volumes[0].report)
        everyone = [value for volume in volumes for value in volume.values()]
        if len({report.kind == "score" or (report.topic, report.fields) for report in reports}) > 1:
            raise Refusal(
                "Those come from different lessons, which count different things. Tick results of one kind."
            )
        if way == "pool":
            sum(
                (Results(rules=volume.report.rules) for volume in volumes), Results()
            )  # refuses different rules
            return pool_chart(
                f"Pooled: {listed(volume.name for volume in volumes)}", first.pool(everyone), True, "Pooled"
            )
        if len(volumes) > len(FILLS):
            raise Refusal(f"Up to {len(FILLS)} can stand side by side. Tick fewer, or pool them.")
        pools = [first.pool(volume.values(), like=everyone) for volume in volumes]
        one_theory = len({report.rules for report in reports}) == 1
        names = [
            v.name
            if one_theory
            else f"{v.name}, {', '.join(v.report.rules.variations()) or 'standard'}"
            if v.report.rules
            else v.name
            for v in volumes
        ]
        series = tuple(
            (name, tuple(bar.count / (pool.tries or 1) for bar in pool.bars))
            for name, pool in zip(names, pools, strict=True)
        )
        labels, _, chances = zip(*pools[0].bars, strict=True)
        expected = tuple(map(float, chances)) if one_theory else ()
        return Bars("Side by side", pools[0].what, pools[0].unit, labels, series, expected, shares=True)

    def _export(self, kind: str) -> str:
        said = []
        for volume in self._ticked():
            rows = export.rows(volume.page, () if volume.report.kind == "score" else volume.report.fields)
            content = export.as_csv(rows) if kind == "csv" else export.as_xlsx(rows)
            said.append(self.hand_over(f"{file_name(f'{volume.name} {volume.about}')}.{kind}", content))
        return "\n".join(said)

    def _find(self) -> None:
        lessons = {topic.slug: topic for topic in course.LESSONS.values()}
        self.volumes = {}
        for group in self.session.store.classes():
            for page in self.session.store.pages(group.id):
                if page.topic == SCORES and page.rules:
                    report, about = scores_report(page.rules), page.rules.title
                elif topic := lessons.get(page.topic):
                    report = course.report(
                        topic.number, rules := page.rules or course.usual_rules(topic.number)
                    )
                    about = f"Lesson {topic.number}" + f", {rules.title}" * (
                        rules != course.usual_rules(topic.number)
                    )
                else:
                    continue
                self.volumes[group.id, report] = Volume(group.name, about, report, page)

    def refresh(self) -> None:
        self._find()
        for key, volume in self.volumes.items():
            if key not in self.ticks:
                self.ticks[key] = self.tick("", lambda _: setattr(self, "way", ""))
            # Jupyter reads text between two dollar signs in a label as mathematics.
            self.ticks[key].description = f"{volume.name}. {volume.about}".replace("$", "＄").replace(
                "\\", "＼"
            )
        self.list.children = [self.ticks[key] for key in self.volumes]
        if self.way and any(self.ticks[key].value for key in self.volumes):
            self.view.show(self._chart(self.way))
        else:
            self.view.wait(
                "Tick some results, then press a button." if self.volumes else "No class has any results yet."
            )
