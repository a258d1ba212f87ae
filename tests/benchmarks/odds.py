"""Exact odds beside dyce. The rules are made afresh each time, so nothing is cached."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from dyce import H

from dicesports import Football, Hockey
from dicesports.results.figures import figures
from tests.benchmarks.timing import report, seconds


def dyce_endings(rushes, pull):
    """Histogram arithmetic on the margin, with the same use of the toss's symmetry."""
    guarded, empty = H({1: 14, 0: 94}), H({1: 29, 0: 79})
    goals = ((2 if pull else 3) * rushes) @ guarded.lowest_terms()
    margin = goals - goals if pull else None
    for turn in range(2 * rushes * pull):
        sign = -1 if turn % 2 else 1
        out = {m: n for m, n in margin.items() if m * sign < 0 or (m and turn)}
        rest = {m: n for m, n in margin.items() if m not in out}
        margin = (H(out) + sign * empty).merge(H(rest) + sign * guarded)
    goalless = Fraction(47, 54) ** 10
    if pull:
        level = Fraction(margin[0], margin.total)
    else:
        level = Fraction(sum(ways * ways for ways in goals.counts()), goals.total**2)
    return {"regulation": 1 - level, "overtime": level * (1 - goalless), "shootout": level * goalless}


def our_endings(rushes, pull):
    return dict(Hockey(rushes=rushes, pull=(rushes * pull,) * 2).endings())


def show(rules, number):
    figure = figures(replace(rules))[number]
    figure.table(figure.work_out())


def main():
    for rushes, pull in ((8, False), (80, False), (8, True), (80, True)):
        assert our_endings(rushes, pull) == dyce_endings(rushes, pull)
        ours, peer = (seconds(partial(work, rushes, pull), 31) for work in (our_endings, dyce_endings))
        figure = f"{ours * 1000:.2f} ms; dyce {peer * 1000:.2f} ms; {peer / ours:.1f} times as fast"
        report(f"endings(), {rushes} rushes{', both pulled' * pull}", figure, "at least 2 times")
    for rules, target in (
        (Hockey(penalties=True, pull=(8, 3)), "under 100 ms"),
        (Hockey(rushes=20, penalties=True, pull=(20, 3)), ""),
        (Hockey(rushes=20, periods=5, penalties=True, pull=(20, 3)), ""),
        (Football(True, True, 3), "under 100 ms"),
    ):
        time, key = max((seconds(partial(show, rules, n), 3), f.key) for n, f in enumerate(figures(rules)))
        size = f"{rules.periods} × {rules.rushes} rushes, pulled" if rules.game == "hockey" else "football"
        report(f"slowest figure, {size}", f"{time * 1000:.0f} ms ({key})", target)


if __name__ == "__main__":
    main()
