"""Lesson 8's questions that need no class data: its practice sheet, and its share of the test."""

from fractions import Fraction

from ....questions import sums, working
from ....questions.calculation import Calculation
from ....questions.question import Question
from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ....text.wording import out_of
from ...paper.parts import Practice, marked, worked, written


def _sections(sections: int, wins: int, spins: int) -> Calculation:
    """How many sections of a spinner must win, to meet a target."""
    text = (
        f"You are making a spinner with {sections} equal sections. You want to expect {wins} wins in {spins}"
        " spins. How many sections should win?"
    )
    return sums.amount(
        "winning-sections",
        text,
        f"{wins}/{spins} × {sections}",
        slips=[(f"{spins} ÷ {wins}", "That is the spins for each win. Find P(win) first.")],
    )


def practice() -> Practice:
    """The practice sheet."""
    two_rows = Hockey(chart={6: 5, 11: 3})
    return Practice(
        Question(
            "design-a-bag",
            "Design a bag of 20 counters, so that you expect 15 black ones in 50 picks. Each counter is put"
            " back.",
            [],
            [
                f"Work backwards. P(black) must be {out_of(15, 50)}.",
                (
                    f"{Fraction(15, 50)} × 20 = {20 * 15 // 50}, so put in {20 * 15 // 50} black counters and"
                    f" {20 - 20 * 15 // 50} others."
                ),
            ],
        ),
        easy=[
            worked(
                sums.amount(
                    "faces-for-a-target",
                    "You want P(goal) = 2/3 with one die. How many faces should give a goal?",
                    "2/3 × 6",
                ),
                2.8,
            ),
            worked(
                sums.amount(
                    "counters-for-a-target",
                    "You want P(black) = 0.4 from a bag of 15 counters. How many should be black?",
                    "0.4 × 15",
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "chance-for-a-target",
                    "A team should average {wanted} goals in {total} rushes. What must P(goal) be?",
                    3,
                    24,
                    "rushes",
                ),
                2.8,
            ),
            worked(_sections(8, 30, 80), 2.8),
        ],
        middle=[
            worked(
                sums.amount(
                    "ways-for-eight",
                    "A total of 8 from two dice is a shot. It is a goal if one more die shows ⚄ or ⚅. How"
                    " many of the 216 ways score like this?",
                    f"{TWO_DICE.weights[8]} × 2",
                    "Multiply the squares by the faces.",
                    [("8 × 2", "Count the squares for 8. Do not use the total itself.")],
                )
            ),
            worked(
                working.goal_chance(two_rows).reworded(
                    "In another game, a total of 6 needs ⚄ or ⚅ next. A total of 11 needs 3 or more"
                    " next. Nothing else scores. Find P(goal).",
                    id="two-rows",
                ),
                4.5,
            ),
            worked(
                sums.amount(
                    "winning-cards",
                    "A stall at a fair expects 300 players, and has 50 prizes. Its game is one pick from 24"
                    " cards. How many cards should win?",
                    "50/300 × 24",
                )
            ),
        ],
        hard=[
            worked(
                sums.amount(
                    "white-counters",
                    "A bag has 8 black counters and some white ones. P(black) = 2/7. How many are white?",
                    "8 ÷ 2/7 − 8",
                    slips=[("8 ÷ 2/7", "That is all the counters. Take away the black ones.")],
                )
            ),
            written(
                "weather-model",
                "Leo models the weather with a die. Each day he rolls it, and ⚀ or ⚁ means rain. Give one way"
                " in which real weather differs from his model.",
                "Any sensible one. Wet days come in runs, so days are not independent. The probability also"
                " changes with the season.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A spinner that is made to order."""
    return [marked(worked(_sections(*((12, 20, 80), (10, 36, 90))[version])), "the probability of a win")]
