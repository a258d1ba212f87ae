"""Where random rolls come from."""

import os
from numbers import Integral
from random import Random

from ..text.checks import Refusal

SEEDS = Random(os.environ.get("DICESPORTS_SEED") or None)


def random_source(seed: int | None = None) -> Random:
    """A source of random rolls, repeatable if a seed is given here or in DICESPORTS_SEED."""
    seed = int(seed) if isinstance(seed, Integral) else seed  # it may be one of NumPy's
    if not isinstance(seed, int | float | str | bytes | bytearray | None):
        raise Refusal("A seed is a whole number, as in seed=1.")
    return Random(SEEDS.getrandbits(64) if seed is None else seed)
