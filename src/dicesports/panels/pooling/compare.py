"""The class's chart against the theory, revealed a step at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from ...charts.bars import Bars, pool_chart
from ...charts.drawings import tally_chart
from ...charts.style import Chart
from ...charts.views import TwelveClasses
from ...course.experiments.experiment import Goals
from ...results import simulation
from ...results.comparison import Comparison, Pool, what_to_expect
from ...results.entries import Value
from ...text.checks import Refusal
from ...text.wording import listed, rounded
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, bar, for_teacher, paragraph, reveal, stage, switch
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice
from .class_reports import ClassReports

CLASSES = 12
MANY_CLASSES = 1000
MOST_TRIES = 3000  # by one class, for a thousand like it to be rolled at a press
STEPS = {
    "bars": "1 Our bars",
    "expected": "2 Add the theory",
    "spot": "3 Spot ours",
    "ours": "Show ours",
    "pooled": "Pool all twelve",
    "thousand": f"Pool {MANY_CLASSES:,}",
    "verdict": "4 Is ours unusual?",
}
VIEWS = {"goals": "Goals by each team", "result": "Home, level, away", "endings": "How games ended"}


def _as_shares(title: str, pool: Pool) -> Bars:
    """Bars whose counts are too long to read, as percents."""
    shares = tuple(bar.count / pool.tries for bar in pool.bars)
    chances = tuple(float(chance) for _, _, chance in pool.bars)
    chart = pool_chart(title, pool, theory=True)
    return replace(chart, series=(("All of them", shares),), expected=chances, notes=(), shares=True)


def _with_verdict(chart: Bars, comparison: Comparison) -> tuple[Chart, list[str]]:
    if comparison.rules.assumes:
        return chart, [comparison.words]
    usual = (
        "The lines show where each bar lands in about 9 classes in 10. One or two bars outside is no"
        " surprise."
    )
    return replace(chart, ranges=tuple(comparison.usual_ranges())), [comparison.words, usual]


class Compare(LessonPanel):
    """Our bars; the theory; ours among eleven others, then all pooled; and, for goals, the verdict."""

    title = "Our results and the theory"
    remembers = ("step", "seed")

    def __init__(self, reports: ClassReports, others: bool | None) -> None:
        super().__init__(reports.session)
        self.others = reports.are_scores if others is None else others
        self.reports, self._rng, scores = (
            reports,
            simulation.generator(),
            reports.are_scores,
        )
        steps = [step for step in STEPS if scores or step != "verdict"]
        self.buttons = {step: self.button(STEPS[step], partial(self._go, step)) for step in steps}
        self.what = self.dropdown("Show", VIEWS, self._look)
        reveal(self.what, scores)
        self.words, self.view = Pane("What the chart shows"), ChartView(self)
        self.stage = stage([*for_teacher(self.what), self.words, self.note], self.view.box, style="pictured")
        self.arrange(*for_teacher(bar(*self.buttons.values())), self.stage)

    def subject(self) -> object:
        return self.reports.report, self.reports.sample

    def reset(self) -> None:
        self.step, self.seed = "bars", int(self._rng.integers(2**31))
        self._thousand: tuple[list[Value], Pool] | None = None
        self._others: tuple[list[Value], list[list[Value]], int] = ([], [], 0)

    def reveals(self) -> list[Callable[[], object]]:
        """The theory, and perhaps the other classes. The verdict is only for those who ask."""
        steps = [step for step in self.buttons if step != "verdict"][: None if self.others else 2]
        if self.step not in steps or self.reports.hidden or not self.reports.values():
            return []
        return [partial(self._go, step) for step in steps[steps.index(self.step) + 1 :]]

    def _go(self, step: str) -> None:
        if not self.reports.values() or self.reports.hidden:
            raise Refusal("The theory stays hidden until results are in. Enter them under Pool first.")
        if step == "thousand" and self.reports.experiment.pool(self.reports.values()).tries > MOST_TRIES:
            self.step = "pooled"
            raise Refusal("This class has so many results that twelve of it are plenty.")
        if step not in ("bars", "expected"):
            self.what.value = "goals"
        self.step = step

    def _look(self, view: str) -> None:
        if view != "goals" and self.step != "bars":
            self.step = "expected"

    def _twelve(self, values: list[Value]) -> tuple[list[list[Value]], int]:
        """Eleven classes rolled by the computer, with ours somewhere among them."""
        if self._others[0] != values:
            rng = simulation.generator(self.seed)
            classes = [self.reports.experiment.another_class(values, rng) for _ in range(CLASSES - 1)]
            classes.insert(ours := int(rng.integers(CLASSES)), values)
            self._others = values, classes, ours
        return self._others[1:]

    def refresh(self) -> None:
        values = [] if self.reports.hidden else self.reports.values()
        self.step = self.step if values else "bars"
        for step, button in self.buttons.items():
            switch(button, "on", step == self.step)
        switch(self.stage, "whole", self.step in ("spot", "ours"))
        if values:
            chart, words = self._shown(values)
            self.view.show(chart)
        else:
            words = []
            self.view.wait("The bar chart will appear here when results are in.")
        self.words.show(self._tally(values) + "".join(paragraph(line, "words") for line in words))

    def _tally(self, values: list[Value]) -> str:
        """The class's goals as pupils tallied them from the tiles, for them to check theirs against."""
        experiment = self.reports.experiment
        if not (
            values and self.step == "bars" and isinstance(experiment, Goals) and self.what.value == "goals"
        ):
            return ""
        return tally_chart((bar.label, bar.count) for bar in experiment.pool(values).bars)

    def summary(self) -> str:
        experiment = self.reports.experiment
        return f"{experiment.unit} by {experiment.what.lower()}, in bars for {listed(experiment.chances())}."

    def _shown(self, values: list[Value]) -> tuple[Chart, list[str]]:
        experiment, name, step = self.reports.experiment, self.reports.name, self.step
        comparison = experiment.comparison(values) if isinstance(experiment, Goals) else None
        pool = (
            experiment.pool(values)
            if not comparison or self.what.value == "goals"
            else self._games(comparison)
        )
        if step == "bars":
            return pool_chart(f"{name}: our bars", pool, False), [
                "What do you notice? Which bar is tallest? Did you expect that?"
            ]
        assumes = comparison.rules.assumes if comparison else ""
        chart = pool_chart(
            f"{name} and the theory" + (f" (assuming {assumes})" if assumes else ""), pool, True, name
        )
        if step == "expected":
            return chart, [
                experiment.remark(values),
                *self._means(comparison),
                "Where are we close? Where are we not?",
            ]
        if comparison and step == "verdict":
            return _with_verdict(chart, comparison)
        return self._among_a_thousand(values) if step == "thousand" else self._among_twelve(values, pool)

    def _means(self, comparison: Comparison | None) -> list[str]:
        if not comparison or self.what.value != "goals" or (mean := comparison.results.mean()) is None:
            return []
        theory = comparison.rules.goals().mean()
        return [f"Our mean is {rounded(mean, 1)} goals. The theory's is {rounded(theory, 1)}."]

    def _among_a_thousand(self, values: list[Value]) -> tuple[Chart, list[str]]:
        if not self._thousand or self._thousand[0] != values:
            rng = simulation.generator(self.seed + 1)
            self._thousand = values, self.reports.experiment.with_other_classes(values, MANY_CLASSES - 1, rng)
        chart = _as_shares(f"{MANY_CLASSES:,} classes, with {self.reports.name}", self._thousand[1])
        return chart, ["Now there are a thousand classes. What has happened to the gaps?"]

    def _among_twelve(self, values: list[Value], pool: Pool) -> tuple[Chart, list[str]]:
        experiment, name, step = self.reports.experiment, self.reports.name, self.step
        classes, ours = self._twelve(values)
        if step == "pooled":
            everyone = experiment.pool([value for one_class in classes for value in one_class], like=values)
            chart = pool_chart(f"Twelve classes, with {name}", everyone, True, "All twelve")
            return chart, ["Twelve times as many results. Are the bars nearer to the diamonds now? Why?"]
        counts = tuple(
            tuple(bar.count for bar in experiment.pool(one_class, like=values).bars) for one_class in classes
        )
        title = "Can you spot the SAMPLE class?" if self.reports.sample else "Can you spot ours?"
        small = TwelveClasses(
            title, tuple(bar.label for bar in pool.bars), counts, ours if step == "ours" else None
        )
        order = [] if small.labelled else [f"The bars, in order: {listed(small.labels)}."]
        if step == "ours":
            return small, [f"Ours is {ascii_uppercase[ours]}. Does it look odder than the others?", *order]
        return small, ["One bar chart is ours. The computer played fairly for the rest.", *order]

    def _games(self, comparison: Comparison) -> Pool:
        games = sum(comparison.results.scores.values())
        if self.what.value == "result":
            return Pool(comparison.result_bars(), games, f"After {comparison.rules.full_time}", "Games")
        return Pool(comparison.ending_bars(), games, "Ending", "Games")


class WhatToExpect(LessonPanel):
    """The teacher's warning that a class's chart will look wrong."""

    title, screen = "What to expect", "drawer"

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice.session)
        self.choice = choice
        self.arrange(
            bar(
                self.button("For the teacher: what may our bar chart look like?", self._tell),
                self.button("Hide", lambda: None),
            ),
            self.note,
        )

    def subject(self) -> object:
        return self.choice.rules, self.session.school_class

    def summary(self) -> str:
        return self._tell()

    def _tell(self) -> str:
        return "\n".join(what_to_expect(self.choice.rules, self.session.school_class.pairs))
