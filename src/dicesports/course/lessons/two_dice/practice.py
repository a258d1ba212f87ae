"""Lesson 2's questions that need no class data: its practice sheet, and its share of the test."""

from collections.abc import Sequence
from itertools import product
from operator import add

from ....printing import figures
from ....questions import sums, working
from ....questions.calculation import Calculation
from ....questions.question import Question
from ....rules.distribution import FACES, TWO_DICE
from ....text.wording import listed, out_of
from ...paper.parts import Practice, marked, worked, wrong_idea


def _total(text: str, first: Sequence[int], second: Sequence[int], wanted: int) -> Calculation:
    """The probability of one total from two spinners."""
    totals = [one + other for one, other in product(first, second)]
    slip = (f"1/{len(set(totals))}", "The totals are not equally likely. Count the squares.")
    return sums.share(
        "spinners-total", text.format(total=wanted), totals.count(wanted), len(totals), "squares", [slip]
    )


def practice() -> Practice:
    """The practice sheet."""
    three, four, coin = (1, 2, 3), (1, 2, 3, 4), "HT"
    products = [one * other for one, other in product(FACES, FACES)]
    one_of_each = sums.share(
        "head-and-tail",
        "You toss two coins. Fill in the sample space. What is the probability of one head and one tail?",
        sum(x != y for x, y in product(coin, coin)),
        4,
        "squares",
        [("1/3", "Heads then tails is not the same outcome as tails then heads.")],
        f"The squares are {listed(map(''.join, product(coin, coin)))}.",
    )
    return Practice(
        Question(
            "three-by-three",
            "Two fair spinners each show 1, 2 or 3. You add them. Find the probability of a total of 4.",
            [],
            [
                "The sample space has 3 × 3 = 9 equally likely outcomes.",
                f"Three of its squares show 4, so P(4) = {out_of(3, 9)}.",
            ],
            figure=figures.sample_space(three, three, "+", add),
        ),
        easy=[
            Question(
                "fill-three-by-four",
                "One fair spinner shows 1, 2 or 3. Another shows 1, 2, 3 or 4. You add them. Fill in the"
                " sample space.",
                [],
                [figures.sample_space(three, four, "+", add)],
                figure=figures.sample_space(three, four, "+"),
            ),
            worked(
                _total(
                    "Use your sample space. What is the probability of a total of {total}?", three, four, 5
                ),
                2.8,
            ),
            worked(
                sums.share(
                    "under-six",
                    "What is the probability that those spinners total less than 6?",
                    sum(x + y < 6 for x, y in product(three, four)),
                    len(three) * len(four),
                    "squares",
                    [("11/12", "A total of 6 is not less than 6.")],
                ),
                2.8,
            ),
            worked(
                working.total_chance(9).reworded(
                    "You roll two dice and add them. What is the probability of a total of {total}?"
                ),
                2.8,
            ),
        ],
        middle=[
            worked(
                sums.share(
                    "double",
                    "You roll two dice. What is the probability of a double, such as ⚃ and ❹?",
                    len(FACES),
                    36,
                    "squares",
                )
            ),
            worked(
                one_of_each,
                figure=figures.sample_space(coin, coin, "Coin") | {"wide": 10},
            ),
            worked(
                sums.amount(
                    "sandwiches",
                    "A café has 4 kinds of sandwich and 3 drinks. You pick one of each. How many outcomes are"
                    " in the sample space?",
                    "4 × 3",
                    slips=[("4 + 3", "Each sandwich can go with each drink, so multiply.")],
                )
            ),
        ],
        hard=[
            worked(
                sums.share(
                    "even-product",
                    "You roll two dice and multiply them. What is the probability that the answer is even?",
                    sum(n % 2 == 0 for n in products),
                    len(products),
                    "squares",
                    [("1/2", "Odd and even are not equally likely. Only odd × odd is odd.")],
                ),
                5,
            ),
            wrong_idea(
                "eleven-or-twelve",
                "Ben",
                "A total of 11 needs a 5 and a 6. A total of 12 needs two 6s. So they are equally likely.",
                f"11 has {TWO_DICE.weights[11]} squares, because either die can show the 5. 12 has only"
                f" {TWO_DICE.weights[12]}.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A sample space to fill in and use."""
    first, second, wanted = (((1, 2, 3), (2, 3, 4, 5), 6), ((2, 3, 4), (1, 2, 3, 4), 8))[version]
    text = (
        f"One fair spinner shows {listed(first, 'or')}. Another shows {listed(second, 'or')}. You add them."
        f" Fill in the sample space, and find the probability of a total of {wanted}."
    )
    question = worked(
        _total(text, first, second, wanted),
        figure=figures.sample_space(first, second, "+"),
        says=[figures.sample_space(first, second, "+", add)],
    )
    return [
        marked(
            question, "a sample space with at most one slip", "counting its squares for the top or the bottom"
        )
    ]
