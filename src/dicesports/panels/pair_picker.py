"""The team picker."""

import ipywidgets as W

from ..reading.class_list import pick_pairs, pupils
from ..rules.randomness import random_source
from ..text.table import as_html
from ..text.wording import counted
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, stage
from .session import Session

NOBODY = ""


class PairPicker(LessonPanel):
    """Puts a pasted list or a head count into numbered pairs. The names are only ever on this page."""

    title = "Team picker"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rng, self._away, self._pairs = random_source(), list[str](), list[list[str]]()
        self.names = W.Textarea(description="Paste names, or type a head count", continuous_update=False)
        self.names.observe(lambda _: self.act(self._listed), "value")
        self._everyone: list[str] = []
        self.absent = self.dropdown("Away today", action=self._mark, style="wide")
        self.list = Pane("The pairs")
        buttons = self.button("Pick pairs", self._pick, "main"), self.button("Clear the names", self._clear)
        self.arrange(bar(*buttons, self.absent), stage([self.names, self.note], self.list))

    def new_class(self) -> None:
        self.names.value, self._everyone, self._away, self._pairs = "", [], [], []

    def _listed(self) -> None:
        self._everyone = []
        self._everyone = pupils(self.names.value) if self.names.value.strip() else []
        self._away = [name for name in self._away if name in self._everyone]

    def _mark(self, name: str) -> str:
        if name in self._away:
            self._away.remove(name)
        elif name:
            self._away.append(name)
        return f"{counted(len(self._away), 'pupil')} away. Press Pick pairs when the list is right."

    def _pick(self) -> str:
        present = [name for name in pupils(self.names.value) if name not in self._away]
        self._pairs = pick_pairs(present, self._rng)
        self.session.store.set_pairs(self.session.class_id, len(self._pairs))
        three = " In the three, one keeps the score." if len(present) % 2 else ""
        return f"{counted(len(present), 'pupil')} in {counted(len(self._pairs), 'pair')}.{three}"

    def _clear(self) -> str:
        self.names.value, self._pairs = "", []
        return "The names are gone. They are never saved."

    def refresh(self) -> None:
        marks = {
            name: f"{name}: away (choose to bring back)" if name in self._away else name
            for name in self._everyone
        }
        offer(self.absent, {NOBODY: "Choose a pupil…", **marks}, NOBODY)
        rows = "".join(f"<li>{' <b>v</b> '.join(map(as_html, pair))}</li>" for pair in self._pairs)
        away = paragraph(f"Away: {', '.join(self._away)}") if self._away else ""
        pairs = paragraph("The first name is the home team.", "big") + f'<ol class="ds-pairs">{rows}</ol>'
        self.list.show((pairs if rows else "") + away)
