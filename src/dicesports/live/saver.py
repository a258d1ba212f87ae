"""Saving what devices send. It runs off the server's thread, and writes many reports at a time."""

import asyncio
import time
from typing import NamedTuple

from ..course.report import Report
from ..results.entries import Entry, Value
from ..storage.store import Store

FRESH = 0.25  # seconds for which one reading of the file serves every device


class PageState(NamedTuple):
    """How a page stands; task changes whenever pupils are asked for something new."""

    task: str
    round: int
    reporters: int
    values: dict[int | None, Value]


class ReportSaver:
    """Saves one class's reports for one question."""

    def __init__(self, store: Store, class_id: int, report: Report, number: int) -> None:
        self.store, self.class_id, self.report, self.number = store, class_id, report, number
        self.page = store.page(class_id, report.topic, report.rules)
        self._lock = asyncio.Lock()
        self._state, self._read_at = PageState("", 1, 0, {}), -FRESH
        self._batch: tuple[dict[tuple[int, int], Value], asyncio.Task[None]] | None = None

    def _read(self) -> None:
        with self.store.transaction():
            round, pairs = self.page.round(), self.store.current(self.class_id).pairs
            values = {entry.pair: entry.value for entry in self.page.entries() if entry.round == round}
        self._state = PageState(f"{self.number}.{round}", round, self.report.reporters(pairs), values)
        self._read_at = time.monotonic()

    async def page_state(self) -> PageState:
        """How the page stands, including what the teacher has changed."""
        if time.monotonic() - self._read_at > FRESH and not (self._lock.locked() and self._state.task):
            async with self._lock:
                if time.monotonic() - self._read_at > FRESH:
                    await asyncio.to_thread(self._read)
        return self._state

    async def save(self, round: int, pair: int, value: Value) -> None:
        """Return once the value is on the disk. Those that arrive during a write share the next one."""
        if self._batch is None:
            self._batch = {}, asyncio.create_task(self._flush())
        waiting, written = self._batch
        waiting[round, pair] = value
        await asyncio.shield(written)

    async def _flush(self) -> None:
        async with self._lock:
            assert self._batch is not None
            (waiting, _), self._batch = self._batch, None
            entries = [Entry(value, pair, round=round) for (round, pair), value in waiting.items()]
            await asyncio.to_thread(self._write, entries)

    def _write(self, entries: list[Entry]) -> None:
        self.page.put_all(entries)
        self._read()
