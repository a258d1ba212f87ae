"""The figures in lesson 7's lesson.md."""

from ....rules.football import Football
from .experiment import GROUP, PLACES, Leagues


def figures(rules: Football, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    leagues = Leagues(rules)
    return {"GROUP": GROUP, "groups": leagues.report.reporters(pairs), "top": leagues.chances()[PLACES[0]]}
