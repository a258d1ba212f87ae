"""Two shootout shots: the vote on them, their tree, and the questions that the board checks."""

from ....questions import sums, working
from ....questions.calculation import Calculation
from ....questions.small_tree import Fork, SmallTree
from ....questions.steps import Step
from ....rules.distribution import at_least
from ....rules.hockey import Hockey
from ....rules.hockey.rules import SHOOTOUT_NEEDS
from ...paper.parts import Poll

GOAL = at_least(SHOOTOUT_NEEDS)
SHOT, TRIES = Fork(("Goal", "Saved"), GOAL.numerator, GOAL.denominator), GOAL.denominator**2
TURNS = 2 * TRIES  # of two shots, that each pair rolls
POLL = Poll(
    f"A shootout shot scores 1 time in {1 / GOAL}. You take two. How likely is at least one goal?",
    ("Less than half", "A little over half", "Two thirds"),
)
SHOOTOUT = SmallTree(
    "Two shootout shots",
    TRIES,
    SHOT,
    [SHOT, SHOT],
    (
        f"Imagine {TRIES} players. How many score with their first shot?",
        "The die does not remember. How many in each group score with their second?",
        "What is the probability on each branch?",
        "The shots are independent, so the second branches are the same whatever came first.",
    ),
    ("1st shot", "2nd shot"),
)


def shootout_questions() -> list[Calculation]:
    """Both shots go in, and at least one does."""
    both = sums.both("both-score", "What is the probability that both shots score?", str(GOAL), str(GOAL))
    routes = (GOAL * GOAL, GOAL * (1 - GOAL), (1 - GOAL) * GOAL)
    at_least_one = sums.probability(
        ("What is the probability of at least one goal?"),
        Step("Three routes have a goal. Multiply along each, and then add them."),
        Step(sum=(" + ".join(map(str, routes)))),
        id=("at-least-one"),
        slips=(
            [
                (f"{GOAL} + {GOAL}", "That counts the players who score twice two times over."),
                (sum(routes[1:], 0 * GOAL), "That is exactly one goal. Two goals count as well."),
            ]
        ),
    )
    return [
        both.beside(SHOOTOUT.picture((0, 0))),
        at_least_one.beside(SHOOTOUT.picture((0, 0), (0, 1), (1, 0))),
    ]


def questions(rules: Hockey) -> list[Calculation]:
    """Those, and the chance that a rush scores."""
    return [*shootout_questions(), working.goal_chance(rules)]
