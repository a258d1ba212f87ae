"""The figures in lesson 5's lesson.md."""

from ....rules.football import Football
from ....rules.football.rules import goals_for
from ....text.wording import readable
from .experiment import MATCHES, RESULTS
from .sheet import fits_a_grid


def figures(rules: Football, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    chances = rules.regulation().values()
    return {
        "MATCHES": MATCHES,
        "matches": MATCHES * pairs,
        "results": dict(zip(RESULTS, chances, strict=True)),
        "sum_of_chances": " + ".join(map(readable, chances)),
        "fits_a_grid": fits_a_grid(rules),
        "goals_for_a_four": goals_for(4),
    }
