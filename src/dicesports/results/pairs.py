"""Putting pupils into numbered pairs or groups, and mending them when someone goes or comes."""

from random import Random

from ..text.checks import Refusal

Pairs = list[list[str]]  # a pair's number is its place, so one that has gone is left empty


def pick_pairs(present: list[str], rng: Random) -> Pairs:
    """Everyone in exactly one pair; with an odd number, the last is a three."""
    _check_enough(present)
    order = rng.sample(present, len(present))
    pairs = [order[n : n + 2] for n in range(0, len(order) - 1, 2)]
    pairs[-1] += order[2 * len(pairs) :]
    return pairs


def pick_groups(present: list[str], groups: int, rng: Random) -> Pairs:
    """Everyone in exactly one of so many groups, whose sizes differ by one at most."""
    _check_enough(present)
    order = rng.sample(present, len(present))
    return [order[n::groups] for n in range(groups)]


def mend_groups(groups: Pairs, present: list[str]) -> Pairs:
    """The groups, with each latecomer in the smallest.

    A place in a group is a club's letter, so whoever has gone keeps theirs unless a latecomer needs it.
    """
    _check_enough(present)
    groups = [list(group) for group in groups]
    for late in [name for name in present if not any(name in group for group in groups)]:
        smallest = min(groups, key=lambda group: sum(name in present for name in group))
        place = next((n for n, name in enumerate(smallest) if name not in present), len(smallest))
        smallest[place : place + 1] = [late]
    return groups


def mend_pairs(pairs: Pairs, present: list[str]) -> Pairs:
    """The pairs for those now present. Anyone who still has a partner keeps their number."""
    _check_enough(present)
    pairs = [[name for name in pair if name in present] for pair in pairs]
    late = [name for name in present if not any(name in pair for pair in pairs)]
    spare = late + [pair.pop() for pair in pairs if len(pair) > 2]
    for pair in pairs:
        if len(pair) == 1:
            alone = [other for other in pairs if len(other) == 1 and other is not pair]
            pair += [spare.pop()] if spare else [alone[-1].pop()] if alone else []
    spare += [pair.pop() for pair in pairs if len(pair) == 1]
    while len(spare) > 1:
        if all(pairs):
            pairs.append([])
        pairs[pairs.index([])], spare = spare[:2], spare[2:]
    while not pairs[-1]:
        pairs.pop()
    pairs[-1] += spare
    return pairs


def _check_enough(present: list[str]) -> None:
    if len(present) < 2:
        raise Refusal("A game needs at least two pupils. Mark fewer as away.")
