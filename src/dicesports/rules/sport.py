"""What every sport's rules can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from ..text import checks
from ..text.display import rules_html
from ..text.table import Table
from .distribution import Distribution, binomial_weights, from_chances, mixture
from .game import Game
from .options import Option
from .randomness import random_source
from .score import SIDE_NAMES, SIDES, Score

if TYPE_CHECKING:
    from ..results.results import Results


class Sport(ABC):
    """Rules as one immutable value, from which play, odds and the rules text all follow."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    game: ClassVar[str]
    full_time: ClassVar[str]  # when the goals that are tallied have all been scored

    def __post_init__(self) -> None:
        for keyword, declared in self.options().items():
            vars(self)[keyword] = declared.checked(keyword, getattr(self, keyword))

    @classmethod
    @cache
    def options(cls) -> Mapping[str, Option]:
        """The sport's options, by keyword."""
        return {field.name: field.metadata["option"] for field in fields(cls)}

    @abstractmethod
    def start(self, teams: Sequence[str] = SIDE_NAMES, entries: Iterable[Any] = ()) -> Game:
        """A game to play step by step."""

    @abstractmethod
    def _goals(self, side: int) -> Distribution[int]:
        """One side's goals."""

    @abstractmethod
    def scorelines(self) -> Distribution[tuple[int, int]]:
        """The chance of each (home, away) score before any tie-break."""

    @abstractmethod
    def regulation(self) -> Distribution[str]:
        """Who leads before any tie-break: 'home', 'draw' or 'away'."""

    @abstractmethod
    def result(self) -> Distribution[str]:
        """Who wins, by any ending: 'home', 'draw' or 'away'."""

    @abstractmethod
    def endings(self) -> Distribution[str]:
        """How games end."""

    @abstractmethod
    def check(self, score: Score) -> None:
        """Refuse a score that these rules cannot produce."""

    @abstractmethod
    def possible_goals(self) -> list[int]:
        """Every number of goals that a team can score before any tie-break."""

    @abstractmethod
    def variations(self) -> list[str]:
        """A few words for each way that these rules differ from the plain game."""

    @abstractmethod
    def how_to_play(self) -> list[str]:
        """The rules, a step at a time, for pupils."""

    @abstractmethod
    def table(self) -> Table:
        """The table that players read their dice against."""

    @property
    @abstractmethod
    def independent(self) -> bool:
        """Whether one side's goals tell nothing about the other's."""

    @property
    @abstractmethod
    def assumes(self) -> str:
        """What the odds assume about choices that players are free to make; empty if there are none."""

    def goals(self, side: str | None = None) -> Distribution[int]:
        """Goals before any tie-break, by the 'home' side, the 'away' side, or one picked at random."""
        if side is None:
            return mixture(map(self._goals, range(len(SIDES))), "Goals")
        checks.one_of(side, "The side", SIDES)
        return self._goals(SIDES.index(side))

    def play(self, seed: int | None = None) -> Game:
        """One whole game, which displays as its scoresheet."""
        game = self.start()
        game.finish(random_source(seed))
        return game

    def simulate(
        self, games: int, seed: int | None = None, progress: Callable[[int], bool | None] | None = None
    ) -> "Results":
        """Roll the dice for many games; progress hears how many are done, and stops the run with False."""
        from ..results.simulation import simulate

        return simulate(self, games, seed, progress)

    @property
    def title(self) -> str:
        """The game and its variations, in a line."""
        return f"Dice {self.game}: {', '.join(self.variations()) or 'standard rules'}"

    def _repr_html_(self) -> str:
        return rules_html(self.title, self.how_to_play(), self.table())


def home_draw_away(home: Fraction, draw: Fraction, name: str = "Result") -> Distribution[str]:
    """The three results, given the first two."""
    return from_chances({"home": home, "draw": draw, "away": 1 - home - draw}, name)


def level_after(shots: int, chance: Fraction) -> Fraction:
    """The chance that two sides are level after so many independent shots each."""
    ways = binomial_weights(shots, chance)
    return Fraction(sum(way * way for way in ways), chance.denominator ** (2 * shots))
