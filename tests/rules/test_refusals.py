import subprocess
import sys
from fractions import Fraction

import pytest

import dicesports
from dicesports import Football, Hockey, Results
from dicesports.competitions.cup import Cup
from dicesports.competitions.series import Series
from dicesports.text.checks import Refusal

ALWAYS = dict.fromkeys(range(2, 13), 1)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Hockey(rushes=101), "1 to 100"),
        (lambda: Hockey(rushes=2.5), "whole number"),
        (lambda: Hockey(rushes=True), "whole number"),
        (lambda: Hockey(periods=0), "1 to 5"),
        (lambda: Hockey(penalties="no"), "True or False"),
        (lambda: Hockey(pull=3), "home side"),
        (lambda: Hockey(pull=(-1, 0)), "0 to 100"),
        (lambda: Hockey(chart="7:6,7:5"), "listed twice"),
        (lambda: Hockey(chart={13: 1}), "2 to 12"),
        (lambda: Hockey(chart={7: 0}), "1 to 6"),
        (lambda: Hockey(chart=7), "lowest scoring roll"),
        (lambda: Hockey(rushes=21, pull=(1, 0)).goals(), "up to 20"),
        (lambda: Hockey().goals("left"), "home, away"),
        (lambda: Hockey().simulate(-1), "0 to 10,000,000"),
        (lambda: Hockey().simulate(10_000_001), "0 to 10,000,000"),
        (lambda: Hockey(chart={4: 1}, penalties=True, shootout=False).series(), "never end"),
        (lambda: Series("AB", Hockey(chart={}, shootout=False)), "never end"),
        (lambda: Football(home_die=()), "1 to 100 faces"),
        (lambda: Football(home_die=range(101)), "1 to 100 faces"),
        (lambda: Football(away_die=range(10**12)), "1 to 100 faces"),
        (lambda: Football(calls=("attack", None)), "tactics on"),
        (lambda: Cup(map(str, range(129))), "2 to 128"),
        (lambda: Cup(["Owls", "owls"]), "Two clubs"),
        (lambda: Results.from_scores([(3, -1)]), "Goals"),
        (lambda: Results.from_scores([3]), "home goals"),
        (lambda: Results.from_scores([(25, 0)], Hockey()), "cannot score 25"),
        (lambda: Results.from_tally({0: -1}), "count"),
    ],
)
def test_bad_input_is_refused_plainly(make, words):
    with pytest.raises(Refusal, match=words):
        make()


@pytest.mark.parametrize("pull", [(0, 0), (8, 8)])
def test_a_chart_that_never_scores_or_always_does(pull):
    never, always = Hockey(chart={}, pull=pull), Hockey(chart=ALWAYS, pull=pull)
    assert (never.goals(), never.endings()["shootout"], never.overtime()["nobody"]) == ({0: 1}, 1, 1)
    assert (always.goals(), always.endings()["overtime"], always.overtime()["starter"]) == ({24: 1}, 1, 1)
    assert never.result()["home"] == always.result()["home"] == Fraction(1, 2)
    assert (never.simulate(9).endings(), always.simulate(9).endings()) == ({"shootout": 9}, {"overtime": 9})


def test_the_limits_themselves_work():
    assert Hockey(rushes=100, periods=5).goals().mean() == Fraction(500 * 7, 54)
    assert Hockey(rushes=100, periods=5, pull=(100, 100)).result()["home"] == Fraction(1, 2)
    assert max(Hockey(rushes=20, periods=5, pull=(20, 3)).goals("away")) == 100
    assert Football(home_die=range(1, 101)).goals("home")[4] == Fraction(94, 100)


def test_rules_are_values():
    assert len({Hockey(), Hockey(chart={7: 6, 2: 1, 12: 1, 3: 4, 11: 5}, pull=[0, 0])}) == 1
    assert Hockey(chart={7: ("Slap shot", 6)}).table().rows[0][1] == "Slap shot"
    with pytest.raises(AttributeError):
        Hockey().rushes = 5


def test_the_package_exports_little_and_loads_little():
    assert " ".join(dicesports.__all__) == "DIE Football Hockey Results bar_chart compare read_results tally"
    code = "import sys, dicesports; print({'matplotlib', 'ipywidgets', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
