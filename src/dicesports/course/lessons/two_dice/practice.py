"""Lesson 2's questions that need no class data: its practice sheet, and its share of the test."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from operator import add

from ....printing import figures
from ....questions import working
from ....questions.marking import Question
from ....rules.distribution import FACES, TWO_DICE
from ....text.wording import listed, out_of
from ... import sums
from ...paper import Practice, Task, marked, worked, wrong_idea


def _total(text: str, first: Sequence[int], second: Sequence[int], wanted: int) -> Question:
    """The probability of one total from two spinners."""
    totals = [one + other for one, other in product(first, second)]
    slip = (f"1/{len(set(totals))}", "The totals are not equally likely. Count the squares.")
    return sums.share(text, totals.count(wanted), len(totals), "squares", [slip])


def practice() -> Practice:
    """The practice sheet."""
    three, four, coin = (1, 2, 3), (1, 2, 3, 4), "HT"
    products = [one * other for one, other in product(FACES, FACES)]
    one_of_each = sums.share(
        "You toss two coins. Fill in the sample space. What is the probability of one head and one tail?",
        sum(x != y for x, y in product(coin, coin)),
        4,
        "squares",
        [("1/3", "Heads then tails is not the same outcome as tails then heads.")],
    )
    return Practice(
        Task(
            "Two fair spinners each show 1, 2 or 3. You add them. Find the probability of a total of 4.",
            [],
            [
                "The sample space has 3 × 3 = 9 equally likely outcomes.",
                f"Three of its squares show 4, so P(4) = {out_of(3, 9)}.",
            ],
            figure=figures.sample_space(three, three, "+", add),
        ),
        easy=[
            Task(
                "One fair spinner shows 1, 2 or 3. Another shows 1, 2, 3 or 4. You add them. Fill in the"
                " sample space.",
                [],
                [figures.sample_space(three, four, "+", add)],
                figure=figures.sample_space(three, four, "+"),
            ),
            worked(
                _total("Use your sample space. What is the probability of a total of 5?", three, four, 5), 2.8
            ),
            worked(
                sums.share(
                    "What is the probability that those spinners total less than 6?",
                    sum(x + y < 6 for x, y in product(three, four)),
                    len(three) * len(four),
                    "squares",
                    [("11/12", "A total of 6 is not less than 6.")],
                ),
                2.8,
            ),
            worked(
                working.total_chance(9),
                2.8,
                text="You roll two dice and add them. What is the probability of a total of 9?",
            ),
        ],
        middle=[
            worked(
                sums.share(
                    "You roll two dice. What is the probability of a double, such as ⚃ and ❹?",
                    len(FACES),
                    36,
                    "squares",
                )
            ),
            worked(
                one_of_each,
                answer=[f"The squares are {listed(map(''.join, product(coin, coin)))}.", *one_of_each.steps],
                figure=figures.sample_space(coin, coin, "Coin") | {"wide": 10},
            ),
            worked(
                sums.amount(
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
                    "You roll two dice and multiply them. What is the probability that the answer is even?",
                    sum(n % 2 == 0 for n in products),
                    len(products),
                    "squares",
                    [("1/2", "Odd and even are not equally likely. Only odd × odd is odd.")],
                ),
                5,
            ),
            wrong_idea(
                "Ben",
                "A total of 11 needs a 5 and a 6. A total of 12 needs two 6s. So they are equally likely.",
                f"11 has {TWO_DICE.weights[11]} squares, because either die can show the 5. 12 has only"
                f" {TWO_DICE.weights[12]}.",
            ),
        ],
    )


def test(version: int) -> list[Task]:
    """A sample space to fill in and use."""
    first, second, wanted = (((1, 2, 3), (2, 3, 4, 5), 6), ((2, 3, 4), (1, 2, 3, 4), 8))[version]
    text = (
        f"One fair spinner shows {listed(first, 'or')}. Another shows {listed(second, 'or')}. You add them."
        f" Fill in the sample space, and find the probability of a total of {wanted}."
    )
    task = worked(_total(text, first, second, wanted), figure=figures.sample_space(first, second, "+"))
    task = replace(task, answer=[*task.answer, figures.sample_space(first, second, "+", add)])
    return [
        marked(task, "a sample space with at most one slip", "counting its squares for the top or the bottom")
    ]
