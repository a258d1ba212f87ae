"""Lesson 7's sheet, exit ticket, hints and challenges."""

from itertools import product

from ....competitions.league import DRAW, WIN
from ....printing import blocks as b
from ....printing import figures
from ....printing.games import standings
from ....printing.illustrations import example_match, goals_table
from ....questions import sums
from ....questions.question import Question
from ....rules.football import Football
from ....text.wording import about, counted, listed, percent, rounded
from ...paper.choices import Claim
from ...paper.parts import Sheet, chosen, hold_up, vote, worked, written
from ...paper.phrases import whole_or_tenths
from .experiment import GROUP, LEAGUES, PLACES, POLL, Leagues, group_league, questions


def sheet(rules: Football, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    leagues, league = Leagues(rules), group_league(rules)
    groups, places = leagues.report.reporters(pairs), leagues.chances()
    top, fixtures = places[PLACES[0]], league.fixtures()
    rounds = [
        (stage[-1], *(f"{f.home.name} ___ – ___ {f.away.name}" for f in fixtures if f.stage == stage))
        for stage in dict.fromkeys(fixture.stage for fixture in fixtures)
    ]
    equal_clubs, equal_wins = questions(rules)
    return Sheet(
        rules.title,
        front=[
            b.shortened(
                b.Text(
                    "Each of you runs a football (soccer) club, from A to F. Club A is the best: it adds 1 to"
                    " every roll."
                ),
                b.Text("Club A adds 1 to every roll."),
            ),
            *example_match(Football(home_advantage=True), "Club A", "Club B"),
            goals_table(rules),
            "Predict",
            Question(
                "guess",
                f"Our class has {counted(groups, 'group')}. In how many will Club A come top?",
                [],
                [f"Any guess will do. On average, {whole_or_tenths(groups * top)}."],
                figure=figures.answer_box(),
                short=f"Guess: how many of our {groups} Club As come top?",
            ),
            vote(
                POLL,
                f"About half the time is nearest, though it is a little less: {about(top)}, from {LEAGUES:,}"
                " simulated leagues, counting a shared first place.",
                "How often will Club A come top?",
            ),
            "Play",
            Question(
                "play",
                "Play the rounds in order. Write in every score.",
                [b.table(("Round", "Match 1", "Match 2", "Match 3"), rounds, (0, 1, 1, 1), row_heads=True)],
                short="Write each score.",
            ),
            Question(
                "league-table",
                f"Fill in the table. A win is {WIN} points and a draw is {DRAW}. Goal difference is the goals"
                " you scored (for), take away those you let in (against). If points are equal, look at goal"
                " difference, then goals for.",
                [standings(["A (+1)", *(club.name for club in league.clubs[1:])], 1.6)],
                [
                    f"Each club plays {GROUP - 1} matches. All the wins equal all the losses, and the goal"
                    " differences add up to 0."
                ],
                short=f"A win is {WIN} points. A draw is {DRAW}.",
            ),
        ],
        back=[
            "Pool",
            hold_up("Where did Club A finish? A shared first place is 1.", ["Club A's place"], who="Group"),
            "Work it out",
            worked(
                equal_clubs,
                2.2,
                short=f"With {GROUP} equal clubs, find P(A wins).",
                start="☐/☐",
            ),
            worked(
                equal_wins,
                2.2,
                short="How many of {trials} leagues should A win?",
                start="{trials} ÷ ☐ = ☐",
            ),
            Question(
                "simulation",
                "The computer runs a simulation with the +1. What is the relative frequency of Club A coming"
                " top? Is it more than for an equal club?",
                [b.Working(2.2)],
                [
                    (
                        "Answers vary: its first places, out of the leagues. In the long run it is"
                        f" {about(top)}, far more than {equal_clubs.answer}."
                    ),
                    b.record(("Place", *places), [("Leagues", *map(percent, places.values()))]),
                ],
                short="Watch the computer.",
                start="A came top in ☐/☐ of the leagues.",
            ),
            "Compare",
            Question(
                "arrow",
                "Draw an arrow to show the experimental probability that Club A comes top.",
                [figures.scale(4, words=False)],
                [
                    f"The arrow is near {rounded(top, 2)}, a little {'below' if 2 * top < 1 else 'above'} an"
                    " even chance."
                ],
                short="Show that with an arrow.",
            ),
            "Explain",
            Claim(
                ("Mia"),
                ("That club won the league, so it must be the best."),
                (False),
                (
                    "Luck matters too. An ordinary club beats the best one to first place in"
                    f" {about(1 - top)} of these leagues."
                ),
            ).in_a_bubble(("winner-is-best"), start=("A club can also win by")),
        ],
        exit_ticket=(
            worked(
                sums.share(
                    "came-top",
                    "A club came top in {wanted} of {total} leagues. What is the relative frequency of coming"
                    " top?",
                    9,
                    20,
                    "leagues",
                ),
                2.6,
                short="{wanted} wins in {total} leagues. Find the relative frequency.",
                start="☐/☐",
            ),
            chosen(
                "best-comes-last",
                "Can the best club finish last?",
                ("No, never", "Yes, but rarely", "Yes, often"),
                f"Yes, but rarely: in {about(places[PLACES[-1]])} leagues.",
            ),
            chosen(
                "find-the-best",
                "Which is most likely to find the best club?",
                ("One match", "5 matches each", "50 matches each"),
                "50 matches each. The longer the league, the less luck decides it.",
                short="Which finds the best club?",
            ),
        ),
        hints=(
            "Take one club at a time. Find its five matches, and write W, D or L beside each.",
            "Goal difference is the goals for, take away the goals against. It can be below zero.",
            (
                "For a relative frequency, put the leagues that Club A won on top. Put all the leagues"
                " underneath."
            ),
        ),
        challenges=(
            written(
                "matches-in-a-league",
                f"How many matches are there in a league of {GROUP}, where everyone meets once? And in a"
                " league of 20?",
                f"{GROUP} × {GROUP - 1} ÷ 2 = {len(fixtures)}, and 20 × 19 ÷ 2 = {20 * 19 // 2}.",
            ),
            written(
                "impossible-points",
                f"A club plays {GROUP - 1} matches. Which total from 0 to {WIN * (GROUP - 1)} points is"
                " impossible?",
                listed(
                    sorted(
                        {*range(WIN * (GROUP - 1))} - {*map(sum, product((WIN, DRAW, 0), repeat=GROUP - 1))}
                    )
                )
                + ". Turning a win into a draw loses two points.",
            ),
            worked(
                sums.both(
                    "knockout-cup",
                    "Sixteen equal clubs play a knockout cup. What is each club's probability of winning it?",
                    *["1/2"] * 4,
                    why="It must win four ties.",
                )
            ),
        ),
    )
