"""Lesson 11's sheet, exit ticket, hints and challenges."""

from dataclasses import replace

from ....charts.drawings import scoring_faces
from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import comic
from ....questions import sums
from ....questions.question import Block, Question
from ....questions.small_tree import IN_FULL, TOP_BLANK
from ....questions.steps import Step, other
from ....rules.sport import Sport
from ....text.wording import about
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from .experiment import (
    ENDINGS,
    HEADINGS,
    POLL,
    SERIES,
    UPSET_NEEDS,
    WINS_A_GAME,
    questions,
    twigs,
    upset_chance,
)

WINS = "0.6"  # a game, on the exit ticket
PLAYOFF_WINS = 4


def _tree(counts: int) -> Block:
    pattern = IN_FULL if counts == len(HEADINGS) else TOP_BLANK
    return replace(figures.tree(twigs(counts, pattern), SERIES), headings=HEADINGS, wide=32)


def sheet(rules: Sport, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    two_nil, underdog = questions(rules)
    (usual, upset), loses, results = WINS_A_GAME.values(), other(WINS), list(ENDINGS.values())
    playoff = upset_chance(PLAYOFF_WINS)
    return Sheet(
        "",
        front=[
            comic(
                (b.picture("rush"), "The favourite", "is the stronger team. The underdog is the weaker one."),
                (
                    b.die(3),
                    "Roll for each game.",
                    f"The underdog wins only if you roll {scoring_faces(UPSET_NEEDS)}.",
                ),
                ("1 – 1", "Is it level?", "After two games, you may need a third."),
                (b.picture("trophy"), "Stop at two wins.", "That team has won the series."),
            ),
            "Predict",
            vote(
                POLL,
                f"One game. Its probability is {upset} for one game, and only {underdog.answer} for the best"
                " of three.",
                "Which is better for the underdog?",
            ),
            "Play",
            Question(
                "tally",
                f"Play {SERIES} series. After each one, make a tally mark to show how it ended for the"
                " favourite. Then count the marks.",
                [figures.tally_table("The favourite", results, 3.6)],
                [f"The frequencies add up to {SERIES}."],
                short=f"Play {SERIES} series. Tally each one.",
            ),
            "Pool",
            hold_up("Copy your four frequencies.", results, f"They add up to {SERIES}."),
        ],
        words_on_front=True,
        back=[
            "Work it out",
            Question(
                "tree",
                f"F is a game that the favourite wins, and U is one that the underdog wins. Imagine {SERIES}"
                " series. Write the expected frequency beside each letter. Then finish the probability on"
                " each branch.",
                [_tree(0)],
                [_tree(len(HEADINGS))],
                short="F is the favourite. U is the underdog. Finish the tree.",
                begun=[_tree(1)],
            ),
            worked(two_nil, 2.6, short="Find P(U, then U).", start="☐/☐ × ☐/☐ = ☐/☐"),
            worked(
                underdog,
                2.6,
                short="Find P(U wins the series).",
                start=f"☐/{SERIES} + ☐/{SERIES} + ☐/{SERIES} = ☐/{SERIES}",
            ),
            "Compare",
            Question(
                "our-underdogs",
                "Look at the class's bar chart. What fraction of our series did the underdog win? Is that"
                f" more or less than {upset}?",
                [b.Working(2.6)],
                [
                    f"Answers vary: the last two bars, out of {SERIES * pairs}. It is almost surely less,"
                    f" and tends to be {about(underdog.answer)}."
                ],
                short="What fraction did our underdogs win?",
                start="☐/☐",
            ),
            "Explain",
            Claim(
                "Kai",
                "More games give the underdog more chances, so a longer series helps it.",
                False,
                "The favourite gets more chances too. In one game the underdog needs one upset, but in a"
                " series it needs two.",
            ).in_a_bubble("more-chances", start="The underdog now needs"),
        ],
        exit_ticket=(
            worked(
                sums.both(
                    "sweep",
                    "A team wins each game with probability {}, and the games are independent. It plays the"
                    " best of three. Find P(it wins the first two games).",
                    WINS,
                    WINS,
                ),
                2.4,
                short=f"P(win) = {WINS}. Find P(win, then win).",
                start=f"{WINS} × ☐ = ☐",
            ),
            worked(
                sums.probability(
                    "Find the probability that it wins the series in the third game.",
                    Step(sum=f"{WINS} × {loses} × {WINS} + {loses} × {WINS} × {WINS}"),
                    id="in-three",
                    slips=[
                        (f"{WINS} × {loses} × {WINS}", "That is one route. It can lose game 1 or game 2.")
                    ],
                ),
                2.4,
                short="Find P(it wins 2-1).",
                start=f"{WINS} × {loses} × {WINS} + ☐ × ☐ × ☐ = ☐",
            ),
            written(
                "why-it-stops",
                "Why does the route “win, win” have no third branch?",
                "The series is already won, so no third game is played.",
                1,
                short="Why does “win, win” stop?",
                start="The series",
            ),
        ),
        hints=(
            "At each fork, the underdog takes one third of the series that have got that far.",
            "Trace each route with a finger. Put a star at the end of every route that has two Us.",
            "Give your fractions the same bottom number before you add them.",
        ),
        challenges=(
            worked(
                sums.probability(
                    "What is the probability that a series needs a third game?",
                    Step(sum=f"{usual} × {upset} + {upset} × {usual}"),
                    id="third-game",
                )
            ),
            written(
                "any-chance",
                "A team wins each game with probability p. Show that it wins the best of three with"
                " probability 3p² − 2p³.",
                "One route gives p². Two more each give p²(1 − p). Together they make p² + 2p² − 2p³.",
            ),
            written(
                "best-of-seven",
                "In the playoffs, a team needs four wins. Find the probability that our underdog wins that"
                " series.",
                f"It wins in 4, 5, 6 or 7 games, by 1, 4, 10 and 20 routes. They add up to {playoff}, which"
                f" is {about(playoff)}.",
            ),
        ),
    )
