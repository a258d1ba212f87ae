"""One press in a big store, beside the same press in an empty one. Both are timed in turn, in one run."""

import io
import os
import tempfile
from contextlib import redirect_stdout
from itertools import cycle
from statistics import median

from dicesports.competitions.career import Career
from dicesports.results.entries import Entry
from dicesports.rules.hockey import Hockey
from dicesports.rules.randomness import random_source
from dicesports.storage.tournaments import Tournaments
from tests.benchmarks.timing import report, seconds
from tests.panels.hands import notebook_paths, press, run_notebook, type_in

ROWS, SEASONS = 100_000, 30


def open_lesson(folder, number):
    """Every panel of a lesson, since all are redrawn after a press."""
    os.environ["DICESPORTS_HOME"] = folder
    with redirect_stdout(io.StringIO()):
        return {panel.title: panel for panel in run_notebook(notebook_paths()[number])}


def scores(folder, rows):
    pool = open_lesson(folder, 1)["Results in"]
    games = Hockey().simulate(rows, seed=1).scores
    entries = [
        Entry(score, origin="import", sender=1) for score, times in games.items() for _ in range(times)
    ]
    pool.reports.ledger.change("importing", entries)
    scores = cycle(("3 2", "1 4"))
    return lambda: type_in(pool, f"#1 {next(scores)}")


def career(folder, seasons):
    panel = open_lesson(folder, 7)["Play a tournament"]
    played = Career("ABCDEF", seed=1)
    for _ in range(seasons - 1):
        played.finish(random_source(1))
        played.next_season()
    Tournaments(panel.session.store, 1).start("Career", played)
    panel.session.sync()
    return lambda: press(panel, "Roll")


def main():
    for words, make, small, big in (
        (f"a score beside {ROWS:,} imported rows", scores, 0, ROWS),
        (f"a match in season {SEASONS} of a career", career, 1, SEASONS),
    ):
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            presses = make(first, small), make(second, big)
            times = [[seconds(one, 1) for one in presses] for _ in range(15)]
        empty, grown = map(median, zip(*times, strict=True))
        report(
            words,
            f"{grown * 1000:.0f} ms; empty {empty * 1000:.0f} ms; {grown / empty:.1f} times",
            "at most 2 times",
        )


if __name__ == "__main__":
    main()
