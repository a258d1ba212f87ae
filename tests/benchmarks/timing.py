"""Timing for the benchmarks, which print their figures and assert nothing about speed."""

import time
from statistics import median


def seconds(work, repeats=7):
    """The median time of some work."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def report(what, figure, target=""):
    print(f"{what:<50}{figure:<58}{target}", flush=True)
