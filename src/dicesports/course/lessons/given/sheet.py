"""The sheet, exit ticket, hints and challenges for lesson 9's second period."""

from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....questions import sums
from ....questions.question import Question
from ....rules.distribution import DIE, TWO_DICE
from ....rules.hockey import Hockey
from ....text.wording import about, out_of, percent
from ...paper.choices import Claim
from ...paper.parts import Sheet, vote, worked, written
from ..where_goals_come_from.experiment import COLUMNS, ROWS, Breakaways
from .questions import POLL, SEVEN_ROWS, questions, seven_cells

FOOTBALL_SHOTS = (8, 2, 24, 66)  # invented: penalties scored and missed, then other shots scored and missed


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    both, saved, other_goals, neither = cells = Breakaways(rules).expected()
    size, goal = sum(cells), rules.goal_chance()
    scores, came_from, seven_scores, from_a_seven = questions(rules)
    sets = {"B ∩ G": both, "B \N{UNION} G": size - neither, "G\N{PRIME}": saved + neither}
    return Sheet(
        rules.title,
        front=[
            "Predict",
            vote(
                POLL,
                f"More than 1 in 6: {from_a_seven.answer}, which is {about(from_a_seven.answer)}.",
                "How many goals come from a 7?",
            ),
            "Work it out",
            worked(
                scores.reworded(
                    f"The table shows what we expect from {size} rushes. “Given a breakaway” means that we"
                    " look only at the breakaways. {text}"
                ),
                figure=figures.two_way(ROWS, COLUMNS, cells).needing(22),
                short="Find P(goal, given a breakaway).",
                start="☐/☐",
            ),
            worked(
                came_from.reworded("Now look only at the goals. {text}"),
                short="Find P(breakaway, given a goal).",
                start="☐/☐",
            ),
            worked(
                seven_scores.reworded(
                    "This table sorts the same rushes by whether the total was a seven. {text}"
                ),
                figure=figures.two_way(SEVEN_ROWS, COLUMNS, seven_cells(rules)).needing(22),
                short="Find P(goal, given a seven).",
                start="☐/☐",
            ),
            worked(
                from_a_seven.reworded("{text} Is it more or less than your last answer?"),
                says=[
                    f"That is more than {seven_scores.answer}. It equals the answer for breakaways, since"
                    f" each way brings {both} goals."
                ],
                short="Find P(seven, given a goal).",
                start="☐/☐",
            ),
        ],
        back=[
            "Independent?",
            written(
                "independent",
                "Two events are independent if being given one does not change the probability of the other."
                f" P(goal) = {goal}. Are “breakaway” and “goal” independent? Explain how you know.",
                f"No. P(goal, given a breakaway) = {scores.answer}, which is not {goal}.",
                short=f"P(goal) = {goal}. Is “goal” independent of “breakaway”?",
                start="Given a breakaway, it is ☐/☐ so",
            ),
            Question(
                "product-test",
                "For independent events, P(both) is the two probabilities multiplied together. Imagine two"
                " dice. Use your grid to test “the light die shows ⚀” and “the total is 7”.",
                [b.Working()],
                [
                    f"They are independent. {DIE[1]} × {TWO_DICE[7]} = {DIE[1] * TWO_DICE[7]}, and just 1"
                    " square out of 36 has both."
                ],
                short="Are “the light die shows ⚀” and “total 7” independent?",
                start="☐/6 × ☐/6 = ☐/☐\N{EM SPACE}P(both) = ☐/36",
            ),
            "Sets",
            Question(
                "set-notation",
                "B is the set of breakaways, and G is the set of goals. ∩ means in both, \N{UNION} means in"
                " either or both, and \N{PRIME} means not in. Find each probability.",
                [b.Text(f"P({name}) = ☐/☐") for name in sets],
                [f"P({name}) = {out_of(count, size)}." for name, count in sets.items()],
                figure=figures.venn(("B", "G"), (saved, both, other_goals, neither)),
                short="∩ is both. \N{UNION} is either or both. \N{PRIME} is not.",
                begun=[b.Text(f"P({name}) = ☐/{size}") for name in sets],
            ),
            "Compare",
            Question(
                "class-table",
                "Use the class's table on the board. Find the relative frequencies that go with question"
                " #goal-given-breakaway and question #breakaway-given-goal.",
                [b.Working(2.7)],
                [
                    "Answers vary. The top number is the same in both. They tend to be near"
                    f" {percent(scores.answer)} and {percent(came_from.answer)}."
                ],
                short="Use our class's table.",
                start="Goals out of breakaways: ☐/☐\N{EM SPACE}Breakaways out of goals: ☐/☐",
            ),
            "Explain",
            Claim(
                ("Ben"),
                ("Most pro players are tall. So most tall people are pro players."),
                (False),
                (
                    "P(tall, given a pro) is not P(a pro, given tall). The top number is the same, but there"
                    " are far more tall people than pro players."
                ),
            ).in_a_bubble(("turned-round"), start=("There are far more")),
        ],
        words_on_front=True,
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
                short="Find P(goal, given a penalty).",
                start="☐/☐",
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
                start="☐/☐",
            ),
            written(
                "why-they-differ",
                "Why are your two answers different?",
                "They are out of different groups: the penalties, and the goals.",
                1,
                short="Why do they differ?",
                start="They are out of",
            ),
        ),
        hints=(
            "Find the word “given”. Cover up everything that is not in that group.",
            "What is left is the bottom of your fraction. The top is those that are in both events.",
            "For the last sets, put a finger on each part of the Venn diagram that counts. Then add them.",
        ),
        challenges=(
            worked(
                sums.share(
                    "breakaway-given-miss",
                    "What is P(breakaway, given no goal)?",
                    saved,
                    saved + neither,
                    "rushes with no goal",
                )
            ),
            written(
                "formula",
                "Show that P(B ∩ G) ÷ P(G) gives P(breakaway, given a goal). Why does it?",
                f"{both}/{size} ÷ {both + other_goals}/{size} = {came_from.answer}. Both are out of {size},"
                " so dividing leaves the overlap out of the goals.",
            ),
            written(
                "total-of-eight",
                "Are “the light die shows ⚃” and “the total is 8” independent? Use the test.",
                f"No. {DIE[4]} × {TWO_DICE[8]} = {DIE[4] * TWO_DICE[8]}, but P(both) = {Fraction(1, 36)}.",
            ),
        ),
    )
