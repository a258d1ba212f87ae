"""Things that the computer can try thousands of times, to set beside the theory."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..rules import loaded
from ..rules.distribution import TWO_DICE
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from . import course, simulation
from .activities import PLACES, Endings
from .comparison import Comparison
from .results import Results

Counts = tuple[Sequence[int], Sequence[int] | int]  # each bar's successes, and out of how many
BLANKS = 3


class Experiment(NamedTuple):
    """Some bars, their chances if they are known, and a way to run so many trials."""

    trial: str
    what: str
    unit: str
    labels: Sequence[str]
    chances: Sequence[Fraction] | None
    run: Callable[[int, Generator], Counts]


def two_dice(_: Sport) -> Experiment:
    """The totals of two dice."""

    def run(rolls: int, rng: Generator) -> Counts:
        totals = simulation.roll(loaded.FAIR, (2, rolls), rng).sum(axis=0)
        return np.bincount(totals, minlength=max(TWO_DICE) + 1)[min(TWO_DICE) :].tolist(), rolls

    return Experiment("roll", "Total", "Rolls", list(map(str, TWO_DICE)), list(TWO_DICE.values()), run)


def goals(rules: Sport) -> Experiment:
    """Goals by each team in whole games."""
    blank = Comparison(Results(), rules)

    def run(games: int, rng: Generator) -> Counts:
        results = Results(simulation.play(rules, rng, games))
        return [bar.count for bar in blank.bars_of(results.goals())], results.teams

    labels, _, chances = zip(*blank.bars, strict=True)
    return Experiment("game", "Goals", "Teams", labels, chances, run)


def endings(rules: Sport) -> Experiment:
    """Lesson 6's ending, played as often with each plan."""
    assert isinstance(rules, Hockey)
    plans = Endings(course.report(6, rules)).chances()

    def run(games: int, rng: Generator) -> Counts:
        return [
            simulation.comebacks(rules, course.RUSHES_LEFT, pull, games, rng) for pull in (False, True)
        ], games

    return Experiment("ending", "Plan", "Games won", list(plans), list(plans.values()), run)


def leagues(rules: Sport) -> Experiment:
    """Lesson 7's league."""
    assert isinstance(rules, Football)
    league = course.group_league(rules)

    def run(seasons: int, rng: Generator) -> Counts:
        return simulation.league_places(league, seasons, rng), seasons

    return Experiment("league", "Place of the +1 club", "Leagues", PLACES, None, run)


def due(rules: Sport) -> Experiment:
    """Whether a rush scores more often after three that did not."""
    assert isinstance(rules, Hockey)

    def run(spells: int, rng: Generator) -> Counts:
        dice = simulation.Rushes(rules, rng)
        *before, last = (dice.roll((BLANKS + 1) * spells) < dice.goal).reshape(BLANKS + 1, spells)
        blank = ~np.any(before, axis=0)
        return [int(last[blank].sum()), int(last[~blank].sum())], [int(blank.sum()), int((~blank).sum())]

    labels = (f"After {BLANKS} blanks", "After a recent goal")
    return Experiment("rush", "The next rush", "Goals", labels, [rules.goal_chance()] * 2, run)


EXPERIMENTS = {"two dice": two_dice, "goals": goals, "endings": endings, "leagues": leagues, "due": due}


def settling(rules: Sport, target: int, games: int, rng: Generator) -> dict[int, float]:
    """The share of home teams on the target number of goals, at intervals through one long run."""
    shares, hits, done = {}, 0, 0
    for stop in sorted(
        {*np.geomspace(1, games, 80).round().astype(int).tolist(), *(10**n for n in range(len(str(games))))}
    ):
        hits += sum(
            n for score, n in simulation.play(rules, rng, stop - done).items() if score.home == target
        )
        shares[stop], done = hits / stop, stop
    return shares
