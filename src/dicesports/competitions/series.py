"""A best-of-seven series of dice hockey."""

from ..rules.hockey import Hockey
from ..rules.hockey.rules import SERIES_WINS
from ..rules.score import AWAY, HOME
from ..rules.sport import Sport
from ..text.checks import Refusal
from ..text.table import Table
from .competition import Club, Competition, Fixture


class Series(Competition):
    """Two teams play until one has four wins; a tied game is replayed."""

    kind = "series"

    def _accept(self, rules: Sport | None) -> Sport:
        rules = rules or Hockey()
        if not isinstance(rules, Hockey):
            raise Refusal("A series is played by hockey rules. For football, choose a cup or a league.")
        if len(self.clubs) != 2:
            raise Refusal(f"A series is between two teams, not {len(self.clubs)}. Give two names.")
        rules.check_series()
        return rules

    def wins(self) -> list[int]:
        """Each side's wins so far."""
        winners = [score.winner() for score in self.scores.values()]
        return [winners.count(HOME), winners.count(AWAY)]

    def fixtures(self) -> list[Fixture]:
        games: list[Fixture] = []
        winners: list[int | None] = []
        while SERIES_WINS not in (winners.count(HOME), winners.count(AWAY)):
            number = len(winners) + 1 - winners.count(None)
            stage = f"Game {number}" + (", replayed" if winners and winners[-1] is None else "")
            games.append(Fixture(f"game {len(games)}", stage, self.clubs[HOME], self.clubs[AWAY], self.rules))
            if (score := self.scores.get(games[-1].key)) is None:
                break
            winners.append(score.winner())
        return games

    def champions(self) -> list[Club]:
        return [club for club, wins in zip(self.clubs, self.wins(), strict=True) if wins == SERIES_WINS]

    def tables(self) -> list[Table]:
        games = [(game.stage, self.scores.get(game.key, "to play")) for game in self.fixtures()]
        teams = " v ".join(club.name for club in self.clubs)
        return [Table(("Series", teams), [*games, ("Wins", "{}-{}".format(*self.wins()))])]
