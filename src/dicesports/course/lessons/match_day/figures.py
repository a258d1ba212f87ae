"""The figures in lesson 1's lesson.md."""

from ....results.comparison import what_to_expect
from ....rules.hockey import Hockey


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    by_luck = len(rules.goals()) > 1
    return {"by_luck": by_luck, "what_to_expect": what_to_expect(rules, pairs) if by_luck else []}
