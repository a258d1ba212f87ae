"""The team picker."""

from itertools import zip_longest

import ipywidgets as W

from ..reading.class_list import has_details, pupils
from ..results.pairs import Pairs, mend_pairs, pick_pairs
from ..rules.randomness import random_source
from ..text.checks import Refusal
from ..text.table import as_html
from ..text.wording import counted, listed
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, stage
from .session import Session

NOBODY = ""
MOST_LETTERS = 350  # in all the names, for the pairs to fit in large type


class PairPicker(LessonPanel):
    """Puts a pasted list or a head count into numbered pairs. The names are only ever on this page."""

    title = "Team picker"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rng, self._away, self._pairs = random_source(), list[str](), list[list[str]]()
        self.names = W.Textarea(description="Paste names, or type a head count")
        self.names.observe(lambda _: self.act(self._listed), "value")
        self._everyone: list[str] = []
        self.absent = self.dropdown("Away today", action=self._mark, style="wide")
        self.list = Pane("The pairs")
        buttons = self.button("Pick pairs", self._pick, "main"), self.button("Clear the names", self._clear)
        self.arrange(bar(*buttons, self.absent), stage([self.names, self.note], self.list))

    def new_class(self) -> None:
        self.names.value, self._everyone, self._away, self._pairs = "", [], [], []

    def _listed(self) -> str:
        self._everyone = []
        if not self.names.value.strip():
            self._pairs, self._away = [], []
            return ""
        try:
            self._everyone = pupils(self.names.value)
        except Refusal:  # it is still being typed; Pick pairs says what is wrong
            return ""
        if has_details(self.names.value):  # the box is on the board too
            with self._quietly():
                self.names.value = "\n".join(self._everyone)
        self._away = [name for name in self._away if name in self._everyone]
        return f"{counted(len(self._everyone), 'pupil')} found. Check the list, then press Pick pairs."

    def _mark(self, name: str) -> str:
        away = [other for other in self._everyone if (other in self._away) != (other == name)]
        if not self._picked:
            self._away = away
            return f"{counted(len(away), 'pupil')} away. Press Pick pairs when the list is right."
        before = self._pairs
        self._keep(mend_pairs(before, [other for other in self._everyone if other not in away]))
        self._away = away
        changed = [n for n, (old, new) in enumerate(zip_longest(before, self._pairs), 1) if old != new]
        return f"Only {'pair' if len(changed) == 1 else 'pairs'} {listed(changed)} changed."

    @property
    def _picked(self) -> bool:
        """Whether the pairs are from the list that is in the box."""
        return {name for pair in self._pairs for name in pair} == {*self._everyone} - {*self._away} != set()

    def _keep(self, pairs: Pairs) -> None:
        self.session.store.set_pairs(self.session.class_id, len(pairs))
        self._pairs = pairs

    def _pick(self) -> str:
        present = [name for name in pupils(self.names.value) if name not in self._away]
        self._keep(pick_pairs(present, self._rng))
        three = " In the three, one keeps the score." if len(present) % 2 else ""
        return f"{counted(len(present), 'pupil')} in {counted(len(self._pairs), 'pair')}.{three}"

    def _clear(self) -> str:
        self.names.value = ""
        self._listed()
        return "The names are gone. They are never saved."

    def refresh(self) -> None:
        marks = {
            name: f"{name}: away (choose to bring back)" if name in self._away else name
            for name in self._everyone
        }
        offer(self.absent, {NOBODY: "Choose a pupil…", **marks}, NOBODY)
        away = paragraph(f"Away: {', '.join(self._away)}") if self._away else ""
        self.list.show((self._pairs_html() if self._picked else self._found_html()) + away)

    def _found_html(self) -> str:
        found = "".join(f"<li>{as_html(name)}</li>" for name in self._everyone)
        return found and paragraph("These names were found.") + f'<ul class="ds-pairs ds-found">{found}</ul>'

    def _pairs_html(self) -> str:
        rows = (" <b>v</b> ".join(map(as_html, pair)) or "Nobody today" for pair in self._pairs)
        style = "ds-pairs ds-long" if sum(map(len, self._everyone)) > MOST_LETTERS else "ds-pairs"
        items = "".join(f"<li>{row}</li>" for row in rows)
        return paragraph("The first name is the home team.", "big") + f'<ol class="{style}">{items}</ol>'
