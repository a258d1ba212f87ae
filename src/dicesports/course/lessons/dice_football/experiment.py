"""Lesson 5's vote, its matches and the questions that the board checks."""

from fractions import Fraction

from numpy.random import Generator

from ....results import simulation
from ....results.results import Results
from ....rules.football import Football
from ... import working
from ...experiment import Counts, PooledExperiment
from ...marking import Question
from ...paper import Poll
from ...report import Report

SLUG = "dice-football"
RESULTS = ("Home wins", "Draws", "Away wins")
MATCHES = 10  # by each pair
POLL = Poll(
    "In how many of its matches will the home side win?", ("About a third", "About half", "About two thirds")
)


class Matches(PooledExperiment[Football]):
    """Matches, counted by their result in normal time."""

    game = "football"
    trial, what, unit, trials_each = "match", "Result", "Matches", MATCHES

    @property
    def report(self) -> Report:
        title, each, total = f"Your {MATCHES} matches", (0, MATCHES), (MATCHES, MATCHES)
        return Report("counts", SLUG, title, RESULTS, self.rules, each, total, rolled_on_device=True)

    def chances(self) -> dict[str, Fraction]:
        return dict(zip(RESULTS, self.rules.regulation().values(), strict=True))

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts(list(Results(simulation.play(self.rules, rng, trials)).regulation().values()), trials)


def questions(rules: Football) -> list[Question]:
    """The chance of each result."""
    return [working.result_chance(rules, result) for result in working.RESULTS]
