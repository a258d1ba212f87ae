"""The seeded choices that a skill makes its questions from."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

T = TypeVar("T")
NAMES = ("Asha", "Ben", "Ivy", "Kai", "Leo", "Mia", "Nia", "Omar", "Sam", "Zoe")
CHANCES = {
    "fraction": sorted(
        {str(Fraction(top, bottom)) for bottom in (3, 4, 5, 6, 8, 10) for top in range(1, bottom)}
    ),
    "tenths": [f"0.{n}" for n in range(1, 10)],
    "decimal": [f"{n / 100}" for n in range(5, 100, 5)],
    "percent": [f"{n}%" for n in range(5, 100, 5)],
}


class Unsuitable(Exception):
    """These numbers do not make a good question, so others are picked."""


def insist(condition: object) -> None:
    """Start the question again unless this holds."""
    if not condition:
        raise Unsuitable


class Picker:
    """Picks for one level. They all come from random(), which gives the same numbers in every Python."""

    def __init__(self, seed: str, level: int, for_test: bool = False) -> None:
        self._random, self.level, self.for_test = Random(seed).random, level, for_test
        self.last_story: object = None

    def one(self, things: Sequence[T]) -> T:
        """Any one of them."""
        insist(things)
        return things[int(self._random() * len(things))]

    def number(self, low: int, high: int, step: int = 1) -> int:
        """A whole number from low to high."""
        return self.one(range(low, high + 1, step))

    def some(self, things: Iterable[T], count: int) -> list[T]:
        """So many different ones, in any order."""
        return sorted(things, key=lambda _: self._random())[:count]

    def name(self) -> str:
        """Someone for a story."""
        return self.one(NAMES)

    def by_level(self, first: T, core: T, stretch: T) -> T:
        """Whichever suits this level."""
        return (first, core, stretch)[self.level - 1]

    def story(self, stories: Sequence[T]) -> T:
        """A context. The last third of a list is kept for tests, so that no pupil has practised those."""
        kept = len(stories) // 3
        self.last_story = story = self.one(stories[-kept:] if self.for_test else stories[:-kept])
        return story

    def chance(self, *forms: str, low: int = 5, high: int = 95) -> str:
        """A probability within some percentages, as it is written. A half would hide too many slips."""
        written = self.one(CHANCES[self.one(forms)])
        percentage = int(written[:-1]) if "%" in written else 100 * Fraction(written)
        if low <= percentage <= high and percentage != 50:
            return written
        return self.chance(*forms, low=low, high=high)
