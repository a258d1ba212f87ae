"""The figures in lesson 6's lesson.md."""

from ....results.comparison import classes_in
from ....rules.hockey import Hockey
from .experiment import ENDINGS_EACH, Endings


def figures(rules: Hockey, pairs: int) -> dict[str, object]:
    """For these rules and so many pairs."""
    endings = Endings(rules)
    kept, pulled = endings.chances().values()
    return {
        "ENDINGS_EACH": ENDINGS_EACH,
        "games": ENDINGS_EACH * pairs,
        "kept": kept,
        "pulled": pulled,
        "misled": classes_in(endings.misled(pairs), "sees", "see"),
    }
