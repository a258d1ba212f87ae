"""Lesson 6's sheet, exit ticket, hints and challenges."""

from collections.abc import Sequence
from fractions import Fraction

from ....charts.figures.tree import Twig
from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import rush_chart
from ....questions import sums
from ....questions.question import Block, Question
from ....questions.steps import Step
from ....results.comparison import classes_in
from ....rules.hockey import Hockey
from ....rules.hockey.rules import EMPTY_NET_TOTAL, OVERTIME_RUSHES
from ....text.wording import about, power
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from .experiment import ENDINGS_EACH, POLL, PULLS, RUSHES_LEFT, Endings, questions


def _last_rushes(rules: Hockey, filled: Sequence[bool]) -> Block:
    """The tree for one rush each with the goalie pulled. Filled says whether each stage has its fractions."""
    empty, guarded = rules.goal_chance(empty_net=True), rules.goal_chance()

    def twig(label: str, chance: Fraction, stage: int) -> Twig:
        return Twig(label, chance=str(chance) if filled[stage] else "☐/☐")

    theirs = [twig("They score", guarded, 1), twig("They miss", 1 - guarded, 1)]
    return figures.tree([twig("We score", empty, 0)._replace(ends=theirs), twig("We miss", 1 - empty, 0)])


def _overtime(rules: Hockey) -> Question:
    """Who wins overtime, with the working and the games that neither wins."""
    goal, odds = rules.goal_chance(), rules.overtime()
    miss, rushes = 1 - goal, 2 * OVERTIME_RUSHES
    return Question(
        "overtime",
        f"In overtime, each team has up to {OVERTIME_RUSHES} rushes and the first goal wins. Is it better to"
        " go first? Explain.",
        [b.Working()],
        [
            (
                "Yes. The second team gets each rush only if the starter has just missed. The toss makes it"
                " fair."
            ),
            (
                f"The starter wins on rush 1, 3, 5, 7 or 9: {goal} + {power(miss, 2)} × {goal} + … +"
                f" {power(miss, rushes - 2)} × {goal}, which is {about(odds['starter'])}."
            ),
            (
                f"The other team has {miss} of that, which is {about(odds['other'])}. In the rest nobody"
                f" scores: {power(miss, rushes)}, which is {about(miss**rushes)}."
            ),
        ],
    )


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    endings = Endings(rules)
    kept, pulled = endings.chances().values()
    scores, level_in, level_out = questions(rules)
    turns = [side for _ in range(RUSHES_LEFT) for side in ("Us", "Them")]
    rows = [(plan, "0-1") for plan in PULLS for _ in range(ENDINGS_EACH)]
    head, widths = ("Plan", "Start", *turns, "Won?"), (0, 0, *[1] * len(turns), 0)
    return Sheet(
        rules.title,
        front=[
            b.shortened(
                b.Text(
                    f"You are one goal down. Each team has {RUSHES_LEFT} rushes left, and you go first. You"
                    " may pull your goalie, which means swapping them for an extra skater. Then a total of"
                    f" {EMPTY_NET_TOTAL} is a goal for either team, until the score is level. If you finish"
                    " level, toss a coin for overtime. You win on heads."
                ),
                b.Bullets(
                    (
                        f"You are one goal down, with {RUSHES_LEFT} rushes each. You go first.",
                        f"With your goalie pulled, every {EMPTY_NET_TOTAL} scores, for both teams.",
                        "If it ends in a tie, toss a coin.",
                    )
                ),
            ),
            rush_chart(rules),
            "Predict",
            vote(
                POLL,
                f"Pulling wins {about(pulled)} of games, and keeping the goalie in wins {about(kept)}.",
                "Which plan wins more often?",
            ),
            "Play",
            Question(
                "play",
                "Write the score after each rush. In the last five games, pull the goalie whenever you are"
                " behind.",
                [b.table(head, rows, widths, 1.5, left=[0])],
                ["Answers vary. Check that sevens count for both teams while the goalie is out."],
                short="Write each score. Pull only when behind.",
            ),
            "Pool",
            hold_up("Count your wins.", tuple(PULLS)),
        ],
        back=[
            "Work it out",
            worked(
                scores.reworded(
                    f"With the goalie in, P(goal) = {rules.goal_chance()}. With the goalie pulled, every"
                    f" total of {EMPTY_NET_TOTAL} is a goal. What is P(goal) then?"
                ),
                3.6,
                short="With the goalie pulled, find P(goal).",
                start="36/216 +",
            ),
            worked(
                level_in,
                2.8,
                short="With the goalie in, find P(we score, they miss).",
                start=f"{rules.goal_chance()} × ☐/☐ =",
            ),
            worked(
                level_out.reworded(
                    "Now you pull the goalie, who comes back if you score. Fill in the tree diagram, and find"
                    " P(we finish level)."
                ),
                figure=_last_rushes(rules, (False, False)).needing(26),
                says=[_last_rushes(rules, (True, True))],
                short="Now pull. Your goalie comes back if you score.",
            ),
            "Compare",
            written(
                "trust-the-simulation",
                "Why trust the computer's simulation of 10,000 endings more than our own games?",
                f"A few games are ruled by luck. In {about(Fraction(endings.misled(1)))} of pairs the goalie"
                f" in does at least as well. Even pooled, {classes_in(endings.misled(pairs), 'sees', 'see')}"
                " the goalie in do at least as well.",
                short="Why trust 10,000 games more than ours?",
                start="In a few games,\nIn 10,000 games,",
            ),
            "Explain",
            Claim(
                ("Zoe"),
                ("We pulled the goalie and lost by three. It was still the better plan."),
                (True),
                (
                    "Judge a plan by its probabilities, not by one result. The better plan still fails in"
                    f" {about(1 - pulled)} of games, and losing by three is no worse than losing by one."
                ),
            ).in_a_bubble(("judged-by-result"), start=("Even the better plan")),
        ],
        exit_ticket=(
            worked(
                sums.amount(
                    (
                        "Plan A works with probability 0.3, and plan B with probability 0.4. In 200 tries of"
                        " each, how many more successes would you expect from B?"
                    ),
                    Step(sum=("0.4 × 200 − 0.3 × 200")),
                    id=("two-plans"),
                ),
                2.6,
                short="P(A works) = 0.3. P(B works) = 0.4. In 200 tries, how many more for B?",
                start="0.4 × 200 − 0.3 × 200 = ☐ − ☐ = ☐",
            ),
            written(
                "five-tries",
                "In five tries of each, could A do better than B? Why?",
                "Yes, easily. In so few tries, luck outweighs a small difference in probability.",
                1,
                short="Could A beat B in five tries?",
                start="In five tries, luck",
            ),
            written(
                "find-the-better",
                "How could you find out which of two new plans is better?",
                "Work out both probabilities exactly, or simulate each a great many times.",
                1,
                short="How can you find the better plan?",
                start="I would",
            ),
        ),
        hints=(
            (
                "Before each of your rushes, ask: am I behind? If so, the goalie comes out. They go back in"
                " when you are level."
            ),
            "Pulling the goalie changes only the row for 7. How many of the 216 ways start with a 7?",
            "To finish level, you must score and then they must miss. P(they miss) is 1 − P(they score).",
        ),
        challenges=(
            worked(
                sums.both(
                    "win-from-behind",
                    "With one rush each left, you pull the goalie. If you finish level, a coin decides. What"
                    " is the probability that you win?",
                    str(rules.goal_chance(empty_net=True)),
                    str(1 - rules.goal_chance()),
                    "1/2",
                )
            ),
            _overtime(rules),
            worked(
                sums.both(
                    "four-game-series",
                    "Two equal teams play until one has won four games. What is the probability that they"
                    " need only four?",
                    "1/2",
                    "1/2",
                    "1/2",
                    why="Whoever wins game 1 must win the next three.",
                    slips=[("1/16", "Either team can be the one that wins all four.")],
                )
            ),
        ),
    )
