"""Lesson 7's questions that need no class data: its practice sheet, and its share of the test."""

from dataclasses import replace
from fractions import Fraction

from ....competitions.league import DRAW, WIN
from ....printing import blocks as b
from ....printing import figures
from ....questions import sums
from ....questions.question import Question
from ....text.wording import out_of
from ...paper.parts import Practice, chosen, marked, worked, wrong_idea

WINS = {"Lions": 45, "Owls": 20, "Bears": 25, "Foxes": 10}  # in an invented simulation


def practice() -> Practice:
    """The practice sheet."""
    leagues = sum(WINS.values())
    return Practice(
        Question(
            "tigers",
            "A computer plays 50 leagues, and the Tigers win 20 of them. How many wins would you expect in"
            " 200 leagues?",
            [],
            [
                f"The relative frequency is {out_of(20, 50)}. We use that as the experimental probability.",
                f"So we expect {Fraction(20, 50)} × 200 = {20 * 200 // 50} wins.",
            ],
        ),
        easy=[
            worked(
                sums.amount(
                    "points",
                    f"A win is {WIN} points and a draw is {DRAW}. A club wins 3, draws 1 and loses 1. How"
                    " many points does it have?",
                    f"3 × {WIN} + 1 × {DRAW}",
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "names-in-a-hat",
                    "Eight names go into a hat. One is yours. What is the probability that yours is picked"
                    " first?",
                    1,
                    8,
                    "names",
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "owls",
                    "The table shows who won each league in a simulation. What is the relative frequency for"
                    " the Owls?",
                    WINS["Owls"],
                    leagues,
                    "leagues",
                    [("1/4", "The clubs need not be equal. Use the results.")],
                ),
                figure=b.table(tuple(WINS), [tuple(WINS.values())]) | {"wide": 15},
            ),
            worked(
                sums.share(
                    "lions-do-not-win",
                    "The Lions are the best club. What is the experimental probability that they do not win?",
                    leagues - WINS["Lions"],
                    leagues,
                    "leagues",
                ),
                2.8,
            ),
        ],
        middle=[
            worked(
                sums.share(
                    "stars",
                    "Leo spins a spinner {total} times, and it lands on a star {wanted} times. What is the"
                    " experimental"
                    " probability of a star?",
                    10,
                    40,
                    "spins",
                )
            ),
            worked(
                sums.expected(
                    "more-stars",
                    "Leo spins it {trials} more times. How many of those would you expect to be stars?",
                    "10/40",
                    120,
                )
            ),
            chosen(
                "best-test",
                "Asha and Ben want to know who is better at a card game. Which is the best test?",
                ("Play once", "Play 3 times", "Play 30 times"),
                "Play 30 times. Luck matters less in more games.",
            ),
        ],
        hard=[
            worked(
                sums.amount(
                    "chess-games",
                    "Five friends play a chess league. Everyone plays everyone else once. How many games are"
                    " there?",
                    "5 × 4 ÷ 2",
                    slips=[
                        ("5 × 4", "That counts each game twice, once for each player."),
                        ("5 × 5", "Nobody plays against themselves."),
                    ],
                )
            ),
            wrong_idea(
                "probably-a",
                "Omar",
                "A is the most likely letter, so the spinner will probably land on A.",
                f"A is more likely than any other one letter, but P(A) is only {Fraction(3, 8)}. So the"
                " spinner will probably not land on A.",
                scene="The spinner has equal sections.",
                figure=figures.spinner("ABCADBAC"),
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A relative frequency, and what one result shows."""
    won, lost = ((12, 28), (18, 32))[version]
    question = sums.share(
        "leagues-won",
        f"In a simulation, a club wins {won} leagues and does not win {lost}. What is the relative frequency"
        " of winning?",
        won,
        won + lost,
        "leagues",
    )
    says = (
        "Our team won one match against theirs, so our team must be better.",
        "I won one game of cards against my brother, so I must be the better player.",
    )[version]
    idea = wrong_idea(
        "one-result",
        ("Sam", "Nia")[version],
        says,
        "One result can be luck. It would take many games to tell.",
    )
    return [
        marked(worked(question), "adding to find all the leagues"),
        replace(idea, marks=["B1 for luck, or for too few games."]),
    ]
