"""Lesson 5's questions that need no class data: its practice sheet, and its share of the test."""

from fractions import Fraction
from itertools import product

from ....printing import figures
from ....questions import sums
from ....questions.question import Question
from ....rules.distribution import FACES
from ....text.wording import listed, out_of
from ...paper.parts import Practice, chosen, marked, worked, wrong_idea


def practice() -> Practice:
    """The practice sheet."""
    sections, mine, yours = "AABCABAC", (2, 4, 6), (1, 3, 4, 5)
    a, c = (f"{sections.count(letter)}/{len(sections)}" for letter in "AC")
    rolls = list(product(FACES, FACES))
    return Practice(
        Question(
            "expected-losses",
            "For one club, P(win) = 5/10 and P(draw) = 2/10. Find P(lose). How many losses would you expect"
            " in 40 matches?",
            [],
            [
                (
                    "The results are mutually exclusive, and one must happen. So P(lose) = 1 − 5/10 − 2/10 ="
                    f" {1 - Fraction(5 + 2, 10)}."
                ),
                (
                    f"The expected frequency is {1 - Fraction(5 + 2, 10)} × 40 ="
                    f" {40 * (1 - Fraction(5 + 2, 10))} losses."
                ),
            ],
        ),
        easy=[
            chosen(
                "which-are-exclusive",
                "You roll one die. Tick the pair of events that are mutually exclusive.",
                ("Even, and a 6", "Odd, and a 6", "Odd, and a 5"),
                "Odd, and a 6. No roll can be both.",
            ),
            worked(
                sums.either(
                    "a-or-c", "The spinner has equal sections. What is the probability of A or C?", a, c
                ),
                figure=figures.spinner(sections),
            ),
            worked(
                sums.expected(
                    "expected-c", "You spin it {trials} times. How many times would you expect C?", c, 40
                ),
                2.8,
            ),
            worked(
                sums.what_is_left(
                    "missing-draw",
                    "In a dice football game, P(home win) = {} and P(away win) = {}. What is P(draw)?",
                    "17/36",
                    "12/36",
                ),
                2.8,
            ),
        ],
        middle=[
            worked(
                sums.what_is_left(
                    "train-on-time",
                    "A train is early, on time or late. P(early) = {} and P(late) = {}. What is P(on time)?",
                    "0.1",
                    "0.25",
                )
            ),
            worked(
                sums.expected(
                    "rainy-days",
                    "It rains on {chance} of the days in April in one town. April has {trials} days. On how"
                    " many"
                    " would you expect rain?",
                    "40%",
                    30,
                )
            ),
            worked(
                sums.share(
                    "higher-roll",
                    "Two players each roll a die. The higher roll wins, and equal rolls draw. What is the"
                    " probability that the first player wins?",
                    sum(x > y for x, y in rolls),
                    len(rolls),
                    "squares",
                    [("1/2", "Some rolls are draws."), ("1/3", "The three results are not equally likely.")],
                )
            ),
        ],
        hard=[
            worked(
                sums.share(
                    "higher-card",
                    f"Ivy picks one of the cards {listed(mine)} at random. Sam picks one of {listed(yours)}."
                    " The higher card wins. Use the sample space to find P(Ivy wins).",
                    sum(x > y for x, y in product(mine, yours)),
                    len(mine) * len(yours),
                    "squares",
                    [("8/12", "4 against 4 is a draw.")],
                ),
                figure=figures.sample_space(mine, yours, "Ivy\xa0↓") | {"wide": 18},
            ),
            wrong_idea(
                "adds-overlapping",
                "Nia",
                "On one die, P(even) = 3/6 and P(more than 3) = 3/6. So P(even or more than 3) = 1.",
                "The events are not mutually exclusive, so 4 and 6 were counted twice. The probability is"
                f" {out_of(sum(face % 2 == 0 or face > 3 for face in FACES), 6)}.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A missing probability, and an expected frequency."""
    win, draw = (("0.45", "0.2"), ("0.35", "0.4"))[version]
    chance, spins = (("2/5", 60), ("3/4", 48))[version]
    return [
        marked(
            worked(
                sums.what_is_left(
                    "missing-loss",
                    "A team wins, draws or loses. P(win) = {} and P(draw) = {}. What is P(lose)?",
                    win,
                    draw,
                )
            ),
            "adding the two, or taking both from 1",
        ),
        marked(
            worked(
                sums.expected(
                    "expected-stars",
                    "A spinner lands on a star with probability {chance}. How many stars would you expect in"
                    " {trials} spins?",
                    chance,
                    spins,
                )
            ),
            "multiplying the probability by the spins",
        ),
    ]
