"""Lesson 3, The chance of a goal: what is the chance that a rush scores?"""

from fractions import Fraction

from numpy.random import Generator

from ...printing import blocks as b
from ...results import simulation
from ...results.frequency_tree import frequency_tree, tree_size
from ...rules.hockey import Hockey
from ...rules.hockey.chart import OUTRIGHT, STANDARD, Route
from ...text.checks import Refusal
from ...text.wording import counted, out_of
from .. import working
from ..experiment import Counts, PooledExperiment
from ..lesson import CourseLesson
from ..marking import Question
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote, worked
from ..phrases import COMPARE, EXIT, EXPLAIN, copies, usually
from ..report import Report

SLUG = "chance-of-a-goal"
ROLLS = 36  # by each pair


class Routes(PooledExperiment[Hockey]):
    """Rushes, with their goals counted by the row of the chart that they came from."""

    game = "hockey"
    trial, what, unit, trials_each = "rush", "How the goal came", "Goals", ROLLS

    @property
    def report(self) -> Report:
        if not (fields := tuple(self.chances())):
            raise Refusal("This chart never scores, so there are no goals to collect. Let a total score.")
        title = "Your goals, by how they came"
        return Report("counts", SLUG, title, fields, self.rules, each=(0, ROLLS), total=(0, ROLLS))

    def chances(self) -> dict[str, Fraction]:
        return {route.label: route.chance for route in self.rules.scoring_routes()}

    def run(self, trials: int, rng: Generator) -> Counts:
        rolls = simulation.roll(simulation.FAIR, (trials, 3), rng).tolist()
        goals = [
            sum(first + second in route.totals and shot >= route.needs for first, second, shot in rolls)
            for route in self.rules.scoring_routes()
        ]
        return Counts(goals, trials)


def _rivals(rules: Hockey) -> list[Route]:
    """Two ways of scoring to set against each other: the hardest shot and the easiest, if there are two."""
    routes = rules.scoring_routes()
    shots = [route for route in routes if route.needs != OUTRIGHT] or routes
    return [shots[-1], shots[0]] if len(shots) > 1 else routes[-2:][::-1]


def poll(rules: Hockey) -> Poll:
    """Which of two ways brings more goals; or, if the chart has only one, how often it scores."""
    if rules.chart == STANDARD:
        return Poll("Which brings more goals: sevens or breakaways?", ("Sevens", "Breakaways", "The same"))
    if len(rivals := _rivals(rules)) < 2:
        options = ("Less than half the time", "Half the time", "More than half the time")
        return Poll("How often will a rush score?", options)
    first, second = (route.label for route in rivals)
    return Poll(f"Which brings more goals: {first} or {second}?", (first, second, "The same"))


def questions(rules: Hockey) -> list[Question]:
    """The chance of each of the vote's ways to score, then of any goal."""
    return [
        *(working.route_chance(rules, route.totals[0]) for route in _rivals(rules)),
        working.goal_chance(rules),
    ]


def _vote(rules: Hockey) -> Task:
    """The vote, with its answer."""
    asked = poll(rules)
    if len(rivals := _rivals(rules)) < 2:
        chance, half = rules.goal_chance(), Fraction(1, 2)
        best = asked.options[0 if chance < half else 1 if chance == half else 2]
        return vote(asked, f"{best}: its chance is {chance}.")
    first, second = (route.chance for route in rivals)
    best = asked.options[0 if first > second else 1 if second > first else 2]
    return vote(asked, f"{best}: their chances are {first} and {second}.")


def paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    routes, size, branches = (
        rules.scoring_routes(),
        tree_size(rules),
        frequency_tree(rules),
    )
    rushes = "rolls of the two dice" if rules.penalties else "rushes"
    goals, rolls = sum(branch.goals for branch in branches), ROLLS * pairs
    example, ticket = working.route_chance(Hockey(chart={5: 5}), 5), Hockey(chart={6: 4, 12: 1})
    ticket_ways = sum(route.ways * route.faces for route in ticket.routes())
    pool = Task(
        "Count the goals on each branch, and hold them up.", [b.boxes(*(route.label for route in routes))]
    )
    return LessonPaper(
        rules.title,
        front=[
            b.reading_table(rules.table()),
            "Predict",
            _vote(rules),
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
            *map(worked, questions(rules)),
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
                pupils,
                f"For each of {counted(pairs, 'pair')}: two dice. Teach lesson 2 first, and keep its"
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
                *(f"{route.label}: {usually(rolls, route.chance)}." for route in routes),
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


LESSON = CourseLesson(
    number=3,
    slug=SLUG,
    title="The chance of a goal",
    ages=11,
    question="What is the chance that a rush scores?",
    routes=("Secondary",),
    rules=Hockey(),
    poll=poll,
    experiment=Routes,
    write_paper=paper,
    questions=questions,
)
