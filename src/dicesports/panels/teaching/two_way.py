"""Rushes in a two-way table and a Venn diagram, with the group that is given picked out."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ...charts import drawings
from ...charts.figures.venn import venn
from ...course.lessons.where_goals_come_from.experiment import COLUMNS, ROWS, Breakaways
from ...text.checks import Refusal
from ...text.table import stacked
from ...text.wording import about, counted, out_of
from ...widgets.panel import Pane, bar, for_teacher, paragraph, stage, switch
from ..lesson_panel import LessonPanel
from ..pooling.class_reports import ClassReports
from ..rules_choice import RulesChoice

EVENTS = ("breakaway", "goal")
BREAKAWAYS, GOALS = range(len(EVENTS))


class TwoWay(LessonPanel):
    """The class's own rushes, or those that are expected."""

    title = "The two-way table"
    remembers = ("shown", "given", "answered")

    def __init__(self, choice: RulesChoice, own: ClassReports, expected: bool, goes_on: bool) -> None:
        super().__init__(choice.session)
        self.reports = own if own.kind is Breakaways else ClassReports(choice, Breakaways)
        self.expected, self.goes_on = expected, goes_on  # whether Next goes on to both given groups
        self.words, self.picture = (
            Pane("What the table shows", "fill working"),
            Pane("The table and the Venn diagram"),
        )
        views = {None: "Show the numbers"} | {n: f"Given a {event}" for n, event in enumerate(EVENTS)}
        self.views = {given: self.button(words, partial(self._give, given)) for given, words in views.items()}
        buttons = (
            *self.views.values(),
            self.button("Show the fraction", self._answer),
            self.button("Hide", self.reset),
        )
        self.arrange(
            *for_teacher(bar(*buttons)), stage([self.words, self.note], self.picture, style="pictured")
        )

    def subject(self) -> object:
        return self.reports.report, self.reports.sample

    def reset(self) -> None:
        self.shown = self.answered = False
        self.given: int | None = None

    def reveals(self) -> list[Callable[[], object]]:
        """The numbers, then the goals, and perhaps the breakaways. The class finds expected fractions."""
        if not any(self._cells()):
            return []
        steps: list[Callable[[], object]] = [] if self.shown else [partial(self._give, None)]
        answer = [] if self.expected else [self._answer]
        steps += answer if self.given is not None and not self.answered else []
        groups = [GOALS, BREAKAWAYS] if self.goes_on else [] if self.expected else [GOALS]
        for event in groups[groups.index(self.given) + 1 :] if self.given in groups else groups:
            steps += [partial(self._give, event), *answer]
        return steps

    def _cells(self) -> list[int]:
        experiment = Breakaways(self.reports.experiment.rules)
        if self.expected:
            return experiment.expected()
        return experiment.counts([] if self.reports.hidden else self.reports.values())

    def _give(self, event: int | None) -> None:
        if not any(self._cells()):
            raise Refusal("There are no results to show yet. Enter them under Pool first.")
        self.shown, self.given, self.answered = True, event, False

    def _answer(self) -> None:
        if self.given is None:
            raise Refusal("First press Given a breakaway, or Given a goal.")
        self.answered = True

    def _words(self, cells: list[int]) -> str:
        rushes = counted(sum(cells), "rush")
        if self.given is None:
            whose = f"What we expect from {rushes}" if self.expected else f"{self.reports.name}: {rushes}"
            return paragraph(whose, "big")
        given, other = EVENTS[self.given], EVENTS[1 - self.given]
        both, group = cells[0], cells[0] + cells[1 + self.given]
        asks = (
            f"What is P({other}, given a {given})?"
            if self.expected
            else f"What fraction of our {given}s are {other}s?"
        )
        words = paragraph(f"Look only at the {given}s.", "words") + paragraph(asks, "big")
        if not group:
            return words + paragraph(f"We have no {given}s yet, so there is no fraction.")
        answer = f"{out_of(both, group)}, which is {about(Fraction(both, group))}"
        return words + (f"<p>{stacked(answer)}</p>" if self.answered else "")

    def refresh(self) -> None:
        both, saved, other_goals, neither = cells = self._cells()
        if not any(cells):
            self.reset()
        counts = [f"{n:,}" if self.shown else "?" for n in (saved, both, other_goals, neither)]
        for given, button in self.views.items():
            switch(button, "on", self.shown and given == self.given)
        self.words.show(self._words(cells))
        lit = () if self.given is None else (self.given, self.given + 1)  # its own part, and the overlap
        rings = venn([event.capitalize() for event in EVENTS], counts, lit).svg
        table = drawings.two_way_table(ROWS, COLUMNS, cells, self.given, self.shown)
        self.picture.show(f'<div class="ds-sorted">{table}{rings}</div>')
