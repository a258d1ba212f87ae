"""Lesson 9's sheet, exit ticket, hints and challenges."""

from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import rush_chart
from ....questions import sums
from ....questions.question import Question
from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ....text.wording import about, percent
from ...paper.parts import Sheet, hold_up, vote, worked, written, wrong_idea
from .experiment import BREAKAWAY, COLUMNS, POLL, ROLLS, ROWS, Breakaways, questions

FOOTBALL_SHOTS = (8, 2, 24, 66)  # invented: penalties scored and missed, then other shots scored and missed


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    experiment = Breakaways(rules)
    both, saved, other_goals, neither = cells = experiment.expected()
    size, goals = sum(cells), both + other_goals
    scores, came_from = questions(rules)
    begun = figures.two_way(ROWS, COLUMNS, height=1.8)
    begun["rows"][0][-1], begun["rows"][-1][1], begun["rows"][-1][-1] = map(str, (both + saved, goals, size))
    return Sheet(
        rules.title,
        front=[
            rush_chart(rules),
            "Predict",
            vote(POLL, f"Much less than half: {came_from.answer}, which is {about(came_from.answer)}."),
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
                short=(
                    f"Roll {ROLLS} rushes. A total of {BREAKAWAY} goes in the top row. Every other total goes"
                    " in the bottom row."
                ),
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
                f"Fill in the expected frequencies for {size} rushes. Use your tree diagram from lesson 3, or"
                " the rush chart.",
                [figures.two_way(ROWS, COLUMNS, height=1.8)],
                [
                    figures.two_way(ROWS, COLUMNS, cells),
                    (
                        f"Breakaways: {TWO_DICE.weights[BREAKAWAY]}/36 × {size} = {both + saved}. Goals:"
                        f" {rules.goal_chance()} × {size} = {goals}."
                    ),
                ],
                short=f"Finish the table for {size} rushes. Half of the breakaways score.",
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
                short="Start in the middle, with the breakaways that score. Then fill in the rest.",
            ),
            worked(
                scores.reworded("Look only at the breakaways. {text}"),
                2.7,
                start="Of the ☐ breakaways, ☐ score. So it is ☐/☐",
            ),
            worked(
                came_from.reworded("Now look only at the goals. {text}"),
                2.7,
                start="Of the ☐ goals, ☐ are breakaways. So it is ☐/☐",
            ),
            "Compare",
            Question(
                "class-table",
                "Use the class's table on the board. Find the relative frequency for each of the last two"
                " questions.",
                [b.working(2.7)],
                [
                    "Answers vary. The top number is the same in both. They tend to be near"
                    f" {percent(scores.answer)} and {percent(came_from.answer)}."
                ],
                short="Copy our class's numbers from the board.",
                start="Goals out of breakaways: ☐/☐\N{EM SPACE}Breakaways out of goals: ☐/☐",
            ),
            "Explain",
            wrong_idea(
                "half-and-half",
                "Asha",
                "Half of breakaways score, so half of goals come from breakaways.",
                f"The two fractions are out of different groups. The same {both} rushes are {both} of"
                f" {both + saved} breakaways, but {both} of {goals} goals.",
                start="There are more goals than breakaways, so",
            ),
        ],
        exit_ticket=(
            worked(
                sums.share(
                    "goal-given-penalty",
                    f"The table shows {sum(FOOTBALL_SHOTS)} football shots. Find P(goal, given a penalty).",
                    FOOTBALL_SHOTS[0],
                    sum(FOOTBALL_SHOTS[:2]),
                    "penalties",
                    [(f"{FOOTBALL_SHOTS[0]}/{sum(FOOTBALL_SHOTS)}", "That is out of all the shots.")],
                ),
                2.4,
                figure=figures.two_way(("Penalty", "Other"), COLUMNS, FOOTBALL_SHOTS),
            ),
            worked(
                sums.share(
                    "penalty-given-goal",
                    "Find P(penalty, given a goal).",
                    FOOTBALL_SHOTS[0],
                    sum(FOOTBALL_SHOTS[::2]),
                    "goals",
                    [(f"{FOOTBALL_SHOTS[0]}/{sum(FOOTBALL_SHOTS[:2])}", "That is out of the penalties.")],
                ),
                2.4,
            ),
            written(
                "why-they-differ",
                "Why are your two answers different?",
                "They are out of different groups: the penalties, and the goals.",
                1,
            ),
        ),
        hints=(
            (
                f"A breakaway is a total of {BREAKAWAY}. It has {TWO_DICE.weights[BREAKAWAY]} of the 36"
                f" squares. Find that fraction of {size}."
            ),
            "Each row and each column of a two-way table adds up to its total.",
            (
                "Find the word “given”. Cover up everything that is not in that group. What is left is the"
                " bottom of your fraction."
            ),
        ),
        challenges=(
            written(
                "independent",
                "Are “breakaway” and “goal” independent? Compare P(goal) with P(goal, given a breakaway).",
                f"No. P(goal) = {rules.goal_chance()}, but P(goal, given a breakaway) = {scores.answer}."
                " Knowing about the breakaway changes it.",
            ),
            worked(
                sums.share(
                    "goal-given-other",
                    "What is P(goal, given that the rush is not a breakaway)?",
                    other_goals,
                    other_goals + neither,
                    "rushes that are not breakaways",
                )
            ),
            worked(
                sums.share(
                    "cup-rival",
                    "Sixteen clubs are drawn in pairs for a cup. What is the probability that your club meets"
                    " its biggest rival?",
                    1,
                    16 - 1,
                    "other clubs",
                    [("1/16", "Your club cannot play itself.")],
                )
            ),
        ),
    )
