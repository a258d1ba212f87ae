"""Roll and tally: one pupil's games, and the questions about them."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from numpy.random import Generator

from ..questions.calculation import Calculation
from ..questions.steps import Step
from ..results import simulation
from ..results.comparison import Comparison, Pool
from ..results.entries import pooled
from ..results.results import Results
from ..results.typed import parse_score
from ..rules.hockey import Hockey
from ..rules.score import Score
from ..text.wording import out_of

RULES = Hockey()
RUSHES = RULES.rushes_a_game
FIRST_GAMES = 10  # those that are tallied and charted by hand
ALL_GAMES = 1000
THEORY = Comparison(Results(), RULES)
LABELS = tuple(bar.label for bar in THEORY.bars)
LIKELIEST = max(RULES.goals(), key=lambda goals: RULES.goals()[goals])


@dataclass
class MyGames:
    """All that one pupil has done. Saved notebooks hold these fields, so they keep their names."""

    prediction: str = ""
    scores: list[Score] = field(default_factory=list)
    rolls: list[Any] = field(default_factory=list)  # of the game on show
    first_played: list[int] = field(default_factory=list)  # the score of the first that was played by hand
    played: int = 0
    heights: list[int] = field(default_factory=list)  # the pupil's own bars, as they have been dragged
    drawn: list[int] = field(default_factory=list)  # and as they were when they were last right
    answered: dict[str, list[str]] = field(default_factory=dict)  # each task's right answers so far
    theory_added: bool = False
    fewest_seen: int = ALL_GAMES  # how far back through the games the slider has gone
    class_tally: str = ""  # as it was typed

    def data(self) -> dict[str, Any]:
        """The work as data that JSON can hold, with the scores in one line."""
        scores = " ".join(f"{score.home}-{score.away}" for score in self.scores)
        return dict(json.loads(json.dumps(vars(self) | {"scores": scores})))

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "MyGames":
        """The work that the data describes."""
        fields: dict[str, Any] = deepcopy(data) | {"scores": list(map(parse_score, data["scores"].split()))}
        return cls(**fields)

    def bars(self, games: int = ALL_GAMES) -> Pool:
        """Goals by each team in the first so many games."""
        results = pooled(self.scores[:games], RULES)
        return Pool(THEORY.bars_of(results.goals()), results.teams, "Goals", "Teams")

    def counts(self, games: int = ALL_GAMES) -> list[int]:
        """The heights of those bars."""
        return [bar.count for bar in self.bars(games).bars]

    def overlap(self, games: int) -> Fraction:
        """The share of those bars that coincides with the theory."""
        bars, teams, *_ = self.bars(games)
        return sum((min(Fraction(bar.count, teams), bar.chance) for bar in bars), Fraction())


def roll_games(games: int, rng: Generator) -> list[Score]:
    """Games rolled by the computer, and stopped before any overtime."""
    goals = simulation.Rushes(RULES, rng).guarded(RUSHES, games)
    return [Score(home, away) for home, away in goals.T.tolist()]


def _whole(id: str, text: str, answer: int, *slips: tuple[int, str]) -> Calculation:
    wrong = [(Fraction(n), hint) for n, hint in slips]
    return Calculation(
        id, text, answer=Fraction(answer), steps=[Step(sum=str(answer))], slips=wrong, is_chance=False
    )


def chart_questions(games: MyGames) -> list[Calculation]:
    """Questions on the pupil's own first games."""
    counts, teams = games.counts(FIRST_GAMES), 2 * FIRST_GAMES
    tallest = counts.index(max(counts))
    return [
        _whole(
            "all-teams",
            "How many teams are on your chart altogether?",
            teams,
            (FIRST_GAMES, "That counts the games. Every game has two teams."),
            (len(counts), "That counts the bars. Add up their heights."),
        ),
        _whole(
            "under-three",
            "How many teams scored fewer than 3 goals?",
            sum(counts[:3]),
            (sum(counts[:4]), "Fewer than 3 means 0, 1 or 2. Leave out the bar for 3."),
            (counts[2], "That is only one bar. Which other bars are fewer than 3?"),
            (sum(counts[1:3]), "A team with no goals scored fewer than 3 too."),
        ),
        Calculation(
            "tallest",
            f"What fraction of your teams are in the bar for {LABELS[tallest]}?",
            answer=Fraction(counts[tallest], teams),
            steps=[Step(sum=out_of(counts[tallest], teams))],
            slips=(
                (
                    f"{counts[tallest]}/{FIRST_GAMES}",
                    "The bottom number counts all the teams, not the games.",
                ),
                (Fraction(counts[tallest]), "That is the top number. Now type / and the number of teams."),
                (f"1/{len(counts)}", "Count the teams, not the bars."),
            ),
        ),
    ]


def theory_questions() -> list[Calculation]:
    """Questions on what the theory says."""
    one_in = round(1 / RULES.goals()[0])
    luck = "With so few games, luck pushes the bars a long way. Slide back through your games and look."
    return [
        _whole("likeliest", "In the theory, how many goals is a team most likely to score?", LIKELIEST),
        _whole(
            "shutouts",
            f"About 1 team in {one_in} scores no goals. Out of {10 * one_in} teams, about how many is that?",
            10,
            (one_in, f"There is 1 in every {one_in}. How many lots of {one_in} teams are there?"),
        ),
        _whole(
            "how-many-games",
            "Sam wants bars that are close to the diamonds. Should Sam play 5, 50 or 500 games?",
            500,
            (5, luck),
            (50, luck),
        ),
    ]
