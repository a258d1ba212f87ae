"""Lesson 8, Design your own game: can we build a game to order?"""

from fractions import Fraction

from ...printing import blocks as b
from ...results import real
from ...results.comparison import Comparison
from ...rules.distribution import FACES, TWO_DICE
from ...rules.hockey import Hockey
from ...text.wording import about, counted, out_of, percent, rounded
from .. import working
from ..experiment import Goals
from ..lesson import CourseLesson
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote, worked
from ..phrases import EXIT, EXPLAIN, copies, usually

SLUG = "design-your-own"
EXAMPLE = Hockey(chart={2: 1, 7: 5})
TARGET_GOALS = 2
TARGET_CHANCE = Fraction(TARGET_GOALS, Hockey.rushes * Hockey.periods)
# One game that meets the target. All that do have the same odds.
TARGET_RULES = Hockey(chart={max(total for total in TWO_DICE if TWO_DICE[total] == TARGET_CHANCE): 1})
POLL = Poll(
    "A chart averages two goals a team. How often will a team score exactly two?",
    ("Less than half the time", "About half the time", "Nearly always"),
)


class DesignedGames(Goals):
    """Games by the class's own charts, kept apart from its other scores."""

    topic = SLUG


def why_not_on_paper(rules: Hockey) -> str:
    """Any chart that meets the target will do, if nothing else changes the goals."""
    plain = Hockey(
        chart=rules.chart, shootout=rules.shootout, skaters=rules.skaters, goalie_rolls=rules.goalie_rolls
    )
    if rules == plain and rules.goal_chance() == TARGET_CHANCE:
        return ""
    return f"they ask for a game of the usual length that averages {TARGET_GOALS} goals, with no variation"


def paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    chance, teams = TARGET_CHANCE, 2 * pairs
    rushes, ways, exactly = rules.rushes * rules.periods, int(216 * chance), rules.goals()[TARGET_GOALS]
    nhl = real.SEASONS[0]
    overlaps = [percent(Comparison(nhl.results, game, real=True).overlap) for game in (rules, Hockey())]
    ticket = Hockey(chart={9: 4})
    periods = [(f"Period {n + 1}: {side}",) for n in range(rules.periods) for side in ("Home", "Away")]
    return LessonPaper(
        "",
        front=[
            "Predict",
            vote(POLL, f"Less than half the time: {about(exactly)}."),
            "Design",
            Task(
                f"Your chart must average {TARGET_GOALS} goals in {rushes} rushes. Three dice land in 216"
                " ways. How many of those must score?",
                [b.lines(1)],
                [f"{TARGET_GOALS}/{rushes} = {chance} = {ways}/216, so {ways} ways."],
                wrong=[(str(TARGET_GOALS), "That is the goals in a game, not the ways to score.")],
            ),
            Task(
                "Shade the squares of the totals that will give a shot. Shade all of a total's squares, or"
                " none.",
                [{**b.grid(working.totals_grid(), "+", filled=True), "height": 2}],
            ),
            Task(
                "Write your chart and prove it. A goal outright scores on all 6 faces. Add up the last"
                " column.",
                [
                    b.table(
                        ("Total", "Name of the event", "Squares", "How many faces score?", "Squares × faces"),
                        [()] * 4,
                        (0.7, 2, 1, 1.2, 1.2),
                        2.5,
                    ),
                    b.boxes("Ways to score, out of 216"),
                ],
                [
                    f"Any chart whose last column adds up to {ways}. One example:",
                    *working.goal_chance(EXAMPLE).steps,
                ],
                wrong=[(f"{ways} squares shaded", "Each square is six of the 216 ways, not one.")],
            ),
        ],
        back=[
            "Play",
            Task(
                f"Swap charts with another pair and check their proof. Then play {rules.rushes} rushes each"
                " in every period. Tick each goal.",
                [
                    b.table(
                        ("Rush", *range(1, rules.rushes + 1)),
                        periods,
                        (0, *[1] * rules.rushes),
                        1.8,
                        left=[0],
                    )
                ],
            ),
            "Pool",
            Task(
                "Hold up your score.",
                [b.boxes("Home goals", "Away goals", size=3)],
                [
                    "Answers vary. The games can be pooled because every chart gives a rush the same chance,"
                    f" {chance}."
                ],
            ),
            "Compare",
            Task(
                "Compare our game with a real season. Name one thing that it gets right, and one that it"
                " leaves out.",
                [b.lines(2)],
                [
                    (
                        f"It has the same rough shape, but too few goals. It overlaps the {nhl.name} season"
                        f" by {overlaps[0]}; standard dice hockey does so by {overlaps[1]}. It leaves out"
                        " strong and weak teams, tiredness and tactics."
                    ),
                    b.plain(f"Counts from {nhl.credit}."),
                ],
            ),
            "Explain",
            slip(
                "Our model does not match the real season exactly, so it is useless.",
                "No model matches exactly. Ask whether it is close enough for the question that we want to"
                " answer.",
                1,
            ),
        ],
        exit_ticket=(
            worked(
                working.goal_chance(ticket),
                "In one chart, only a total of 9 is a shot, and then 4, 5 or 6 scores. What is the chance"
                " that a rush scores?",
            ),
            worked(working.mean_goals(ticket), f"How many goals does that chart average in {rushes} rushes?"),
            Task(
                f"Change one thing so that it averages {TARGET_GOALS} or more.",
                [b.lines(1)],
                [f"Any change that gives {ways} ways or more, such as letting 2 to 6 score."],
            ),
        ),
        hints=(
            (
                f"{TARGET_GOALS} goals in {rushes} rushes is one goal in how many rushes? Now find that"
                " fraction of 216."
            ),
            "A total with 4 squares, where 2 faces then score, is worth 4 × 2 ways.",
            "Nearly there? A total of 2 or 12 has one square, so it can add from 1 to 6 ways.",
        ),
        challenges=(
            Task(
                "Find every chart that meets the target with just one total.",
                [b.lines(2)],
                ["; ".join(_single_totals()).capitalize() + "."],
            ),
            Task(
                f"Teams in the {nhl.name} season averaged {rounded(nhl.results.mean() or 0, 2)} goals in"
                " regulation. How many of the 216 ways should score, to come nearest?",
                [b.lines(2)],
                [
                    f"{rounded(nhl.results.mean() or 0, 2)} ÷ {rushes} × 216 is about"
                    f" {rounded((nhl.results.mean() or 0) * 216 / rushes)}."
                ],
            ),
            Task(
                "With your chart, what is the chance that a team scores nothing?",
                [b.lines(2)],
                [f"A rush misses with chance {out_of(216 - ways, 216)}.", working.shutout(rules).steps[-1]],
            ),
        ),
        plan=Plan(
            "Design a chance model to meet a target, prove that it does, and judge it against real data.",
            "A model is either right or useless.",
            copies(
                pupils,
                f"For each of {counted(pairs, 'pair')}: two dice and a blank rush chart, for the fair"
                " copy that they swap. Teach lesson 3 first.",
            ),
            (
                ("Predict", 3, "Set the target, then vote."),
                (
                    "Design",
                    16,
                    (
                        "Agree how many ways must score. Pairs design and prove a chart. Check one or two on"
                        " the board."
                    ),
                ),
                ("Play", 12, "Pairs swap charts, check the proof, and play three periods."),
                ("Pool", 3, "Type each score, as on Match day."),
                (
                    "Work it out",
                    3,
                    "Ask why different charts may be pooled. Uncover the chance of exactly two.",
                ),
                (
                    "Compare",
                    5,
                    "Add the theory to our bars. Then lay the chart left on the board over the NHL season.",
                ),
                ("Explain", 3, EXPLAIN),
                EXIT,
            ),
            (
                "Two charts look different but have the same chance. Which is more fun to play?",
                "Your team scored five. Was the chart wrong?",
                "What could this model tell a real coach? What could it not?",
            ),
            [
                f"Only {about(exactly)} of teams score exactly {TARGET_GOALS}, and {about(rules.goals()[0])}"
                f" score none. Of {teams} teams, nine classes in ten have {usually(teams, exactly)} on"
                f" exactly {TARGET_GOALS}."
            ],
            "Check proofs by adding the last column. Tally the scores on the board. For real data, teams in"
            f" the {nhl.name} season scored 0, 1, 2 … goals this often: {', '.join(map(str, nhl.teams))}"
            f" (from {nhl.credit}).",
            (
                "7.SP.C.7, 7.SP.C.8c, HSS-IC.A.2, HSS-MD.A.2-3",
                "KS3 probability; GCSE P2, P3, P7, P8",
                "AC9M8P02, AC9M8P03",
                "grade 6 D2.2",
            ),
        ),
    )


def _single_totals() -> list[str]:
    charts = (Hockey(chart={total: needs}) for total in TWO_DICE for needs in FACES)
    routes = [rules.scoring_routes()[0] for rules in charts if rules.goal_chance() == TARGET_CHANCE]
    return [f"a total of {route.totals[0]} with {route.faces} faces scoring" for route in routes]


LESSON = CourseLesson(
    number=8,
    slug=SLUG,
    title="Design your own game",
    ages=12,
    question="Can we build a game to order?",
    routes=("Secondary",),
    rules=TARGET_RULES,
    poll=lambda _: POLL,
    experiment=DesignedGames,
    write_paper=paper,
    why_not_on_paper=why_not_on_paper,
    game_pages=("blank-rush-chart",),
    draft_rules=Hockey(chart={}),
)
