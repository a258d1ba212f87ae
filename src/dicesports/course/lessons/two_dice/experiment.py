"""Lesson 2's vote, its rolls of two dice and the questions that the board checks."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from numpy.random import Generator

from ....questions import pictures, sums
from ....questions.calculation import Calculation
from ....questions.working import total_chance, totals_grid
from ....results import simulation
from ....rules.distribution import TWO_DICE
from ....rules.sport import Sport
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.exploration import Event, Exploration
from ...experiments.report import Reporting
from ...experiments.trials import DARK, LIGHT, Effect, PairTrials, Roll, one_move_trial, own_rows
from ...paper.parts import Poll

SLUG = "two-dice"
ROLLS = 36  # by each pair
WATCHED_TOTALS = (2, 7, 12)
MORE_TOTALS, EVENTS = (4, 9), {"less than 6": (2, 3, 4, 5), "7 or 11": (7, 11)}
HOW_TO_ROLL = (
    "One of you rolls and adds. ⚂ and ❹ make a total of 7.",
    "The other makes a tally mark under that total. Swap halfway.",
    f"Stop at {ROLLS} rolls. Then draw your bars.",
)
POLL = Poll(
    "Roll two dice and add them. Which total comes up most often: 2, 7 or 12?",
    ("2", "7", "12", "All the same"),
)


class Totals(PooledExperiment[Sport]):
    """Rolls of two dice, counted by their total."""

    trial, what, unit, trials_each = "roll", "Total", "Rolls", ROLLS
    totals: ClassVar[Sequence[int]] = tuple(TWO_DICE)

    @property
    def report(self) -> Reporting:
        fields, title = tuple(f"{total}s" for total in self.totals), f"All {ROLLS} of your rolls"
        return Reporting("counts", f"{SLUG}-all-totals", title, fields, each=(0, ROLLS), total=(ROLLS, ROLLS))

    def on_screen(self) -> PairTrials:
        landings = {total: Effect(f"The total is {total}.", {str(total): 1}) for total in TWO_DICE}
        return PairTrials(
            {"two dice": Roll("Roll two dice", [LIGHT, DARK], landings)},
            [(one_move_trial("Roll", "", "two dice"), ROLLS)],
            (self.what, self.unit),
            own_rows([str(total) for total in TWO_DICE]),
            sums=[[str(total)] for total in self.totals],
        )

    def chances(self) -> dict[str, Fraction]:
        return {str(total): TWO_DICE[total] for total in self.totals}

    def run(self, trials: int, rng: Generator) -> Counts:
        rolled = simulation.roll(simulation.FAIR, (2, trials), rng).sum(axis=0)
        return Counts([int((rolled == total).sum()) for total in self.totals], trials)


class WatchedTotals(Totals):
    """The three totals that a pair reports."""

    totals = WATCHED_TOTALS

    @property
    def report(self) -> Reporting:
        return replace(super().report, topic=SLUG, title=f"Your {ROLLS} rolls", total=(0, ROLLS))


def questions(_: Sport) -> list[Calculation]:
    """The commonest total and a rarest one, two more, and then two events of several totals."""
    events = [
        sums.share(
            name.replace(" ", "-"),
            f"What is the probability that the total is {name}?",
            sum(TWO_DICE.weights[total] for total in totals),
            36,
            "squares",
            [(f"{len(totals)}/11", "The totals are not equally likely. Count squares on the grid.")],
        ).beside(pictures.squares(totals_grid(), *totals))
        for name, totals in EVENTS.items()
    ]
    return [*map(total_chance, (7, 2, *MORE_TOTALS)), *events]


def exploration(rules: Sport) -> Exploration:
    """Two dice in the Dice lab."""
    return Exploration(
        "Two dice",
        Totals(rules),
        ["Roll two dice and add them."],
        "Which total will come up most often?",
        [Event(f"A total of {total}", total_chance(total), [str(total)]) for total in TWO_DICE],
        totals_grid(),
    )
