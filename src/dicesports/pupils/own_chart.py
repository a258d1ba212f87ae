"""Judging a pupil's matplotlib chart by what a reader would see."""

import re
from collections.abc import Mapping
from math import isclose
from typing import Any

from ..text.checks import Refusal
from .checking import NotDone

# A label is about whichever of these it names first: "Number of teams with that score" counts teams.
SUBJECT = re.compile(
    r"\b(?:(?P<counts>freq\w*|teams(?!\W*(?:goals?|scores?))|games|times|tally|count\b(?! of goals))"
    r"|(?P<scores>goals?|scores?|scored|results?))"
)
LOOK_AT_LABELS = (
    "Look at your labels: the one along the bottom should say goals, and the other should say teams."
)


def _subject(label: str) -> str | None:
    found = SUBJECT.search(label.lower())
    return found and found.lastgroup


def _number(text: str) -> float | None:
    found = re.search(r"-?\d+(?:\.\d+)?", text.replace("−", "-").replace(",", ""))
    return float(found[0]) if found else None


def _ticks(axis: Any) -> dict[float, float | None]:
    """The number that is written at each place along an axis."""
    labels = (_number(label.get_text()) for label in axis.get_majorticklabels())
    return dict(zip(axis.get_majorticklocs(), labels, strict=False))


def _is_a_true_scale(ticks: Mapping[float, float | None]) -> bool:
    return bool(ticks) and all(
        n is not None and isclose(n, place, abs_tol=0.01) for place, n in ticks.items()
    )


def _score_under(bar: Any, ticks: Mapping[float, float | None]) -> float | None:
    """The score that a reader would give a bar: from the scale, or else from the label under it."""
    left, right = bar.get_x(), bar.get_x() + bar.get_width()
    if _is_a_true_scale(ticks):
        ticks = {score: score for score in range(round(left) - 1, round(right) + 1)}
    under = [place for place in ticks if left - 1e-6 <= place < right]
    return ticks[under[0]] if len(under) == 1 else None


def bars(axes: Any, counts: object) -> str:
    """A labelled matplotlib bar chart of a tally."""
    if not hasattr(axes, "patches") or not hasattr(axes, "get_xlabel"):
        raise Refusal("The check needs the ax that plt.subplots() made, and then your counts.")
    if not isinstance(counts, Mapping) or ... in counts or not axes.patches:
        raise NotDone("Finish the tasks above. Then draw the bars in place of the three dots.")
    ticks, wanted = _ticks(axes.xaxis), {score: teams for score, teams in counts.items() if teams}
    drawn = [(_score_under(bar, ticks), bar.get_height()) for bar in axes.patches if bar.get_height()]
    if sorted(height for _, height in drawn) != sorted(wanted.values()) or (
        _is_a_true_scale(ticks) and dict(drawn) != wanted
    ):
        raise Refusal(
            "Your bars do not match your tally. The scores go along the bottom, and the counts go up."
        )
    if dict(drawn) != wanted:
        raise Refusal(
            "The heights are right, but the numbers under the bars are not. Which score is each bar for?"
        )
    if not _is_a_true_scale(_ticks(axes.yaxis)):
        raise Refusal(
            "The numbers up the side do not give the heights of the bars. Let matplotlib write them."
        )
    labels = axes.get_xlabel().strip(), axes.get_ylabel().strip()
    if len(set(labels) - {""}) < 2:
        raise Refusal("The bars are right. Now label both axes, each with what it shows.")
    across, up = map(_subject, labels)
    if (across, up) == ("counts", "scores"):
        raise Refusal(
            "Your labels are the wrong way round. The x axis goes along the bottom, and shows goals."
        )
    if (across, up) != ("scores", "counts"):
        return f"Every bar matches your tally. {LOOK_AT_LABELS}"
    return "Every bar matches your tally, and both axes are labelled."
