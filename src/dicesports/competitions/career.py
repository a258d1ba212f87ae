"""A career: the same clubs play a league and a cup, season after season."""

from collections import Counter
from copy import copy

from ..text.checks import Refusal
from ..text.table import Table
from ..text.wording import listed
from .competition import Club, Competition, Fixture
from .cup import Cup
from .league import League


class Career(Competition):
    """Seasons of a league then a cup, with a list of honours."""

    kind = "career"
    seasons = 1

    def season(self, number: int) -> tuple[League, Cup]:
        """One season's league and cup, as they stand."""
        terms = (self.clubs, self.rules, self.advantage, self.seed + number, self.twice)
        league, cup = League(*terms), Cup(*terms)
        prefix = f"{number}/"
        scores = {
            key.removeprefix(prefix): score for key, score in self.scores.items() if key.startswith(prefix)
        }
        league.scores = cup.scores = scores
        league._match_rules = cup._match_rules = self._match_rules
        return league, cup

    def fixtures(self) -> list[Fixture]:
        """The matches of the present season."""
        return [
            match._replace(
                key=f"{self.seasons}/{match.key}", stage=f"Season {self.seasons} {part.kind}: {match.stage}"
            )
            for part in self.season(self.seasons)
            for match in part.fixtures()
        ]

    def back_to(self, season: int) -> "Career":
        """The career as if that were the present season. The two share their scores."""
        earlier = copy(self)
        earlier.seasons = season
        return earlier

    def next_season(self) -> None:
        """Begin another season."""
        if self.waiting():
            raise Refusal("This season still has matches to play. Finish it first.")
        self.seasons += 1

    def honours(self) -> list[tuple[list[Club], list[Club]]]:
        """Each season's league champions and cup winner."""
        seasons = map(self.season, range(1, self.seasons + 1))
        return [(league.champions(), cup.champions()) for league, cup in seasons]

    def champions(self) -> list[Club]:
        """The clubs with most honours, between seasons."""
        if self.waiting():
            return []
        won = Counter(club for season in self.honours() for winners in season for club in winners)
        return [club for club in won if won[club] == max(won.values())]

    def tables(self) -> list[Table]:
        rows = [
            (number, *(listed(club.name for club in winners) for winners in season))
            for number, season in enumerate(self.honours(), 1)
        ]
        return [Table(("Season", "League", "Cup"), rows, "Honours")]
