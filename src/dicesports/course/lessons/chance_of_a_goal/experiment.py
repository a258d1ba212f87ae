"""Lesson 3's vote, its rushes sorted by how they score, and the questions that the board checks."""

from fractions import Fraction

import numpy as np
from numpy.random import Generator

from ....results import simulation
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT, STANDARD, Route
from ....text.checks import Refusal
from ... import working
from ...experiment import Counts, PooledExperiment
from ...marking import Question
from ...paper import Poll
from ...report import Report

SLUG = "chance-of-a-goal"
ROLLS = 36  # by each pair


class Routes(PooledExperiment[Hockey]):
    """Rushes, with their goals counted by the row of the chart that they came from."""

    game = "hockey"
    trial, what, unit, trials_each = "rush", "How the goal came", "Goals", ROLLS

    @property
    def report(self) -> Report:
        if not (fields := tuple(self.chances())):
            raise Refusal(
                "This rush chart never scores, so there are no goals to collect. Let a total score."
            )
        title = "Your goals, by how they came"
        return Report("counts", SLUG, title, fields, self.rules, each=(0, ROLLS), total=(0, ROLLS))

    def _asks_about(self, label: str, tries: int) -> str:
        return f"What fraction of our {tries} rushes scored this way: {label}?"

    def chances(self) -> dict[str, Fraction]:
        return {route.label: route.chance for route in self.rules.scoring_routes()}

    def run(self, trials: int, rng: Generator) -> Counts:
        light, dark, shot = simulation.roll(simulation.FAIR, (3, trials), rng)
        routes = self.rules.scoring_routes()
        goals = [int((np.isin(light + dark, route.totals) & (shot >= route.needs)).sum()) for route in routes]
        return Counts(goals, trials)


def rivals(rules: Hockey) -> list[Route]:
    """Two ways of scoring to set against each other: the hardest shot and the easiest, if there are two."""
    routes = rules.scoring_routes()
    shots = [route for route in routes if route.needs != OUTRIGHT] or routes
    return [shots[-1], shots[0]] if len(shots) > 1 else routes[-2:][::-1]


def poll(rules: Hockey) -> Poll:
    """Which of two ways brings more goals; or, if the chart has only one, how often it scores."""
    if rules.chart == STANDARD:
        return Poll("Which brings more goals: sevens or breakaways?", ("Sevens", "Breakaways", "The same"))
    if len(ways := rivals(rules)) < 2:
        options = ("Less than half the time", "Half the time", "More than half the time")
        return Poll("How often will a rush score?", options)
    first, second = (route.label for route in ways)
    return Poll(f"Which brings more goals: {first} or {second}?", (first, second, "The same"))


def questions(rules: Hockey) -> list[Question]:
    """The chance of each of the vote's ways to score, then of any goal."""
    return [
        *(working.route_chance(rules, route.totals[0]) for route in rivals(rules)),
        working.goal_chance(rules),
    ]
