"""Lesson 3's plan."""

from ....results.frequency_tree import frequency_tree, tree_size
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT
from ....text.wording import listed
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import ROLLS, trials_name


def _what_to_say(rules: Hockey) -> list[str]:
    """One route in whole numbers, then in fractions. A rush chart with no shots borrows the usual one's."""
    if not any(route.needs != OUTRIGHT for route in rules.scoring_routes()):
        return ["Think back to the usual rush chart.", *_what_to_say(Hockey())]
    size = tree_size(rules)
    route, count, goals = [branch for branch in frequency_tree(rules) if branch.goals][-1]
    ways, faces = route.ways, route.faces
    lots = (
        ""
        if size == 216
        else f" That is {216 // size} lots of {size}, so {goals} of {size} is {ways * faces} of 216."
    )
    return [
        (
            f"Start with {size} rushes. A total of {listed(route.totals, 'or')} takes {ways}/36 of them,"
            f" which is {count}. Then {faces}/6 of those score, which is {goals}."
        ),
        f"We took a fraction of a fraction. “Of” means multiply: {ways}/36 × {faces}/6 = {ways * faces}/216.",
        f"Where did 216 come from? Three dice can land in 6 × 6 × 6 ways.{lots}",
        "A rush can end on only one branch. So to count all the goals, we add the branches.",
    ]


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    size, rolls = tree_size(rules), ROLLS * pairs
    rushes = trials_name(rules)
    return Plan(
        aim=(
            "Build a tree of expected frequencies, turn it into probabilities, then multiply along its"
            " branches and add between them."
        ),
        wrong_idea="A seven and then a six: add the two probabilities.",
        knows=(
            "The sample space for two dice (lesson 2).",
            "How to find a fraction of an amount.",
            "How to multiply and add fractions.",
        ),
        success=(
            "put expected frequencies on a tree diagram.",
            "multiply along its branches.",
            "add the ways that an event can happen.",
        ),
        bring=for_each_pair(pairs, "two dice, a felt pen and their grid from lesson 2"),
        steps=(
            ("Predict", 4, f"Read the rush chart together, then vote. {VOTE}"),
            ("Play", 11, f"Pairs make {ROLLS} {rushes} and tally them on the tree diagram."),
            ("Pool", 4, "Type each pair's goals for each branch, from left to right."),
            (
                "Work it out",
                18,
                (
                    f"Read the key words. Build the tree for {size} a level at a time. Press “Light a route”"
                    " once, and do that route together as the hard step. Pupils do the other routes and the"
                    " sum. Type their answers to check them. The tree then comes again, and “Next”"
                    " lights every route and adds them."
                ),
            ),
            (
                "Compare",
                3,
                "Press “1 Our bars”, then “2 Add the theory”. Ask which bars the tree expects to be equal.",
            ),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step=(
            "Pupils can share out the whole numbers, but do not see that the fractions say the same thing."
            " Point along one route as you speak."
        ),
        say=_what_to_say(rules),
        ask=(
            (f"Why is {size} a handy number to start with?", "It gives a whole number on every branch."),
            (
                "Can needing a second roll make a goal more likely?",
                "No. It takes a fraction of what was there, so adding must be wrong.",
            ),
            (
                "What do the probabilities that leave one point add up to?",
                "1, because one of those branches must be taken.",
            ),
            (
                "Do the two dice change how the last die lands?",
                "No. The rolls are independent. The total only decides which faces we need.",
            ),
        ),
        expect=[
            f"In {rolls} {rushes}, nine classes in ten get these goals.",
            *(f"{route.label}: {usually(rolls, route.chance)}." for route in rules.scoring_routes()),
            "Bars with equal probabilities will seldom be equal.",
        ],
        unplugged=(
            "Draw the tree diagram on the board, and have pairs write their goals beside each branch. For"
            f" the expected tree, share out {size} counters."
        ),
        codes=(
            "5.NF.A.1 5.NF.B.4 7.SP.C.8a 7.SP.C.8b HSS-CP.A.2 KS3-spaces GCSE-P1 GCSE-P2 GCSE-P6 GCSE-P8"
            " AC9M8P02 AC9M8P03 AC9M9P01 Grade-6-D2.2 Grade-7-D2.2"
        ),
    )
