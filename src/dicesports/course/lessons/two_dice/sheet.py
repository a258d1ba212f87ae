"""Lesson 2's sheet, exit ticket, hints and challenges."""

from ....printing import blocks as b
from ....printing import figures
from ....questions import sums, working
from ....questions.question import Question
from ....rules.distribution import DIE, FACES, TWO_DICE
from ....rules.sport import Sport
from ....text.wording import listed, out_of
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, probabilities, vote, worked, written
from .experiment import EVENTS, MORE_TOTALS, POLL, ROLLS, WATCHED_TOTALS, WatchedTotals, questions


def sheet(rules: Sport, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    ways, watched, grid = TWO_DICE.weights, WatchedTotals(rules).report.fields, working.totals_grid()
    three, gaps = (3 @ DIE).weights, DIE.combine(DIE, lambda light, dark: abs(light - dark)).weights
    seven, two, *more = questions(rules)
    return Sheet(
        "",
        front=[
            "Predict",
            Question(
                "guess",
                f"⚂ and ❹ make a total of 7. Guess how many of each total you will get in {ROLLS} rolls.",
                [b.Boxes(watched)],
                [
                    "Any guess will do. The theory expects"
                    f" {listed(ROLLS * TWO_DICE[t] for t in WATCHED_TOTALS)}."
                ],
                short=f"Guess, for {ROLLS} rolls.",
            ),
            vote(POLL, f"7, which has {ways[7]} of the 36 ways."),
            "Play",
            Question(
                "tally",
                f"Roll {ROLLS} times. Make a tally mark for each total, then count the marks.",
                [figures.tally_table("Total", TWO_DICE, 3.3)],
                [f"The frequencies add up to {ROLLS}."],
                short=f"Roll, add and tally {ROLLS} times.",
            ),
            Question(
                "draw-bars",
                "Draw a bar chart of your totals.",
                [figures.bars(list(TWO_DICE), "Total", "Frequency", 12, height=10)],
                ["Most bar charts are higher in the middle, but ragged."],
                short="Shade the bars.",
            ),
            "Pool",
            hold_up("Copy these three frequencies.", watched),
        ],
        back=[
            "Work it out",
            Question(
                "sample-space",
                "This grid is the sample space. The light die is down the side, and the dark die is along the"
                " top. Write the total in each square.",
                [figures.grid(grid, 0, 1.9)],
                [figures.grid(grid, len(FACES), 0)],
                short="Add the two dice.",
                begun=[figures.grid(grid, 1, 1.9)],
            ),
            worked(
                seven,
                2.6,
                short="Shade every {total}.",
                start="P({total}) = ☐/36",
            ),
            worked(two, 2.6, short="Find P({total}).", start="☐/☐"),
            probabilities(
                "more-totals",
                "Count the squares in your sample space, and write each probability as a fraction.",
                dict(zip(map(str, (*MORE_TOTALS, *EVENTS)), more, strict=True)),
                36,
                short="Count the squares.",
            ),
            "Compare",
            written(
                "tallest-bar",
                "Which of the class's three bars is tallest? Does the sample space agree?",
                f"Almost surely 7. The sample space expects {ways[7] // ways[2]} times as many 7s as 2s, and"
                " as many 12s as 2s.",
                1,
                short="Look at our bars.",
                start="The tallest is ☐.",
            ),
            "Explain",
            Claim(
                ("Asha"),
                ("There are eleven totals, so each one has the same probability: 1/11."),
                (False),
                (
                    "The totals are not equally likely. The 36 squares are, and some totals have more squares"
                    " than others."
                ),
            ).in_a_bubble(("eleven-equal-totals"), start=("7 has ☐ squares, but 2 has ☐. So")),
        ],
        exit_ticket=(
            worked(
                working.total_chance(10).reworded(
                    "You roll two dice and add them. What is the probability of a total of {total}?"
                ),
                2.6,
                short="Add two dice. Find P({total}).",
                start="☐/36",
            ),
            written(
                "five-or-eleven",
                "Which is more likely, a total of 5 or a total of 11? Why?",
                f"5. It has {ways[5]} squares, and 11 has {ways[11]}.",
                1,
                short="Which is more likely: 5 or 11?",
                start="☐ has more squares. It has ☐.",
            ),
            worked(
                sums.share(
                    "more-than-eight",
                    "What is the probability of a total that is more than 8?",
                    sum(ways[total] for total in ways if total > 8),
                    36,
                    "squares",
                    slips=[("4/11", "All eleven totals were taken to be equally likely.")],
                ),
                2.6,
                short="Find P(9, 10, 11 or 12).",
                start="☐ + ☐ + ☐ + ☐ = ☐ squares. ☐/36",
            ),
        ),
        hints=(
            (
                "Put one finger on a die down the side, and one on a die along the top. Add them where they"
                " meet."
            ),
            "Shade every square that has your total. How many did you shade?",
            (
                "A probability is a fraction. The squares that you want go on top. All the squares go"
                " underneath."
            ),
        ),
        challenges=(
            worked(
                sums.share(
                    "even-total",
                    "What is the probability of an even total?",
                    sum(n for t, n in ways.items() if t % 2 == 0),
                    36,
                    "squares",
                    [("6/11", "Totals were counted, not squares.")],
                )
            ),
            written(
                "differences",
                "Take the smaller die from the larger, instead of adding. Which answer is most likely?",
                f"{max(gaps, key=lambda gap: gaps[gap])}, with probability {out_of(max(gaps.values()), 36)}.",
            ),
            written(
                "three-dice",
                "With three dice, which is more likely: a total of 9 or a total of 10?",
                f"10. It has {three[10]} of the 216 ways, and 9 has {three[9]}.",
            ),
        ),
    )
