"""What a pupil is told after a task."""

from dataclasses import dataclass
from inspect import signature

from ..text.checks import Refusal
from ..text.table import as_html
from ..text.wording import counted
from .checking import Check, NotDone, Undecided

RIGHT, DONE, WRONG, NOT_DONE = "✓ Right!", "✓ Done!", "✗ Not right yet.", "○ Not done yet."
NOT_SURE = "… Not sure yet."
GREEN, GREY = ("#1e7a34", "#e3f7e6"), ("#6b7178", "#f1f3f5")  # an edge and a background
COLOURS = {RIGHT: GREEN, DONE: GREEN, WRONG: ("#b02a00", "#ffe8d9"), NOT_DONE: GREY, NOT_SURE: GREY}


@dataclass(frozen=True, repr=False)
class Feedback:
    """Whether a task is right, wrong or not done, and what to do next."""

    verdict: str
    words: str

    def __repr__(self) -> str:
        return f"{self.verdict} {self.words}"

    def _repr_html_(self) -> str:
        edge, paper = COLOURS[self.verdict]
        style = (
            f"padding: 0.4em 0.6em; color: #111; background-color: {paper}; border-left: 0.4em solid {edge}"
        )
        return f'<p class="ds-feedback" style="{style}"><b>{self.verdict}</b> {as_html(self.words)}</p>'


def feedback(check: Check, *answers: object) -> Feedback:
    """Run a check."""
    if len(answers) != (wanted := len(signature(check).parameters)):
        return Feedback(
            WRONG, f"After the task's name, this check needs {counted(wanted, 'thing')} to look at."
        )
    try:
        return Feedback(RIGHT, check(*answers))
    except NotDone as reminder:
        return Feedback(NOT_DONE, str(reminder))
    except Undecided as reminder:
        return Feedback(NOT_SURE, str(reminder))
    except Refusal as hint:
        return Feedback(WRONG, str(hint))
    except (TypeError, ValueError, AttributeError):  # an answer so unexpected that it cannot be compared
        return Feedback(WRONG, "That is not the kind of answer that this task asks for. Read the task again.")
