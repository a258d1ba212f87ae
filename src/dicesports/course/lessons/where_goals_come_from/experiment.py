"""Lesson 9's vote, its rushes sorted in two ways, and the questions that the board checks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.random import Generator

from ....charts.figures.venn import venn
from ....questions import pictures as question_pictures
from ....questions import sums
from ....questions.calculation import Calculation, QuestionPicture
from ....results import simulation
from ....results.comparison import Bar
from ....results.entries import Value
from ....results.frequency_tree import tree_size
from ....rules.distribution import TWO_DICE, at_least
from ....rules.hockey import Hockey
from ....rules.hockey.chart import NEVER, STANDARD, Route
from ....text.checks import Refusal
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.game_trials import rush_rolls
from ...experiments.report import Reporting
from ...experiments.trials import PairTrials, one_move_trial, own_rows
from ...paper.parts import Poll

ROLLS = 36  # by each pair
BREAKAWAY = 3  # its total
ROWS, COLUMNS = ("Breakaway", "Not a breakaway"), ("Goal", "No goal")
CELLS = ("Breakaway, goal", "Breakaway, no goal", "Other rush, goal", "Other rush, no goal")
POLL = Poll(
    "Half of all breakaways score. What share of all goals come from breakaways?",
    ("Much less than half", "About half", "Much more than half"),
)


def why_not_on_paper(rules: Hockey) -> str:
    """The vote and the key are about the usual breakaway, among the usual ways to score."""
    return (
        ""
        if rules.chart == STANDARD and not rules.penalties
        else "they need the usual rush chart, with no penalties"
    )


class Breakaways(PooledExperiment[Hockey]):
    """Rushes, sorted by whether they were breakaways and whether they scored."""

    game = "hockey"
    trial, what, unit, trials_each = "rush", "Kind of rush", "Rushes", ROLLS

    @property
    def report(self) -> Reporting:
        if why_not_on_paper(self.rules):
            raise Refusal("This lesson needs the usual rush chart, with no penalties. Go back to Hockey().")
        fields = ("Breakaways", "Goals from breakaways", "All goals")
        return Reporting(
            "counts",
            "where-goals-come-from",
            f"Your {ROLLS} rushes",
            fields,
            each=(0, ROLLS),
            overlap_of=ROLLS,
        )

    def on_screen(self) -> PairTrials:
        both, saved, other_goal, neither = CELLS

        def cell(route: Route, scored: bool) -> str:
            if BREAKAWAY in route.totals:
                return both if scored else saved
            return other_goal if scored else neither

        rolls = rush_rolls(self.rules, "rush", counter=cell)
        trials = [(one_move_trial("Rush", "", "rush"), ROLLS)]
        reported = [[both, saved], [both], [both, other_goal]]
        return PairTrials(rolls, trials, (self.what, self.unit), own_rows(CELLS), sums=reported)

    def fraction_to_find(self, bars: Sequence[Bar], tries: int) -> tuple[str, int, int]:
        both, _, other_goals, _ = (bar.count for bar in bars)
        if not both + other_goals:
            return f"What fraction of our {tries} rushes were goals?", 0, tries
        return "Look only at our goals. What fraction of them came from breakaways?", both, both + other_goals

    def chances(self) -> dict[str, Fraction]:
        breakaway = TWO_DICE[BREAKAWAY]
        both, goal = breakaway * at_least(STANDARD[BREAKAWAY]), self.rules.goal_chance()
        return dict(
            zip(CELLS, (both, breakaway - both, goal - both, 1 - breakaway - goal + both), strict=True)
        )

    def counts(self, reports: Sequence[Any]) -> list[int]:
        breakaways, both, goals = super().counts(reports)
        return [both, breakaways - both, goals - both, ROLLS * len(reports) - breakaways - goals + both]

    def run(self, trials: int, rng: Generator) -> Counts:
        light, dark, last = simulation.roll(simulation.FAIR, (3, trials), rng)
        needs = np.array([self.rules.chart.get(total, NEVER) for total in range(max(TWO_DICE) + 1)])
        breakaway, goal = light + dark == BREAKAWAY, last >= needs[light + dark]
        cells = (breakaway & goal, breakaway & ~goal, ~breakaway & goal, ~breakaway & ~goal)
        return Counts([int(cell.sum()) for cell in cells], trials)

    def one_report(self, rng: Generator) -> Value:
        both, saved, other_goals, _ = self.run(ROLLS, rng).hits
        return both + saved, both, both + other_goals

    def expected(self) -> list[int]:
        """The four cells, for the fewest rushes that make them whole numbers."""
        return [int(chance * tree_size(self.rules)) for chance in self.chances().values()]


def questions(rules: Hockey) -> list[Calculation]:
    """What can be read from the table and the Venn diagram."""
    both, saved, other_goals, _ = cells = Breakaways(rules).expected()
    size, goals = sum(cells), both + other_goals
    table = question_pictures.two_way(ROWS, COLUMNS, cells, given=1)
    rings = venn(("Breakaway", "Goal"), list(map(str, (saved, both, other_goals, cells[-1])))).svg
    return [
        sums.share(
            "breakaway-or-goal",
            "A rush is picked at random. What is the probability of a breakaway or a goal, or both?",
            goals + saved,
            size,
            "rushes",
            [(f"{goals + saved + both}/{size}", "The rushes in the overlap have been counted twice.")],
        ).beside(QuestionPicture(rings, rings)),
        sums.share(
            "share-of-goals",
            "Look only at the goals. What fraction of them come from breakaways?",
            both,
            goals,
            "goals",
            [
                (f"{both}/{both + saved}", "That is out of the breakaways. We want it out of the goals."),
                (f"{both}/{size}", "That is out of all the rushes. Look only at the goals."),
            ],
        ).beside(table),
    ]
