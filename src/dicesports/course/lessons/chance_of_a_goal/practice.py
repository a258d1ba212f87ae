"""Lesson 3's questions that need no class data: its practice sheet, and its share of the test."""

from dataclasses import replace
from fractions import Fraction

from ....printing import figures
from ....questions import working
from ....rules.hockey import Hockey
from ....text.wording import listed
from ... import sums
from ...paper import Practice, Task, marked, worked

BLANK = ("☐/☐", "☐/☐")


def _two_counters(black: int, white: int) -> tuple[Task, Task]:
    """Two picks with the counter put back: both black, and then one of each."""
    names, chances = ("Black", "White"), (f"{black}/{black + white}", f"{white}/{black + white}")
    text = (
        f"A bag has {black} black and {white} white counters. You pick one at random, put it back, and pick"
        " again. Finish the tree diagram, and find P(both black)."
    )
    both = worked(sums.both(text, chances[0], chances[0]), figure=figures.two_stages(names, chances, BLANK))
    routes = f"{chances[0]} × {chances[1]}", f"{chances[1]} × {chances[0]}"
    one_each = sums.probability(
        "For the same bag, find the probability of one black and one white, in either order.",
        " + ".join(routes),
        slips=[(routes[0], "There are two routes: black then white, and white then black.")],
    )
    branches = f"Each second pair of branches has {listed(chances)}."
    return replace(both, answer=[branches, *both.answer]), worked(one_each)


def practice() -> Practice:
    """The practice sheet."""
    spins = ("1/4", "3/4")
    return Practice(
        Task(
            "A spinner wins with probability 1/4. You spin it twice. Find P(two wins).",
            [],
            [
                "The spins are independent. Follow Win and then Win, and multiply.",
                f"P(two wins) = 1/4 × 1/4 = {Fraction(1, 4) ** 2}",
            ],
            figure=figures.two_stages(("Win", "Lose"), spins, spins),
        ),
        easy=[
            worked(
                sums.both("Use the tree diagram in the example. Find P(two losses).", spins[1], spins[1]), 2.8
            ),
            worked(
                sums.expected(
                    "A die shows ⚅ with probability {}. What is the expected frequency of ⚅ in {trials}"
                    " rolls?",
                    "1/6",
                    90,
                ),
                2.8,
            ),
            worked(sums.both("You toss a coin and roll a die. Find P(heads and ⚅).", "1/2", "1/6"), 2.8),
            worked(
                working.route_chance(Hockey(chart={4: 3}), 4),
                2.8,
                text=(
                    "In a hockey game, two dice must total 4. Then one more die must show 3 or more. Find the"
                    " probability that both happen."
                ),
            ),
        ],
        middle=[
            *_two_counters(2, 3),
            worked(
                sums.both(
                    "The probability of rain is {} on Saturday and {} on Sunday. Take the days as"
                    " independent. Find the probability of rain on both days.",
                    "0.3",
                    "0.4",
                )
            ),
        ],
        hard=[
            worked(
                sums.either(
                    "A game has two ways to score, which cannot both happen. Their probabilities are {} and"
                    " {}. Find P(goal).",
                    "1/12",
                    "1/18",
                )
            ),
            worked(
                sums.probability(
                    "You roll a die twice. Find the probability of at least one ⚅.",
                    "1 − 5/6 × 5/6",
                    "Find the probability of no six, and take it from 1.",
                    [
                        ("1/6 + 1/6", "That counts two sixes twice. Use a tree diagram."),
                        ("10/36", "Two sixes count as at least one."),
                    ],
                ),
                4,
            ),
        ],
    )


def test(version: int) -> list[Task]:
    """A tree diagram to finish, multiply along and add between."""
    both, one_each = _two_counters(*((3, 4), (2, 5))[version])
    return [
        marked(
            both, "the right probabilities on all four second branches", "multiplying along the right route"
        ),
        marked(one_each, "multiplying along one of the right routes", "adding two routes"),
    ]
