"""Lesson 4's questions that need no class data: its practice sheet, and its share of the test."""

from dataclasses import replace
from fractions import Fraction

from ....printing import blocks as b
from ....questions import sums
from ....questions.question import Question
from ....text.wording import rounded
from ...paper.parts import Practice, marked, worked, written, wrong_idea

TOSSES = {"Asha": (7, 10), "Ben": (25, 50), "Kai": (111, 200)}  # invented heads, and tosses
SPINS = {"A": 14, "B": 45, "C": 21}


def _best_estimate(things: str, thrown: dict[str, tuple[int, int]], effect: str) -> Question:
    """Whose trials to trust."""
    best = max(thrown, key=lambda name: thrown[name][1])
    table = b.record(("", effect, "Trials"), [(name, *counts) for name, counts in thrown.items()])
    return written(
        "best-estimate",
        f"Three pupils test the same {things}. Whose results give the best estimate of the probability? Why?",
        f"{best}'s, because they come from the most trials.",
        figure=table | {"wide": 13},
    )


def practice() -> Practice:
    """The practice sheet."""
    heads, tosses = (" + ".join(map(str, counts)) for counts in zip(*TOSSES.values(), strict=True))
    spins = sum(SPINS.values())
    return Practice(
        Question(
            "paper-cup",
            "A paper cup is dropped 40 times, and lands on its side 30 times. How often would you expect that"
            " in 200 drops?",
            [],
            [
                f"The relative frequency is 30/40 = {30 / 40}. We use that as the experimental probability.",
                f"So we expect {30 / 40} × 200 = {30 * 200 // 40} times.",
            ],
        ),
        easy=[
            worked(
                sums.share(
                    "sixes-in-twenty",
                    "A die shows {wanted} sixes in {total} rolls. What is the relative frequency of a six?",
                    4,
                    20,
                    "rolls",
                    [("1/6", "That is the theoretical probability.")],
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "late-bus",
                    "A bus was late on 6 days, and on time on 19 days. What is the relative frequency of a"
                    " late bus?",
                    6,
                    6 + 19,
                    "days",
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "spinner-results",
                    "The table shows some spins of a spinner. Find the experimental probability of A.",
                    SPINS["A"],
                    spins,
                    "spins",
                    [("1/3", "The spinner may be biased. Use its results.")],
                ),
                figure=b.record(("Letter", *SPINS), [("Frequency", *SPINS.values())]) | {"wide": 15},
            ),
            written(
                "is-it-biased",
                "That spinner has three equal sections. Do you think that it is biased? Why?",
                f"Yes. A fair one expects about {rounded(Fraction(spins, 3))} of each in {spins} spins, and B"
                f" has {SPINS['B']}.",
            ),
        ],
        middle=[
            worked(
                sums.expected(
                    "seeds",
                    "The experimental probability that a seed grows is {chance}. How many of {trials} seeds"
                    " would"
                    " you expect to grow?",
                    "0.85",
                    400,
                )
            ),
            _best_estimate("coin", TOSSES, "Heads"),
            worked(
                sums.probability(
                    "pooled-heads",
                    "Put all three pupils' results together. What is the relative frequency of heads?",
                    f"({heads}) ÷ ({tosses})",
                    slips=[("1/2", "That is the theoretical probability for a fair coin.")],
                )
            ),
        ],
        hard=[
            worked(
                sums.amount(
                    "hidden-counters",
                    "A bag has 20 counters. Nia picks one and puts it back, 200 times. She gets black 70"
                    " times. Estimate how many of the counters are black.",
                    "70/200 × 20",
                    slips=[("20 ÷ 2", "The bag need not be half black. Use her results.")],
                )
            ),
            wrong_idea(
                "tails-is-due",
                "Leo",
                "My fair coin has shown heads five times in a row. Tails is more likely next.",
                "The coin has no memory. Each toss is independent, so P(tails) is still 1/2.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """An expected frequency from an experiment, and which experiment to trust."""
    landed, drops, more = ((18, 60, 200), (28, 80, 300))[version]
    thrown = (
        {"Mia": (6, 10), "Omar": (61, 150), "Zoe": (19, 40)},
        {"Mia": (9, 20), "Omar": (7, 10), "Zoe": (66, 160)},
    )[version]
    question = sums.amount(
        "bottle-top",
        f"A bottle top lands upside down {landed} times in {drops} drops. How many times would you expect"
        f" that in {more} drops?",
        f"{landed}/{drops} × {more}",
        slips=[(f"{more} ÷ 2", "The two ways to land need not be equally likely.")],
    )
    best = replace(_best_estimate("bent coin", thrown, "Heads"), marks=["B1 for the pupil, with the reason."])
    return [marked(worked(question), "the relative frequency"), best]
