"""Lesson 10's vote, its draws from the hat, their tree, and the questions that the board checks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import permutations, product

import numpy as np
from numpy.random import Generator

from ....questions import sums
from ....questions.calculation import Calculation
from ....questions.small_tree import Fork, SmallTree
from ....questions.steps import Step
from ....results.entries import Value
from ....rules.sport import Sport
from ....text.wording import listed
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.report import Reporting
from ...experiments.trials import Effect, PairTrials, Roll, ScreenDie, one_move_trial, own_rows
from ...paper.parts import Poll
from ...paper.phrases import expected_counts

SLUG = "the-cup-draw"
CLUBS, OURS = "ABCD", "AB"
DRAWS = 20  # by each pair
KINDS = ("Both", "One", "Neither")  # of the clubs from our town
SLIPS = ("Ours", "Other")
POLL = Poll(
    "Four clubs are paired at random, and two are from our town. How likely is it that those two meet?",
    ("1 in 4", "1 in 3", "1 in 2"),
)
HOW_TO_DRAW = (
    f"Write {listed(CLUBS)} on four slips. {listed(OURS)} are from our town.",
    "Take one slip, and keep it out. Then take a second. That is the first match.",
    "Does it have both clubs from our town, one, or neither? Put both slips back.",
)


def kind_of(clubs: Sequence[str]) -> str:
    """How many of a match's clubs are from our town."""
    return KINDS[sum(club not in OURS for club in clubs)]


def _chances(ways: Iterable[Sequence[str]]) -> dict[str, Fraction]:
    counts = Counter(map(kind_of, ways))
    return {kind: Fraction(counts[kind], counts.total()) for kind in KINDS}


CHANCES, IF_PUT_BACK = _chances(permutations(CLUBS, 2)), _chances(product(CLUBS, repeat=2))
LEFT = len(CLUBS) - 1
TREE = SmallTree(
    "The first match",
    len(CLUBS) * LEFT,
    Fork(SLIPS, len(OURS), len(CLUBS)),
    [Fork(SLIPS, len(OURS) - 1, LEFT), Fork(SLIPS, len(OURS), LEFT)],
    (
        f"Imagine {len(CLUBS) * LEFT} draws. How many start with a club from our town?",
        f"One slip stays out, so {LEFT} are left. Which are they, on each branch?",
        "What is the probability on each branch?",
        "The second branches differ, because they depend on what came out first.",
    ),
    ("1st slip", "2nd slip"),
)


class FirstTies(PooledExperiment[Sport]):
    """Draws of the first match, counted by how many of its clubs are from our town."""

    trial, what, unit, trials_each = "draw", "Clubs from our town", "Draws", DRAWS

    @property
    def report(self) -> Reporting:
        return Reporting("counts", SLUG, f"Your {DRAWS} draws", KINDS, each=(0, DRAWS), total=(DRAWS, DRAWS))

    def on_screen(self) -> PairTrials:
        def hat(button: str, landings: dict[str, Effect]) -> Roll:
            faces = {CLUBS.index(club) + 1: effect for club, effect in landings.items()}
            return Roll(button, [ScreenDie(list(faces), "slip")], faces)

        def second(match: str) -> Effect:
            return Effect(
                f"{match[0]} plays {match[1]}. From our town: {kind_of(match).lower()}.", {kind_of(match): 1}
            )

        rolls = {
            "first": hat("Take a slip", {club: Effect(f"{club} stays out.", then=club) for club in CLUBS})
        }
        for first in CLUBS:
            rolls[first] = hat(
                "Take another", {club: second(first + club) for club in CLUBS if club != first}
            )
        trials, rows = [(one_move_trial("Draw", "", "first"), DRAWS)], own_rows(KINDS)
        return PairTrials(rolls, trials, (self.what, self.unit), rows, sums=list(rows.values()))

    def chances(self) -> dict[str, Fraction]:
        return CHANCES

    def run(self, trials: int, rng: Generator) -> Counts:
        hats = rng.permuted(np.tile([club not in OURS for club in CLUBS], (trials, 1)), axis=1)
        return Counts(np.bincount(hats[:, :2].sum(axis=1), minlength=len(KINDS)).tolist(), trials)

    def remark(self, reports: Sequence[Value]) -> str:
        put_back = expected_counts(DRAWS * len(reports), IF_PUT_BACK.values())
        return f"{super().remark(reports)} If the first slip went back, it would expect {put_back}."


def questions(_: Sport) -> list[Calculation]:
    """Both clubs from our town, just one, and the chance that they meet."""
    half, same, other = f"{len(OURS)}/{len(CLUBS)}", f"{len(OURS) - 1}/{LEFT}", f"{len(OURS)}/{LEFT}"
    put_back = "That puts the first slip back. One fewer is left for the second pick."
    both = sums.both(
        "both-ours",
        "What is the probability that the first match has both clubs from our town?",
        half,
        same,
        slips=[
            (IF_PUT_BACK["Both"], put_back),
            (f"{half} × 1/{len(CLUBS)}", "The bottom number goes down too."),
        ],
    )
    one = sums.probability(
        ("What is the probability that it has exactly one of them?"),
        Step(sum=(f"{half} × {other} + {half} × {other}")),
        id=("one-ours"),
        slips=([(IF_PUT_BACK["One"], put_back), (f"{half} × {other}", "That is one route. There are two.")]),
    )
    meet = sums.probability(
        ("The two clubs left in the hat play each other. What is the probability that our two clubs meet?"),
        Step("They meet if the first match has both of them, or neither."),
        Step(sum=(f"{CHANCES['Both']} + {CHANCES['Neither']}")),
        id=("they-meet"),
        slips=([(CHANCES["Both"], "They also meet when both are left in the hat.")]),
    )
    return [
        both.beside(TREE.picture((0, 0))),
        one.beside(TREE.picture((0, 1), (1, 0))),
        meet.beside(TREE.picture((0, 0), (1, 1))),
    ]
