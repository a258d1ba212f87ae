"""The time and the peak memory of a stack of sheets, as it grows. The peer is a quarter as many."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from tests.benchmarks.timing import report


def run(*arguments):
    """Seconds, and the most megabytes that the command and all its children held at once."""
    start, peak = time.perf_counter(), 0
    command = psutil.Popen([sys.executable, "-m", "dicesports", *arguments], stdout=subprocess.DEVNULL)
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(
                peak, sum(one.memory_info().rss for one in (command, *command.children(recursive=True)))
            )
        time.sleep(0.05)
    assert command.returncode == 0
    return time.perf_counter() - start, peak / 2**20


def main():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (run("practice", "--lesson", "2", "--pupils", str(n), "--out", folder) for n in (75, 300))
    report("75 sheets", f"{few[0]:.0f} s; {few[1]:.0f} MB")
    report(
        "300 sheets",
        f"{many[0]:.0f} s; {many[1]:.0f} MB; {many[0] / few[0]:.1f} times as long",
        "500 MB; 4 times",
    )


if __name__ == "__main__":
    main()
