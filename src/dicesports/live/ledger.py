"""The room's way to the saved class: off the server's thread, and many scores to one write."""

import asyncio
import time
from typing import NamedTuple

from ..classroom.page import Entry, Value
from ..classroom.report import Report
from ..classroom.store import Store

FRESH = 0.25  # seconds for which a look at the file serves every device


class Look(NamedTuple):
    """How a page stands; task changes whenever pupils are asked for something new."""

    task: str
    round: int
    reporters: int
    values: dict[int | None, Value]


class Ledger:
    """One class's page for one report."""

    def __init__(self, store: Store, group: int, report: Report, number: int) -> None:
        self.store, self.group, self.report, self.number = store, group, report, number
        self.page = store.page(group, report.topic, report.rules)
        self._lock = asyncio.Lock()
        self._look, self._looked = Look("", 1, 0, {}), -FRESH
        self._batch: tuple[dict[tuple[int, int], Value], asyncio.Task[None]] | None = None

    def _read(self) -> None:
        with self.store.transaction():
            round, pairs = self.page.round(), self.store.current(self.group).pairs
            values = {entry.pair: entry.value for entry in self.page.entries() if entry.round == round}
        self._look = Look(f"{self.number}.{round}", round, self.report.reporters(pairs), values)
        self._looked = time.monotonic()

    async def look(self) -> Look:
        """How the page stands, including what the teacher has changed."""
        if time.monotonic() - self._looked > FRESH and not (self._lock.locked() and self._look.task):
            async with self._lock:
                if time.monotonic() - self._looked > FRESH:
                    await asyncio.to_thread(self._read)
        return self._look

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
