"""The team picker."""

from contextlib import suppress
from datetime import date
from itertools import zip_longest
from math import ceil
from random import Random
from typing import Any

import ipywidgets as W

from ...reading.class_list import ClassList, class_list, pupils
from ...results.pairs import Pairs, mend_groups, mend_pairs, pick_groups, pick_pairs
from ...rules.limits import MOST_PAIRS
from ...text import checks
from ...text.checks import Refusal
from ...text.table import as_html
from ...text.wording import counted, listed
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage, switch
from ..lesson_panel import LessonPanel
from ..pooling.chooser import Chooser
from ..session import Session
from . import last_draw

NOBODY = ""
TWO_TEAMS = 0
SIZES = {2: "Pairs", **{size: f"Groups of {size}" for size in range(3, 7)}, TWO_TEAMS: "Two teams"}
SHORT_NAME = 11  # letters, on average, for three pairs to fit across
MOST_ACROSS = 5  # groups


class PairPicker(LessonPanel):
    """Puts a list or a head count into pairs, groups or two teams. The names are only ever on this page."""

    title = "Pick pairs or teams"
    remembers = ("draw", "_last")
    remembers_controls = ("size",)

    def __init__(self, session: Session, size: int = 2) -> None:
        super().__init__(session)
        self._away, self._pairs = list[str](), list[list[str]]()
        self.draw = 0  # which of the day's draws is on show
        self._last: last_draw.LastDraw = {}
        self._fresh = self._editing = False
        self.names = W.Textarea(description="Paste names, or type a head count")
        self.names.observe(lambda _: self.act(self._listed), "value")
        self._everyone: list[str] = []
        self.absent = self.dropdown("Away today", action=self._set_away, style="absent")
        self.list = Pane("The pairs")
        self.size = self.dropdown("Make", SIZES, self._resize)
        self.pick = self.button("Pick pairs", self._pick, "main")
        self._register: ClassList | None = None  # what the names in the box were taken from
        self.chooser = Chooser(self, self._use_columns, lambda: self.chooser.close())
        self.choose = self.button("Choose columns and rows", self._choose)
        self.stage = stage([self.names, self.choose, self.note], self.chooser.box, self.list)
        with self._quietly():
            self.size.value = checks.whole(size, "The size of a group", 2, max(SIZES))
        self._size_needed = self.size.value if self.size.value > 2 else None  # if the lesson pools by group
        tools = (
            self.button("Change the list", self._edit, "teacher"),
            self.button("Clear the names", self._clear, "teacher"),
        )
        self.arrange(bar(self.pick, self.size, self.absent, *tools), self.stage)

    def new_class(self) -> None:
        self.names.value, self._everyone, self._away, self._pairs = "", [], [], []
        self.draw, self._last, self._register = 0, {}, None
        self.chooser.close()

    def recall(self, memory: dict[str, Any]) -> None:
        super().recall(memory)
        if count := self._last.get("head count"):  # there are no names to paste again
            self.names.value = str(count)
            self._listed()
            self._pairs = self._last_pairs()

    def _last_pairs(self) -> Pairs:
        return last_draw.same_pairs(self._last, self._everyone, self._away, self.size.value)

    def _edit(self) -> str:
        self._editing = True
        return "Change the list, then pick again."

    def _resize(self, _: int) -> None:
        self._pairs = []

    def _listed(self) -> str:
        self._everyone, self._register = [], None
        self.chooser.close()
        if not self.names.value.strip():
            self._pairs, self._away = [], []
            return ""
        with suppress(Refusal):  # it is still being typed; Pick pairs says what is wrong
            self._register = class_list(self.names.value)
            return self._take(self._register)
        if not (self._register and self._register.has_details and self._register.rows[2:]):
            return ""
        with self._quietly():  # the box is on the board too
            self.names.value = ""
        self._choose()
        raise Refusal(
            f"It is not clear which are the names, or there are over {2 * MOST_PAIRS}. Choose them."
        )

    def _choose(self) -> None:
        if self._register:
            self.chooser.open(self._register.rows, self._register.columns, self._register.unticked)

    def _use_columns(self) -> str:
        if not (self._register and self.chooser.tapped):
            raise Refusal("Tap the column that holds the names.")
        chosen = self._register._replace(columns=self.chooser.tapped, unticked=self.chooser.unticked)
        found = self._take(chosen._replace(has_details=True))
        self.chooser.close()
        return found

    def _take(self, register: ClassList) -> str:
        self._everyone, self._register = register.pupils(), register
        if register.has_details:  # the box is on the board too
            with self._quietly():
                self.names.value = "\n".join(self._everyone)
        self._away = [name for name in self._away if name in self._everyone]
        self._away = self._away or last_draw.who_was_away(self._last, self._everyone)
        return f"{counted(len(self._everyone), 'pupil')} found. Check the list, then press Pick pairs."

    def _set_away(self, name: str) -> str:
        away = [other for other in self._everyone if (other in self._away) != (other == name)]
        if not self._picked:
            self._away = away
            return f"{counted(len(away), 'pupil')} away. Press Pick pairs when the list is right."
        before = self._places
        self._fresh, mend = False, mend_pairs if self.size.value == 2 else mend_groups
        pairs = mend(self._pairs, [other for other in self._everyone if other not in away])
        if self.size.value != self._size_needed:  # an absence leaves the lesson with as many groups
            self._count_pairs(pairs, away)
        self._keep(pairs, away)
        changed = [n for n, (old, new) in enumerate(zip_longest(before, self._places), 1) if old != new]
        return f"Only {self._unit if len(changed) == 1 else f'{self._unit}s'} {listed(changed)} changed."

    @property
    def _unit(self) -> str:
        return {2: "pair", TWO_TEAMS: "team"}.get(self.size.value, "group")

    @property
    def _picked(self) -> bool:
        """Whether the pairs are from the list that is in the box."""
        placed = {name for pair in self._places for name in pair if name}
        return placed == {*self._everyone} - {*self._away} != set()

    @property
    def _places(self) -> Pairs:
        """The pairs or groups, with an empty place for anyone who is away."""
        return [[NOBODY if name in self._away else name for name in pair] for pair in self._pairs]

    def _count_pairs(self, pairs: Pairs, away: list[str]) -> None:
        count = len(pairs) if self.size.value == 2 else (len(self._everyone) - len(away)) // 2
        nobody = [number for number, pair in enumerate(pairs, 1) if not pair and self.size.value == 2]
        self.session.store.set_pairs(self.session.class_id, count, nobody)

    def _keep(self, pairs: Pairs, away: list[str]) -> None:
        self._pairs, self._away = pairs, away
        self._last = last_draw.record(self._everyone, away, self.size.value, pairs)

    def _pick(self) -> str:
        if self.chooser.is_open:
            raise Refusal("Choose the names first, then press Use these columns.")
        if not self.names.value.strip():  # so that a class can be numbered off with no typing
            with self._quietly():
                self.names.value = str(2 * self.session.school_class.pairs)
            self._listed()
        self._everyone = self._everyone or pupils(self.names.value)
        present = sorted(name for name in self._everyone if name not in self._away)
        self.draw += self._picked
        rng, size = Random(f"{date.today()} {self.session.class_id} {self.draw} {present}"), self.size.value
        groups = 2 if size == TWO_TEAMS else max(1, round(len(present) // 2 * 2 / size))
        pairs = [] if self._picked else self._last_pairs()
        pairs = pairs or (pick_pairs(present, rng) if size == 2 else pick_groups(present, groups, rng))
        self._count_pairs(pairs, self._away)
        self._keep(pairs, self._away)
        self._fresh, self._editing = True, False
        three = " In the three, one keeps the score." if size == 2 and len(present) % 2 else ""
        return f"{counted(len(present), 'pupil')} in {counted(len(self._pairs), self._unit)}.{three}"

    def _clear(self) -> str:
        self.names.value, self._last = "", {}
        self._listed()
        return "The names are gone. They are never saved."

    def refresh(self) -> None:
        pupils = {
            name: f"{name}: away (choose to bring back)" if name in self._away else name
            for name in self._everyone
        }
        offer(self.absent, {NOBODY: "Choose a pupil…", **pupils}, NOBODY)
        self.pick.description = f"Pick {self._unit}s"
        whole = self._picked and not (self._editing or self.chooser.is_open)
        switch(self.stage, "whole", whole)
        reveal(self.choose, self._register and not (whole or self.chooser.is_open))
        reveal(self.list, not self.chooser.is_open)
        self.chooser.refresh(("Name", "Rest of name (if any)"))
        away = paragraph(f"Away: {', '.join(self._away)}") if self._away else ""
        self.list.show((self._pairs_html() if self._picked else self._found_html()) + away)

    def _found_html(self) -> str:
        found = "".join(f"<li>{as_html(name)}</li>" for name in self._everyone)
        if not found:
            again = f"To bring back the last {self._unit}s, paste the same list and pick again."
            words = again if self._last else "With no names, the pupils count off from 1."
            return f'<div class="ds-middle">{paragraph(words)}</div>'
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
            lettered = self.size.value != TWO_TEAMS
            rows = [
                "".join(
                    f"<span>{as_html(name or 'Nobody today')}</span>" for name in group if name or lettered
                )
                for group in self._places
            ]
            across = ceil(len(rows) / ceil(len(rows) / MOST_ACROSS))  # six groups are two rows of three
        items = "".join(
            f'<li style="--turn: {n / len(rows):.2f}"><b>{n + 1}</b> {row}</li>' for n, row in enumerate(rows)
        )
        style = f"ds-drawn {'' if in_pairs else f'ds-{self._unit}s'} {'ds-fresh' if self._fresh else ''}"
        above = paragraph("The first name is the home team.") if in_pairs else ""
        if self._size_needed and self.size.value != self._size_needed:
            above = paragraph(f"This lesson collects its results from groups of {self._size_needed}.")
        return f'{above}<ol class="{style}" style="--across: {across}" data-draw="{self.draw}">{items}</ol>'
