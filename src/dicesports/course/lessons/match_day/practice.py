"""Lesson 1's questions that need no class data: its practice sheet, and its share of the test."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....printing.blocks import Block
from ....questions import sums
from ....questions.question import Question
from ....rules.distribution import binomial
from ....text.wording import about, out_of
from ...paper.parts import Practice, marked, worked, wrong_idea

SPINS = {"A": 7, "B": 12, "C": 6}  # invented results
GOALS = (3, 6, 9, 6, 2)
COUNTERS = "BWWBWWWBWWBW"


def _goals_chart(teams: Sequence[int]) -> Block:
    return figures.bars(range(len(teams)), "Goals", "Teams", 0, teams, height=9) | {"wide": 18}


def practice() -> Practice:
    """The practice sheet."""
    tally = b.record(("Letter", "Tally"), [(letter, figures.tally_marks(n)) for letter, n in SPINS.items()])
    picked = Counter(COUNTERS)
    example = b.record(
        ("Toss", "Tally"), [("Heads", figures.tally_marks(8)), ("Tails", figures.tally_marks(12))]
    )
    return Practice(
        Question(
            "tally-of-tosses",
            "Omar tosses a fair coin. What fraction of his tosses are heads?",
            [],
            [
                f"The frequency of heads is 8, and of tails is 12. He tossed it 8 + 12 = {8 + 12} times.",
                (
                    f"So the fraction is {out_of(8, 8 + 12)}. Coins are random, so it need not be exactly a"
                    " half."
                ),
            ],
            figure=example | {"wide": 12},
        ),
        easy=[
            worked(
                sums.amount(
                    "frequency-of-b",
                    "Nia spins a spinner, and tallies its letters. What is the frequency of B?",
                    f"5 + 5 + {SPINS['B'] - 10}",
                    slips=[
                        (f"4 + 4 + {SPINS['B'] - 10}", "A gate is five marks. Count the line across it too.")
                    ],
                ),
                figure=tally | {"wide": 12},
            ),
            worked(
                sums.amount(
                    "all-the-spins",
                    "How many times did Nia spin the spinner?",
                    " + ".join(map(str, SPINS.values())),
                ),
                2.6,
            ),
            worked(
                sums.share(
                    "fraction-on-c",
                    "What fraction of her spins landed on C?",
                    SPINS["C"],
                    sum(SPINS.values()),
                    "spins",
                    [("1/3", "Count the spins, not the letters.")],
                )
            ),
            worked(
                sums.amount(
                    "saves",
                    "A hockey team takes 11 shots, and scores 4 goals. The goalie saves the rest. How many"
                    " saves is that?",
                    "11 − 4",
                    slips=[("11 + 4", "The goals are some of the shots.")],
                ),
                2.6,
            ),
        ],
        middle=[
            Question(
                "draw-counters",
                "Kai picks a counter at random and puts it back, again and again. B is black and W is white."
                f" He gets {' '.join(COUNTERS)}. Draw his bar chart.",
                [],
                [f"The bar for black is {picked['B']} tall, and the bar for white is {picked['W']} tall."],
                figure=figures.bars(("Black", "White"), "Counter", "Frequency", 10, height=9) | {"wide": 14},
            ),
            worked(
                sums.amount(
                    "fewer-than-two",
                    "This bar chart shows the goals in a class's games. How many teams scored fewer than 2"
                    " goals?",
                    f"{GOALS[0]} + {GOALS[1]}",
                    slips=[(" + ".join(map(str, GOALS[:3])), "Teams that scored exactly 2 do not count.")],
                ),
                figure=_goals_chart(GOALS),
            ),
        ],
        hard=[
            worked(
                sums.amount(
                    "all-the-goals",
                    "Use the bar chart of goals. How many goals did all the teams score together?",
                    " + ".join(f"{goals} × {teams}" for goals, teams in enumerate(GOALS)),
                    slips=[
                        (
                            str(sum(GOALS)),
                            "That is the number of teams. Multiply each frequency by its goals.",
                        )
                    ],
                )
            ),
            wrong_idea(
                "seven-heads",
                "Zoe",
                "I tossed a coin 10 times and got 7 heads. The coin cannot be fair.",
                "Ten tosses are too few to tell. A fair coin gives 7 or more heads in"
                f" {about(binomial(10, Fraction(1, 2)).chance(lambda heads: heads >= 7))} of such tries.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A fraction from a bar chart."""
    teams = ((2, 6, 7, 4, 1), (3, 5, 6, 4, 2))[version]
    question = sums.share(
        "fraction-from-chart",
        "The bar chart shows the goals that some teams scored. What fraction of the teams scored exactly 2?",
        teams[2],
        sum(teams),
        "teams",
        [("1/5", "The bars were counted, not the teams.")],
    )
    return [
        marked(worked(question, figure=_goals_chart(teams)), f"finding that there are {sum(teams)} teams")
    ]
