"""What the panels on one page share: the class, the rules, the live room, and news of any change."""

import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from IPython.core.getipython import get_ipython

from ..classroom import course, simulation
from ..classroom.activities import Activity, activity
from ..classroom.page import Entry, Page, Value
from ..classroom.report import Report, scores_report
from ..classroom.store import Class, Store
from ..live import control
from ..rules.checks import Refusal
from ..rules.saving import rules_data, rules_from
from ..rules.sport import Sport

if TYPE_CHECKING:
    from .panel import Panel

LOCK = threading.RLock()  # clicks, long runs and the watcher arrive on different threads
WATCH = 0.25  # seconds between looks for what other pages and pupils have saved
SAMPLE_SEED = 3


class Session:
    """One open lesson."""

    _newest: "Session | None" = None

    def __init__(self) -> None:
        self.store = Store()
        self.panels: list[Panel] = []
        self.room: dict[str, Any] = {}
        self.changes = 0  # counts changes that are not in the file, such as showing the sample class
        self._group: int | None = None
        self._seen: object = None
        self.stirred = False  # whether anything has changed since the lesson was opened
        self._known: tuple[int, Class] | None = None
        with suppress(Refusal):  # the panels will say what is wrong
            self.group  # noqa: B018  The first use makes a class, which must not count as a change.
        self.sync()
        if hasattr(get_ipython(), "kernel"):
            Session._newest = self
            threading.Thread(target=self._watch, daemon=True).start()

    @property
    def watched(self) -> bool:
        """Whether a thread keeps the panels up to date. Running a notebook again retires the last one."""
        return Session._newest is self

    @property
    def group(self) -> Class:
        """The class being taught."""
        if self._known is None or self._known[0] != self.store.writes:
            group = self.store.current(self._group)
            self._group, self._known = group.id, (self.store.writes, group)
        return self._known[1]

    def look_again(self) -> None:
        """Forget what is known of the class, which another page may have changed."""
        self._known = None

    def choose(self, group: int) -> None:
        """Teach another class."""
        self._group, self._known = group, None
        with suppress(Refusal):  # a read-only file can still be looked at
            self.store.open_class(group)

    def sync(self) -> None:
        """Bring every panel up to date, if anything that they share has changed."""
        with LOCK:
            try:
                revision: object = self.store.revision()
            except Refusal as refusal:
                revision = str(refusal)
            if (now := (revision, self._group, self.room, self.changes)) != self._seen:
                self.stirred, self._seen = self._seen is not None, now
                self.look_again()
                for panel in self.panels:
                    panel.update()

    def _watch(self) -> None:
        ticks = 0
        while self.watched:
            time.sleep(WATCH)
            if control.available() and ticks % (2 if self.room else 20) == 0:
                with LOCK, suppress(Refusal):
                    self.room = control.tell()
            self.sync()
            ticks += 1


class Desk:
    """The rules in use for a lesson, or for Free play, which each class keeps from one day to the next."""

    def __init__(self, session: Session, name: str, usual: Sport, lesson: int | None = None) -> None:
        self.session, self.name, self.usual, self.lesson = session, name, usual, lesson
        self._rules: dict[int, Sport] = {}  # by class
        self._last = usual
        self.book = Book(self, scores=lesson is None)
        self.scores = self.book if lesson in (None, 1) else Book(self, scores=True)

    @property
    def rules(self) -> Sport:
        """The rules that this class chose last."""
        try:
            group = self.session.group.id
        except Refusal:  # games can still be played when nothing can be saved
            return self._last
        if group not in self._rules:
            saved = self.session.store.kept(group, "chosen").get(self.name)
            self._rules[group] = self.usual
            if saved and rules_from(saved["usual"]) == self.usual:  # unless the notebook's rules were edited
                self._rules[group] = rules_from(saved["rules"])
        self._last = self._rules[group]
        return self._last

    @rules.setter
    def rules(self, rules: Sport) -> None:
        self.session.changes += 1
        self._last = rules
        with suppress(Refusal):
            group = self.session.group.id
            self._rules[group] = rules
            data = {"usual": rules_data(self.usual), "rules": rules_data(rules)}
            self.session.store.keep(group, "chosen", self.name, data)


class Book:
    """What a desk collects: the lesson's own report or plain scores, from the class or from a sample."""

    def __init__(self, desk: Desk, scores: bool) -> None:
        self.desk, self.session, self._scores = desk, desk.session, scores
        self._sample: tuple[object, list[Entry]] = (None, [])

    @property
    def report(self) -> Report:
        """What each pair reports."""
        lesson, rules = self.desk.lesson, self.desk.rules
        return scores_report(rules) if self._scores or lesson is None else course.report(lesson, rules)

    @property
    def activity(self) -> Activity:
        """What is done with the reports."""
        return activity(self.report)

    @property
    def page(self) -> Page:
        """Where the class's reports are saved."""
        report = self.report
        return self.session.store.page(self.session.group.id, report.topic, report.rules)

    @property
    def reporters(self) -> int:
        """How many pairs or groups there are."""
        return self.report.reporters(self.session.group.pairs)

    @property
    def sample(self) -> bool:
        """Whether the sample class is on show. It lives only here, so it cannot mix with real results."""
        return self._sample[0] == (self.session.group, self.report)

    @sample.setter
    def sample(self, show: bool) -> None:
        if show != self.sample:
            self.session.changes += 1
            values = self.activity.imagine(self.reporters, simulation.generator(SAMPLE_SEED)) if show else []
            entries = [Entry(value, pair) for pair, value in enumerate(values, 1)]
            self._sample = ((self.session.group, self.report) if show else None, entries)

    @property
    def name(self) -> str:
        """Whose results are on show."""
        return "SAMPLE class" if self.sample else self.session.group.name

    def entries(self) -> list[Entry]:
        """The entries on show."""
        return self._sample[1] if self.sample else self.page.entries()

    def values(self) -> list[Value]:
        """Their values."""
        return [entry.value for entry in self.entries()]

    def missing(self) -> list[int]:
        """Those who have yet to report in this round."""
        now = 1 if self.sample else self.page.round()
        reported = {entry.pair for entry in self.entries() if entry.round == now}
        return [pair for pair in range(1, self.reporters + 1) if pair not in reported]

    @property
    def hidden(self) -> bool:
        """Whether the teacher is keeping the chart back until all are in."""
        return bool(self.session.room.get("hidden") and is_live(self.session, self.report) and self.missing())


def is_live(session: Session, report: Report) -> bool:
    """Whether pupils' devices are being asked for this report."""
    room = session.room
    return bool(room) and room["group"] == session.group.id and Report.from_data(room["ask"]) == report
