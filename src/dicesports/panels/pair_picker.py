"""The team picker."""

from datetime import date
from itertools import zip_longest
from random import Random

import ipywidgets as W

from ..reading.class_list import has_details, pupils
from ..results.pairs import Pairs, mend_groups, mend_pairs, pick_groups, pick_pairs
from ..text import checks
from ..text.checks import Refusal
from ..text.table import as_html
from ..text.wording import counted, listed
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, stage, switch
from .session import Session

NOBODY = ""
TWO_TEAMS = 0
SIZES = {2: "Pairs", **{size: f"Groups of {size}" for size in range(3, 7)}, TWO_TEAMS: "Two teams"}
SHORT_NAME = 11  # letters, on average, for three pairs to fit across


class PairPicker(LessonPanel):
    """Puts a list or a head count into pairs, groups or two teams. The names are only ever on this page."""

    title = "Team picker"
    remembers = ("draw",)

    def __init__(self, session: Session, size: int = 2) -> None:
        super().__init__(session)
        self._away, self._pairs = list[str](), list[list[str]]()
        self.draw = 0  # which of the day's draws is on show; after a reload, the same list gives it again
        self._fresh = self._editing = False
        self.names = W.Textarea(description="Paste names, or type a head count")
        self.names.observe(lambda _: self.act(self._listed), "value")
        self._everyone: list[str] = []
        self.absent = self.dropdown("Away today", action=self._mark, style="absent")
        self.list = Pane("The pairs")
        self.size = self.dropdown("Make", SIZES, self._resize)
        self.pick = self.button("Pick pairs", self._pick, "main")
        self.stage = stage([self.names, self.note], self.list)
        with self._quietly():
            self.size.value = checks.whole(size, "The size of a group", 2, max(SIZES))
        tools = (
            self.button("Change the list", self._edit, "teacher"),
            self.button("Clear the names", self._clear, "teacher"),
        )
        self.arrange(bar(self.pick, self.size, self.absent, *tools), self.stage)

    def new_class(self) -> None:
        self.names.value, self._everyone, self._away, self._pairs = "", [], [], []
        self.draw = 0

    def _edit(self) -> str:
        self._editing = True
        return "Change the list, then pick again."

    def _resize(self, _: int) -> None:
        self._pairs = []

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
        self._fresh, mend = False, mend_pairs if self.size.value == 2 else mend_groups
        self._keep(mend(before, [other for other in self._everyone if other not in away]))
        self._away = away
        changed = [n for n, (old, new) in enumerate(zip_longest(before, self._pairs), 1) if old != new]
        return f"Only {self._unit if len(changed) == 1 else f'{self._unit}s'} {listed(changed)} changed."

    @property
    def _unit(self) -> str:
        return {2: "pair", TWO_TEAMS: "team"}.get(self.size.value, "group")

    @property
    def _picked(self) -> bool:
        """Whether the pairs are from the list that is in the box."""
        return {name for pair in self._pairs for name in pair} == {*self._everyone} - {*self._away} != set()

    def _keep(self, pairs: Pairs) -> None:
        count = len(pairs) if self.size.value == 2 else sum(map(len, pairs)) // 2
        self.session.store.set_pairs(self.session.class_id, count)
        self._pairs = pairs

    def _pick(self) -> str:
        if not self.names.value.strip():  # so that a class can be numbered off with no typing
            with self._quietly():
                self.names.value = str(2 * self.session.school_class.pairs)
            self._listed()
        present = sorted(name for name in pupils(self.names.value) if name not in self._away)
        self.draw += self._picked
        rng, size = Random(f"{date.today()} {self.session.class_id} {self.draw} {present}"), self.size.value
        groups = 2 if size == TWO_TEAMS else max(1, round(len(present) // 2 * 2 / size))
        self._keep(pick_pairs(present, rng) if size == 2 else pick_groups(present, groups, rng))
        self._fresh, self._editing = True, False
        three = " In the three, one keeps the score." if size == 2 and len(present) % 2 else ""
        return f"{counted(len(present), 'pupil')} in {counted(len(self._pairs), self._unit)}.{three}"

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
        self.pick.description = f"Pick {self._unit}s"
        switch(self.stage, "whole", self._picked and not self._editing)
        away = paragraph(f"Away: {', '.join(self._away)}") if self._away else ""
        self.list.show((self._pairs_html() if self._picked else self._found_html()) + away)

    def _found_html(self) -> str:
        found = "".join(f"<li>{as_html(name)}</li>" for name in self._everyone)
        if not found:
            return f'<div class="ds-middle">{paragraph("With no names, the pupils count off from 1.")}</div>'
        return paragraph("These names were found.") + f'<ul class="ds-pairs ds-found">{found}</ul>'

    def _pairs_html(self) -> str:
        """The draw, which comes up a pair or a group at a time."""
        if in_pairs := self.size.value == 2:
            rows = [
                f"<span>{' <b>v</b> '.join(map(as_html, pair)) or 'Nobody today'}</span>"
                for pair in self._pairs
            ]
            across = 3 if sum(map(len, self._everyone)) <= SHORT_NAME * len(self._everyone) else 2
        else:
            rows = ["".join(f"<span>{as_html(name)}</span>" for name in group) for group in self._pairs]
            across = min(5, len(rows))
        items = "".join(
            f'<li style="--turn: {n / len(rows):.2f}"><b>{n + 1}</b> {row}</li>' for n, row in enumerate(rows)
        )
        style = f"ds-drawn {'' if in_pairs else f'ds-{self._unit}s'} {'ds-fresh' if self._fresh else ''}"
        home = paragraph("The first name is the home team.") if in_pairs else ""
        return f'{home}<ol class="{style}" style="--across: {across}" data-draw="{self.draw}">{items}</ol>'
