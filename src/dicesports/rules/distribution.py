"""Exact chances, held as whole-number weights over one denominator."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, reduce
from itertools import accumulate
from math import lcm
from numbers import Real
from operator import add
from types import MappingProxyType
from typing import Any, NoReturn, TypeVar

from ..text import checks
from ..text.checks import NoSuchOutcome, Refusal
from ..text.display import chances_html, chances_table
from ..text.table import Table
from . import limits
from .randomness import random_source

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Distribution(Mapping[T, Fraction]):
    """A read-only mapping from each outcome to its chance.

    >>> TWO_DICE[7], TWO_DICE.mean()
    (Fraction(1, 6), Fraction(7, 1))
    """

    def __init__(self, weights: Mapping[T, int], name: str = "Outcome") -> None:
        self._weights, self._total, self._name = dict(weights), sum(weights.values()), name
        self._dice: tuple[Distribution[Any], ...] = ()  # those that were added to make it, if any were

    def __getitem__(self, outcome: T) -> Fraction:
        if outcome not in self._weights:
            raise NoSuchOutcome(outcome)
        return Fraction(self._weights[outcome], self._total)

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def name(self) -> str:
        """What the outcomes are, such as 'Total'."""
        return self._name

    @property
    def weights(self) -> MappingProxyType[T, int]:
        """How many of the equally likely ways give each outcome."""
        return MappingProxyType(self._weights)

    def floats(self) -> dict[T, float]:
        """The chances as decimals, for drawing."""
        return {outcome: weight / self._total for outcome, weight in self._weights.items()}

    def up_to(self) -> dict[T, float]:
        """For each outcome, the chance of it or an earlier one, as a decimal."""
        return dict(zip(self, accumulate(self.floats().values()), strict=True))

    def chance(self, event: Callable[[T], bool]) -> Fraction:
        """The chance that the event happens."""
        return Fraction(sum(ways for outcome, ways in self._weights.items() if event(outcome)), self._total)

    def _check_numbers(self, action: str) -> None:
        if not all(isinstance(outcome, Real) for outcome in self):
            raise Refusal(f"Only numbers can be {action}. Use a die, or rules.goals().")

    def mean(self: "Distribution[int]") -> Fraction:
        """The long-run average."""
        self._check_numbers("averaged")
        return Fraction(sum(outcome * ways for outcome, ways in self._weights.items()), self._total)

    def map(self, read: Callable[[T], U], name: str = "Outcome") -> "Distribution[U]":
        """The distribution of something read off each outcome."""
        return tallied(((read(outcome), ways) for outcome, ways in self._weights.items()), name)

    def combine(
        self, other: "Distribution[U]", join: Callable[[T, U], V], name: str = "Outcome"
    ) -> "Distribution[V]":
        """The distribution of something read off this outcome and an independent one."""
        ours, theirs = self._weights.items(), other._weights.items()
        return tallied(((join(a, b), m * n) for a, m in ours for b, n in theirs), name)

    def then(self, next_step: "Callable[[T], Distribution[U]]", name: str = "Outcome") -> "Distribution[U]":
        """The ends of a tree, where each outcome leads to its own next step: multiply along, add between."""
        branches = [(ways, next_step(outcome)) for outcome, ways in self._weights.items()]
        common = lcm(*(step._total for _, step in branches))
        ends = (
            (end, ways * more * (common // step._total))
            for ways, step in branches
            for end, more in step._weights.items()
        )
        return tallied(ends, name)

    def __add__(self: "Distribution[int]", other: "Distribution[int] | int") -> "Distribution[int]":
        """The total of two dice, or of a die and a bonus."""
        if not isinstance(other, Distribution):
            other = die([checks.whole(other, "A bonus", -limits.BIGGEST_FACE, limits.BIGGEST_FACE)])
        for part in (self, other):
            part._check_numbers("added")
        _check_totals([self, other])
        total = self.combine(other, add, "Total")
        total._dice = (*(self._dice or [self]), *(other._dice or [other]))
        return total

    __radd__ = __add__

    def __rmatmul__(self: "Distribution[int]", dice: int) -> "Distribution[int]":
        """The total of so many dice: 2 @ DIE is DIE + DIE."""
        parts = [self] * checks.whole(dice, "The number of dice", 1, limits.MOST_DICE)
        _check_totals(parts)
        return reduce(Distribution.__add__, parts)

    def __mul__(self, _: object) -> NoReturn:
        raise Refusal("For the total of two dice, write 2 @ DIE or DIE + DIE.")

    __rmul__ = __matmul__ = __mul__

    def roll(self, times: int | None = None, seed: int | None = None) -> Any:
        """A list of so many rolls, or one by itself. For a total, each die is rolled and they are added."""
        if times is None:
            return self.roll(1, seed)[0]
        dice, rng = self._dice or [self], random_source(seed)
        most = min(limits.MOST_LISTED_ROLLS, limits.MOST_DICE_ROLLED // len(dice))
        times = checks.whole(times, "The number of rolls", 0, most)
        each = [rng.choices(list(part), list(part.floats().values()), k=times) for part in dice]
        return [reduce(add, faces) for faces in zip(*each, strict=True)]

    def table(self) -> Table:
        """Each outcome and its chance, in figures short enough to read."""
        return chances_table(self._name, self._weights)

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return chances_html(self._name, self._weights)


def _check_totals(parts: list[Distribution[int]]) -> None:
    """Refuse a sum that would take minutes to work out. Each outcome after a part's first adds a total."""
    if 1 + sum(len(part) - 1 for part in parts) > limits.MOST_TOTALS:
        raise Refusal(f"Those dice could make more than {limits.MOST_TOTALS:,} totals. Add fewer dice.")


def tallied(ways: Iterable[tuple[T, int]], name: str = "Outcome") -> Distribution[T]:
    """The distribution made by adding up the ways to each outcome that can happen."""
    weights: dict[Any, int] = {}
    for outcome, weight in ways:
        if weight:
            weights[outcome] = weights.get(outcome, 0) + weight
    return Distribution({outcome: weights[outcome] for outcome in sorted(weights)}, name)


def from_chances(chances: Mapping[T, Fraction], name: str = "Outcome") -> Distribution[T]:
    """The distribution with these chances, keeping their order and any that are zero."""
    total = lcm(*(chance.denominator for chance in chances.values()))
    return Distribution({key: p.numerator * (total // p.denominator) for key, p in chances.items()}, name)


def mixture(parts: Iterable[Distribution[T]], name: str = "Outcome") -> Distribution[T]:
    """The distribution when one of the parts is picked at random."""
    numbered = dict(enumerate(parts))
    return die(numbered.keys()).then(lambda number: numbered[number], name)


def die(faces: Iterable[int]) -> Distribution[int]:
    """One roll of a fair die with these faces."""
    return tallied(Counter(faces).items(), "Roll")


def binomial_weights(tries: int, chance: Fraction) -> list[int]:
    """The ways to have 0, 1, 2 … successes in so many independent tries."""
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    if not miss:
        return [0] * tries + [1]
    ways = [miss**tries]
    for hits in range(tries):
        ways.append(ways[-1] * ((tries - hits) * hit) // ((hits + 1) * miss))
    return ways


def binomial(tries: int, chance: Fraction, name: str = "Successes") -> Distribution[int]:
    """How many of so many independent tries succeed."""
    return tallied(enumerate(binomial_weights(tries, chance)), name)


FACES = (1, 2, 3, 4, 5, 6)
DIE = die(FACES)
TWO_DICE = DIE + DIE


@cache
def at_least(lowest: int) -> Fraction:
    """The chance that an ordinary die shows this face or a higher one."""
    return Fraction(len(FACES) + 1 - lowest, len(FACES))
