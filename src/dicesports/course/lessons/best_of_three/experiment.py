"""Lesson 11's vote, its series, their tree, and the questions about it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

import numpy as np
from numpy.random import Generator

from ....charts.drawings import scoring_faces
from ....charts.figures.tree import Twig
from ....questions import sums
from ....questions.calculation import Calculation
from ....questions.steps import Step, added
from ....results import simulation
from ....results.entries import Value
from ....rules.distribution import FACES, at_least
from ....rules.sport import Sport
from ....text.wording import about
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.report import Reporting
from ...experiments.trials import LIGHT, Effect, PairTrials, Roll, one_move_trial, own_rows
from ...paper.parts import Poll

SLUG = "best-of-three"
UPSET_NEEDS = 5  # the lowest roll on which the underdog wins a game
FAVOURITE, UNDERDOG = "F", "U"
WINS_A_GAME = {FAVOURITE: 1 - at_least(UPSET_NEEDS), UNDERDOG: at_least(UPSET_NEEDS)}
SERIES = WINS_A_GAME[UNDERDOG].denominator ** 3  # by each pair, so that every expected count is whole
ENDINGS = {(2, 0): "Won 2-0", (2, 1): "Won 2-1", (1, 2): "Lost 1-2", (0, 2): "Lost 0-2"}  # for the favourite
HEADINGS = ("Game 1", "Game 2", "Game 3")
POLL = Poll(
    "The underdog wins one game in three. Which gives it the better chance of the trophy?",
    ("One game", "The best of three", "No difference"),
)
HOW_TO_PLAY = (
    f"Roll one die for each game. The underdog wins on {scoring_faces(UPSET_NEEDS)}. Otherwise the favourite"
    " wins.",
    "Stop as soon as one team has won two games. That is one series.",
    f"Tally how it ended for the favourite. Play {SERIES} series.",
)


def ending(games: str, to_win: int = 2) -> tuple[int, int] | None:
    """The favourite's wins and the underdog's, if these games have settled the series."""
    score = games.count(FAVOURITE), games.count(UNDERDOG)
    return score if to_win in score else None


def every_series(games: str = "", to_win: int = 2) -> Iterator[str]:
    """Each way that a series can go on from some games."""
    if ending(games, to_win):
        yield games
        return
    for winner in WINS_A_GAME:
        yield from every_series(games + winner, to_win)


def chance_of(games: str) -> Fraction:
    """The probability that a series starts with these games."""
    return prod((WINS_A_GAME[winner] for winner in games), start=Fraction(1))


def upsets(to_win: int = 2) -> list[str]:
    """The series that the underdog wins."""
    return [games for games in every_series("", to_win) if games[-1] == UNDERDOG]


def upset_chance(to_win: int = 2) -> Fraction:
    """The probability that it does."""
    return sum(map(chance_of, upsets(to_win)), Fraction())


def twigs(counts: int, fractions: str, games: str = "") -> list[Twig]:
    """The tree, with its counts in for so many games. Fractions follow a pattern like "☐/{bottom}"."""
    return [
        Twig(
            winner,
            str(SERIES * chance_of(games + winner)) if len(games) < counts else "",
            fractions.format(top=chance.numerator, bottom=chance.denominator),
            () if ending(games + winner) else twigs(counts, fractions, games + winner),
        )
        for winner, chance in WINS_A_GAME.items()
    ]


class BestOfThree(PooledExperiment[Sport]):
    """Series, counted by how they ended."""

    trial, what, unit, trials_each = "series", "The favourite's result", "Series", SERIES

    @property
    def report(self) -> Reporting:
        title, fields = f"How your {SERIES} series ended for the favourite", tuple(ENDINGS.values())
        return Reporting("counts", SLUG, title, fields, each=(0, SERIES), total=(SERIES, SERIES))

    def on_screen(self) -> PairTrials:
        def after(games: str) -> Effect:
            words = f"The {'underdog' if games[-1] == UNDERDOG else 'favourite'} wins game {len(games)}"
            if score := ending(games):
                return Effect(f"{words}, and the series.", {ENDINGS[score]: 1}, cheer=games[-1] == UNDERDOG)
            return Effect(f"{words}.", then=f"after {games}")

        def game(before: str) -> Roll:
            landings = {
                face: after(before + (UNDERDOG if face >= UPSET_NEEDS else FAVOURITE)) for face in FACES
            }
            return Roll(f"Roll for game {len(before) + 1}", [LIGHT], landings)

        unfinished = dict.fromkeys(games[:n] for games in every_series() for n in range(len(games)))
        rolls, rows = (
            {f"after {games}": game(games) for games in unfinished},
            own_rows(list(ENDINGS.values())),
        )
        trials = [(one_move_trial("Series", "", "after "), SERIES)]
        return PairTrials(rolls, trials, (self.what, self.unit), rows, sums=list(rows.values()))

    def chances(self) -> dict[str, Fraction]:
        return {
            name: sum((chance_of(games) for games in every_series() if ending(games) == score), Fraction())
            for score, name in ENDINGS.items()
        }

    def run(self, trials: int, rng: Generator) -> Counts:
        first, second, third = simulation.roll(simulation.FAIR, (3, trials), rng) >= UPSET_NEEDS
        is_level = first != second
        endings = ~first & ~second, is_level & ~third, is_level & third, first & second
        return Counts([int(np.sum(one)) for one in endings], trials)

    def remark(self, reports: Sequence[Value]) -> str:
        won, played = sum(self.counts(reports)[2:]), SERIES * len(reports)
        return (
            f"{super().remark(reports)} Our underdogs won {won} of {played:,}, which is"
            f" {about(Fraction(won, played))}."
        )


def questions(_: Sport) -> list[Calculation]:
    """The underdog wins in two games, and wins at all."""
    upset, routes = (
        str(WINS_A_GAME[UNDERDOG]),
        [f"{SERIES * chance_of(games)}/{SERIES}" for games in upsets()],
    )
    return [
        sums.both(
            "two-nil", "What is the probability that the underdog wins the first two games?", upset, upset
        ),
        sums.probability(
            "What is the probability that the underdog wins the series?",
            Step("Three routes end with the underdog's second win. Multiply along each, and then add them."),
            Step(sum=added(routes)),
            id="underdog-wins",
            slips=[
                (f"{len(routes)}/{len(list(every_series()))}", "The routes are not equally likely."),
                (added(routes[1:]), "That leaves out a route. The underdog can lose game 1 and still win."),
            ],
        ),
    ]
