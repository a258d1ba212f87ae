from fractions import Fraction as F
from math import comb

import numpy as np
import pytest

from dicesports import Football, Hockey, Results, compare
from dicesports.results import real
from dicesports.results.comparison import what_to_expect
from dicesports.results.imaginary_classes import folded, imaginary_classes, usual_ranges
from dicesports.results.lining_up import line_up
from dicesports.text.checks import Refusal


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (Hockey(), 5),
        (Hockey(), 15),
        (Hockey(), 3000),
        (Hockey(pull=(8, 8)), 15),
        (Football(tactics=True), 40),
    ],
)
def test_about_one_fair_class_in_twenty_is_unusual(rules, games):
    verdicts = [compare(rules.simulate(games, seed), rules).verdict for seed in range(600)]
    assert set(verdicts) == {"typical", "unusual"}
    assert 0.015 < verdicts.count("unusual") / 600 < 0.075


def test_the_wrong_game_is_found_out():
    assert compare(Hockey(rushes=5).simulate(60, seed=1), Hockey()).verdict == "unusual"
    assert compare(Results.from_scores([(3, 3)] * 15), Hockey()).words.startswith("Our chart is unusual")


def test_the_same_results_always_get_the_same_words():
    scores = [(0, 5), (6, 2), (1, 1), (4, 4), (3, 2), (7, 3), (2, 0), (4, 1)]
    first = compare(Results.from_scores(scores), Hockey())
    words = first.words
    imaginary_classes.cache_clear()
    tally = Results.from_tally(Results.from_scores(scores[::-1]).goals())
    assert compare(tally, Hockey()).words == words
    assert "at least this far from the theory" in words


def test_where_there_is_no_verdict():
    five = Results.from_scores([(1, 2)] * 5)
    assert compare(Results.from_scores([(1, 2)] * 4), Hockey()).verdict == "too few"
    assert compare(Results(), Hockey()).verdict == "too few"
    assert compare(five, Hockey(), real=True).verdict is None
    assert "assumes that no goalie is pulled" in compare(five, Hockey(empty_net=True)).words
    assert "every call is equally likely" in compare(five, Football(tactics=True)).words


def test_bars_keep_their_place_and_hold_everything():
    bars = compare(Results.from_scores([(0, 5), (24, 5)]), Hockey()).bars
    assert [bar.count for bar in bars[:7]] == [1, 0, 0, 0, 0, 2, 0] and bars[-1].label.endswith("+")
    assert (sum(bar.count for bar in bars), sum(bar.chance for bar in bars)) == (4, 1)


def test_pooling_folds_into_an_open_ended_tally():
    pooled = Results.from_tally({0: 1, 3: 2, 5: 3}, open_ended=True) + Results.from_scores([(7, 5), "4-3 OT"])
    assert (pooled.goals(), pooled.open_ended, pooled.mean()) == (
        {0: 1, 1: 0, 2: 0, 3: 4, 4: 0, 5: 5},
        True,
        None,
    )
    label, _, chance = compare(pooled, Hockey()).bars[-1]
    assert (label, float(chance)) == ("5+", pytest.approx(0.1923307108))
    with pytest.raises(Refusal, match="different rules .*short game"):
        Hockey().simulate(1) + Hockey(rushes=5).simulate(1)


def test_level_games_are_never_dropped_from_the_endings():
    known = Results.from_scores(["3-2", "4-3 OT", "1-2 SO"])
    assert [bar[:2] for bar in compare(known, Hockey()).ending_bars()] == [
        ("Regulation", 1),
        ("Overtime", 1),
        ("Shootout", 1),
    ]
    some = compare(known + Results.from_scores(["2-2"]), Hockey())
    assert [bar[:2] for bar in some.ending_bars()] == [("Won", 1), ("Level after three periods", 3)]
    assert [bar.count for bar in some.result_bars()] == [1, 3, 0]
    assert float(some.result_bars()[1].chance) == pytest.approx(1 - 0.8271013840)


def test_a_real_season_is_scored_by_overlap():
    comparison = compare(real.SEASONS[2].results, Football(), real=True)
    assert comparison.beyond == 27 + 12 + 2 + 2 + 1
    assert comparison.overlap == F(224 + 252 + 89, 760) + F(1, 6)
    assert round(float(real.SEASONS[0].results.mean()), 2) == 2.91
    assert all(sum(season.teams) == 2 * sum(season.games.values()) for season in real.SEASONS)
    assert [sum(counts) for counts in real.WOLF.values()] == [20_000, 20_000]


def test_how_wrong_a_class_looks():
    """The course's figures, which are for a chart that ends in '5 or more'."""
    bars, ranges = folded(imaginary_classes(Hockey(), 30), 0, 5), np.array(usual_ranges(Hockey(), 30, 0, 5))
    assert ((bars >= bars[:, [3]]).sum(axis=1) == 1).mean() == pytest.approx(0.32, abs=0.015)
    assert ((bars < ranges[:, 0]) | (bars > ranges[:, 1])).any(axis=1).mean() == pytest.approx(0.29, abs=0.04)
    warning = " ".join(what_to_expect(Hockey(), 15))
    assert "4 to 11 teams, against 7.2 expected" in warning and "1 class in 3 has no team on 0" in warning


def test_the_verdict_turns_at_5_percent():
    """Each team scores 0 or 1, evenly, so how far a class strays is a two-sided binomial tail."""
    coin = Football(home_die=(1, 3), away_die=(1, 3))
    for teams, blanks, tail, verdict in ((100, 60, 0.0569, "typical"), (150, 88, 0.0409, "unusual")):
        assert 2 * sum(comb(teams, n) for n in range(blanks, teams + 1)) / 2**teams == pytest.approx(
            tail, 0.01
        )
        comparison = compare(Results.from_tally({0: blanks, 1: teams - blanks}), coin)
        assert comparison.rarity == pytest.approx(tail, abs=0.006) and comparison.verdict == verdict


@pytest.mark.parametrize("teams", [{0: 1, 2: 3}, {2: 1}])
def test_an_open_ended_bar_may_start_at_goals_that_the_dice_skip(teams):
    wild = Football(home_die=(1, 6), away_die=(1, 6))  # 0 goals or 3
    bars = line_up(Results.from_tally(teams, True, wild), wild)
    assert (bars.what, bars.labels, bars.chances) == ("Goals", ["0", "1", "2+"], [F(1, 2), 0, F(1, 2)])
