"""Putting a class into numbered pairs. Names pass through and are kept nowhere."""

import re
from collections import Counter
from random import Random

from ..rules.limits import MOST_PAIRS
from ..text import checks
from ..text.checks import Refusal


def pupils(text: str) -> list[str]:
    """The pupils in a pasted list or a head count; two with one name are numbered."""
    if re.fullmatch(r"\s*-?[\d.]+\s*", text):
        return [f"Pupil {n + 1}" for n in range(checks.whole(text, "A head count", 2, 2 * MOST_PAIRS))]
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:  # one line is a list; on many lines, a comma is part of "Surname, Name"
        lines = re.split(r"[,;\t]", lines[0])
    names = [name for line in lines if (name := " ".join(line.split()).strip(",; "))]
    if not 2 <= len(names) <= 2 * MOST_PAIRS:
        raise Refusal(
            f"Paste from 2 to {2 * MOST_PAIRS} names, one on each line, or type how many pupils there are."
        )
    copies, taken, labels = Counter(name.casefold() for name in names), set(names), []
    for name in names:
        if copies[name.casefold()] > 1:
            name = next(label for n in range(1, len(taken) + 2) if (label := f"{name} ({n})") not in taken)
            taken.add(name)
        labels.append(name)
    return labels


def pick_pairs(present: list[str], rng: Random) -> list[list[str]]:
    """Everyone in exactly one pair; with an odd number, the last is a three."""
    if len(present) < 2:
        raise Refusal("A game needs at least two pupils. Mark fewer as away.")
    order = rng.sample(present, len(present))
    pairs = [order[n : n + 2] for n in range(0, len(order) - 1, 2)]
    pairs[-1] += order[2 * len(pairs) :]
    return pairs
