"""Each experiment's dice against its own theory."""

from collections import Counter

import pytest

from dicesports.course.lessons import EXPERIMENTS, LESSONS
from dicesports.course.lessons.tournament_day.experiment import group_league
from dicesports.results import simulation
from dicesports.rules.football import Football
from dicesports.rules.hockey import Hockey
from dicesports.rules.randomness import random_source
from tests.results.test_simulation import assert_near


@pytest.mark.parametrize("lesson", [0, 2, 3, 4, 5, 6, 7, 9])
def test_each_lessons_imaginary_pairs_fit_its_theory(lesson):
    experiment, rng = LESSONS[lesson].experiment(LESSONS[lesson].rules), simulation.generator(1)
    report, values = experiment.report, [experiment.one_report(rng) for _ in range(400)]
    assert all(report.read(" ".join(map(str, value))) == value for value in values)
    bars, tries, *_ = experiment.pool(values)
    assert_near({bar.label: bar.count for bar in bars}, {bar.label: bar.chance for bar in bars}, tries)


@pytest.mark.parametrize("name", ["two dice", "goals", "endings", "due"])
def test_each_experiment_fits_its_theory(name):
    experiment = EXPERIMENTS[name](Hockey())
    hits, tries = experiment.run(50_000, simulation.generator(1))
    for n, chance in enumerate(experiment.chances().values()):
        assert_near({0: hits[n]}, {0: chance}, tries if isinstance(tries, int) else tries[n])


def test_fast_leagues_agree_with_leagues_played_in_full():
    places, rng = Counter(), random_source(1)
    for _ in range(600):
        league = group_league(Football())
        league.finish(rng)
        places[next(line.place for line in league.standings() if line.club.name == "A")] += 1
    fast = simulation.league_places(group_league(Football()), 50_000, simulation.generator(1))
    assert_near(places, {place: n / 50_000 for place, n in enumerate(fast, 1)}, 600)
