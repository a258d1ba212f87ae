"""The names of the printouts."""

from typing import NamedTuple

PAPERS = {"a4": "A4", "letter": "US Letter"}
LESSON_PAGES = {"plan": "Plan", "sheet": "Pupil sheet", "strips": "Hints and challenges", "key": "Key"}


class GamePage(NamedTuple):
    """A page for playing one of the games, and the lessons that use it."""

    words: str
    game: str
    lessons: tuple[int, ...] = ()


GAME_PAGES = {
    "hockey-rules": GamePage("Hockey rules", "hockey"),
    "hockey-scoresheet": GamePage("Hockey scoresheet", "hockey", (1,)),
    "class-tally": GamePage("Class tally sheet", "hockey", (1,)),
    "hockey-series": GamePage("Series sheet", "hockey"),
    "blank-rush-chart": GamePage("Blank rush chart", "hockey", (8,)),
    "football-rules": GamePage("Football rules", "football"),
    "football-scoresheet": GamePage("Football scoresheet", "football"),
    "tactics-cards": GamePage("Tactics cards", "football", (5,)),
    "cup-bracket": GamePage("Cup bracket", "football", (7,)),
    "league-table": GamePage("League table", "football"),
}
