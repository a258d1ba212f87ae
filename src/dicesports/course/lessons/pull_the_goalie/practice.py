"""Lesson 6's questions that need no class data: its practice sheet, and its share of the test."""

from fractions import Fraction

from ....printing import blocks as b
from ....questions import sums
from ....questions.question import Question
from ...paper.parts import Practice, chosen, marked, worked, wrong_idea


def _two_routes(one_bus: str, first: str, second: str) -> Question:
    """One risk against two smaller ones."""
    both = sums.both("", "", first, second)
    better = "A" if Fraction(one_bus) > both.answer else "B"
    return Question(
        "routes-to-school",
        f"Route A to school is one bus, which is on time with probability {one_bus}. Route B needs two buses"
        f" to be on time. They are independent, with probabilities {first} and {second}. Which route is more"
        " likely to get you there on time? Show why.",
        [b.working(4)],
        [f"Route {better}. For route B, {both.steps[-1]}. For route A it is {one_bus}."],
        slips=[("A choice with no product", "Route B's two probabilities were not multiplied.")],
    )


def practice() -> Practice:
    """The practice sheet."""
    return Practice(
        Question(
            "hard-shot-or-pass",
            "Plan A is one hard shot, with P(goal) = 1/3. Plan B is a pass that works with probability 3/4,"
            " and then a shot with P(goal) = 1/2. Which is better?",
            [],
            [
                f"Plan B needs both, so multiply: 3/4 × 1/2 = {Fraction(3, 4) / 2}.",
                (
                    f"Out of 24, plan A is {24 // 3}/24 and plan B is {24 * 3 // 8}/24. So plan B is better,"
                    " though it will often fail."
                ),
            ],
        ),
        easy=[
            worked(
                sums.share(
                    "simulated-wins",
                    "A simulation plays {total} endings, and a plan wins {wanted}. What is its experimental"
                    " probability of winning?",
                    230,
                    1000,
                    "endings",
                ),
                2.8,
            ),
            worked(
                sums.what_is_left(
                    "does-not-win",
                    "A plan wins with probability {}. What is the probability that it does not win?",
                    "38%",
                ),
                2.8,
            ),
            worked(
                sums.both(
                    "score-then-miss",
                    "You score with probability {}. Then they miss with probability {}. Find the probability"
                    " of both.",
                    "1/4",
                    "5/6",
                ),
                2.8,
            ),
            chosen(
                "die-for-rain",
                "It rains on 1 day in 3. Which die roll could stand for rain in a simulation?",
                ("A 3", "A 1 or a 2", "An odd number"),
                "A 1 or a 2, which is two of the six faces.",
            ),
        ],
        middle=[
            worked(
                sums.amount(
                    "seed-mixes",
                    "One seed mix grows with probability 0.6, and another with probability 0.75. You sow 200"
                    " of each. How many more plants would you expect from the second?",
                    "0.75 × 200 − 0.6 × 200",
                )
            ),
            _two_routes("0.75", "0.9", "0.8"),
            worked(
                sums.probability(
                    "tennis-serves",
                    "A tennis player gets her first serve in with probability 0.6. If it is out, she gets her"
                    " second in with probability 0.9. Find the probability that one of her serves goes in.",
                    "0.6 + 0.4 × 0.9",
                    slips=[("0.6 × 0.9", "She needs only one to go in. The second comes after a miss.")],
                )
            ),
        ],
        hard=[
            worked(
                sums.probability(
                    "at-least-one-goal",
                    "You have three rushes left, and each scores with probability 1/4. Find the probability"
                    " of at least one goal.",
                    "1 − (3/4)³",
                    "Take the probability of three misses from 1.",
                    [
                        ("3 × 1/4", "Adding counts some games twice. Find P(no goals) first."),
                        ("(3/4)³", "That is the probability of no goals."),
                    ],
                )
            ),
            wrong_idea(
                "dry-day",
                "Ben",
                "The forecast gave a 90% chance of rain, but it stayed dry. So taking a coat was a bad"
                " decision.",
                f"The decision was good for what he knew. It stays dry on {100 - 90}% of such days, and one"
                " day cannot judge it.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A choice between two plans."""
    question = _two_routes(*(("0.65", "0.9", "0.7"), ("0.5", "0.8", "0.7"))[version])
    return [marked(question, "multiplying the two probabilities", "getting their product right")]
