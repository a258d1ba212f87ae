"""300 pairs send at once to the real kit on loopback, beside the same crowd fetching a fixed file."""

import asyncio
import json
import os
import tempfile
import time
from pathlib import Path

from dicesports import Hockey
from dicesports.course.experiments.experiment import Goals
from dicesports.live import control
from dicesports.storage.store import Store
from tests.benchmarks.timing import report
from tests.browser.kit import Kit
from tests.live.pupil import Pupil

PAIRS, ROUNDS = 300, 5


async def crowd(room, requests):
    """Each device is connected already, as a page that is polling would be. Gives the 95th percentile."""
    host, port = room["addresses"][0].split(":")
    links = [await asyncio.open_connection(host, port) for _ in requests]

    async def answered(link, line, body):
        reader, writer = link
        writer.write(f"{line} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        assert b" 200 " in await reader.readline()
        return time.perf_counter() - start

    await asyncio.sleep(0.5)
    start = time.perf_counter()
    answers = (answered(link, *request) for link, request in zip(links, requests, strict=True))
    times = await asyncio.wait_for(asyncio.gather(*answers), 30)
    for _, writer in links:
        writer.close()
    return sorted(times)[int(0.95 * len(times)) - 1]


def measure(kit):
    os.environ.update({control.SERVER: kit.url, control.TOKEN: kit.token})
    store = Store(kit.home / "classes.sqlite")
    store.set_pairs(class_id := store.current().id, PAIRS)
    room = control.tell(class_uid=store.current().uid, ask=Goals(Hockey()).report.data())
    pupils, page, figures = (
        [Pupil(room, n + 1) for n in range(PAIRS)],
        store.ledger(class_id, "scores", Hockey()),
        [],
    )
    for round in range(1, ROUNDS + 1):
        task = pupils[0].post("state")["task"]
        sends = [
            {"token": p.token, "task": task, "serial": round, "numbers": [n % 9, round]}
            for n, p in enumerate(pupils)
        ]
        ours = asyncio.run(crowd(room, [("POST /send", json.dumps(send)) for send in sends]))
        saved = sorted((entry.pair, *entry.value[:2]) for entry in page.entries() if entry.round == round)
        assert saved == [(n + 1, n % 9, round) for n in range(PAIRS)], "a score was lost or doubled"
        figures.append((ours, asyncio.run(crowd(room, [("GET /page.css", "")] * PAIRS))))
        page.next_round()
        time.sleep(0.5)
    ours, peer = sorted(figures)[ROUNDS // 2]
    figure = (
        f"{ours * 1000:.0f} ms (worst {max(figures)[0] * 1000:.0f}); {ours / peer:.1f} times a fixed file"
    )
    report(f"95% of {PAIRS} answered; none lost or doubled", figure, "within 250 ms")


def main():
    os.environ["DICESPORTS_LIVE_HOST"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as home:
        kit = Kit(Path(home))
        try:
            measure(kit)
        finally:
            kit.stop()


if __name__ == "__main__":
    main()
