"""What the panels on one page share: the class, the live room, and news of any change."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from IPython.core.getipython import get_ipython
from IPython.display import Markdown, display

from ..course.experiments.report import Reporting
from ..course.timetable import Course, course_of, start_class_like
from ..live import control
from ..storage.history import History
from ..storage.store import USUAL_PAIRS, SchoolClass, Store
from ..text.checks import Refusal
from ..widgets.panel import LOCK

RUN_THE_REST = "The rules cell has been run again. To bring the rest up to date, choose Run > Run All Cells."
WATCH = 0.25  # seconds between looks for what other pages and pupils have saved


class Session:
    """One open lesson."""

    _newest: "Session | None" = None
    _by_cell: ClassVar[dict[str, tuple[str, "Session"]]] = {}  # the last run of each cell, and what it opened

    def __init__(self, about_lesson: Callable[[Course], dict[str, object]]) -> None:
        self.about_lesson = about_lesson  # for the board
        self.store, self.history = Store(), History()
        self.listeners: list[Callable[[], None]] = []
        self.room: dict[str, Any] = {}
        self.changes = 0  # counts changes that are not in the file, such as showing the sample class
        self.saved_lines: set[str] = set()  # by id, so that one sent twice cannot come back after an Undo
        self.last_started = ""  # the last tournament started on this page
        self._class_id: int | None = None
        self._seen: object = None
        self.changed_since_opening = False
        self._known: tuple[int, SchoolClass] | None = None
        self._course = Course()
        self.redrawn_scenes: Callable[[], dict[str, str]] = dict
        self.first_panel: object = None  # which takes those to the page
        with suppress(Refusal):  # the panels will say what is wrong
            self.class_id  # noqa: B018  The first use makes a class, which must not count as a change.
        self.sync()
        self.replaced = False  # whether the cell that opened it has been run again
        self._reminder: Any = None
        if kernel := getattr(get_ipython(), "kernel", None):
            self._replace_earlier(kernel.get_parent())
            Session._newest = self
            threading.Thread(target=self._watch, daemon=True).start()

    def _replace_earlier(self, request: dict[str, Any]) -> None:
        """If this cell has opened a lesson before, its panels have the old rules. Stop them, and say so."""
        if not (cell := request.get("metadata", {}).get("cellId")):
            return
        run = request["header"]["msg_id"]
        earlier_run, earlier = Session._by_cell.get(cell, (run, self))
        Session._by_cell[cell] = run, self
        if earlier_run != run:
            with LOCK:
                earlier.replaced = True
                for listener in earlier.listeners:
                    listener()
            self._reminder = display(Markdown(f"**{RUN_THE_REST}**"), display_id=True)

    def add_listener(self, listener: Callable[[], None]) -> None:
        """Call this whenever anything shared changes. A new panel means that the rest is being run."""
        with LOCK:
            self.listeners.append(listener)
        if reminder := self._reminder:
            self._reminder = None
            reminder.update(Markdown(""))

    @property
    def watched(self) -> bool:
        """Whether a thread keeps the panels up to date. Only the newest session has one."""
        return Session._newest is self

    @property
    def school_class(self) -> SchoolClass:
        """The class being taught."""
        if self._known is None or self._known[0] != self.store.writes:
            school_class = self.store.current(self._class_id)
            self._course = course_of(self.store, school_class.id)
            self._class_id, self._known = school_class.id, (self.store.writes, school_class)
        return self._known[1]

    @property
    def class_id(self) -> int:
        """Its id in the saved file."""
        return self.school_class.id

    @property
    def class_on_show(self) -> int | None:
        """The same, or the last that was known if the file cannot be read. Games go on without it."""
        with suppress(Refusal):
            return self.class_id
        return self._class_id

    @property
    def course(self) -> Course:
        """Its route and minutes, or the last that were known."""
        self.class_on_show  # noqa: B018  Reading the class reads its course.
        return self._course

    @property
    def pairs_on_show(self) -> int:
        """Its number of pairs, or the usual number if the file cannot be read."""
        with suppress(Refusal):
            return self.school_class.pairs
        return USUAL_PAIRS

    @property
    def has_room(self) -> bool:
        """Whether the room is open for the class being taught."""
        return bool(self.room) and self.room["class"] == self.school_class.uid

    def forget_class(self) -> None:
        """Forget what is known of the class, which another page may have changed."""
        self._known = None

    def choose(self, class_id: int) -> None:
        """Teach another class. Any change of class closes the room."""
        self._class_id, self._known = class_id, None
        with suppress(Refusal):  # a read-only file can still be looked at
            self.store.open_class(class_id)
        if self.room and not self.has_room:
            with suppress(Refusal):
                self.room = control.tell(close=True)

    def return_to(self, class_uid: str) -> None:
        """Go on with the class that this page had before a reload, whichever has been opened since."""
        if school_class := self.store.class_with(class_uid):
            self._class_id, self._known = school_class.id, None

    def start_class(self, name: str) -> str:
        """Start a class and teach it. Says what it begins with."""
        self.choose(start_class_like(self.store, self.school_class, name).id)
        route, minutes = self.course
        return (
            f"Started {self.school_class.name}, on the {route.name.lower()} route with periods of {minutes}"
            " minutes. You can change those on the start page."
        )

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


def is_live(session: Session, report: Reporting) -> bool:
    """Whether pupils' devices are being asked for this report."""
    return session.has_room and Reporting.from_data(session.room["ask"]) == report
