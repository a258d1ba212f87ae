"""Lesson 3's vote, its rushes sorted by how they score, and the questions that the board checks."""

from dataclasses import replace
from fractions import Fraction
from math import lcm

import numpy as np
from numpy.random import Generator

from ....questions import working
from ....questions.calculation import Calculation
from ....questions.small_tree import Fork, SmallTree
from ....questions.steps import Step
from ....results import simulation
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT, STANDARD, Route
from ....text.checks import Refusal
from ....text.wording import counted, listed, out_of
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.exploration import Event, Exploration
from ...experiments.game_trials import rush_rolls
from ...experiments.report import Reporting
from ...experiments.trials import PairTrials, one_move_trial, own_rows
from ...paper.parts import Poll

SLUG = "chance-of-a-goal"
ROLLS = 36  # by each pair
NO_GOAL, PENALTY = "No goal", "Penalty"


class Routes(PooledExperiment[Hockey]):
    """Rushes, with their goals counted by the row of the chart that they came from."""

    game = "hockey"
    trial, what, unit, trials_each = "rush", "How the goal came", "Goals", ROLLS

    @property
    def report(self) -> Reporting:
        if not (fields := tuple(self.chances())):
            raise Refusal(
                "This rush chart never scores, so there are no goals to collect. Let a total score."
            )
        title = "Your goals, by how they came"
        return Reporting("counts", SLUG, title, fields, self.rules, each=(0, ROLLS), total=(0, ROLLS))

    def on_screen(self) -> PairTrials:
        def counter(route: Route, scored: bool) -> str:
            return route.label if scored else PENALTY if route.again else NO_GOAL

        goals, penalties = list(self.chances()), self.rules.penalties
        return PairTrials(
            rush_rolls(self.rules, "rush", counter=counter),
            [(one_move_trial("Roll" if penalties else "Rush", "", "rush"), ROLLS)],
            (self.what, "Rolls" if penalties else "Rushes"),
            own_rows([*goals, NO_GOAL, *([PENALTY] if penalties else [])]),
            sums=[[label] for label in goals],
        )

    def _question_about_bar(self, label: str, tries: int) -> str:
        return f"What fraction of our {tries} rushes scored this way: {label}?"

    def chances(self) -> dict[str, Fraction]:
        return {route.label: route.chance for route in self.rules.scoring_routes()}

    def run(self, trials: int, rng: Generator) -> Counts:
        light, dark, shot = simulation.roll(simulation.FAIR, (3, trials), rng)
        routes = self.rules.scoring_routes()
        goals = [int((np.isin(light + dark, route.totals) & (shot >= route.needs)).sum()) for route in routes]
        return Counts(goals, trials)


def trials_name(rules: Hockey) -> str:
    """What the paper calls the trials. With penalties, one rush can take several rolls."""
    return "rolls of the two dice" if rules.penalties else "rushes"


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


def small_tree(rules: Hockey, route: Route) -> SmallTree:
    """One way to score: its total or not, and then the last die."""
    trials, total = lcm(ROLLS, route.chance.denominator), listed(route.totals, "or")
    shots, goals = trials * route.ways // 36, int(trials * route.chance)
    first, last = Fraction(route.ways, 36), Fraction(route.faces, 6)
    start = f"Imagine {trials} {trials_name(rules)}. How many do you expect to total {total}?"
    reach = f"{route.ways} out of 36 squares make {total}. So we expect {shots}."
    fork = Fork((f"It is {total}", "It is not"), route.ways, 36)
    if route.needs == OUTRIGHT:
        says = start, reach, "All of those are goals.", f"P(goal this way) = {out_of(route.ways, 36)}"
        return SmallTree(route.label, trials, fork, (), says)
    says = (
        start,
        f"{reach}\nHow many of those score?",
        f"{route.faces} out of 6 faces will do. So we expect {counted(goals, 'goal')} from all {trials}.",
        f"Only {first} of them get a shot, and only {last} of those score.\n{last} of {first} is"
        f" {first} × {last} = {route.chance}",
    )
    return SmallTree(route.label, trials, fork, [Fork(("Goal", "Saved"), route.faces, 6)], says)


def small_trees(rules: Hockey) -> list[SmallTree]:
    """A tree for each of the vote's ways to score."""
    return [small_tree(rules, route) for route in rivals(rules)]


def questions(rules: Hockey) -> list[Calculation]:
    """The chance of each of those, in lowest terms, so that the numbers stay small."""
    asked = []
    for route in rivals(rules):
        question = working.route_chance(rules, route.totals[0])
        if route.needs != OUTRIGHT:
            first, last = Fraction(route.ways, 36), Fraction(route.faces, 6)
            steps = (
                Step(sum=f"P({listed(route.totals, 'or')}) = {out_of(route.ways, 36)}"),
                Step(sum=f"{first} × {last} = {route.chance}"),
            )
            question = replace(question, steps=steps)
        asked.append(question.beside(small_tree(rules, route).picture((0, 0))))
    return asked


def exploration(rules: Hockey) -> Exploration:
    """Rushes in the Dice lab."""
    routes = rules.scoring_routes()
    goals = [route.label for route in routes]
    return Exploration(
        "Rushes",
        Routes(rules),
        ["A rush is one attack in ice hockey. Roll two dice, add them and read the rush chart."],
        "Which way of scoring will bring the most goals?",
        [
            *(Event(r.label, working.route_chance(rules, r.totals[0]), [r.label]) for r in routes),
            Event("Any goal", working.goal_chance(rules), goals, among=[*goals, NO_GOAL]),
        ],
        working.totals_grid(),
    )
