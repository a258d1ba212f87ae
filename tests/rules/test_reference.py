"""Every reference figure of the games' specification."""

from fractions import Fraction as F

import pytest

from dicesports import Football, Hockey
from dicesports.course.lessons.luck_or_loaded import loaded
from dicesports.course.lessons.pull_the_goalie.experiment import comeback


def close(*figures):
    return pytest.approx(figures, abs=6e-11)


def test_a_rush_scores():
    chances = [Hockey(penalties=p).goal_chance(empty_net=e) for e in (False, True) for p in (False, True)]
    assert chances == [F(7, 54), F(14, 99), F(29, 108), F(29, 99)]
    assert [route.chance for route in Hockey().routes()] == [F(1, 18), F(1, 36), F(1, 54), F(1, 36), 0]
    assert [route.ways for route in Hockey().routes()] == [2, 2, 2, 6, 24]


def test_goals_by_one_team():
    goals = Hockey().goals()
    table = [*(goals[n] for n in range(5)), goals.chance(lambda n: n >= 5)]
    assert table == close(0.0357189229, 0.1276761501, 0.2186793634, 0.2388412905, 0.1867535623, 0.1923307108)
    assert [round(100 * chance) for chance in table] == [4, 13, 22, 24, 19, 19]
    assert round(1 / goals[0]) == 28


def test_mean_goals():
    means = [rules.goals().mean() for rules in (Hockey(), Hockey(rushes=5), Hockey(penalties=True))]
    assert means == [F(28, 9), F(35, 18), F(112, 33)]


@pytest.mark.parametrize(
    ("options", "figures"),
    [
        ({}, (0.8271013840, 0.1297633483, 0.0431352677)),
        ({"rushes": 5}, (0.7798422637, 0.1652321209, 0.0549256155)),
        ({"penalties": True}, (0.8336423232, 0.1301433716, 0.0362143053)),
        ({"pull": (8, 8)}, (0.7346434732, 0.1991545808, 0.0662019459)),
        ({"pull": (8, 8), "penalties": True}, (0.7414014539, 0.2023043801, 0.0562941661)),
    ],
)
def test_endings(options, figures):
    endings = Hockey(**options).endings()
    assert list(endings) == ["regulation", "overtime", "shootout"]
    assert list(endings.values()) == close(*figures)
    tied = Hockey(**options, shootout=False)
    assert tied.endings()["tie"] == tied.result()["draw"] == endings["shootout"]


def test_overtime_shootout_and_series():
    assert list(Hockey().overtime().values()) == close(0.4012665077, 0.3492504789, 0.2494830134)
    assert Hockey().shootout_odds()["draw"] == F(245, 729)
    for rules in (Hockey(), Hockey(shootout=False)):
        assert rules.series_length() == {4: F(1, 8), 5: F(1, 4), 6: F(5, 16), 7: F(5, 16)}


def test_an_uneven_series_is_won_by_taking_most_of_seven():
    rules = Hockey(pull=(8, 0))
    p = rules.result()["home"]
    assert rules.series_winner()["home"] == sum(
        n * p**k * (1 - p) ** (7 - k) for k, n in {4: 35, 5: 21, 6: 7, 7: 1}.items()
    )


def test_plans_for_pulling():
    plans = Hockey().pull_plans()
    assert [plans[k] for k in (0, 1, 3, 8)] == close(0.5, 0.5104585891, 0.5242181691, 0.5450772148)
    assert Hockey().best_pull() == 8
    assert Hockey(pull=(0, 3)).result()["away"] == plans[3]
    assert [round(float(Hockey(pull=(8, 0)).result(first)["home"]), 4) for first in ("home", "away")] == [
        0.5424,
        0.5477,
    ]


def test_one_rush_each_from_a_goal_down():
    assert comeback(Hockey(), 1, pull=False) == F(7, 54) * F(47, 54) / 2
    assert comeback(Hockey(), 1, pull=True) == F(29, 108) * F(47, 54) / 2


def test_both_teams_on_two_to_four():
    assert round(float(Hockey().goals().chance(lambda n: 2 <= n <= 4)), 3) == 0.644
    assert round(float(Hockey().scorelines().chance(lambda score: {*score} <= {2, 3, 4})), 3) == 0.415


@pytest.mark.parametrize(
    ("options", "figures"),
    [
        ({}, "13/36 5/18 13/36"),
        ({"home_advantage": True}, "19/36 2/9 1/4"),
        ({"tactics": True}, "41/108 13/54 41/108"),
        ({"tactics": True, "home_advantage": True}, "29/54 11/54 7/27"),
        ({"rolls": 3}, "9917/23328 1747/11664 9917/23328"),
        ({"tactics": True, "calls": ("attack", "possession")}, "19/36 2/9 1/4"),
        ({"tactics": True, "calls": ("attack", "defend"), "home_advantage": False}, "1/4 2/9 19/36"),
    ],
)
def test_football_results(options, figures):
    assert Football(**options).result() == dict(
        zip(("home", "draw", "away"), map(F, figures.split()), strict=True)
    )


def test_football_goals_and_cup_ties():
    rules = Football(home_advantage=True)
    assert (rules.goals("home").mean(), rules.goals("away").mean()) == (F(11, 6), F(7, 6))
    assert list(rules.two_legs().values()) == [F(34, 81), F(13, 81), F(34, 81)]
    assert rules.cup_tie()["home"] == F(1, 2) < rules.cup_tie(return_advantage=False)["home"]
    assert rules.penalty_odds()["draw"] == F(575, 2187)
    assert Football(extra_time=True).endings()["penalties"] == F(5, 18) / 6


def test_the_test_for_a_loaded_die():
    from math import comb

    one_face = sum(comb(30, n) * F(1, 6) ** n * F(5, 6) ** (30 - n) for n in range(11, 31))
    assert loaded.accuse_at() == 11
    assert 0 < 6 * one_face - loaded.accused() < 1e-4  # two faces hardly ever both reach 11
    assert 0.45 < loaded.any_accused(15) < 0.55
    assert loaded.accused(loaded.loading("half the time")) > 0.95


def test_a_distribution_is_read_only_and_shows_as_a_table():
    result = Football().result()
    with pytest.raises(TypeError):
        result["home"] = 1
    assert repr(result).splitlines()[1].split() == ["home", "13/36", "36.1%"]
    assert "about 1 in 28" in Hockey().goals()._repr_html_()
    assert f"{47**24}/{54**24}" in Hockey().goals()._repr_html_()
