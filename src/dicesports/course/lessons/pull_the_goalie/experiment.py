"""Lesson 6's vote, its endings and the questions that the board checks."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.random import Generator

from ....questions import pictures as question_pictures
from ....questions import sums, working
from ....questions.calculation import Calculation
from ....results import simulation
from ....results.comparison import classes_in
from ....results.entries import Value
from ....rules.distribution import Distribution, binomial
from ....rules.hockey import Hockey, empty_net
from ....rules.score import AWAY, HOME
from ....text.wording import about
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.game_trials import hockey_rolls, last_period
from ...experiments.report import Reporting
from ...experiments.trials import COIN, Effect, Move, PairTrials, Roll, Trial, own_rows
from ...paper.parts import Poll

SLUG = "pull-the-goalie"
RUSHES_LEFT = 3
ENDINGS_EACH = 5  # with the goalie in, and as many again with the goalie pulled
PULLS = {"Goalie in": False, "Goalie pulled": True}
POLL = Poll(
    "You are one goal down with three rushes left. Which plan wins more often?", (*PULLS, "No difference")
)


def _ending(rules: Hockey, left: int, pull: bool) -> Hockey:
    """The end of a game as a last period of its own, in which only the home side may pull its goalie."""
    return replace(rules, rushes=left, pull=(left if pull else 0, 0))


def comeback(rules: Hockey, left: int, pull: bool) -> Fraction:
    """The chance of winning from one goal down, with so many rushes each left; level is an even chance."""
    scores = empty_net.play_out(_ending(rules, left, pull), Distribution({(0, 1): 1}), HOME)
    margin = scores.map(lambda score: score[HOME] - score[AWAY])
    return margin.chance(lambda lead: lead > 0) + margin.chance(lambda lead: lead == 0) / 2


class Endings(PooledExperiment[Hockey]):
    """The end of a game from one goal down, played as often with each plan."""

    game = "hockey"
    trial, what, unit, trials_each = "ending", "Plan", "Games won", ENDINGS_EACH

    @property
    def report(self) -> Reporting:
        return Reporting("counts", SLUG, "Games you won", tuple(PULLS), self.rules, each=(0, ENDINGS_EACH))

    def on_screen(self) -> PairTrials:
        def words(side: int, number: int) -> str:
            return f"{'Our' if side == HOME else 'Their'} rush {number} of {RUSHES_LEFT}."

        heads = Effect("It is heads.", goals=(1, 0), cheer=True)
        tails = Effect("It is tails.", goals=(0, 1))
        rolls = hockey_rolls(_ending(self.rules, RUSHES_LEFT, True))
        rolls["coin"] = Roll("Toss the coin", [COIN], {1: heads, 2: tails})
        overtime, lost = Move("It is level. Heads wins in overtime.", ("", "coin", "")), Effect("We lose.")
        trials = []
        for plan, pull in PULLS.items():
            moves = [*last_period(_ending(self.rules, RUSHES_LEFT, pull), HOME, words), overtime]
            endings = (lost, lost, Effect("We win!", {plan: 1}, cheer=True))
            trials.append(
                (Trial(f"{plan}: game", [moves], ("Us", "Them"), (0, 1), by_lead=endings), ENDINGS_EACH)
            )
        rows = own_rows(list(PULLS))
        return PairTrials(rolls, trials, (self.what, self.unit), rows, sums=list(rows.values()))

    def _question_about_bar(self, label: str, tries: int) -> str:
        return f"We played {tries} endings with the {label.lower()}. What fraction did we win?"

    def chances(self) -> dict[str, Fraction]:
        return {plan: comeback(self.rules, RUSHES_LEFT, pull) for plan, pull in PULLS.items()}

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts([self._won(pull, trials, rng) for pull in PULLS.values()], trials)

    def _won(self, pull: bool, games: int, rng: Generator) -> int:
        goals = np.array([[0], [1]]).repeat(games, axis=1)
        turns = empty_net.turns(_ending(self.rules, RUSHES_LEFT, pull), HOME)
        simulation.Rushes(self.rules, rng).last_period(goals, turns)
        coin = rng.integers(0, 2, games)
        return int((goals[HOME] + coin > goals[AWAY]).sum())

    def misled(self, pairs: int) -> float:
        """The chance that the worse plan wins at least as many games as the better."""
        worse, better = (binomial(ENDINGS_EACH * pairs, p) for p in sorted(self.chances().values()))
        up_to = better.up_to()
        return sum(chance * up_to.get(won, 0) for won, chance in worse.floats().items())

    def remark(self, reports: Sequence[Value]) -> str:
        classes = classes_in(self.misled(len(reports)), "sees", "see")
        chances = " ".join(f"{plan} wins {about(chance)}." for plan, chance in self.chances().items())
        return f"{chances} By luck alone, {classes} the worse plan do at least as well as the better one."


def questions(rules: Hockey) -> list[Calculation]:
    """The probability of a goal with the goalie pulled; then of finishing level from one rush each."""
    they_miss = str(1 - rules.goal_chance())
    found = question_pictures.facts(
        *(f"{plan}: P(goal) = {rules.goal_chance(empty_net=pull)}" for plan, pull in PULLS.items())
    )
    levels = [
        sums.both(
            "level-pulled" if pull else "level-kept",
            f"You are one down, with one rush each left. You go first, with the {plan.lower()}"
            f"{' until you score' if pull else ''}. What is the probability that you finish level?",
            str(rules.goal_chance(empty_net=pull)),
            they_miss,
            why="You must score, and then they must miss."
            + (" Your goalie is back by then." if pull else ""),
            slips=[
                (rules.goal_chance(empty_net=pull), "That is your goal. They must also miss."),
                (
                    f"{rules.goal_chance(empty_net=pull)} × {1 - rules.goal_chance(empty_net=True)}",
                    "Your goalie is in the net once the score is level.",
                ),
            ],
        ).beside(found)
        for plan, pull in PULLS.items()
    ]
    return [working.goal_chance(rules, empty_net=True), *levels]


def why_not_on_paper(rules: Hockey) -> str:
    """The key argues that pulling is the better plan, and that going first in overtime is an edge."""
    kept, pulled = Endings(rules).chances().values()
    return "" if 0 < kept < pulled else "they need a game that both plans can win, and pulling more often"
