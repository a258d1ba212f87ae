"""Lesson 8's sheet, exit ticket, hints and challenges."""

from collections.abc import Sequence
from fractions import Fraction

from ....charts.drawings import scoring_faces
from ....printing import blocks as b
from ....printing import figures
from ....questions import sums, working
from ....questions.question import Block, Question
from ....questions.steps import Step
from ....results import real
from ....results.comparison import Comparison
from ....rules.distribution import FACES, TWO_DICE, at_least
from ....rules.hockey import Hockey
from ....rules.hockey.chart import Route
from ....rules.score import SIDE_NAMES
from ....text.wording import about, listed, percent, rounded
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from .experiment import POLL, TARGET_CHANCE, TARGET_GOALS

EXAMPLE = Hockey(chart={2: ("Tap in", 1), 7: ("Long shot", 5)})
TOTAL, NEEDS = 9, 4  # the one way to score in the exit ticket's game
PENALTY, KICKS = Fraction(2, 3), 3  # to simulate
HEAD = ("Total", "Name of the event", "Squares", "Faces that give a goal", "Squares × faces")


def _proof(routes: Sequence[Route], rows: int) -> Block:
    """The table in which a rush chart is proved, with some routes written in."""
    filled = [(r.totals[0], r.name, r.ways, r.faces, r.ways * r.faces) for r in routes]
    return b.table(HEAD, [*filled, *[()] * (rows - len(filled))], (0.6, 1.8, 0.9, 1.3, 1.1), 1.9)


def _single_totals() -> list[str]:
    charts = (Hockey(chart={total: needs}) for total in TWO_DICE for needs in FACES)
    routes = [rules.scoring_routes()[0] for rules in charts if rules.goal_chance() == TARGET_CHANCE]
    return [f"a total of {r.totals[0]} ({r.ways} squares × {r.faces} faces)" for r in routes]


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    rushes, ways = rules.rushes_a_game, int(216 * TARGET_CHANCE)
    nhl, ticket, example = real.SEASONS[0], Hockey(chart={TOTAL: NEEDS}), EXAMPLE.scoring_routes()
    mean = rounded(nhl.results.mean() or 0, 2)
    ours, standard = (percent(Comparison(nhl.results, game, real=True).overlap) for game in (rules, Hockey()))
    periods = [(f"Period {n + 1}: {side}",) for n in range(rules.periods) for side in SIDE_NAMES]
    total = b.Boxes(["Ways to score, out of 216"])
    return Sheet(
        "",
        front=[
            "Predict",
            vote(
                POLL,
                f"Less than half the time: {about(rules.goals()[TARGET_GOALS])}.",
                f"How often will a team score exactly {TARGET_GOALS}?",
            ),
            "Design",
            worked(
                sums.amount(
                    (
                        f"Your rush chart must have an expected frequency of {TARGET_GOALS} goals in {rushes}"
                        " rushes. Three dice land in 216 ways. How many of those must score?"
                    ),
                    Step(sum=(f"{TARGET_GOALS}/{rushes} × 216")),
                    id=("ways-needed"),
                    slips=([(str(TARGET_GOALS), "That is the goals in a game, not the ways to score.")]),
                ),
                short=f"You want {TARGET_GOALS} goals in {rushes} rushes.",
                start=f"P(goal) = {TARGET_GOALS}/{rushes} = ☐/{TARGET_CHANCE.denominator} = ☐/216",
            ),
            Question(
                "shade-totals",
                "This is the sample space. Shade the totals that will give a shot. Shade all of a total's"
                " squares, or none.",
                [],
                figure=figures.grid(working.totals_grid(), len(FACES), 0),
                short="Shade your shots. Start with 7.",
            ),
            Question(
                "prove-the-chart",
                "Write your rush chart, and prove it by adding up the last column. A goal with no more to"
                " roll counts as 6 faces.",
                [_proof((), 4), total],
                [
                    (
                        f"Any rush chart whose last column adds up to {ways}. Here is one, with"
                        f" {' + '.join(str(r.ways * r.faces) for r in example)} ="
                        f" {216 * EXAMPLE.goal_chance()} ways."
                    ),
                    _proof(example, 0),
                ],
                slips=[
                    (
                        f"Squares that add up to {ways}",
                        "Each total's squares must be multiplied by its faces.",
                    )
                ],
                short="Add rows until you have enough ways.",
                begun=[_proof(example[-1:], 4), total],
            ),
        ],
        words_on_front=True,
        back=[
            "Play",
            Question(
                "swap-and-play",
                "Swap rush charts with another pair, and play by theirs. Write G for each goal.",
                [b.record(("Rush", *range(1, rules.rushes + 1)), periods, 1.6)],
                short="Swap, and play. G is a goal.",
            ),
            "Pool",
            hold_up(
                "Count your goals.",
                ("Home goals", "Away goals"),
                "Answers vary. The games can be pooled because every rush chart has P(goal) ="
                f" {TARGET_CHANCE}.",
            ),
            "Compare",
            Question(
                "judge-the-model",
                "Our game is a model of real ice hockey. Name one thing that it gets right, and one that it"
                " leaves out.",
                [b.Lines(1)],
                [
                    (
                        f"It has the same rough shape, but too few goals. It overlaps the {nhl.name} season"
                        f" by {ours}; standard dice hockey does so by {standard}. It leaves out strong and"
                        " weak teams, tiredness and tactics."
                    ),
                    b.Plain(f"Counts from {nhl.credit}."),
                ],
                short="Is our game like real hockey?",
                start="It has ______________ but it leaves out",
            ),
            "Simulate",
            Question(
                "design-a-simulation",
                f"A real player scores {PENALTY} of her penalty kicks. Design a simulation to estimate the"
                f" probability that she scores {KICKS} in a row. Say what you roll, what one trial is, and"
                " what you count. Then try it.",
                [b.Lines(2)],
                [
                    f"Let {6 * PENALTY} faces of a die be a goal. One trial is {KICKS} rolls. Make many"
                    " trials, and divide those that are all goals by the number of trials. The estimate"
                    f" should be near {PENALTY**KICKS}, which is {about(PENALTY**KICKS)}."
                ],
                slips=[("One roll as a trial", f"A trial must copy all {KICKS} kicks.")],
                short=f"P(goal) = {PENALTY}. Simulate {KICKS} goals in a row.",
                start="A goal is ____________. One trial is\nWe count",
            ),
            "Explain",
            Claim(
                ("Nia"),
                ("Our model does not match real hockey exactly, so it is useless."),
                (False),
                (
                    "No model matches exactly. Ask whether it is close enough for the question that we want"
                    " to answer."
                ),
            ).in_a_bubble(("model-is-useless"), start=("A model can")),
        ],
        exit_ticket=(
            worked(
                working.goal_chance(ticket)
                .reworded(
                    f"In one game, only a total of {TOTAL} is a shot. It is a goal if one more die shows"
                    f" {scoring_faces(NEEDS)}. What is P(goal)?",
                    id="new-game",
                )
                .with_slips(
                    (TWO_DICE[TOTAL], "That is the probability of the shot. Some are saved."),
                    (at_least(NEEDS), "That is for the last die alone."),
                ),
                2.6,
                short=f"Only {TOTAL}, then {scoring_faces(NEEDS)}, scores. Find P(goal).",
                start="☐/36 × ☐/6 = ☐/216",
            ),
            worked(
                working.mean_goals(ticket)
                .reworded("How many goals does that game average in {rushes} rushes?")
                .with_slips(),
                2.6,
                short="Find the expected goals in {rushes} rushes.",
                start="{rushes} × ☐/☐ =",
            ),
            written(
                "change-one-thing",
                f"Change one thing so that it averages {TARGET_GOALS} or more.",
                f"Any change that gives {ways} ways or more, such as a goal on 2 to 6.",
                1,
                short=f"Make that {TARGET_GOALS} or more.",
                start="I would change",
            ),
        ),
        hints=(
            (
                f"{TARGET_GOALS} goals in {rushes} rushes is one goal in how many rushes? Now find that"
                " fraction of 216."
            ),
            "Suppose that a total has 4 squares, and 2 faces then give a goal. That is worth 4 × 2 ways.",
            "Are you nearly there? A total of 2 or 12 has one square, so it can add from 1 to 6 ways.",
        ),
        challenges=(
            written(
                "single-totals",
                "Find every rush chart that meets the target with just one total.",
                f"There is {listed(_single_totals())}.",
            ),
            written(
                "match-the-season",
                f"Teams in the {nhl.name} ice hockey season averaged {mean} goals in three periods. How many"
                " of the 216 ways should score, to come nearest?",
                f"{mean} ÷ {rushes} × 216 is about {rounded(Fraction(mean) * 216 / rushes)}.",
            ),
            worked(
                working.shutout(rules).reworded(
                    "With your rush chart, what is the probability that a team scores nothing?"
                )
            ),
        ),
    )
