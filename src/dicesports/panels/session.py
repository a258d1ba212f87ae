"""What the panels on one page share: the class, the live room, and news of any change."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from IPython.core.getipython import get_ipython

from ..course.report import Report
from ..live import control
from ..storage.store import SchoolClass, Store
from ..text.checks import Refusal

LOCK = threading.RLock()  # clicks, long runs and the watcher arrive on different threads
WATCH = 0.25  # seconds between looks for what other pages and pupils have saved


class Session:
    """One open lesson."""

    _newest: "Session | None" = None

    def __init__(self) -> None:
        self.store = Store()
        self.listeners: list[Callable[[], None]] = []  # called when anything shared has changed
        self.room: dict[str, Any] = {}
        self.changes = 0  # counts changes that are not in the file, such as showing the sample class
        self._class_id: int | None = None
        self._seen: object = None
        self.changed_since_opening = False
        self._known: tuple[int, SchoolClass] | None = None
        with suppress(Refusal):  # the panels will say what is wrong
            self.class_id  # noqa: B018  The first use makes a class, which must not count as a change.
        self.sync()
        if hasattr(get_ipython(), "kernel"):
            Session._newest = self
            threading.Thread(target=self._watch, daemon=True).start()

    @property
    def watched(self) -> bool:
        """Whether a thread keeps the panels up to date. Only the newest session has one."""
        return Session._newest is self

    @property
    def school_class(self) -> SchoolClass:
        """The class being taught."""
        if self._known is None or self._known[0] != self.store.writes:
            school_class = self.store.current(self._class_id)
            self._class_id, self._known = school_class.id, (self.store.writes, school_class)
        return self._known[1]

    @property
    def class_id(self) -> int:
        """Its id in the saved file."""
        return self.school_class.id

    def forget_class(self) -> None:
        """Forget what is known of the class, which another page may have changed."""
        self._known = None

    def choose(self, class_id: int) -> None:
        """Teach another class."""
        self._class_id, self._known = class_id, None
        with suppress(Refusal):  # a read-only file can still be looked at
            self.store.open_class(class_id)

    def sync(self) -> None:
        """Bring every panel up to date, if anything that they share has changed."""
        with LOCK:
            try:
                revision: object = self.store.revision()
            except Refusal as refusal:
                revision = str(refusal)
            if (now := (revision, self._class_id, self.room, self.changes)) != self._seen:
                self.changed_since_opening, self._seen = self._seen is not None, now
                self.forget_class()
                for listener in self.listeners:
                    listener()

    def _watch(self) -> None:
        ticks = 0
        while self.watched:
            time.sleep(WATCH)
            if control.available() and ticks % (2 if self.room else 20) == 0:
                with LOCK, suppress(Refusal):
                    self.room = control.tell()
            self.sync()
            ticks += 1


def is_live(session: Session, report: Report) -> bool:
    """Whether pupils' devices are being asked for this report."""
    room = session.room
    return bool(room) and room["class_id"] == session.class_id and Report.from_data(room["ask"]) == report
