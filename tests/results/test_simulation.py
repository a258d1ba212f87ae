"""Simulation, stepwise play and the exact odds must tell one story."""

from collections import Counter
from math import sqrt

import pytest

from dicesports import Football, Hockey, Results
from dicesports.rules.score import outcome

RULES = [
    Hockey(),
    Hockey(rushes=3, periods=2, penalties=True, pull=(3, 1), shootout=False, skaters=True),
    Hockey(rushes=2, periods=1, pull=(0, 2), chart={4: 1, 7: 3, 9: 6}),
    Football(home_advantage=True, tactics=True, rolls=3, away_die=(0, 2, 2, 9)),
    Football(tactics=True, calls=("attack", None), extra_time=True),
]


def assert_near(counts, chances, tries):
    for key in {*counts, *chances}:
        p = float(chances.get(key, 0))
        assert abs(counts.get(key, 0) - tries * p) <= 4.5 * sqrt(tries * p * (1 - p)) + (p > 0), key


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.title)
@pytest.mark.parametrize("way", ["simulated", "played"])
def test_against_the_exact_odds(rules, way):
    games = 250_000 if way == "simulated" else 2000
    results = (
        rules.simulate(games, 1)
        if way == "simulated"
        else Results.from_scores(rules.play(n).score for n in range(games))
    )
    assert len(results) == games
    for side in ("home", "away"):
        assert_near(results.goals(side), rules.goals(side), games)
    winners = Counter()
    for score, count in results.scores.items():
        winners[{0: "home", 1: "away", None: "draw"}[score.winner()]] += count
        rules.check(score)
    assert_near(winners, rules.result(), games)
    assert_near(results.regulation(), rules.regulation(), games)
    names = {"regulation": next(iter(rules.endings())), "level": outcome(0)}
    assert_near({names.get(key, key): n for key, n in results.endings().items()}, rules.endings(), games)


def test_a_seed_repeats_and_no_seed_does_not():
    assert Hockey().simulate(99, seed=5) == Hockey().simulate(99, seed=5) != Hockey().simulate(99, seed=6)
    assert Hockey().simulate(99) != Hockey().simulate(99)
    assert Hockey().simulate(0).goals() == {}


def test_a_long_run_reports_progress_and_can_be_stopped():
    heard = []
    results = Hockey().simulate(10_000_000, progress=lambda done: heard.append(done) or done < 200_000)
    assert heard == [100_000, 200_000] and results.games == 200_000
