"""Lesson 3's sheet, exit ticket, hints and challenges."""

from collections.abc import Sequence
from fractions import Fraction

from ....charts.figures.tree import Twig, branch_name
from ....printing import figures
from ....printing.blocks import Block
from ....printing.illustrations import rush_chart
from ....questions import sums, working
from ....questions.calculation import Calculation
from ....questions.question import Question
from ....results.frequency_tree import frequency_tree, tree_size
from ....rules.distribution import DIE, TWO_DICE
from ....rules.hockey import Hockey
from ....rules.hockey.chart import NEVER, OUTRIGHT, STANDARD, Route
from ....text.wording import counted
from ...paper.parts import Sheet, hold_up, vote, worked, wrong_idea
from .experiment import ROLLS, poll, questions, rivals, trials_name

SHOT, SURE_GOAL = 6, 12  # the totals that can score in the exit ticket's game


def _vote(rules: Hockey) -> Question:
    """The vote, with its answer."""
    asked = poll(rules)
    if len(ways := rivals(rules)) < 2:
        chance, half = rules.goal_chance(), Fraction(1, 2)
        best = asked.options[0 if chance < half else 1 if chance == half else 2]
        return vote(asked, f"{best}: its probability is {chance}.")
    first, second = (route.chance for route in ways)
    best = asked.options[0 if first > second else 1 if second > first else 2]
    return vote(asked, f"{best}: their probabilities are {first} and {second}.")


def _tally_tree(rules: Hockey) -> Block:
    def ends(route: Route) -> tuple[str, ...]:
        if route.needs == NEVER:
            return ("Again" if route.again else "No goal",)
        return ("Goal",) if route.needs == OUTRIGHT else ("Goal", "Saved")

    twigs = [
        Twig(branch_name(route), ends=[Twig(end, "") for end in ends(route)]) for route in rules.routes()
    ]
    return figures.tree(twigs, ROLLS, tally=True)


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


def _one_route(rules: Hockey, route: Route, question: Calculation, first: bool) -> Question:
    """The probability of one way to score. The first such question links the fractions to the counts."""
    size = tree_size(rules)
    lots = "" if size == 216 else f" Three dice land in 216 ways, which is {216 // size} lots of {size}."
    start = "☐/36" if route.needs == OUTRIGHT else "☐/36 × ☐/6 = ☐/216"
    if not first or route.needs == OUTRIGHT:
        return worked(question, 2.7, short="Find P({total} and then a goal).", start=start)
    goals = int(size * route.chance)
    return worked(
        question.reworded("{text} Multiply along the branches." + lots + " Does your tree agree?"),
        2.7,
        short="Multiply along the branches to find P({total} and then a goal).",
        start=start,
        says=[f"The tree has {goals} of {size}, which is the same as {216 * route.chance} of 216."],
    )


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    routes, size = rules.scoring_routes(), tree_size(rules)
    rushes = trials_name(rules)
    *ways, any_goal = questions(rules)
    example, ticket = working.route_chance(Hockey(), 7), Hockey(chart={SHOT: 4, SURE_GOAL: OUTRIGHT})
    pool = hold_up("Count the goals on each branch.", [route.label for route in routes])
    goals = [branch.goals for branch in frequency_tree(rules) if branch.goals]
    terms = " + ".join(["☐/216"] * len(routes))
    return Sheet(
        rules.title,
        front=[
            rush_chart(rules),
            "Predict",
            _vote(rules),
            "Play",
            Question(
                "tally-tree",
                f"{'Make' if rules.penalties else 'Roll'} {ROLLS} {rushes}. Follow each along the tree"
                " diagram, and tally it where it ends.",
                [_tally_tree(rules)],
                [f"The marks add up to {ROLLS}."],
                short=f"Roll {ROLLS} times. Follow the branches, and make a tally mark.",
            ),
            *(("Pool", pool) if routes else ()),
        ],
        back=[
            "Work it out",
            Question(
                "expected-tree",
                f"Imagine {size} {rushes}. Each square of the two-dice grid comes up"
                f" {counted(size // 36, 'time')}. Write the expected frequency beside each name. Then finish"
                " the probability on each branch.",
                [_expected_tree(rules, ())],
                [_expected_tree(rules, rules.routes())],
                short=f"Share {size} {rushes} along the branches. Then finish the fractions.",
                begun=[_expected_tree(rules, rivals(rules)[:1])],
            ),
            *(
                _one_route(rules, route, question, n == 0)
                for n, (route, question) in enumerate(zip(rivals(rules), ways, strict=True))
            ),
            worked(
                any_goal.reworded("{text} Find each way to score, then add them."),
                4.8,
                says=[
                    f"The tree has {' + '.join(map(str, goals)) or 0} = {sum(goals)} goals in {size}.",
                ],
                short="Add all the ways to score.",
                start=f"P(goal) = {terms} = ☐/216"
                if len(routes) > 1 and not rules.penalties
                else "P(goal) =",
            ),
            "Explain",
            wrong_idea(
                "adds-for-and",
                "Omar",
                "I need a total of 7, and then ⚅. So I add the two probabilities: 6/36 + 1/6 ="
                f" {TWO_DICE[7] + DIE[6]}.",
                f"Needing both makes it harder, so multiply: {example.steps[0]}.",
                scene="" if rules.chart == STANDARD else "Omar has the usual rush chart.",
                start="He needs both to happen, so he should",
            ),
        ],
        exit_ticket=(
            worked(
                working.route_chance(ticket, SHOT).reworded(
                    "In a new game, a total of {total} is a shot. It is a goal if one more die shows {faces}."
                    " What is the probability of a goal this way?",
                    id="new-shot",
                ),
                2.6,
            ),
            worked(
                working.goal_chance(ticket).reworded(
                    f"A total of {SURE_GOAL} is a goal too, with no more to roll. What is P(goal) now?",
                    id="new-game",
                ),
                2.6,
            ),
            worked(
                sums.expected(
                    "expected-goals",
                    "How many goals would you expect from {trials} rushes, with both ways to score?",
                    f"{216 * ticket.goal_chance()}/216",
                    432,
                ),
                2.6,
            ),
        ),
        hints=(
            (
                "Count the squares for a total in the sample space. That is how often it comes in 36 rolls."
                f" Now scale up to {size}."
            ),
            (
                "For one thing and then another, take a fraction of a fraction. Multiply the tops, and"
                " multiply the bottoms."
            ),
            "To add fractions, give them the same bottom number. Three dice land in 216 ways, so try 216.",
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
