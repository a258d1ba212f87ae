"""The vote in lesson 9's second period, and the questions that the board checks."""

from ....questions import pictures as question_pictures
from ....questions import sums
from ....questions.calculation import Calculation
from ....results.frequency_tree import frequency_tree
from ....rules.hockey import Hockey
from ...paper.parts import Poll
from ..where_goals_come_from.experiment import COLUMNS, ROWS, Breakaways

POLL = Poll(
    "A total of 7 scores 1 time in 6. What share of all goals come from a total of 7?",
    ("Less than 1 in 6", "Exactly 1 in 6", "More than 1 in 6"),
)
SEVEN_ROWS = ("Seven", "Not a seven")


def seven_cells(rules: Hockey) -> list[int]:
    """The two-way table for sevens and goals, read along its rows."""
    branches = frequency_tree(rules)
    seven = next(branch for branch in branches if 7 in branch.route.totals)
    size, goals = sum(branch.count for branch in branches), sum(branch.goals for branch in branches)
    saved = seven.count - seven.goals
    return [seven.goals, saved, goals - seven.goals, size - goals - saved]


def _both_ways(event: str, rows: tuple[str, str], cells: list[int]) -> list[Calculation]:
    """P(goal, given the event), and P(the event, given a goal)."""
    both, saved, other_goals, _ = cells
    groups = {event: both + saved, "goal": both + other_goals}
    return [
        sums.share(
            f"{other}-given-{given}",
            f"What is P({other}, given a {given})?",
            both,
            groups[given],
            f"{given}s",
            [
                (f"{both}/{groups[other]}", f"That is out of the {other}s. Here we are given a {given}."),
                (f"{both}/{sum(cells)}", "That is out of all the rushes. Use only those that are given."),
            ],
        ).beside(question_pictures.two_way(rows, COLUMNS, cells, given=n))
        for n, (given, other) in enumerate(((event, "goal"), ("goal", event)))
    ]


def questions(rules: Hockey) -> list[Calculation]:
    """The conditional probabilities for breakaways, and then for sevens."""
    return [
        *_both_ways("breakaway", ROWS, Breakaways(rules).expected()),
        *_both_ways("seven", SEVEN_ROWS, seven_cells(rules)),
    ]
