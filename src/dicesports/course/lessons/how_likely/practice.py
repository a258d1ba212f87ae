"""Lesson 0's questions that need no class data: its practice sheet, and its share of the test."""

from fractions import Fraction
from typing import Any

from ....printing import figures
from ....questions import sums
from ....questions.question import Question
from ....rules.distribution import DIE
from ....text.wording import LIKELIHOODS, likelihood, out_of
from ...paper.parts import Practice, chosen, marked, worked, wrong_idea


def _spin(text: str, sections: str, letter: str, **more: Any) -> Question:
    """The probability that a spinner lands on a letter."""
    slip = (f"1/{len(set(sections))}", "The letters are not equally likely. Count the sections.")
    question = sums.share("spinner-letter", text, sections.count(letter), len(sections), "sections", [slip])
    return worked(question, figure=figures.spinner(sections), **more)


def practice() -> Practice:
    """The practice sheet."""
    even, cards = DIE.chance(lambda face: face % 2 == 0), range(1, 11)
    return Practice(
        Question(
            "black-or-not",
            "You take one counter without looking. Find P(black) and P(not black).",
            [],
            [
                "There are 8 equally likely outcomes, and 3 are black. So P(black) = 3/8.",
                f"Then P(not black) = 1 − 3/8 = {1 - Fraction(3, 8)}.",
            ],
            figure=figures.counters(3, 5),
        ),
        easy=[
            chosen(
                "even-number",
                "You roll one die. How likely is an even number?",
                LIKELIHOODS,
                f"{likelihood(even)}, because {6 * even} of the 6 faces are even.",
            ),
            chosen(
                "nearly-all-black",
                "A bag has 9 black counters and 1 white one. How likely are you to pick black?",
                LIKELIHOODS,
                f"{likelihood(Fraction(9, 10))}. It is not certain, because you could pick the white one.",
            ),
            worked(
                sums.share(
                    "one-or-two", "You roll one die. What is the probability of ⚀ or ⚁?", 2, 6, "faces"
                )
            ),
            _spin(
                "The spinner has equal sections. What is the probability that it lands on A?", "ABABB", "A"
            ),
        ],
        middle=[
            worked(
                sums.share(
                    "card-over-seven",
                    "You pick one of these cards without looking. What is the probability that its number is"
                    " more than 7?",
                    sum(n > 7 for n in cards),
                    len(cards),
                    "cards",
                    [("4/10", "The card with 7 is not more than 7.")],
                ),
                figure=figures.cards(cards),
            ),
            worked(
                sums.what_is_left(
                    "no-rain",
                    "The probability of rain tomorrow is {}. What is the probability of no rain?",
                    "0.2",
                )
            ),
            Question(
                "arrow-for-white",
                "You take one counter without looking. Draw an arrow on the scale to show P(white).",
                [figures.scale(4, words=False)],
                [f"P(white) = {out_of(6, 2 + 6)}, so the arrow is at {Fraction(6, 2 + 6)}."],
                figure=figures.counters(2, 6),
            ),
        ],
        hard=[
            worked(
                sums.amount(
                    "how-many-not-black",
                    "A bag has 12 counters. P(black) = 1/4. How many counters are not black?",
                    "12 − 12 ÷ 4",
                    "A quarter of them are black.",
                    [("12 ÷ 4", "That is how many are black.")],
                )
            ),
            wrong_idea(
                "raffle",
                "Mia",
                "I will either win the raffle or lose it. So my probability of winning is 1/2.",
                "Winning and losing are not equally likely. The 50 tickets are, so her probability is"
                f" {Fraction(1, 50)}.",
                scene="Mia has 1 of the 50 tickets in a raffle.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A word from the scale, a probability by counting, and the probability of 'not'."""
    black, white = ((1, 7), (7, 1))[version]
    return [
        marked(
            chosen(
                "word-for-a-bag",
                f"A bag of counters has {black} black and {white} white. How likely are you to pick a black"
                " one?",
                LIKELIHOODS,
                f"{likelihood(Fraction(black, black + white))}.",
            )
        ),
        marked(
            _spin(
                "The spinner has equal sections. What is the probability that it lands on A?",
                ("ABCABCAB", "ABACABAA")[version],
                "A",
            ),
            "a fraction with the right top or the right bottom",
        ),
        marked(
            worked(
                sums.what_is_left(
                    "bus-not-late",
                    "The probability that a bus is late is {}. What is the probability that it is not late?",
                    ("0.3", "0.4")[version],
                ),
                2.6,
            )
        ),
    ]
