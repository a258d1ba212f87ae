"""Lesson 3."""

from fractions import Fraction

from ...classroom.course import LESSONS, ROLLS
from ...rules import working
from ...rules.chart import OUTRIGHT, STANDARD, Route
from ...rules.hockey import Hockey
from ...rules.wording import counted, out_of
from ...rules.working import route_name
from .. import blocks as b
from ..order import Order
from ..tasks import Paper, Plan, Task, slip, vote, worked
from .common import COMPARE, EXIT, EXPLAIN, copies, usually


def _vote(rules: Hockey, rivals: list[Route]) -> list[Task]:
    """The vote between two ways of scoring, if the chart has two."""
    if len(rivals) < 2:
        return []
    topic, (first, second) = LESSONS[3], rivals
    if rules.chart != STANDARD:
        names = route_name(first), route_name(second)
        topic = topic._replace(
            vote="Which brings more goals: {} or {}?".format(*names), options=(*names, "The same")
        )
    best = topic.options[2 if first.chance == second.chance else second.chance > first.chance]
    return [vote(topic, f"{best}: their chances are {first.chance} and {second.chance}.")]


def paper(order: Order) -> Paper:
    """The chance of a goal, by the hockey rules ordered."""
    rules = order.hockey
    routes, size, branches = (
        working.scoring_routes(rules),
        working.tree_size(rules),
        working.frequency_tree(rules),
    )
    shots = [route for route in routes if route.needs != OUTRIGHT] or routes
    rivals = [shots[-1], shots[0]] if len(shots) > 1 else routes[-2:][::-1]
    rushes = "rolls of the two dice" if rules.penalties else "rushes"
    goals, rolls = sum(branch.goals for branch in branches), ROLLS * order.pairs
    example, ticket = working.route_chance(Hockey(chart={5: 5}), 5), Hockey(chart={6: 4, 12: 1})
    ticket_ways = sum(route.ways * route.faces for route in ticket.routes())
    pool = Task("Count the goals on each branch, and hold them up.", [b.boxes(*map(route_name, routes))])
    return Paper(
        LESSONS[3],
        rules.title,
        front=[
            b.reading_table(rules.table()),
            *["Predict"] * (len(rivals) > 1),
            *_vote(rules, rivals),
            "Play",
            Task(
                f"{'Make' if rules.penalties else 'Roll'} {ROLLS} {rushes}. Follow each along the tree, and"
                " make a tally mark where it ends.",
                [b.tree(branches, ROLLS, "tally")],
                [f"The marks add up to {ROLLS}."],
            ),
            *(("Pool", pool) if routes else ()),
        ],
        back=[
            "Work it out",
            Task(
                f"Fill in the tree with what you expect from {size} {rushes}.",
                [b.tree(branches, size, "blank")],
                [
                    f"{counted(goals, 'goal')} in all: {out_of(goals, size)}.",
                    b.tree(branches, size, "filled"),
                ],
            ),
            *(worked(working.route_chance(rules, route.totals[0])) for route in rivals),
            worked(working.goal_chance(rules)),
            "Explain",
            slip(
                "In another game I need a total of 5, then a 5 or a 6. So my chance is 4/36 + 2/6 ="
                f" {Fraction(4, 36) + Fraction(2, 6)}.",
                f"Needing both makes it harder, so multiply: {example.steps[0]}.",
                1,
            ),
        ],
        exit_ticket=(
            worked(
                working.route_chance(ticket, 6),
                "A new game: a total of 6 is a shot, and then 4, 5 or 6 scores. What is the chance of a goal"
                " this way?",
            ),
            worked(
                working.goal_chance(ticket),
                "A total of 12 is also a goal, outright. What is the chance of a goal now?",
            ),
            Task(
                "How many goals would you expect from 432 rushes of the new game?",
                [b.lines(1)],
                [f"{ticket_ways}/216 × 432 = {432 * ticket.goal_chance()}"],
            ),
        ),
        hints=(
            (
                "Count the squares for a total on the two-dice grid. That is how often it comes in 36 rolls."
                f" Now scale up to {size}."
            ),
            (
                "One thing and then another: take a fraction of a fraction. Multiply the tops, and multiply"
                " the bottoms."
            ),
            "To add fractions, give them the same bottom number. Three dice land in 216 ways, so try 216.",
        ),
        challenges=(
            worked(working.mean_goals(rules), room=2),
            worked(working.shutout(rules), room=2),
            worked(
                working.goal_chance(rules, empty_net=True),
                "When a goalie is pulled, a total of 7 is a goal outright. What is the chance that a rush"
                " scores then?",
                2,
            ),
        ),
        plan=Plan(
            "Build an expected frequency tree in whole numbers, then multiply along its branches and add"
            " between them.",
            "A seven and then a six: add the two chances.",
            copies(
                order,
                f"For each of {counted(order.pairs, 'pair')}: two dice. Teach lesson 2 first, and keep its"
                " grid to hand.",
            ),
            (
                ("Predict", 4, "Read the chart together, then vote."),
                ("Play", 11, f"Pairs make {ROLLS} {rushes} and tally them on the tree."),
                ("Pool", 4, "Type each pair's goals for each branch, from the top down."),
                (
                    "Work it out",
                    17,
                    (
                        f"Build the tree for {size} a level at a time. Then write the same steps as"
                        " fractions, and type pupils' answers to check them."
                    ),
                ),
                ("Compare", 4, COMPARE),
                ("Explain", 5, EXPLAIN),
                EXIT,
            ),
            (
                f"Why is {size} a handy number to start the tree with?",
                "Can needing a second roll ever make a goal more likely?",
                "Where on the tree do you see multiplying? Where do you see adding?",
            ),
            [
                f"In {rolls} {rushes}, nine classes in ten get these goals.",
                *(f"{route_name(route)}: {usually(rolls, route.chance)}." for route in routes),
                "Bars with equal chances will seldom be equal.",
            ],
            "Draw the tree on the board, and have pairs write their goals beside each branch. For the"
            f" expected tree, share out {size} counters.",
            (
                "5.NF.A.1, 5.NF.B.4, 7.SP.C.8a-b, HSS-CP.A.2",
                "KS3 probability; GCSE P1, P2, P8",
                "AC9M8P02, AC9M8P03, AC9M9P01",
                "grade 6 D2.2",
            ),
        ),
    )
