"""Saving what devices send. It runs off the server's thread, and writes many reports at a time."""

import asyncio
import secrets
import time
from typing import NamedTuple

from ..course.experiments.report import Reporting
from ..results.entries import Entry, is_without_pairs
from ..storage.store import SchoolClass, Store
from ..text.checks import Refusal

FRESH = 0.25  # seconds for which one reading of the file serves every device


class RoomEnded(Exception):
    """The teacher has changed class, or the room's class has gone."""


class PageState(NamedTuple):
    """How a ledger stands; task changes whenever pupils are asked for something new."""

    task: str
    round: int
    class_name: str
    reporters: int
    entries: dict[int, Entry]
    taken_out: set[int]  # the pairs whose results the teacher has removed
    is_without_pairs: bool = False


class ReportSaver:
    """Saves one class's reports for one question."""

    def __init__(self, store: Store, school_class: SchoolClass, report: Reporting, since: int) -> None:
        """Since is the store's count of classes opened, as it was when the room began."""
        self.store, self.school_class, self.report, self._since = store, school_class, report, since
        self.name = secrets.token_hex(6)  # no other room has it, so nothing meant for one can reach another
        self.ledger = store.ledger(school_class.id, report.topic, report.rules)
        self.is_over = False  # as a vote is, once its answer has been shown
        self._lock = asyncio.Lock()
        self._state, self._read_at = PageState("", 1, "", 0, {}, set()), -FRESH
        self._batch: tuple[list[Entry], asyncio.Task[list[str]]] | None = None

    def _class_being_taught(self) -> SchoolClass:
        school_class = self.store.class_with(self.school_class.uid)
        if school_class is None or self.store.openings(but=school_class.id) > self._since:
            raise RoomEnded
        return school_class

    def _read(self) -> None:
        with self.store.transaction():
            school_class, round = self._class_being_taught(), self.ledger.round()
            self._state = PageState(
                f"{self.name}.{round}",
                round,
                school_class.name,
                self.report.reporters(school_class.pairs),
                self.ledger.by_pair(round),
                self.ledger.emptied_by_teacher(round),
                is_without_pairs(self.ledger.glance(round)),
            )
        self._read_at = time.monotonic()

    async def ledger_state(self) -> PageState:
        """How the ledger stands, including what the teacher has changed."""
        if time.monotonic() - self._read_at > FRESH and not (self._lock.locked() and self._state.task):
            async with self._lock:
                if time.monotonic() - self._read_at > FRESH:
                    await asyncio.to_thread(self._read)
        return self._state

    async def save(self, entry: Entry) -> None:
        """Return once the entry is on the disk. Those that arrive during a write share the next one."""
        if self._batch is None:
            self._batch = [], asyncio.create_task(self._flush())
        waiting, written = self._batch
        waiting.append(entry)
        place = len(waiting) - 1
        if refusal := (await asyncio.shield(written))[place]:
            raise Refusal(refusal)

    async def _flush(self) -> list[str]:
        async with self._lock:
            assert self._batch is not None
            (waiting, _), self._batch = self._batch, None
            return await asyncio.to_thread(self._write, waiting)

    def _write(self, entries: list[Entry]) -> list[str]:
        with self.store.transaction(write=True):
            self._class_being_taught()
            refusals = self.ledger.put_from_devices(entries)
        self._read()
        return refusals
