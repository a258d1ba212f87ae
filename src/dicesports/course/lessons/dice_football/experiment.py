"""Lesson 5's vote, its matches and the questions that the board checks."""

from dataclasses import replace
from fractions import Fraction

from numpy.random import Generator

from ....questions import pictures as question_pictures
from ....questions import sums, working
from ....questions.calculation import Calculation
from ....results import simulation
from ....results.results import Results
from ....rules.football import Football
from ....rules.score import SIDE_NAMES, SIDES
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.exploration import Event, Exploration
from ...experiments.game_trials import football_match, players_choices
from ...experiments.report import Reporting
from ...experiments.trials import Adds, Effect, PairTrials, Trial, own_rows
from ...paper.parts import Poll

SLUG = "dice-football"
RESULTS = ("Home wins", "Draws", "Away wins")
MATCHES = 10  # by each pair
POLL = Poll(
    "In how many of its matches will the home side win?", ("About a third", "About half", "About two thirds")
)


class Matches(PooledExperiment[Football]):
    """Matches, counted by their result in normal time."""

    game = "football"
    trial, what, unit, trials_each = "match", "Result", "Matches", MATCHES

    @property
    def report(self) -> Reporting:
        title, each, total = f"Your {MATCHES} matches", (0, MATCHES), (MATCHES, MATCHES)
        return Reporting("counts", SLUG, title, RESULTS, self.rules, each, total, rolled_on_device=True)

    def on_screen(self) -> PairTrials | None:
        if players_choices(self.rules):
            return None
        (rolls, orders), rows = football_match(self.rules), own_rows(RESULTS)
        words = ("It is a home win.", "It is a draw.", "It is an away win.")
        endings = [Effect(said, {result: 1}) for said, result in zip(words, RESULTS, strict=True)]
        possible: list[dict[int, Adds]] = [{goals: {} for goals in self.rules.goals(side)} for side in SIDES]
        match = Trial("Match", orders, SIDE_NAMES, by_goals=possible, by_lead=endings[::-1])
        return PairTrials(rolls, [(match, MATCHES)], (self.what, self.unit), rows, sums=list(rows.values()))

    def chances(self) -> dict[str, Fraction]:
        return dict(zip(RESULTS, self.rules.regulation().values(), strict=True))

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts(list(Results(simulation.play(self.rules, rng, trials)).regulation().values()), trials)


def questions(rules: Football) -> list[Calculation]:
    """The chance of each result."""
    return [working.result_chance(rules, result) for result in working.RESULTS]


def home_or_draw(rules: Football) -> Calculation:
    """Two results of the grid, added."""
    squares = working.grid_squares(rules)
    home, draw, _ = (f"{chance * squares}/{squares}" for chance in rules.regulation().values())
    return sums.either(
        "home-or-draw",
        "A home win and a draw are mutually exclusive. What is P(home win or draw)?",
        home,
        draw,
    ).beside(question_pictures.squares(working.football_grid(rules), "H", "D"))


def checked_on_the_board(rules: Football) -> list[Calculation]:
    """The chance of each result, and of either of two."""
    return [*questions(rules), *([home_or_draw(rules)] if working.has_grid(rules) else [])]


def exploration(rules: Football) -> Exploration:
    """Football in the Dice lab."""
    names, asked = working.RESULTS.values(), questions(rules)
    return Exploration(
        "Football (soccer)",
        Matches(rules),
        replace(rules, extra_time=False).how_to_play(),
        "Which result will happen most often?",
        [Event(name.capitalize(), q, [bar]) for name, q, bar in zip(names, asked, RESULTS, strict=True)],
        working.football_grid(rules) if working.has_grid(rules) else None,
    )
