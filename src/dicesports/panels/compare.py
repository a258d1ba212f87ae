"""The class's chart against the theory, revealed a step at a time."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from ..charts.bars import pool_chart
from ..charts.style import Chart
from ..charts.views import Classes
from ..classroom import simulation
from ..classroom.activities import Goals, Pool
from ..classroom.comparison import Comparison, what_to_expect
from ..classroom.page import Value
from ..rules.checks import Refusal
from ..rules.wording import listed, rounded
from .chart_view import ChartView
from .panel import Pane, Panel, bar, paragraph, stage
from .session import Book, Desk

CLASSES = 12
STEPS = {
    "bars": "1 Our bars",
    "expected": "2 Add the theory",
    "spot": "3 Spot ours",
    "ours": "Show ours",
    "pooled": "Pool all twelve",
    "verdict": "4 Is ours unusual?",
}
VIEWS = {"goals": "Goals by each team", "result": "Home, level, away", "endings": "How games ended"}


class Compare(Panel):
    """Our bars; the theory; ours among eleven others, then all pooled; and, for goals, the verdict."""

    title = "Our results and the theory"

    def __init__(self, book: Book) -> None:
        super().__init__(book.session)
        self.book, self._rng, scores = book, simulation.generator(), isinstance(book.activity, Goals)
        steps = list(STEPS)[: None if scores else -1]
        self.buttons = {step: self.button(STEPS[step], partial(self._go, step)) for step in steps}
        self.what = self.choice("Show", VIEWS, self._look)
        self.words, self.view = Pane("What the chart shows"), ChartView(self)
        self.arrange(
            bar(*self.buttons.values()), stage([*[self.what] * scores, self.words, self.note], self.view.box)
        )

    def subject(self) -> object:
        return self.session.group.id, self.book.report, self.book.sample

    def reset(self) -> None:
        self.step = "bars"
        self._others: tuple[list[Value], list[list[Value]], int] = ([], [], 0)

    def _go(self, step: str) -> None:
        if not self.book.values() or self.book.hidden:
            raise Refusal(
                "The theory stays hidden until results are in. Enter them above, or press Sample class there."
            )
        if step not in ("bars", "expected"):
            self.what.value = "goals"
        self.step = step

    def _look(self, view: str) -> None:
        if view != "goals" and self.step != "bars":
            self.step = "expected"

    def _twelve(self, values: list[Value]) -> tuple[list[list[Value]], int]:
        """Eleven classes rolled by the computer, with ours somewhere among them."""
        if self._others[0] != values:
            classes = [self.book.activity.another_class(values, self._rng) for _ in range(CLASSES - 1)]
            classes.insert(ours := int(self._rng.integers(CLASSES)), values)
            self._others = values, classes, ours
        return self._others[1:]

    def refresh(self) -> None:
        values = [] if self.book.hidden else self.book.values()
        self.step = self.step if values else "bars"
        for step, button in self.buttons.items():
            (button.add_class if step == self.step else button.remove_class)("ds-on")
        if values:
            chart, words = self._shown(values)
            self.view.show(chart)
        else:
            words = []
            self.view.wait("The chart will appear here when results are in.")
        self.words.show("".join(paragraph(line, "words") for line in words))

    def _shown(self, values: list[Value]) -> tuple[Chart, list[str]]:
        activity, name, step = self.book.activity, self.book.name, self.step
        comparison = activity.comparison(values) if isinstance(activity, Goals) else None
        pool = (
            activity.pool(values) if not comparison or self.what.value == "goals" else self._games(comparison)
        )
        if step == "bars":
            return pool_chart(f"{name}: our bars", pool, False), [
                "What do you notice? Which bar is tallest? Was your prediction right?"
            ]
        assumes = comparison.rules.assumes if comparison else ""
        chart = pool_chart(
            f"{name} and the theory" + f" (assuming {assumes})" * bool(assumes), pool, True, name
        )
        if step == "expected":
            words = [activity.remark(values), "Where are we close? Where are we not?"]
            if comparison and self.what.value == "goals" and (mean := comparison.results.mean()) is not None:
                words.insert(
                    1,
                    f"Our mean is {rounded(mean, 1)} goals. The theory's is"
                    f" {rounded(comparison.rules.goals().mean(), 1)}.",
                )
            return chart, words
        if comparison and step == "verdict":
            ranges = () if comparison.rules.assumes else tuple(comparison.usual_ranges())
            usual = [
                "The lines show where each bar lands in about 9 classes in 10. One or two bars outside is no"
                " surprise."
            ]
            return replace(chart, ranges=ranges), [comparison.words, *usual * bool(ranges)]
        classes, ours = self._twelve(values)
        if step == "pooled":
            everyone = activity.pool([value for group in classes for value in group], like=values)
            chart = pool_chart(f"Twelve classes, with {name}", everyone, True, "All twelve")
            return chart, ["Twelve times as many results. Are the bars nearer to the diamonds now? Why?"]
        counts = tuple(
            tuple(bar.count for bar in activity.pool(group, like=values).bars) for group in classes
        )
        title = "Can you spot the SAMPLE class?" if self.book.sample else "Can you spot ours?"
        small = Classes(
            title, tuple(bar.label for bar in pool.bars), counts, ours if step == "ours" else None
        )
        order = [] if small.labelled else [f"The bars, in order: {listed(small.labels)}."]
        if step == "ours":
            return small, [f"Ours is {ascii_uppercase[ours]}. Does it look odder than the others?", *order]
        return small, ["One chart is ours. The computer rolled fair dice for the rest.", *order]

    def _games(self, comparison: Comparison) -> Pool:
        games = sum(comparison.results.scores.values())
        if self.what.value == "result":
            return Pool(comparison.result_bars(), games, f"After {comparison.rules.full_time}", "Games")
        return Pool(comparison.ending_bars(), games, "Ending", "Games")


class WhatToExpect(Panel):
    """The teacher's warning that a class's chart will look wrong."""

    title = "For the teacher"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.session)
        self.desk = desk
        self.arrange(
            bar(
                self.button("For the teacher: what may our chart look like?", self._tell),
                self.button("Hide", lambda: None),
            ),
            self.note,
        )

    def subject(self) -> object:
        return self.desk.rules, self.session.group

    def _tell(self) -> str:
        return "\n".join(what_to_expect(self.desk.rules, self.session.group.pairs))
