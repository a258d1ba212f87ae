"""Rules, scores and competitions as plain data, and back."""

from functools import lru_cache
from typing import Any

from ..competitions.career import Career
from ..competitions.competition import Club, Competition
from ..competitions.cup import Cup
from ..competitions.league import League
from ..competitions.series import Series
from ..rules.hockey.chart import RushChart
from ..rules.score import TAGS, Score
from ..rules.sport import Sport
from ..rules.sports import SPORTS
from ..text import checks

COMPETITIONS: dict[str, type[Competition]] = {kind.kind: kind for kind in (League, Cup, Career, Series)}


def rules_data(rules: Sport) -> dict[str, Any]:
    """Rules as data that JSON can hold."""
    data: dict[str, Any] = {"game": rules.game}
    for keyword in rules.options():
        value = getattr(rules, keyword)
        data[keyword] = value.named() if isinstance(value, RushChart) else value
    return data


def rules_from(data: dict[str, Any]) -> Sport:
    """The rules that the data describes."""
    return SPORTS[data["game"]](**{key: value for key, value in data.items() if key != "game"})


@lru_cache(maxsize=4096, typed=True)
def _score(ending: str, *goals: int) -> Score:
    if not all(type(number) is int and number >= 0 for number in goals):
        raise ValueError("goals that are not whole numbers")
    checks.one_of(ending, "An ending", ("", *TAGS))
    home, away, home_decider, away_decider = goals
    return Score(home, away, ending, (home_decider, away_decider))


def score_from(data: list[Any]) -> Score:
    """The score that JSON holds as a list."""
    home, away, ending, decider = data
    return _score(ending, home, away, *decider)


def competition_data(competition: Competition) -> dict[str, Any]:
    """A competition, as far as it has got, as data that JSON can hold."""
    return {
        "kind": competition.kind,
        "clubs": [[club.name, club.die, club.fortress] for club in competition.clubs],
        "rules": rules_data(competition.rules),
        "advantage": competition.advantage,
        "seed": competition.seed,
        "twice": competition.twice,
        "seasons": competition.seasons if isinstance(competition, Career) else 1,
        "scores": list(competition.scores.items()),
    }


def competition_from(data: dict[str, Any]) -> Competition:
    """The competition that the data describes."""
    clubs = [Club(*club) for club in data["clubs"]]
    kind = COMPETITIONS[data["kind"]]
    competition = kind(clubs, rules_from(data["rules"]), data["advantage"], data["seed"], data["twice"])
    competition.scores = {key: score_from(score) for key, score in data["scores"]}
    if isinstance(competition, Career):
        competition.seasons = data["seasons"]
    return competition
