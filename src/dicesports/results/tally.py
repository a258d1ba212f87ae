"""Counting a pupil's rolls, whatever they are and whatever slips are among them."""

import re
from collections import Counter
from collections.abc import Collection, ItemsView, Iterable, Mapping
from itertools import islice
from numbers import Integral, Real
from typing import Any

from ..rules import limits
from ..rules.distribution import Distribution
from ..text import checks
from ..text.checks import Refusal
from ..text.display import outcome_label, tally_html, tally_text
from .results import Results

MOST_BARS = 100


class Tally(Counter[Any]):
    """How many times each outcome came up. It displays as tally marks."""

    def _rows(self) -> dict[str, int]:
        outcomes = with_gaps(self) if span(self) <= MOST_BARS else self
        return {outcome_label(outcome): self[outcome] for outcome in outcomes}

    def __repr__(self) -> str:
        return tally_text(self._rows())

    def _repr_html_(self) -> str:
        return tally_html(self._rows())


def are_whole(outcomes: Iterable[object]) -> bool:
    """Whether all are whole numbers, and not True or False."""
    return all(type(outcome) is int for outcome in outcomes)


def span(outcomes: Collection[Any]) -> int:
    """How many bars some outcomes need, counting those between them that nothing landed on."""
    return max(outcomes) - min(outcomes) + 1 if outcomes and are_whole(outcomes) else len(outcomes)


def with_gaps(outcomes: Collection[Any]) -> list[Any]:
    """The outcomes, with any whole numbers that are missing between them."""
    return list(range(min(outcomes), max(outcomes) + 1) if outcomes and are_whole(outcomes) else outcomes)


def _plain(outcome: Any) -> Any:
    """An outcome as an ordinary number, word or tuple."""
    outcome = outcome.tolist() if hasattr(outcome, "tolist") else outcome  # one of NumPy's numbers
    if outcome is ...:
        raise Refusal("There are still three dots among the rolls. Finish the task that makes them first.")
    if outcome is None:
        raise Refusal("One of the rolls is None, which means nothing. Does your function end with return?")
    if isinstance(outcome, str | bool):
        return outcome
    if isinstance(outcome, tuple):
        return tuple(map(_plain, outcome))
    if isinstance(outcome, Real) and outcome - outcome == 0:  # which infinity and "not a number" are not
        return int(outcome) if outcome % 1 == 0 else outcome  # type: ignore[call-overload]
    if callable(outcome):
        raise Refusal("One of the rolls is a function. Put brackets after its name to run it, as in roll().")
    raise Refusal(f"Each roll should be one number or one word, but one of them is {repr(outcome)[:40]}.")


def in_order(outcomes: Collection[Any]) -> list[Any]:
    """Outcomes of one kind: numbers from the least, and words as they first came."""
    words = [outcome for outcome in outcomes if isinstance(outcome, str)]
    figures = [word for word in words if re.fullmatch(r"\s*-?[\d.]+\s*", word)]
    if words and (len(words) < len(outcomes) or figures == words):
        raise Refusal(
            f"{(figures or words)[0][:20]!r} is text, not a number. Write each roll as a number with no quote"
            " marks, as in [3, 5, 2]."
        )
    try:
        return words or sorted(outcomes)
    except TypeError:
        raise Refusal(
            "These rolls are not all of one kind. Give all numbers, or all pairs of numbers."
        ) from None


def _from_pandas(data: Any) -> Any:
    """A column of rolls as a list, or counts as a dictionary. Pandas itself is never imported."""
    if hasattr(data, "columns"):
        if len(data.columns) != 1:
            raise Refusal(
                f"That table has {len(data.columns)} columns. Give one of them, as in table['roll']."
            )
        data = data.iloc[:, 0]
    if data.name in ("count", "proportion"):  # as value_counts() names them
        return data.to_dict()
    numbered = data.index.name is None and data.index.dtype.kind == "i" and data.index.is_monotonic_increasing
    if numbered and (data.name is not None or type(data.index).__name__ == "RangeIndex"):
        return data.tolist()
    raise Refusal(
        "That column could hold rolls or counts. Add .tolist() for rolls, or .to_dict() for counts."
    )


def as_rolls_or_counts(data: Any) -> Any:
    """Counts that come in another shape, as a dictionary. Anything else is left as it is."""
    if hasattr(data, "iloc"):
        return _from_pandas(data)
    return dict(data) if isinstance(data, ItemsView) else data


def _could_be_counts(rolls: list[Any]) -> bool:
    """Whether a list is like most_common()'s: each thing once, with a whole number beside it."""
    pairs = all(
        isinstance(roll, tuple) and len(roll) == 2 and isinstance(roll[1], Integral) for roll in rolls
    )
    return pairs and len(rolls) == len({roll[0] for roll in rolls}) > 0


def _count(rolls: object) -> Mapping[Any, Any]:
    if isinstance(rolls, Results):
        return rolls.goals()
    if isinstance(rolls, Distribution):
        raise Refusal("That is a die or a table of chances. Roll it first, as in tally(DIE.roll(30)).")
    if isinstance(rolls, Mapping):
        return {
            outcome: checks.whole(n, f"The count for {outcome}", 0, 10**12) for outcome, n in rolls.items()
        }
    if isinstance(rolls, str | bytes) or not isinstance(rolls, Iterable):
        raise Refusal("Give the rolls as a list, with square brackets and commas, as in [3, 5, 2].")
    listing = list(islice(rolls, limits.MOST_GAMES + 1))
    checks.whole(len(listing), "The number of rolls", 0, limits.MOST_GAMES)
    try:
        counts = Counter(listing)
    except TypeError:
        raise Refusal(
            "There is a list inside the list of rolls. Give one plain list, as in [3, 5, 2]."
        ) from None
    if _could_be_counts(listing):
        raise Refusal(
            "Those pairs could be counts, or rolls of two things. For counts, put dict( ) round them. For"
            " rolls, put Counter( ) round them, from the collections module."
        )
    return counts


def tally(rolls: Iterable[Any] | Results) -> Tally:
    """Count how many times each outcome came up. For Results, count the goals by each team.

    >>> tally([3, 1, 3])[3]
    2
    """
    counted_rolls = _count(as_rolls_or_counts(rolls))
    if len(counted_rolls) > MOST_BARS:
        raise Refusal(too_many_bars(len(counted_rolls)))
    counts = {_plain(outcome): count for outcome, count in counted_rolls.items()}
    if not any(counts.values()):
        raise Refusal("There is nothing to count yet. Roll some dice first, as in DIE.roll(30).")
    return Tally({outcome: counts[outcome] for outcome in in_order(counts)})


def too_many_bars(bars: int) -> str:
    """Why some outcomes cannot be tallied or drawn."""
    return f"That needs {bars:,} bars, but only {MOST_BARS} fit. Check the rolls, or put them into groups."
