"""A million games beside NumPy rolling every die, and beside a plain loop."""

import random
import subprocess
import sys

import numpy as np

from dicesports import Hockey
from tests.benchmarks.timing import report, seconds

GAMES = 1_000_000
NEEDS = [7, 7, 1, 4, 7, 7, 7, 6, 7, 7, 7, 5, 1]
MEMORY = """
import resource, sys, dicesports
dicesports.Hockey(penalties=True, pull=(8, 8)).simulate(10_000_000)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def every_die():
    """Regulation only, which flatters the peer."""
    rng, needs = np.random.default_rng(), np.array(NEEDS, np.uint8)
    for _ in range(GAMES // 20_000):
        first, second, shot = rng.integers(1, 7, (3, 20_000, 2, 24), dtype=np.uint8)
        (shot >= needs[first + second]).sum(axis=2)


def plain_loop(games):
    def rush():
        needs = NEEDS[random.randint(1, 6) + random.randint(1, 6)]
        return needs == 1 or (needs < 7 and random.randint(1, 6) >= needs)

    return [(sum(rush() for _ in range(24)), sum(rush() for _ in range(24))) for _ in range(games)]


def main():
    everything = Hockey(penalties=True, pull=(8, 8), skaters=True, goalie_rolls=True)
    ours, varied = (
        GAMES / seconds(lambda rules=rules: rules.simulate(GAMES), 5) for rules in (Hockey(), everything)
    )
    numpy, loop = GAMES / seconds(every_die, 5), 10_000 / seconds(lambda: plain_loop(10_000), 3)
    report("standard games a second", f"{ours:,.0f}; NumPy {numpy:,.0f}; {ours / numpy:.1f} times", "over 1")
    report(
        "with every variation", f"{varied:,.0f}; loop {loop:,.0f}; {varied / loop:.0f} times", "at least 30"
    )
    if sys.platform != "win32":
        peak = float(subprocess.check_output([sys.executable, "-c", MEMORY]))
        report("memory for ten million games", f"{peak:.0f} MB", "under 300 MB")


if __name__ == "__main__":
    main()
