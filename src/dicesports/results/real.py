"""Counts from real sport and real dice, with their credit."""

from typing import NamedTuple

from .results import Results


class Season(NamedTuple):
    """How many teams scored 0, 1, 2 … goals in a real season, and how its games went."""

    name: str
    game: str
    teams: tuple[int, ...]
    games: dict[str, int]
    credit: str

    @property
    def results(self) -> Results:
        """The season's tally of goals."""
        return Results.from_tally(dict(enumerate(self.teams)))


def _premier_league(years: str, teams: tuple[int, ...], games: tuple[int, int, int], credit: str) -> Season:
    results = dict(zip(("home wins", "draws", "away wins"), games, strict=True))
    return Season(f"Premier League {years}", "football", teams, results, credit)


SEASONS = (
    Season(
        "NHL 2018-19",
        "hockey",
        (158, 413, 562, 550, 390, 271, 122, 54, 17, 5),
        {"ended in regulation": 1000, "in overtime": 184, "in a shootout": 87},
        "the NHL's game statistics, as published in jflancer/gameModel",
    ),
    _premier_league("2018-19", (207, 238, 182, 84, 31, 14, 4), (181, 71, 128), "footballcsv/england (CC0)"),
    _premier_league(
        "2020-21", (224, 252, 151, 89, 27, 12, 2, 2, 0, 1), (144, 83, 153), "footballcsv/england (CC0)"
    ),
    _premier_league(
        "2023-24", (157, 240, 187, 105, 46, 19, 5, 0, 1), (175, 82, 123), "datasets/football-datasets (PDDL)"
    ),
)
WOLF = {"White": (3246, 3449, 2897, 2841, 3635, 3932), "Red": (3407, 3631, 3176, 2916, 3448, 3422)}
WOLF_CREDIT = "Rudolf Wolf, a Swiss astronomer of the 19th century"
