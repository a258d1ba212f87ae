"""Reading results beside merely splitting the same file, and building the printouts."""

import csv
import io
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from functools import partial

from python_calamine import CalamineWorkbook

from dicesports import Hockey
from dicesports.reading import export, read
from tests.benchmarks.timing import report, seconds


def split(content):
    if content.startswith(b"PK"):
        return CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()
    return list(csv.reader(io.StringIO(content.decode())))


def files(size):
    games = [(n + 1, n * 7 % 8, n * 5 % 7) for n in range(size)]
    table, start = [["Pair", "Home", "Away"], *games], datetime(2026, 1, 1)
    yield "CSV", export.as_csv(table)
    yield "xlsx", export.as_xlsx(table)
    yield (
        "form",
        export.as_csv(
            [["Timestamp", *table[0]], *([f"{start + timedelta(seconds=g[0])}", *g] for g in games)]
        ),
    )
    yield "typed with names", "\n".join(f"Owls{n} {home}-{away} Bears" for n, home, away in games).encode()


def main():
    for size in (100_000, 200_000):
        for kind, content in files(size):
            assert len(read(content).rows) == size
            ours, peer = seconds(partial(read, content, Hockey()), 3), seconds(partial(split, content), 3)
            report(
                f"{size:,} rows, {kind}",
                f"{ours:.2f} s; {ours / peer:.1f} times splitting it",
                "about 1 s for 100,000",
            )
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "dicesports", "print", "--out", folder]
        report(
            "dicesports print", f"{seconds(partial(subprocess.check_output, command), 3):.1f} s", "under 15 s"
        )


if __name__ == "__main__":
    main()
