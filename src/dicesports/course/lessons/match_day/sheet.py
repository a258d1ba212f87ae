"""Lesson 1's sheet, exit ticket, hints and challenges."""

from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....printing.games import goals_axes, goals_bars
from ....printing.illustrations import example_rush, rush_chart
from ....questions import sums
from ....questions.question import Question
from ....questions.steps import Step
from ....rules.hockey import Hockey
from ....text.wording import counted, listed, percent, power, readable, rounded, standard_form
from ...paper.choices import Claim
from ...paper.parts import Sheet, chosen, vote, worked, written
from .experiment import POLL

OTHER_CLASS = (2, 5, 8, 4, 1)  # an invented tally, for reading a bar chart


def _most_goals(rules: Hockey) -> str:
    """The biggest score, and how rare it is."""
    goals, rushes = rules.goals(), rules.rushes_a_game
    chance = goals[most := max(goals)]
    size = f"about {standard_form(chance)}" if 0 < chance < Fraction(1, 10**6) else readable(chance)
    every_rush = (
        f"{power(rules.goal_chance(), rushes)}, which is " if rules.independent and 0 < chance < 1 else ""
    )
    return f"{most}, from {counted(rushes, 'rush')}. Its probability is {every_rush}{size}."


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    teams, goals = 2 * pairs, rules.goals()
    bars = goals_bars(rules)
    likeliest = listed((n for n, ways in goals.weights.items() if ways == max(goals.weights.values())), "or")
    labels = [bar.label for bar in bars]
    tally = figures.tally_table("Goals", labels, 3)
    axes = goals_axes(rules, pairs, 12.5)
    theory = b.record(
        ("Goals", *labels),
        [
            ("Probability", *(percent(bar.chance) for bar in bars)),
            ("Expected", *(rounded(teams * bar.chance, 1) for bar in bars)),
        ],
    )
    assumes = [f"These figures assume that {rules.assumes}."] if rules.assumes else []
    return Sheet(
        rules.title,
        front=[
            *example_rush(rules),
            rush_chart(rules),
            "Predict",
            Question(
                "guess",
                "Dice hockey is ice hockey played with dice. Each team has"
                f" {counted(rules.rushes_a_game, 'rush')}, in parts called periods. How many goals"
                " do you think a team will score most often?",
                [],
                [
                    f"Any guess will do. In theory it is {likeliest}. A rush scores with probability"
                    f" {rules.goal_chance()}, and the mean is {rounded(goals.mean(), 1)} goals."
                ],
                figure=figures.answer_box(),
                short="Guess a team's goals.",
            ),
            vote(
                POLL,
                (
                    "A similar shape. They have the same probabilities, but their own luck."
                    if len(goals) > 1
                    else "With this rush chart there is no luck in the goals, so it is exactly the same."
                ),
                "Will next door's bar chart look like ours?",
            ),
        ],
        back=[
            "Pool",
            Question(
                "tally",
                "Make a tally mark for every team in the class. Then count the marks to find each frequency.",
                [tally],
                [f"With {counted(pairs, 'game')}, the frequencies add up to {teams}."],
                slips=[(f"A total of {pairs}", "One mark was made for each game. Each team needs its own.")],
                short="Tally each team's goals.",
            ),
            "Work it out",
            Question(
                "draw-bars",
                "Draw a bar chart. Make each bar as tall as its frequency.",
                [axes],
                ["The heights match the tally. A number of goals with no teams keeps its place."],
                short="Shade the bars.",
            ),
            Question(
                "tallest-bar",
                "Which bar is tallest? What fraction of our teams is in it?",
                [b.Working(2.8)],
                [f"It varies: the teams in that bar, out of {teams}."],
                short="Find the tallest bar.",
                start="It is for ☐ goals. It has ☐/☐ of our teams.",
            ),
            "Compare",
            Question(
                "furthest-bar",
                "The theory is what probability expects. Copy its diamonds from the board on to your bar"
                " chart. Which bar is furthest from its diamond?",
                [b.Lines(1)],
                [
                    f"The bar varies. For {teams} teams, the diamonds go at the expected frequencies:",
                    theory,
                    *assumes,
                ],
                short="Copy the theory's diamonds ◆.",
                start="Bar ☐ is furthest from its ◆.",
            ),
            "Explain",
            Claim(
                ("Leo"),
                ("Our bars miss the diamonds, but the theory could still be right."),
                (True),
                (
                    "The theory gives the average over a great many classes. Dice are random, so one class's"
                    " bar chart strays from it by luck."
                ),
            ).in_a_bubble(("theory-is-wrong"), start=("Dice are random, so")),
        ],
        exit_ticket=(
            worked(
                sums.amount(
                    ("This is another class's bar chart. How many teams scored 3 or more?"),
                    Step(sum=(" + ".join(map(str, OTHER_CLASS[3:])))),
                    id=("three-or-more"),
                    slips=([(str(OTHER_CLASS[3]), "Only the bar for exactly 3 was read.")]),
                ),
                2.4,
                figure=figures.bars(
                    range(len(OTHER_CLASS)), "Goals", "Teams", 0, OTHER_CLASS, height=4.8
                ).needing(20),
                short="How many teams scored 3 or more?",
                start="☐ + ☐ = ☐",
            ),
            worked(
                sums.share(
                    "exactly-one",
                    "What fraction of its teams scored exactly 1?",
                    OTHER_CLASS[1],
                    sum(OTHER_CLASS),
                    "teams",
                    [
                        (
                            f"1/{len(OTHER_CLASS)}",
                            "That is one bar out of five. Count the teams, not the bars.",
                        )
                    ],
                ),
                2.4,
                short="What fraction scored 1?",
                start="☐/☐",
            ),
            chosen(
                "most-like-theory",
                "Which will look most like the theory?",
                ("A bar chart of 10 games", "One of 100 games", "One of 1,000 games"),
                "1,000 games. With more games, luck matters less to the shape.",
                short="Which is most like the theory?",
            ),
        ),
        words_on_front=True,
        hints=(
            (
                "Roll both dice and add them. Find that total in the first column of the rush chart. Then"
                " read along its row."
            ),
            "A score of 4-1 is two tally marks: one for 4 and one for 1.",
            "For a fraction of the teams, put the teams in that bar on top. Put all the teams underneath.",
        ),
        challenges=(
            written(
                "add-up",
                "Add up your team's goals, shots and saves. Add your goals to the other team's saves. What"
                " do you notice, and why?",
                "That makes your shots, because every shot is either scored or saved.",
            ),
            written(
                "most-goals",
                "What is the most that one team could score before overtime? Would you ever see it?",
                _most_goals(rules),
            ),
            written(
                "class-mean",
                "Find the mean number of goals for the teams in our class.",
                f"All the goals ÷ all the teams. The theory's mean is {rounded(goals.mean(), 2)}.",
            ),
        ),
    )
