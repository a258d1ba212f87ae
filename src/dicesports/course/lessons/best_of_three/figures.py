"""The figures in lesson 11's lesson.md."""

from ....rules.distribution import binomial
from ....rules.sport import Sport
from .experiment import SERIES, UNDERDOG, WINS_A_GAME, BestOfThree, upset_chance


def figures(rules: Sport, pairs: int) -> dict[str, object]:
    """For so many pairs. A class can tell if its underdogs win a smaller share of series than of games."""
    series, upset = SERIES * pairs, upset_chance()
    return {
        "SERIES": SERIES,
        "series": series,
        "chances": BestOfThree(rules).chances(),
        "can_tell": binomial(series, upset).chance(lambda won: won < series * WINS_A_GAME[UNDERDOG]),
    }
