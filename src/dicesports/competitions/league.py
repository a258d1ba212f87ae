"""The league: everyone plays everyone."""

from dataclasses import dataclass
from functools import cached_property

from ..text.table import Table
from .competition import Club, Competition, Fixture

WIN, DRAW = 3, 1


def rounds(teams: int) -> list[list[tuple[int, int]]]:
    """Rounds of (home, away) in which everyone meets once, with home games shared as evenly as possible."""
    circle = teams if teams % 2 else teams - 1  # an even league's last club meets whoever would rest
    schedule = []
    for rest in range(circle):
        pairs = [((rest + step) % circle, (rest - step) % circle) for step in range(1, circle // 2 + 1)]
        games = [pair if step % 2 else pair[::-1] for step, pair in enumerate(pairs)]
        if circle < teams:
            games.append((rest, circle) if rest % 2 else (circle, rest))
        schedule.append(games)
    return schedule


@dataclass
class Standing:
    """One club's line in the table."""

    club: Club
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    place: int = 1

    @property
    def merit(self) -> tuple[int, int, int]:
        """Points, then goal difference, then goals scored."""
        return WIN * self.won + DRAW * self.drawn, self.scored - self.conceded, self.scored


class League(Competition):
    """A league, played home and away or once."""

    kind = "league"

    @cached_property
    def _fixtures(self) -> list[Fixture]:
        schedule = rounds(len(self.clubs))
        if self.twice:
            schedule += [[(away, home) for home, away in games] for games in schedule]
        return [
            self._fixture(f"league {home}-{away}", f"Round {number}", self.clubs[home], self.clubs[away])
            for number, games in enumerate(schedule, 1)
            for home, away in games
        ]

    def fixtures(self) -> list[Fixture]:
        return self._fixtures

    def standings(self) -> list[Standing]:
        """The clubs from first to last; those that nothing separates share a place."""
        lines = {club.name: Standing(club) for club in self.clubs}
        for fixture in self.fixtures():
            if score := self.scores.get(fixture.key):
                for club, (ours, theirs) in ((fixture.home, score.final), (fixture.away, score.final[::-1])):
                    line = lines[club.name]
                    line.won += ours > theirs
                    line.drawn += ours == theirs
                    line.lost += ours < theirs
                    line.scored += ours
                    line.conceded += theirs
        order = sorted(lines.values(), key=lambda line: line.merit, reverse=True)
        merits = [line.merit for line in order]
        for line in order:
            line.place = merits.index(line.merit) + 1
        return order

    def champions(self) -> list[Club]:
        return [] if self.waiting() else [line.club for line in self.standings() if line.place == 1]

    def tables(self) -> list[Table]:
        rows = [
            (
                s.place,
                s.club.name,
                s.won + s.drawn + s.lost,
                *(s.won, s.drawn, s.lost, s.scored, s.conceded),
                f"{s.merit[1]:+}" if s.merit[1] else "0",
                s.merit[0],
            )
            for s in self.standings()
        ]
        return [Table(("Place", "Club", "P", "W", "D", "L", "For", "Agst", "Diff", "Points"), rows)]
