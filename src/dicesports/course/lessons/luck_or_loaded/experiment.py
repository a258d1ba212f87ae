"""Lesson 4's vote and experiments: testing fair dice, a goal that is "due", and a frequency that settles."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from ....questions import sums
from ....questions.calculation import Calculation
from ....questions.steps import Step
from ....results import simulation
from ....results.entries import Value
from ....rules.distribution import DIE, FACES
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
SCHOOL = 500  # dice
RUNS = {"short": (9, loaded.ROLLS), "long": (54, 300)}  # one die's sixes, and its rolls
THE_TEST = (
    f"Roll a die {loaded.ROLLS} times, and tally the faces.",
    "Find the frequency of the most common face. That is your biggest count.",
    f"If it is {loaded.accuse_at()} or more, accuse the die of being loaded.",
)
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
    """The relative frequency of a six, from few rolls and from many; and a school's false alarms."""
    sixes = [
        sums.share(
            f"sixes-in-{run}-run",
            die + " {wanted} sixes in {total} rolls. What is the relative frequency of a six?",
            sixes,
            rolls,
            "rolls",
            [("1/6", "That is the theoretical probability. Use what the die really did.")],
        )
        for run, die, sixes, rolls in (
            ("short", "A die shows", *RUNS["short"]),
            ("long", "Later, the same die has shown", *RUNS["long"]),
        )
    ]
    one_in = round(1 / loaded.accused())
    false_alarms = sums.amount(
        (
            f"The test accuses a fair die about 1 time in {one_in}. That is a false alarm. How many false"
            f" alarms would you expect from {SCHOOL} fair dice?"
        ),
        Step(sum=(f"{SCHOOL} ÷ {one_in}")),
        id=("false-alarms"),
        slips=([("0", "Even a fair die sometimes fails the test.")]),
    )
    return [*sixes, false_alarms]


class LongRun(NamedTuple):
    """An event to follow through a great many trials."""

    event: str
    trial: str
    chance: float
    hits: Callable[[int, Generator], int]  # in so many more trials

    def shares(self, trials: int, rng: Generator) -> dict[int, float]:
        """Its relative frequency, at intervals through one run."""
        stops = {*np.geomspace(1, trials, 80).round().astype(int).tolist()}
        shares, hits, done = {}, 0, 0
        for stop in sorted(stops | {10**n for n in range(len(str(trials)))}):
            hits += self.hits(stop - done, rng)
            shares[stop], done = hits / stop, stop
        return shares


def run_of_sixes() -> LongRun:
    """A six on a fair die."""

    def sixes(rolls: int, rng: Generator) -> int:
        return int((simulation.roll(simulation.FAIR, rolls, rng) == FACES[-1]).sum())

    return LongRun("a fair die shows a six", "roll", float(DIE[6]), sixes)


def run_of_scores(rules: Sport) -> LongRun:
    """The home team's likeliest number of goals."""
    chances = rules.goals("home").floats()
    target = max(chances, key=lambda goals: chances[goals])

    def games_on_target(games: int, rng: Generator) -> int:
        return sum(n for score, n in simulation.play(rules, rng, games).items() if score.home == target)

    return LongRun(f"the home team scores exactly {target}", "game", chances[target], games_on_target)
