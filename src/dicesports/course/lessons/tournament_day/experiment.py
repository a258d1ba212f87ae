"""Lesson 7's vote, its leagues and the questions that the board checks."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from numpy.random import Generator

from ....competitions.competition import Club, Fixture
from ....competitions.league import DRAW, WIN, League
from ....questions import sums
from ....questions.calculation import Calculation
from ....results import simulation
from ....results.entries import Value
from ....rules.distribution import FACES
from ....rules.football import Football
from ....rules.score import SIDES
from ....text.wording import about
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.game_trials import football_match
from ...experiments.report import Reporting
from ...experiments.trials import Effect, PairTrials, Roll, Trial
from ...paper.parts import Poll

SLUG = "tournament-day"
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


def _match_on_screen(fixture: Fixture) -> tuple[dict[str, Roll], Trial]:
    """A match that adds to both clubs' lines in the league table. The computer makes any calls."""
    assert isinstance(fixture.rules, Football)
    home, away = clubs = [f"Club {club.name}" for club in (fixture.home, fixture.away)]
    rolls, orders = football_match(fixture.rules, clubs)
    by_goals = [
        {
            n: {f"{us} difference": n, f"{us} goals": n, f"{them} difference": -n}
            for n in fixture.rules.goals(side)
        }
        for side, us, them in zip(SIDES, clubs, clubs[::-1], strict=True)
    ]
    by_lead = (
        Effect(f"{away} wins.", {f"{away} points": WIN}),
        Effect("It is a draw.", {f"{home} points": DRAW, f"{away} points": DRAW}),
        Effect(f"{home} wins.", {f"{home} points": WIN}),
    )
    return rolls, Trial(f"{fixture.stage}: {home} against {away}", orders, clubs, (0, 0), by_goals, by_lead)


class Leagues(PooledExperiment[Football]):
    """Leagues, counted by where the +1 club finishes. A group reports that one place."""

    game = "football"
    trial, what, unit, exact = "league", "Club A's place", "Leagues", False

    @property
    def report(self) -> Reporting:
        return Reporting(
            "counts",
            SLUG,
            "Your league",
            (self.what,),
            self.rules,
            (1, GROUP),
            who="group",
            pairs_each=GROUP // 2,
        )

    def on_screen(self) -> PairTrials:
        league = group_league(self.rules)
        matches = [_match_on_screen(fixture) for fixture in league.fixtures()]
        clubs = [f"Club {club.name}" for club in league.clubs]
        return PairTrials(
            {name: roll for rolls, _ in matches for name, roll in rolls.items()},
            [(match, 1) for _, match in matches],
            ("Club", "Points", "Goal diff.", "Goals for"),
            {club: [f"{club} points", f"{club} difference", f"{club} goals"] for club in clubs},
            "place",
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


def questions(_: Football) -> list[Calculation]:
    """What to expect of a club that has no advantage."""
    return [
        sums.share(
            "equal-clubs",
            f"Imagine {GROUP} equal clubs, with no +1. Just one of them wins the league. What is the"
            " probability that it is Club A?",
            1,
            GROUP,
            "clubs",
            [("1/2", "Winning and not winning are not equally likely. Count the clubs.")],
        ),
        sums.expected(
            "equal-wins",
            "In {trials} leagues of equal clubs, how many would you expect Club A to win?",
            f"1/{GROUP}",
            600,
        ),
    ]


def why_not_on_paper(rules: Football) -> str:
    """The sheet's example and its key are for one roll each, with no other bonus."""
    return "" if rules == Football() else "their example and key are for plain football"
