"""The figures in lesson 4's lesson.md."""

from ....rules.hockey import Hockey
from . import loaded
from .loaded import ROLLS


def figures(_: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    biggest, loading = loaded.biggest_count(), loaded.loading(loaded.MYSTERY)
    return {
        "ROLLS": ROLLS,
        "commonest": max(biggest, key=lambda count: biggest[count]),
        "accused": loaded.accused(),
        "any_accused": loaded.any_accused(pairs),
        "caught": loaded.accused(loading),
        "mystery": loaded.mystery_rolls(),
    }
