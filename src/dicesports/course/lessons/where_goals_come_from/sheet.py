"""The sheet, exit ticket, hints and challenges for lesson 9's first period."""

from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import rush_chart
from ....questions import sums
from ....questions.question import Question
from ....questions.steps import Step
from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ....text.wording import about, percent
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from .experiment import BREAKAWAY, COLUMNS, POLL, ROLLS, ROWS, Breakaways, questions

PUPILS, SWIM, SKATE, DO_BOTH = 30, 14, 11, 4  # on the exit ticket


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    experiment = Breakaways(rules)
    both, saved, other_goals, neither = cells = experiment.expected()
    size, goals = sum(cells), both + other_goals
    either, came_from = questions(rules)
    some_totals = [(ROWS[0], "", "", both + saved), (ROWS[1],), ("Total", goals, "", size)]
    begun = b.record(("", *COLUMNS, "Total"), some_totals, height=1.8).needing(20)
    return Sheet(
        rules.title,
        front=[
            rush_chart(rules),
            "Predict",
            vote(
                POLL,
                f"Much less than half: {came_from.answer}, which is {about(came_from.answer)}.",
                "How many goals come from breakaways?",
            ),
            "Play",
            Question(
                "tally",
                f"Roll {ROLLS} rushes. For each one, ask whether it was a breakaway and whether it scored."
                " Tally it in the two-way table.",
                [b.table(("", *COLUMNS), [(row,) for row in ROWS], (0, 1, 2), 4.2, left=[0], row_heads=True)],
                [f"The marks add up to {ROLLS}. Most are in the bottom right."],
                slips=[
                    ("A saved breakaway in the bottom row", "It was still a breakaway. It goes top right.")
                ],
                short=f"Roll {ROLLS} rushes. Tally each one.",
            ),
            "Pool",
            hold_up(
                "Count the top row, the top left box and the left column.",
                experiment.report.fields,
                "Answers vary. The middle number is never bigger than either of the others.",
            ),
        ],
        back=[
            "Work it out",
            Question(
                "expected-table",
                f"Fill in the expected frequencies for {size} rushes. Use your tree diagram from lesson 3b,"
                " or the rush chart.",
                [figures.two_way(ROWS, COLUMNS, height=1.8)],
                [
                    figures.two_way(ROWS, COLUMNS, cells),
                    (
                        f"Breakaways: {TWO_DICE.weights[BREAKAWAY]}/36 × {size} = {both + saved}. Goals:"
                        f" {rules.goal_chance()} × {size} = {goals}."
                    ),
                ],
                short="Finish the table. Half of breakaways score.",
                begun=[begun],
            ),
            Question(
                "venn",
                "Put the same four numbers in the Venn diagram. Rushes that are neither go outside the"
                " circles.",
                [],
                [figures.venn(("Breakaway", "Goal"), (saved, both, other_goals, neither))],
                slips=[(f"{both + saved} and {goals} in the outer parts", "The overlap was counted twice.")],
                figure=figures.venn(("Breakaway", "Goal")),
                short="Copy the four numbers.",
                figure_begun=figures.venn(("Breakaway", "Goal"), ("☐", both, "☐", "☐")),
            ),
            worked(either, 2.6, short="Find P(in a circle).", start=f"☐ + ☐ + ☐ = ☐\N{EM SPACE}☐/{size}"),
            worked(came_from, 2.6, short="What fraction of goals are breakaways?", start="☐/☐"),
            "Compare",
            Question(
                "class-table",
                "Use the class's table on the board. What fraction of our own goals came from breakaways? Is"
                " it near to the fraction that you expected?",
                [b.Working(2.6)],
                [f"Answers vary. It tends to be near {percent(came_from.answer)}."],
                short="Find that fraction for our class.",
                start="☐/☐",
            ),
            "Explain",
            Claim(
                ("Asha"),
                ("Half of breakaways score, but most goals come from other rushes."),
                (True),
                (
                    f"Breakaways are rare. They give only {both} out of {goals} goals, and the other rushes"
                    f" give {other_goals}."
                ),
            ).in_a_bubble(("most-from-elsewhere"), start=("Out of ☐ goals,")),
        ],
        words_on_front=True,
        exit_ticket=(
            worked(
                sums.amount(
                    (
                        f"In a class of {PUPILS}, {SWIM} swim, {SKATE} skate and {DO_BOTH} do both. How many"
                        " swim but do not skate?"
                    ),
                    Step(sum=(f"{SWIM} − {DO_BOTH}")),
                    id=("swim-only"),
                    slips=([(str(SWIM), "That includes those who skate as well.")]),
                ),
                2.4,
                short=f"{PUPILS} pupils: {SWIM} swim, {SKATE} skate, {DO_BOTH} do both. How many only swim?",
                start=f"{SWIM} − ☐ = ☐",
            ),
            worked(
                sums.amount(
                    ("How many do neither? A Venn diagram may help."),
                    Step(sum=(f"{PUPILS} − {SWIM - DO_BOTH} − {DO_BOTH} − {SKATE - DO_BOTH}")),
                    id=("neither"),
                    slips=([(f"{PUPILS} − {SWIM} − {SKATE}", "Those who do both were taken away twice.")]),
                ),
                2.4,
                short="How many do neither?",
                start=f"{PUPILS} − ☐ − {DO_BOTH} − ☐ = ☐",
            ),
            worked(
                sums.share(
                    "does-both",
                    "One of the class is picked at random. What is the probability that they do both?",
                    DO_BOTH,
                    PUPILS,
                    "pupils",
                ),
                2.4,
                short="Pick one at random. Find P(both).",
                start="☐/☐",
            ),
        ),
        hints=(
            (
                f"A breakaway is a total of {BREAKAWAY}. It has {TWO_DICE.weights[BREAKAWAY]} out of 36"
                f" squares. Find that fraction of {size}."
            ),
            "Each row and each column of a two-way table adds up to its total.",
            "In a Venn diagram, fill in the overlap first. Each rush goes in only one place.",
        ),
        challenges=(
            worked(
                sums.share(
                    "exactly-one",
                    "What is the probability that a rush is a breakaway or a goal, but not both?",
                    saved + other_goals,
                    size,
                    "rushes",
                )
            ),
            worked(
                sums.share(
                    "other-rushes-score",
                    "What fraction of the rushes that are not breakaways score?",
                    other_goals,
                    other_goals + neither,
                    "rushes that are not breakaways",
                )
            ),
            written(
                "circles-apart",
                "Name two events in a rush whose circles would not overlap. Why would they not?",
                "Any two that are mutually exclusive, such as a breakaway and a power play. No rush is both.",
            ),
        ),
    )
