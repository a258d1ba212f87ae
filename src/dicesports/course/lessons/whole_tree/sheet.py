"""The sheet, exit ticket, hints and challenges for lesson 3's second period."""

from collections.abc import Sequence

from ....charts.drawings import scoring_faces
from ....charts.figures.tree import Twig, branch_name
from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import rush_chart
from ....questions import sums, working
from ....questions.question import Block, Question
from ....questions.steps import Step
from ....results.frequency_tree import frequency_tree, tree_size
from ....rules.hockey import Hockey
from ....rules.hockey.chart import NEVER, OUTRIGHT, Route
from ....rules.hockey.rules import SHOOTOUT_NEEDS
from ....text.wording import about
from ...paper.choices import Claim
from ...paper.parts import Sheet, vote, worked
from ..chance_of_a_goal.experiment import rivals, trials_name
from .shootout import GOAL, POLL, SHOOTOUT, TRIES, TURNS, questions

MAKES, MISSES = "3/4", "1/4"  # a free throw, on the exit ticket


def _expected_tree(rules: Hockey, done: Sequence[Route]) -> Block:
    """The tree with its counts and fractions written in along some routes, and blank along the rest."""

    def twig(label: str, count: int, top: int, bottom: int, shown: bool) -> Twig:
        return Twig(label, str(count) if shown else "", f"{top if shown else '☐'}/{bottom}")

    twigs = []
    for route, count, goals in frequency_tree(rules):
        shown, ends = route in done, []
        if route.needs not in (OUTRIGHT, NEVER):
            ends = [
                twig("Goal", goals, route.faces, 6, shown),
                twig("Saved", count - goals, 6 - route.faces, 6, shown),
            ]
        twigs.append(twig(branch_name(route), count, route.ways, 36, shown)._replace(ends=ends))
    return figures.tree(twigs, tree_size(rules))


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    size, rushes = tree_size(rules), trials_name(rules)
    both, at_least_one, any_goal = questions(rules)
    goals = [branch.goals for branch in frequency_tree(rules) if branch.goals]
    throw = f"Lena scores {MAKES} of her free throws, and her throws are independent. She takes two."
    return Sheet(
        rules.title,
        front=[
            b.shortened(
                b.Text(
                    "A shootout settles a game that ends with equal scores. Roll one die for each shot. It is"
                    f" a goal if you roll {scoring_faces(SHOOTOUT_NEEDS)}."
                ),
                b.Text(f"{scoring_faces(SHOOTOUT_NEEDS)} is a goal."),
            ),
            "Predict",
            vote(
                POLL,
                f"A little over half: {at_least_one.answer}, which is {about(at_least_one.answer)}.",
                "You take two shots. How likely is at least one goal?",
            ),
            "Play",
            Question(
                "roll-the-shootout",
                f"Take two shots for each of {TURNS} players. Tick the box for each player who scores at"
                " least once.",
                [b.table((*range(1, TURNS + 1), "Ticks"), [()], (*[1] * TURNS, 0), 1.8)],
                [f"Answers vary. The theory expects {TURNS * at_least_one.answer} ticks."],
                short="Take two shots for each box. Tick it if any scores.",
            ),
            "Shootout",
            Question(
                "shootout-tree",
                f"Imagine that {TRIES} players each take two shots. Write the expected frequency beside each"
                " name. Then finish the probability on each branch.",
                [figures.small_tree(SHOOTOUT)],
                [figures.small_tree(SHOOTOUT, 2)],
                short=f"Finish the tree for {TRIES} players.",
                begun=[figures.small_tree(SHOOTOUT, 1)],
            ),
            worked(both, 2.6, short="Find P(two goals).", start="☐/☐ × ☐/☐ = ☐/☐"),
            worked(
                at_least_one,
                2.6,
                short="Find P(at least one goal).",
                start=f"☐/{TRIES} + ☐/{TRIES} + ☐/{TRIES} = ☐/{TRIES}",
            ),
        ],
        back=[
            rush_chart(rules),
            "Whole tree",
            Question(
                "expected-tree",
                f"Now join all the ways that a rush can go. Imagine {size} {rushes}. Write the expected"
                " frequency beside each name. Then finish the probability on each branch.",
                [_expected_tree(rules, ())],
                [_expected_tree(rules, rules.routes())],
                short=f"Finish the tree for {size} {rushes}.",
                begun=[_expected_tree(rules, rivals(rules))],
            ),
            worked(
                any_goal.reworded(
                    "{text} Add up the goals on your tree, or add the probability of each route."
                ),
                3.4,
                says=[f"The tree has {' + '.join(map(str, goals)) or 0} = {sum(goals)} goals out of {size}."],
                short="Add the goals. Find P(goal).",
                start=f"{' + '.join('☐' * len(goals))} = ☐\N{EM SPACE}P(goal) = ☐/☐",
            ),
            "Explain",
            Claim(
                ("Lily"),
                (
                    f"P(no goals in two shots) is {(1 - GOAL) ** 2}. So P(at least one goal) is 1 −"
                    f" {(1 - GOAL) ** 2}."
                ),
                (True),
                (
                    "Every other route has a goal, and all the routes add up to 1. It gives"
                    f" {at_least_one.answer}."
                ),
            ).in_a_bubble(("one-minus-none"), start=("All the routes add up to")),
        ],
        words_on_front=True,
        exit_ticket=(
            worked(
                sums.both("both-throws", f"{throw} Find P(both score).", MAKES, MAKES),
                2.6,
                short=f"P(score) = {MAKES}. Find P(score, then score).",
                start="☐/☐ × ☐/☐ = ☐/☐",
            ),
            worked(
                sums.both("neither-throw", "Find P(both miss).", MISSES, MISSES),
                2.6,
                start=f"{MISSES} × ☐/☐ = ☐/☐",
            ),
            worked(
                sums.probability(
                    ("Find P(at least one scores)."),
                    Step(sum=(f"1 − {MISSES} × {MISSES}")),
                    id=("at-least-one-throw"),
                    slips=([(f"{MAKES} × {MISSES} × 2", "That is exactly one. Two count as well.")]),
                ),
                2.6,
                start="1 − ☐/☐ = ☐/☐",
            ),
        ),
        hints=(
            "Trace each route with a finger. Put a star at the end of every route that has a goal.",
            f"Count the squares for a total. That is how often it comes in 36 rolls. Now scale up to {size}.",
            "Multiply along one route. If several routes will do, add them.",
        ),
        challenges=(
            worked(working.mean_goals(rules)),
            worked(working.shutout(rules)),
            worked(
                sums.both(
                    "first-two-score",
                    "The rushes are independent. What is the probability that a team scores on both of its"
                    " first two?",
                    str(rules.goal_chance()),
                    str(rules.goal_chance()),
                )
            ),
        ),
    )
