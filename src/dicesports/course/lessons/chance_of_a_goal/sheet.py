"""The sheet, exit ticket, hints and challenges for lesson 3's first period."""

from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import rush_chart
from ....questions import sums, working
from ....questions.calculation import Calculation
from ....questions.question import Question
from ....rules.distribution import DIE, TWO_DICE
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT, STANDARD, Route
from ....text.wording import counted, listed
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from .experiment import NO_GOAL, ROLLS, poll, questions, rivals, small_tree, trials_name

CORNERS, TO_A_SHOT, SCORES = 40, "1/4", "1/5"  # on the exit ticket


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


def _one_way(rules: Hockey, route: Route, question: Calculation, first: bool) -> list[Question]:
    """One way to score, as a tree and then as a product."""
    tree, total = small_tree(rules, route), listed(route.totals, "or")
    goals, hint = int(tree.trials * route.chance), " Multiply along the branches." if first else ""
    return [
        Question(
            f"tree-{route.totals[0]}",
            f"{route.name}: imagine {tree.trials} {trials_name(rules)}. Write the expected frequency beside"
            " each name. Then finish the probability on each branch.",
            [figures.small_tree(tree)],
            [figures.small_tree(tree, 2)],
            short=f"Finish the tree for a total of {total}.",
            begun=[figures.small_tree(tree, 1)],
        ),
        worked(
            question.reworded(f"Find P({total} and then a goal).{hint} Does your tree agree?"),
            2.6,
            short=f"Find P({total}, then a goal).",
            start="☐/36" if route.needs == OUTRIGHT else "☐/☐ × ☐/☐ = ☐/☐",
            says=[f"The tree has {counted(goals, 'goal')} out of {tree.trials}."],
        ),
    ]


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    labels = [route.label for route in rules.scoring_routes()]
    ways = zip(rivals(rules), questions(rules), strict=True)
    seven, six = TWO_DICE[7], DIE[6]
    shots = sums.expected(
        "corner-shots",
        "A football team takes {trials} corners. {chance} of them lead to a shot. How many shots is that?",
        TO_A_SHOT,
        CORNERS,
    )
    goals = sums.expected(
        "corner-goals", "{chance} of those shots score. How many goals is that?", SCORES, int(shots.answer)
    )
    return Sheet(
        rules.title,
        front=[
            rush_chart(rules),
            "Predict",
            _vote(rules),
            "Play",
            Question(
                "tally",
                f"{'Make' if rules.penalties else 'Roll'} {ROLLS} {trials_name(rules)}. If one scores, make a"
                " tally mark under the way that it scored. If it does not, mark the last column.",
                [b.table((*labels, NO_GOAL), [()], (*[1] * len(labels), 2), 6, as_typed=range(len(labels)))],
                [f"The marks add up to {ROLLS}."],
                short=f"Roll {ROLLS} times. Tally each one.",
            ),
            *(("Pool", hold_up("Count your goals of each kind.", labels)) if labels else ()),
        ],
        back=[
            "Work it out",
            *(one for n, (route, asked) in enumerate(ways) for one in _one_way(rules, route, asked, n == 0)),
            "Explain",
            Claim(
                ("Omar"),
                (f"I need a total of 7, and then ⚅. So I add: {seven} + {six} = {seven + six}."),
                (False),
                (
                    "Only some of the sevens go on to score, so the answer must be smaller than P(7)."
                    f" Multiply: {seven} × {six} = {seven * six}."
                ),
                scene=("" if rules.chart == STANDARD else "Omar has the usual rush chart."),
            ).in_a_bubble(("adds-for-and"), start=("He needs both, so")),
        ],
        words_on_front=True,
        exit_ticket=(
            worked(shots, 2.6, short="Find {chance} of {trials} corners.", start="{trials} ÷ ☐ = ☐ shots"),
            worked(goals, 2.6, short="Find {chance} of those shots.", start="☐ ÷ ☐ = ☐ goals"),
            worked(
                sums.both(
                    "corner-scores",
                    "Pick one of the corners at random. Multiply to find P(a shot, and then a goal).",
                    TO_A_SHOT,
                    SCORES,
                ),
                2.6,
                short="Find P(shot, then goal).",
                start=f"{TO_A_SHOT} × ☐/☐ = ☐/☐",
            ),
        ),
        hints=(
            "Count the squares for the total in the sample space. That is how often it comes in 36 rolls.",
            "The two numbers at the end of a pair of branches add up to the number that they came from.",
            "To find a fraction of a fraction, multiply the tops, and multiply the bottoms.",
        ),
        challenges=(
            worked(
                working.route_chance(Hockey(chart={10: 3}), 10).reworded(
                    "In a new game, a total of {total} is a shot. It is a goal if one more die shows {faces}."
                    " Draw its tree diagram, and find the probability of a goal this way.",
                    id="new-shot",
                )
            ),
            written(
                "as-good-as-sevens",
                "A total of 4 is a shot. How many faces must score, for it to bring 1 goal in 36 rushes?",
                f"{Fraction(1, 36) / TWO_DICE[4] * 6} faces, since {TWO_DICE[4]} × 2/6 = 1/36.",
            ),
            worked(
                sums.both(
                    "three-steps",
                    "A total of 7 gives a shot. A ⚅ puts it on target. Then a coin decides whether it goes"
                    " in. What is the probability of a goal this way?",
                    str(seven),
                    str(six),
                    "1/2",
                )
            ),
        ),
    )
