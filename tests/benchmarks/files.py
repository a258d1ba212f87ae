"""Reading results beside merely splitting the same file."""

import csv
import io
from datetime import datetime, timedelta
from functools import partial

from python_calamine import CalamineWorkbook

from dicesports import Hockey
from dicesports.reading import export, read
from tests.benchmarks.timing import report, seconds

ROWS = 10_000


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
    for (kind, small), (_, large) in zip(files(ROWS), files(2 * ROWS), strict=True):
        assert len(read(small).rows) == ROWS
        ours, doubled = (seconds(partial(read, content, Hockey()), 3) for content in (small, large))
        peer = seconds(partial(split, small), 3)
        report(
            f"{ROWS:,} rows, {kind}",
            f"{ours:.2f} s; {ours / peer:.0f} times the peer; doubled: {doubled / ours:.1f} times",
            "about 2",
        )


if __name__ == "__main__":
    main()
