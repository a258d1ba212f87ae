"""Lesson 7, Tournament day: does the best team always win?"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from numpy.random import Generator

from ...competitions.competition import Club
from ...competitions.league import DRAW, WIN, League
from ...printing import blocks as b
from ...printing.games import standings
from ...results import simulation
from ...results.entries import Value
from ...rules.distribution import FACES
from ...rules.football import Football
from ...text.table import Table
from ...text.wording import about, counted, out_of, percent
from .. import working
from ..experiment import Counts, PooledExperiment
from ..lesson import CourseLesson
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote
from ..phrases import COMPARE, EXIT, EXPLAIN, copies, number, usually
from ..report import Report

SLUG = "tournament-day"
RECORD = (2, 2, 1)  # an invented club's wins, draws and losses
GROUP = 6  # clubs
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
LEAGUES = 100_000
POLL = Poll(
    "One club in each group adds 1 to every roll. How often will it top its group?",
    ("Hardly ever", "About half the time", "Nearly always"),
)


def group_league(rules: Football) -> League:
    """A league in which the first club adds 1 to every roll and everyone meets once."""
    clubs = [Club("A", tuple(face + 1 for face in FACES)), *map(Club, "BCDEF")]
    return League(clubs, rules, "everyone" if rules.home_advantage else "nobody", seed=0, twice=False)


@cache
def _long_run(rules: Football) -> list[int]:
    return simulation.league_places(group_league(rules), LEAGUES, simulation.generator(seed=7))


class Leagues(PooledExperiment[Football]):
    """Leagues, counted by where the +1 club finishes. A group reports that one place."""

    game = "football"
    trial, what, unit, exact = "league", "Place of the +1 club", "Leagues", False

    @property
    def report(self) -> Report:
        return Report(
            "counts",
            SLUG,
            "Your league",
            (self.what,),
            self.rules,
            (1, GROUP),
            who="group",
            pairs_each=GROUP // 2,
        )

    def chances(self) -> dict[str, Fraction]:
        return {place: Fraction(n, LEAGUES) for place, n in zip(PLACES, _long_run(self.rules), strict=True)}

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts(simulation.league_places(group_league(self.rules), trials, rng), trials)

    def counts(self, reports: Sequence[Any]) -> list[int]:
        return [reports.count((place,)) for place in range(1, GROUP + 1)]

    def one_report(self, rng: Generator) -> Value:
        return (self.run(1, rng).hits.index(1) + 1,)

    def remark(self, reports: Sequence[Value]) -> str:
        top = about(self.chances()[PLACES[0]])
        words = f"In {LEAGUES:,} leagues rolled by the computer, the +1 club came first in {top}."
        if self.rules.dice != (FACES, FACES) or self.rules.extra_time:
            words += " This league cannot use own dice or extra time, so those rules are left out."
        return words


def why_not_on_paper(rules: Football) -> str:
    """The sheet's one grid has to show every match that the +1 club plays."""
    return "" if rules == Football() else "their grid and key are for plain football"


def paper(rules: Football, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    leagues, league = Leagues(rules), group_league(rules)
    groups, places = leagues.report.reporters(pairs), leagues.chances()
    top, match = places[PLACES[0]], Football(home_advantage=True)
    fixtures = league.fixtures()
    rounds = [
        (stage[-1], *(f"{f.home.name} ____ – ____ {f.away.name}" for f in fixtures if f.stage == stage))
        for stage in dict.fromkeys(fixture.stage for fixture in fixtures)
    ]
    squares = working.football_grid(match)
    letters = str.maketrans("HA", "WL")
    grid = Table(squares.head, [[str(cell).translate(letters) for cell in row] for row in squares.rows])
    wins, (won, drawn, lost) = int(36 * match.result()["home"]), RECORD
    return LessonPaper(
        rules.title,
        front=[
            b.columns(
                [
                    b.text(
                        "Each of you runs a club, A to F. In a match, each club rolls one die and reads its"
                        " goals from the table."
                    ),
                    b.text("It adds 1 to every roll.", "Club A is the best."),
                    b.text(
                        f"A win is {WIN} points and a draw is {DRAW}. Level on points? Look at goal"
                        " difference, then goals scored."
                    ),
                ],
                [b.reading_table(rules.table())],
                widths=(1.7, 1),
            ),
            "Predict",
            Task(
                f"Our class has {counted(groups, 'group')}. In how many will the +1 club come top?",
                [b.boxes()],
                [f"Any guess will do. On average, {number(groups * top)}."],
            ),
            vote(
                POLL,
                f"About half the time is nearest: {about(top)}, from {LEAGUES:,} simulated leagues, counting"
                " a shared first place.",
            ),
            "Play",
            Task(
                "Play the rounds in order. Write in every score.",
                [b.table(("Round", "Match 1", "Match 2", "Match 3"), rounds, (0, 1, 1, 1), 2.1)],
            ),
            Task(
                "Fill in your group's table.",
                [standings(["A (+1)", *(club.name for club in league.clubs[1:])], 2)],
                [
                    f"Each club plays {GROUP - 1} matches. All the wins equal all the losses, and the goal"
                    " differences add up to 0."
                ],
            ),
        ],
        back=[
            "Pool",
            Task(
                "Where did your +1 club finish? Hold up its place.",
                [b.boxes(size=3)],
                ["Answers vary. A shared first place counts as 1."],
            ),
            "Work it out",
            Task(
                "Club A's die is down the side. Remember its +1. Write W, D or L for Club A in each square.",
                [b.grid(grid, "A ↓ Other →", filled=False)],
                [b.grid(grid, "A ↓ Other →", filled=True)],
            ),
            Task(
                "In how many of the 36 squares does Club A win?",
                [b.boxes()],
                [f"{wins}, so its chance is {out_of(wins, 36)}."],
                wrong=[(str(int(36 * rules.result()["home"])), "The +1 was forgotten.")],
            ),
            Task(
                "How often did the +1 club come top in the computer's leagues?",
                [b.boxes("In", "out of", size=2.6)],
                [
                    "Answers vary. In the long run its places are:",
                    b.table(("Place", *places), [("Leagues", *map(percent, places.values()))]),
                ],
            ),
            "Explain",
            slip(
                "That club won the league, so it must be the best.",
                f"Luck matters too. An ordinary club beats the best one to first place in {about(1 - top)} of"
                " these leagues.",
                1,
            ),
        ],
        exit_ticket=(
            Task(
                f"A club wins {won}, draws {drawn} and loses {lost}. How many points has it?",
                [b.boxes()],
                [f"{won} × {WIN} + {drawn} × {DRAW} = {won * WIN + drawn * DRAW}"],
            ),
            Task(
                "Can the best club finish last?",
                [b.listing("options", ("No, never", "Yes, but rarely", "Yes, often"))],
                [f"Yes, but rarely: {about(places[PLACES[-1]])} leagues."],
            ),
            Task(
                "Which is more likely to find the best club?",
                [b.listing("options", ("One match", "5 matches each", "50 matches each"))],
                ["50 matches each. The longer the league, the less luck decides it."],
            ),
        ),
        hints=(
            "Take one club at a time. Find its five matches, and write W, D or L beside each.",
            "Goal difference is goals for, take away goals against. It can be below zero.",
            (
                "Beside each number on the edge of the grid, write the goals that it gives. Add Club A's 1"
                " first."
            ),
        ),
        challenges=(
            Task(
                f"How many matches are there in a league of {GROUP}, where everyone meets once? And in a"
                " league of 20?",
                [b.lines(2)],
                [f"{GROUP} × {GROUP - 1} ÷ 2 = {len(fixtures)}, and 20 × 19 ÷ 2 = {20 * 19 // 2}."],
            ),
            Task(
                "Use your grid. How many points does Club A get from a match, on average?",
                [b.lines(2)],
                [
                    f"({wins} × {WIN} + {36 * match.result()['draw']} × {DRAW}) ÷ 36, which is about"
                    f" {number(WIN * match.result()['home'] + DRAW * match.result()['draw'])}."
                ],
            ),
            Task(
                "Sixteen equal clubs play a knockout cup. What is each club's chance of winning it?",
                [b.lines(2)],
                [f"It must win four ties: 1/2 × 1/2 × 1/2 × 1/2 = 1/{2**4}."],
            ),
        ),
        plan=Plan(
            "Keep a league table, and see that a real advantage shifts the chances without settling the"
            " result.",
            "The winner must be the best.",
            copies(
                pupils,
                f"{counted(groups, 'group')} of {GROUP}, with a die for each pupil. Spare pupils share a"
                " club; in a short group, someone rolls for two.",
            ),
            (
                (
                    "Predict",
                    6,
                    "Make the groups, and give out the letters A to F by lot. Pupils guess, then vote.",
                ),
                (
                    "Play",
                    17,
                    "Groups play five rounds, three matches at a time, then fill in the table together.",
                ),
                ("Pool", 2, "Type the place of each group's +1 club."),
                (
                    "Work it out",
                    11,
                    "Pupils fill the grid for one match. Then have the computer play 1,000 leagues.",
                ),
                ("Compare", 4, COMPARE),
                ("Explain", 5, EXPLAIN),
                EXIT,
            ),
            (
                "Could a visitor tell from your table which club had the +1?",
                "Club A tops more leagues than any other club. So why does it top fewer than half?",
                "How would you change the league to find the best club more often?",
            ),
            [
                f"The +1 club comes top in {about(top)} of leagues. With {counted(groups, 'group')}, nine"
                f" classes in ten see that happen in {usually(groups, top, 'of them')}."
            ],
            "List each group's place on the board. In place of the computer's leagues, read out the table of"
            " places in the key.",
            (
                "6.SP.B.5, 7.SP.C.6, 7.SP.C.8c",
                "KS2 statistics; KS3 probability",
                "AC9M5P02, AC9M6P02",
                "grade 6 D2.1, D2.2",
            ),
        ),
    )


LESSON = CourseLesson(
    number=7,
    slug=SLUG,
    title="Tournament day",
    ages=9,
    question="Does the best team always win?",
    routes=("Primary",),
    rules=Football(),
    poll=lambda _: POLL,
    experiment=Leagues,
    write_paper=paper,
    why_not_on_paper=why_not_on_paper,
    game_pages=("cup-bracket",),
    computer_rolls={"leagues": Leagues},
    offers_rules=True,
)
