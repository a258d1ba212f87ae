"""Lesson 9's plan."""

from fractions import Fraction
from typing import Any

import numpy as np

from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, TAIL, VOTE, for_each_pair
from .experiment import BREAKAWAY, ROLLS, Breakaways, questions


def _usual_share(rushes: int, given: Fraction, conditional: Fraction) -> str:
    """Where nine classes in ten find a conditional relative frequency, whose bottom number varies too."""
    logs = np.concatenate(([0], np.cumsum(np.log(np.arange(1, rushes + 1)))))  # of the factorials

    def chances(tries: int, chance: Fraction) -> Any:
        hits = np.arange(tries + 1)
        ways = logs[tries] - logs[hits] - logs[tries - hits]
        return np.exp(ways + hits * np.log(float(chance)) + (tries - hits) * np.log(float(1 - chance)))

    by_percent = np.zeros(101)
    for size, weight in enumerate(chances(rushes, given)):
        if size and weight > 1e-9:
            np.add.at(
                by_percent,
                np.floor(100 * np.arange(size + 1) / size + 0.5).astype(int),
                weight * chances(size, conditional),
            )
    low, high = np.searchsorted(np.cumsum(by_percent) / by_percent.sum(), (TAIL, 1 - TAIL))
    return f"{low}% to {high}%"


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    both, saved, other_goals, _ = cells = Breakaways(rules).expected()
    size, rushes = sum(cells), ROLLS * pairs
    scores, came_from = (question.answer for question in questions(rules))
    return Plan(
        aim=(
            "Sort outcomes in a two-way table and a Venn diagram, and find conditional probabilities both"
            " ways round."
        ),
        wrong_idea="P(A given B) is P(B given A).",
        knows=(f"The tree diagram for {size} rushes (lesson 3).", "Relative frequency (lesson 4)."),
        success=(
            "fill in a two-way table and a Venn diagram.",
            "find a conditional probability.",
            "say why the order of the events matters.",
        ),
        bring=for_each_pair(pairs, "two dice, a felt pen and their sheet from lesson 3"),
        steps=(
            (
                "Predict",
                4,
                f"Read the rush chart together, and agree that half of breakaways score. Then vote. {VOTE}",
            ),
            ("Play", 10, f"Pairs roll {ROLLS} rushes and tally them in the table."),
            (
                "Pool",
                4,
                (
                    "Type each pair's three numbers with spaces between. A goal from a breakaway counts in"
                    " all three."
                ),
            ),
            (
                "Work it out",
                15,
                (
                    "Read the key words. Pupils fill in the expected table and the Venn diagram. Check them"
                    " on the board, then teach the hard step. Type their answers to check them."
                ),
            ),
            (
                "Compare",
                7,
                (
                    "Show our own table. Press each “Given” button, and have pupils say the fraction before"
                    " you press “Show the fraction”. Then add the theory to our bars."
                ),
            ),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step=(
            "Pupils divide by all the rushes, or by the wrong group. Use your hand to cover what is not"
            " given."
        ),
        say=(
            (
                f"“Given a breakaway” means that we know it was one. Cover all the rest. Only {both + saved}"
                f" are left, and {both} of them scored."
            ),
            (
                "Now we are given a goal. Cover every rush that did not score. This time"
                f" {both + other_goals} are left."
            ),
            f"The top number is the same {both} rushes. Only the bottom number has changed.",
        ),
        ask=(
            (
                "Why do so few goals come from breakaways?",
                "Breakaways are rare, and there are three other ways to score.",
            ),
            (
                "Are “breakaway” and “goal” mutually exclusive?",
                "No. The circles overlap, because a rush can be both.",
            ),
            (
                "Are they independent?",
                f"No. A breakaway raises P(goal) from {rules.goal_chance()} to {scores}.",
            ),
            (
                "Most professional players are adults. Are most adults professional players?",
                "No. It is the same mistake as today's.",
            ),
        ),
        expect=[
            f"In {rushes} rushes, nine classes in ten find that"
            f" {_usual_share(rushes, TWO_DICE[BREAKAWAY], scores)} of breakaways score, and that"
            f" {_usual_share(rushes, rules.goal_chance(), came_from)} of goals come from breakaways. A single"
            " pair may have no breakaway at all."
        ],
        unplugged=(
            "Draw three columns on the board for pairs to write in their numbers, and add them up. Put the"
            f" totals in one large two-way table, out of {rushes} rushes, and have pupils fill in the gaps."
        ),
        codes=(
            "HSS-CP.A.1 HSS-CP.A.3 HSS-CP.A.4 HSS-CP.A.5 HSS-CP.B.6 HSS-CP.B.7 HSS-CP.B.8 KS3-sets GCSE-P6"
            " GCSE-P8 GCSE-P9 AC9M8P02 AC9M9P01 AC9M9P02 AC9M10P01 Grade-7-D2.1"
        ),
    )
