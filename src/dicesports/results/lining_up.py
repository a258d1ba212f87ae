"""Putting a pupil's rolls and a theory on the same bars."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from ..rules.distribution import Distribution
from ..rules.sport import Sport
from ..text.checks import Refusal
from ..text.display import outcome_label
from ..text.wording import listed, rounded
from .comparison import likely_range
from .folding import Folding
from .results import Results
from .tally import MOST_BARS, are_whole, as_rolls_or_counts, in_order, tally, too_many_bars

RARE = Fraction(1, 1000)  # a long theory with outcomes rarer than this has its ends joined into one bar each
FEW = 12


class LinedUp(NamedTuple):
    """Each bar's label and height, and its chance if there is a theory."""

    what: str
    labels: list[str]
    heights: list[Fraction]
    chances: list[Fraction]
    shares: bool  # the heights are chances, not counts


def _is_chance(value: object) -> bool:
    return isinstance(value, Real) and 0 <= float(value) <= 1


def _are_chances(data: object) -> bool:
    """Whether a mapping holds chances. Counts are whole numbers."""
    values = data.values() if isinstance(data, Mapping) else ()
    return isinstance(data, Distribution) or any(_is_chance(value) and value % 1 for value in values)


def _chances(theory: object) -> dict[Any, Fraction]:
    if not isinstance(theory, Mapping) or not all(map(_is_chance, theory.values())):
        raise Refusal(
            "A theory gives a chance from 0 to 1 for each outcome, as 2 @ DIE and rules.goals() do."
        )
    if abs((total := sum(theory.values())) - 1) > RARE:
        raise Refusal(f"Those chances add up to {rounded(total, 3)}. With every outcome, they add up to 1.")
    return {outcome: Fraction(theory[outcome]) for outcome in in_order(theory)}


def _check_outcomes(seen: Collection[Any], chances: Mapping[Any, Fraction], real: bool) -> None:
    """Refuse a theory of something else. Real teams may score more than dice can."""
    strays = [outcome_label(outcome) for outcome in seen if not chances.get(outcome)]
    if strays and (len(strays) == len(seen) or not real):
        possible = [outcome_label(outcome) for outcome, chance in chances.items() if chance]
        own = f"run from {possible[0]} to {possible[-1]}" if len(possible) > 4 else f"are {listed(possible)}"
        raise Refusal(
            f"The theory says that {listed(strays[:3])} cannot happen: its outcomes {own}."
            " Check that it is the theory for these rolls."
        )


def _ends(heights: Mapping[int, Any], chances: Mapping[int, Fraction], shares: bool) -> tuple[int, int]:
    """The first and last bars: every roll has its own, but a theory's rare ends do not."""
    ends: list[int] = []
    for table in (chances, heights) if shares else (chances,):
        ends += likely_range(table) if len(table) > FEW and min(table.values()) < RARE else table
    ends += [] if shares else heights
    first = min(*heights, *chances, *ends)
    return first if min(ends) - first < 3 else min(ends), max(ends)


def _bars(
    heights: Mapping[Any, Any], chances: Mapping[Any, Fraction], shares: bool, open_from: int | None
) -> tuple[list[str], Callable[[Mapping[Any, Any]], list[Fraction]]]:
    """The bars' labels, and a way to put any counts or chances on them."""
    outcomes = list({**chances, **heights})
    if not are_whole(outcomes):
        _check_width(len(outcomes))
        return list(map(outcome_label, outcomes)), lambda table: [Fraction(table.get(o, 0)) for o in outcomes]
    low, high = _ends(heights, chances, shares)
    folding = Folding(low, high if open_from is None else open_from)
    _check_width(folding.high - low + 1)
    labels = folding.labels("≤" if min(outcomes) < low else "", max(outcomes) > high or open_from is not None)
    return labels, lambda table: folding.totals(table, Fraction(0))


def _check_width(bars: int) -> None:
    if bars > MOST_BARS:
        raise Refusal(too_many_bars(bars))


def line_up(data: Any, theory: object) -> LinedUp:
    """Outcomes, counts, Results or chances, beside a theory if one is given."""
    data, theory = as_rolls_or_counts(data), theory.goals() if isinstance(theory, Sport) else theory
    shares, games = _are_chances(data), data if isinstance(data, Results) else None
    heights: Mapping[Any, Any] = _chances(data) if shares else tally(data)
    chances = {} if theory is None else _chances(theory)
    open_from = None if games is None else games.open_from
    if chances:
        seen = [outcome for outcome, height in heights.items() if height]
        if open_from is not None and are_whole(chances) and open_from < max(chances):
            seen = [max(chances) if outcome == open_from else outcome for outcome in seen]  # "or more"
        _check_outcomes(seen, chances, real=games is not None and games.rules is None)
    names = [part.name for part in (data, theory) if isinstance(part, Distribution)]
    what = "Goals" if games is not None else next(iter(names), "Outcome")
    labels, on_bars = _bars(heights, chances, shares, open_from)
    return LinedUp(what, labels, on_bars(heights), on_bars(chances) if chances else [], shares)
