"""Lesson 12's stall, its vote, and the questions about what it gains."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from numpy.random import Generator

from ....questions import sums
from ....questions.calculation import Calculation
from ....questions.steps import Step
from ....results import simulation
from ....results.entries import Value
from ....rules.hockey import Hockey
from ....text.wording import counted
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.game_trials import rush_rolls
from ...experiments.report import Reporting
from ...experiments.trials import PairTrials, one_move_trial, own_rows
from ...paper.parts import Poll

SLUG = "a-fair-price"
ROLLS, PRIZE = 36, 6  # rushes by each pair, at one token each; and the tokens that a goal pays
GOAL, NO_GOAL = RESULTS = "Goal", "No goal"
GOALS, RUSHES = Hockey().goal_chance().as_integer_ratio()  # the fewest that make whole numbers
POLL = Poll(
    f"A rush costs 1 token, and a goal pays {PRIZE}. Who comes out ahead in the long run?",
    ("The players", "The stall", "Neither"),
)


def why_not_on_paper(rules: Hockey) -> str:
    """The prize is set for the usual chance of a goal."""
    is_usual = rules.goal_chance() == Fraction(GOALS, RUSHES) and not rules.penalties
    return "" if is_usual else "they need a rush that scores as often as usual, with no penalties"


class StallRushes(PooledExperiment[Hockey]):
    """Rushes that are paid for. A pair reports only its goals."""

    game = "hockey"
    trial, what, unit, trials_each = "rush", "Result", "Rushes", ROLLS

    @property
    def report(self) -> Reporting:
        return Reporting("counts", SLUG, f"Your {ROLLS} rushes", ("Goals",), self.rules, each=(0, ROLLS))

    def on_screen(self) -> PairTrials | None:
        if self.rules.penalties:
            return None
        rolls = rush_rolls(self.rules, "rush", counter=lambda _, scored: GOAL if scored else NO_GOAL)
        trials = [(one_move_trial("Rush", "", "rush"), ROLLS)]
        return PairTrials(rolls, trials, (self.what, self.unit), own_rows(RESULTS), sums=[[GOAL]])

    def chances(self) -> dict[str, Fraction]:
        return {GOAL: self.rules.goal_chance(), NO_GOAL: 1 - self.rules.goal_chance()}

    def counts(self, reports: Sequence[Any]) -> list[int]:
        (goals,) = super().counts(reports)
        return [goals, ROLLS * len(reports) - goals]

    def run(self, trials: int, rng: Generator) -> Counts:
        dice = simulation.Rushes(self.rules, rng)
        goals = int((dice.roll(trials) < dice.goal).sum())
        return Counts([goals, trials - goals], trials)

    def one_report(self, rng: Generator) -> Value:
        return (self.run(ROLLS, rng).hits[0],)

    def remark(self, reports: Sequence[Value]) -> str:
        paid, won = ROLLS * len(reports), PRIZE * self.counts(reports)[0]
        return f"{super().remark(reports)} We paid {counted(paid, 'token')}, and won back {won:,}."


def questions(_: Hockey) -> list[Calculation]:
    """What the stall pays out, what it gains on each go, and the prize that would be fair."""
    paid_out = GOALS * PRIZE
    return [
        sums.amount(
            f"A rush scores with probability {GOALS}/{RUSHES}. How many tokens should the stall expect to"
            f" pay out in {RUSHES} rushes?",
            Step("The expected goals", f"{GOALS}/{RUSHES} × {RUSHES}"),
            Step("Their prizes", f"{GOALS} × {PRIZE}"),
            id="paid-out",
            slips=[(str(GOALS), f"That is the number of goals. Each pays {PRIZE} tokens.")],
        ),
        sums.amount(
            "What is the stall's expected gain on one rush? Give it as a fraction of a token.",
            Step(f"In {RUSHES} rushes it keeps", f"{RUSHES} − {paid_out}"),
            Step("Share that among the rushes", f"{RUSHES - paid_out}/{RUSHES}"),
            id="gain",
            slips=[
                (
                    f"{paid_out}/{RUSHES}",
                    "That is what it pays out. Take that from the token that it is paid.",
                )
            ],
        ),
        sums.amount(
            "Suppose that a goal pays x tokens. Write an equation that makes the game fair, and solve it.",
            Step(f"The stall pays out what it takes in, so {GOALS}x = {RUSHES}."),
            Step("Divide", f"{RUSHES} ÷ {GOALS}"),
            id="fair-prize",
            slips=[(f"{RUSHES - GOALS} ÷ {GOALS}", "The rushes that score are paid for too.")],
        ),
    ]
