"""Saving what devices send. It runs off the server's thread, and writes many reports at a time."""

import asyncio
import secrets
import time
from typing import NamedTuple

from ..course.experiments.report import Reporting
from ..results.entries import Entry
from ..storage.store import Store
from ..text.checks import Refusal

FRESH = 0.25  # seconds for which one reading of the file serves every device


class RoomEnded(Exception):
    """The room's class has been deleted."""


class PageState(NamedTuple):
    """How a ledger stands; task changes whenever pupils are asked for something new."""

    task: str
    round: int
    reporters: int
    entries: dict[int, Entry]


class ReportSaver:
    """Saves one class's reports for one question."""

    def __init__(self, store: Store, class_id: int, report: Reporting) -> None:
        self.store, self.class_id, self.report = store, class_id, report
        self.name = secrets.token_hex(6)  # no other room has it, so nothing meant for one can reach another
        self.ledger = store.ledger(class_id, report.topic, report.rules)
        self._lock = asyncio.Lock()
        self._state, self._read_at = PageState("", 1, 0, {}), -FRESH
        self._batch: tuple[list[Entry], asyncio.Task[list[str]]] | None = None

    def _pairs(self) -> int:
        for school_class in self.store.classes():
            if school_class.id == self.class_id:
                return school_class.pairs
        raise RoomEnded

    def _read(self) -> None:
        with self.store.transaction():
            pairs, round, entries = self._pairs(), self.ledger.round(), self.ledger.by_pair()
        self._state = PageState(f"{self.name}.{round}", round, self.report.reporters(pairs), entries)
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
            self._pairs()
            refusals = self.ledger.put_from_devices(entries)
        self._read()
        return refusals
