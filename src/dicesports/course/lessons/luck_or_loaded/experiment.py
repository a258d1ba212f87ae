"""Lesson 4's vote and experiments: testing fair dice, a goal that is "due", and a frequency that settles."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.random import Generator

from ....questions import sums
from ....questions.calculation import Calculation
from ....results import simulation
from ....results.entries import Value
from ....rules.distribution import FACES
from ....rules.hockey import Hockey
from ....rules.sport import Sport
from ....text.wording import about, counted
from ...experiments.experiment import Counts, Experiment, PooledExperiment
from ...experiments.report import Reporting
from ...experiments.trials import LIGHT, Effect, PairTrials, Roll, one_move_trial, own_rows
from ...paper.parts import Poll
from . import loaded

SLUG = "luck-or-loaded"
BLANKS = 3
POLL = Poll(
    "Suppose that all our dice are fair. How often will a class like ours still accuse one?",
    ("Never", "Hardly ever", "Quite often"),
)


class Accusations(PooledExperiment[Sport]):
    """Fair dice put to the test. A pair reports one number, the biggest count of one face."""

    trial, what, unit = "test", "Biggest count of one face", "Tests"

    @property
    def report(self) -> Reporting:
        possible = (min(loaded.biggest_count()), loaded.ROLLS)
        return Reporting("counts", SLUG, f"Your {loaded.ROLLS} rolls", ("Biggest count",), each=possible)

    def on_screen(self) -> PairTrials:
        landings = {face: Effect(f"The die shows {face}.", {str(face): 1}) for face in FACES}
        return PairTrials(
            {"die": Roll("Roll one die", [LIGHT], landings)},
            [(one_move_trial("Roll", "", "die"), loaded.ROLLS)],
            ("Face", "Rolls"),
            own_rows([str(face) for face in FACES]),
            sends="biggest",
        )

    def chances(self) -> dict[str, Fraction]:
        limit = loaded.accuse_at()
        passed = {str(count): chance for count, chance in loaded.biggest_count().items() if count < limit}
        return passed | {f"{limit}+": loaded.accused()}

    def counts(self, reports: Sequence[Any]) -> list[int]:
        limit = loaded.accuse_at()
        dice = Counter(min(biggest, limit) for (biggest,) in reports)
        return [dice[biggest] for biggest in range(min(loaded.biggest_count()), limit + 1)]

    def one_report(self, rng: Generator) -> Value:
        rolls = simulation.roll(simulation.FAIR, loaded.ROLLS, rng).tolist()
        return (max(Counter(rolls).values()),)

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts(self.counts([self.one_report(rng) for _ in range(trials)]), trials)

    def remark(self, reports: Sequence[Value]) -> str:
        ours, chance = self.counts(reports)[-1], loaded.any_accused(len(reports))
        return (
            f"We accused a die in {ours} of our {counted(len(reports), 'test')}. If every die is fair, "
            f"{about(chance)} of classes that test as often still accuse at least one."
        )


class Due(Experiment[Hockey]):
    """Whether a rush scores more often after three that did not."""

    game = "hockey"
    trial, what, unit = "rush", "The next rush", "Goals"

    def chances(self) -> dict[str, Fraction]:
        return dict.fromkeys((f"After {BLANKS} blanks", "After a recent goal"), self.rules.goal_chance())

    def run(self, trials: int, rng: Generator) -> Counts:
        dice = simulation.Rushes(self.rules, rng)
        *before, last = (dice.roll((BLANKS + 1) * trials) < dice.goal).reshape(BLANKS + 1, trials)
        recent_goal = np.any(before, axis=0)
        kinds = (~recent_goal, recent_goal)
        return Counts([int(last[kind].sum()) for kind in kinds], [int(kind.sum()) for kind in kinds])


def questions(_: Sport) -> list[Calculation]:
    """The relative frequency of a six, from few rolls and from many."""
    return [
        sums.share(
            f"sixes-in-{run}-run",
            die + " {wanted} sixes in {total} rolls. What is the relative frequency of a six?",
            sixes,
            rolls,
            "rolls",
            [("1/6", "That is the theoretical probability. Use what the die really did.")],
        )
        for run, die, sixes, rolls in (
            ("short", "A die shows", 9, loaded.ROLLS),
            ("long", "Later, the same die has shown", 54, 300),
        )
    ]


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
