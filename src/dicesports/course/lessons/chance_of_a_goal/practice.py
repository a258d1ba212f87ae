"""Lesson 3's questions that need no class data: its practice sheet, and its share of the test."""

from fractions import Fraction

from ....printing import figures
from ....questions import sums, working
from ....questions.question import Question
from ....rules.hockey import Hockey
from ....text.wording import listed
from ...paper.parts import Practice, marked, worked

BLANK = ("☐/☐", "☐/☐")


def _two_counters(black: int, white: int) -> tuple[Question, Question]:
    """Two picks with the counter put back: both black, and then one of each."""
    names, chances = ("Black", "White"), (f"{black}/{black + white}", f"{white}/{black + white}")
    text = (
        f"A bag has {black} black and {white} white counters. You pick one at random, put it back, and pick"
        " again. Finish the tree diagram, and find P(both black)."
    )
    branches = f"Each second pair of branches has {listed(chances)}."
    both = worked(
        sums.both("both-black", text, chances[0], chances[0], why=branches),
        figure=figures.two_stages(names, chances, BLANK),
    )
    routes = f"{chances[0]} × {chances[1]}", f"{chances[1]} × {chances[0]}"
    one_each = sums.probability(
        "one-of-each",
        "For the same bag, find the probability of one black and one white, in either order.",
        " + ".join(routes),
        slips=[(routes[0], "There are two routes: black then white, and white then black.")],
    )
    return both, worked(one_each)


def practice() -> Practice:
    """The practice sheet."""
    spins = ("1/4", "3/4")
    return Practice(
        Question(
            "two-wins",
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
                sums.both(
                    "two-losses",
                    "Use the tree diagram in the example. Find P(two losses).",
                    spins[1],
                    spins[1],
                ),
                2.8,
            ),
            worked(
                sums.expected(
                    "expected-sixes",
                    "A die shows ⚅ with probability {chance}. What is the expected frequency of ⚅ in {trials}"
                    " rolls?",
                    "1/6",
                    90,
                ),
                2.8,
            ),
            worked(
                sums.both(
                    "coin-and-die", "You toss a coin and roll a die. Find P(heads and ⚅).", "1/2", "1/6"
                ),
                2.8,
            ),
            worked(
                working.route_chance(Hockey(chart={4: 3}), 4).reworded(
                    "In a hockey game, two dice must total {total}. Then one more die must show {needs} or"
                    " more. Find the"
                    " probability that both happen.",
                    id="total-then-face",
                ),
                2.8,
            ),
        ],
        middle=[
            *_two_counters(2, 3),
            worked(
                sums.both(
                    "rain-twice",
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
                    "two-ways-to-score",
                    "A game has two ways to score, which cannot both happen. Their probabilities are {} and"
                    " {}. Find P(goal).",
                    "1/12",
                    "1/18",
                )
            ),
            worked(
                sums.probability(
                    "at-least-one-six",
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


def test(version: int) -> list[Question]:
    """A tree diagram to finish, multiply along and add between."""
    both, one_each = _two_counters(*((3, 4), (2, 5))[version])
    return [
        marked(
            both, "the right probabilities on all four second branches", "multiplying along the right route"
        ),
        marked(one_each, "multiplying along one of the right routes", "adding two routes"),
    ]
