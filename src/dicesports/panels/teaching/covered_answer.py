"""An answer that stays covered until it is clicked."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import ipywidgets as W

from ...text.table import as_html, stacked
from ...text.wording import READABLE, about, exact, readable, rounded
from ...widgets.panel import styled
from ..lesson_panel import LessonPanel
from ..session import Session


@dataclass(frozen=True, repr=False)
class CoveredAnswer:
    """A value that stays covered until it is clicked."""

    label: str
    value: object

    def __repr__(self) -> str:
        return f"[{self.label}: run this cell, then click it to see the answer]"

    def _repr_html_(self) -> str:
        return (
            f'<details class="ds-answer"><summary>{as_html(self.label)}</summary>'
            f"<div>{_html(self.value)}</div></details>"
        )


def _html(value: object) -> str:
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if isinstance(value, list):
        return "".join(map(_html, value))
    if not isinstance(value, Fraction) or value.denominator == 1:
        return f"<p>{as_html(value)}</p>"
    rough = f"about {rounded(value, 2)}" if value > 1 else about(value)
    if value.denominator <= READABLE:
        return f"<p>{stacked(readable(value))}, or {rough}</p>"
    return (
        f'<p>{rough.capitalize()}</p><details class="ds-exact"><summary>Exact'
        f" fraction</summary><p>{exact(value)}</p></details>"
    )


class FollowingAnswer(LessonPanel):
    """A covered answer that is made again whenever what it follows changes."""

    title, screen = "A covered answer", "answer"

    def __init__(
        self, session: Session, follows: Callable[[], object], make: Callable[[Any], CoveredAnswer]
    ) -> None:
        super().__init__(session)
        self.follows, self.make, self.html = follows, make, W.HTML()
        styled(self.box, "bare")
        self.arrange(self.html, self.note)

    def subject(self) -> object:
        return self.follows()

    def reset(self) -> None:
        self.html.value = self.make(self.follows())._repr_html_()

    def summary(self) -> str:
        return self.make(self.follows()).label

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return super()._repr_mimebundle_() | {"text/html": self.html.value}
