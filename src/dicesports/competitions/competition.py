"""What competitions share. Each keeps only its clubs, a seed for its draws, and its scores."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

from ..rules import limits
from ..rules.distribution import FACES
from ..rules.football import Football
from ..rules.football.rules import own_die
from ..rules.game import Game
from ..rules.randomness import random_source
from ..rules.score import Score
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from ..text.table import Table

SECOND_LEG = "second leg"
ADVANTAGES = ("everyone", "nobody", "fortress")


@dataclass(frozen=True)
class Club:
    """A team, with its own die and whether its ground is a fortress."""

    name: str
    die: tuple[int, ...] = FACES
    fortress: bool = False

    def __post_init__(self) -> None:
        vars(self).update(name=checks.name(self.name, "A club"), die=own_die(self.die))


class Fixture(NamedTuple):
    """A match that has been drawn. A second leg has its sides' goals from the first, home side first."""

    key: str
    stage: str
    home: Club
    away: Club
    rules: Sport
    first_leg: tuple[int, int] = (0, 0)

    @property
    def lead(self) -> int:
        """The home side's lead from a first leg."""
        return self.first_leg[0] - self.first_leg[1]

    @property
    def name(self) -> str:
        """The two clubs."""
        return f"{self.home.name} v {self.away.name}"

    def check(self, score: Score) -> None:
        """Refuse a score that this match cannot end on."""
        self.rules.check(score)
        if not isinstance(self.rules, Football):
            if score.winner() is None and "shootout" in self.rules.endings():
                raise Refusal(
                    "The game is level. Play on, then type the final score, such as 4-3 OT or 4-3 SO."
                )
        elif not self.rules.extra_time:
            if score.ending:
                raise Refusal("This match has no extra time. Give the score alone, such as 2-2.")
        elif score.winner(self.lead) is None:
            level = "level on aggregate" if self.second_leg else "level"
            raise Refusal(
                f"The tie is {level}. Play extra time, then add aet, or penalties such as (4-3 pens)."
            )
        elif score.ending and score.home - score.away + self.lead:
            raise Refusal("The aggregate was not level, so there was no extra time. Give the score alone.")

    @property
    def second_leg(self) -> bool:
        """Whether an earlier match counts towards the result."""
        return self.stage.endswith(SECOND_LEG)

    def start(self) -> Game:
        """The match, to play step by step."""
        teams = (self.home.name, self.away.name)
        return (
            self.rules.start(teams, lead=self.lead)
            if isinstance(self.rules, Football)
            else self.rules.start(teams)
        )


class Competition(ABC):
    """Matches among clubs, each of which can be rolled or have its score typed in."""

    kind: ClassVar[str]

    def __init__(
        self,
        clubs: Iterable[Club | str],
        rules: Sport | None = None,
        advantage: str = "everyone",
        seed: int | None = None,
        twice: bool = True,
    ) -> None:
        """Advantage says who gets +1 at home; twice makes a league home and away."""
        self.clubs = [club if isinstance(club, Club) else Club(club) for club in clubs]
        checks.whole(len(self.clubs), "The number of teams", 2, limits.MOST_TEAMS)
        checks.one_of(advantage, "Who has home advantage", ADVANTAGES)
        names = [club.name.casefold() for club in self.clubs]
        if twin := next((club for club in self.clubs if names.count(club.name.casefold()) > 1), None):
            raise Refusal(f"Two clubs are called {twin.name}. Give each a name of its own.")
        self.rules, self.advantage, self.twice = self._accept(rules), advantage, twice
        self.seed = random_source().getrandbits(32) if seed is None else seed
        self.scores: dict[str, Score] = {}
        self._match_rules: dict[object, Sport] = {}

    def _accept(self, rules: Sport | None) -> Sport:
        if rules is not None and not isinstance(rules, Football):
            raise Refusal(f"A {self.kind} is played by football rules. For hockey, choose a series.")
        return rules or Football()

    @abstractmethod
    def fixtures(self) -> list[Fixture]:
        """Every match drawn so far, played or not."""

    @abstractmethod
    def tables(self) -> list[Table]:
        """How things stand."""

    @abstractmethod
    def champions(self) -> list[Club]:
        """The winner, or those who share first place; nobody until it is over."""

    def _fixture(
        self,
        key: str,
        stage: str,
        home: Club,
        away: Club,
        neutral: bool = False,
        so_far: tuple[int, int] | None = None,
    ) -> Fixture:
        """A football fixture; one with a score so far, even 0-0, must produce a winner."""
        assert isinstance(self.rules, Football)
        boost = not neutral and (
            self.advantage == "everyone" or (self.advantage == "fortress" and home.fortress)
        )
        terms = (home.die, away.die, boost, so_far is not None)
        if terms not in self._match_rules:
            self._match_rules[terms] = replace(
                self.rules,
                home_die=home.die,
                away_die=away.die,
                home_advantage=boost,
                extra_time=so_far is not None,
            )
        return Fixture(key, stage, home, away, self._match_rules[terms], so_far or (0, 0))

    def back_to(self, season: int) -> "Competition":
        """The competition as if that were the present season. Only a career has more than one."""
        return self

    def waiting(self) -> list[Fixture]:
        """The matches that can be played now."""
        return [fixture for fixture in self.fixtures() if fixture.key not in self.scores]

    def record(self, fixture: Fixture, score: Score) -> None:
        """Enter a match's score."""
        if fixture.key in self.scores:
            raise Refusal(f"{fixture.name} has a score already. To correct it, type over that score.")
        fixture.check(score)
        self.scores[fixture.key] = score

    def correct(self, fixture: Fixture, score: Score) -> list[Fixture]:
        """Change a match's score. Later matches that it makes impossible lose theirs, and are given back.

        A second leg that no longer needs its extra time or penalties keeps its normal-time score.
        """
        fixture.check(score)
        played = [match for match in self.fixtures() if match.key in self.scores]
        self.scores[fixture.key] = score
        while True:
            drawn = {match.key: match for match in self.fixtures()}
            if leg := next((m for m in drawn.values() if _needless_tie_break(m, self.scores)), None):
                self.scores[leg.key] = Score(*self.scores[leg.key][:2])
                continue
            void = [
                m
                for m in played
                if m.key in self.scores and not _stands(m, drawn.get(m.key), self.scores[m.key])
            ]
            if not void:
                return [match for match in played if match.key not in self.scores]
            del self.scores[void[0].key]  # one at a time, as each may alter the draw of those after it

    def roll(self, fixture: Fixture, rng: Random) -> None:
        """Play a match with virtual dice."""
        game = fixture.start()
        game.finish(rng)
        self.record(fixture, game.score)

    def finish(self, rng: Random) -> None:
        """Roll every match that is left."""
        while fixtures := self.waiting():
            for fixture in fixtures:
                self.roll(fixture, rng)

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self.tables()))

    def _repr_html_(self) -> str:
        return "".join(table.html() for table in self.tables())


def _needless_tie_break(match: Fixture, scores: dict[str, Score]) -> bool:
    """Whether a second leg has extra time or penalties, although the aggregate is no longer level."""
    score = scores.get(match.key)
    return bool(match.second_leg and score and score.ending and score.home - score.away + match.lead)


def _stands(played: Fixture, drawn: Fixture | None, score: Score) -> bool:
    """Whether a match is still between the same clubs, and could still have had its score."""
    if drawn is None or (drawn.home, drawn.away) != (played.home, played.away):
        return False
    try:
        drawn.check(score)
    except Refusal:
        return False
    return True
