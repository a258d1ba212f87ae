"""tally and bar_chart, as a pupil calls them."""

import io
import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction as F
from math import comb

import matplotlib
import numpy as np
import pandas
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import pyplot
from PIL import Image

from dicesports import DIE, Football, Hockey, Results, bar_chart, compare, tally


def drawn(axes):
    labels = [label.get_text().split("\n")[0] for label in axes.get_xticklabels()]
    return dict(zip(labels, (bar.get_height() for bar in axes.patches), strict=True))


def diamonds(axes):
    return list(axes.lines[0].get_ydata())


@given(st.lists(st.integers(-5, 40), min_size=1))
def test_a_tally_counts_and_draws_a_mark_for_each_roll(rolls):
    counts = tally(rolls)
    assert dict(counts) == {roll: rolls.count(roll) for roll in sorted(rolls)} and list(counts) == sorted(
        counts
    )
    html = counts._repr_html_()
    assert (
        html.count("|") + html.count("<s>") == len(rolls) == repr(counts).count("|") + repr(counts).count("/")
    )
    assert html.count('scope="row"') == max(rolls) - min(rolls) + 1 and counts[99] == 0


@pytest.mark.parametrize(
    "rolls",
    [[1, 3, 3], (3, 1, 3), iter([1.0, 3, F(3)]), np.array([1, 3, 3]), {3: 2, 1: 1}, tally([3, 3, 1])],
    ids=type,
)
def test_any_kind_of_list_gives_the_same_bars(rolls):
    assert drawn(bar_chart(rolls)) == {"1": 1, "2": 0, "3": 2}


@settings(max_examples=15)
@given(st.lists(st.integers(2, 12), min_size=1, max_size=50))
def test_the_theory_stands_at_the_expected_counts(rolls):
    axes = bar_chart(rolls, theory=2 @ DIE)
    assert drawn(axes) == {str(total): rolls.count(total) for total in range(2, 13)}
    assert diamonds(axes) == pytest.approx([len(rolls) * (6 - abs(t - 7)) / 36 for t in range(2, 13)])
    assert (axes.get_xlabel(), axes.get_ylim()[0]) == ("Total", 0)
    pyplot.close("all")


def test_results_keep_every_team_and_the_theorys_rare_end_is_one_bar():
    axes = bar_chart(Results.from_scores([(3, 2), "4-3 OT", (0, 9)]), theory=Hockey().goals())
    assert drawn(axes) == dict.fromkeys("145678", 0) | {"0": 1, "2": 1, "3": 3, "9+": 1}
    theory = [6 * comb(24, n) * (7 / 54) ** n * (47 / 54) ** (24 - n) for n in range(25)]
    assert diamonds(axes) == pytest.approx([*theory[:9], sum(theory[9:])])
    hands = Results.from_tally({0: 1, 1: 4, 2: 5}, open_ended=True)
    assert drawn(bar_chart(hands, theory=Hockey())) == {"0": 1, "1": 4, "2+": 5}
    assert drawn(bar_chart(Results.from_scores([(5, 0)]), Football()))["5"] == 1  # real teams can


def test_chances_words_pairs_and_truths():
    assert drawn(bar_chart(Football().result())) == {"home": 13 / 36, "draw": 10 / 36, "away": 13 / 36}
    assert drawn(bar_chart({"H": F(1, 4), "T": 0.75})) == {"H": 0.25, "T": 0.75}
    assert drawn(bar_chart(["away", "home", "away"], Football().result())) == {
        "home": 1,
        "draw": 0,
        "away": 2,
    }
    assert drawn(bar_chart([(2, 1), (1, 2), (2, 1)])) == {"1-2": 1, "2-1": 2}
    assert drawn(bar_chart([True, False, True])) == {"False": 1, "True": 2}
    assert sum(bar.get_height() for bar in bar_chart(100 @ DIE).patches) == pytest.approx(1)


def test_it_draws_on_the_axes_given_and_changes_no_setting():
    before = dict(matplotlib.rcParams)
    figure, (left, right) = pyplot.subplots(1, 2)
    assert bar_chart([r"$\bad{$", "<b>"], ax=right, title=r"$\worse{$") is right
    figure.savefig(io.BytesIO())
    assert (len(left.patches), len(right.patches), len(pyplot.get_fignums())) == (0, 2, 1)
    assert dict(matplotlib.rcParams) == before and "&lt;b&gt;" in tally(["<b>"])._repr_html_()


@pytest.mark.parametrize("function", [tally, bar_chart])
@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ([3, "4", 5], "'4' is text"),
        ([3, "six"], "'six' is text"),
        (["3", "4"], "no quote marks"),
        ("3 4 5", "square brackets"),
        (7, "square brackets"),
        ([], "nothing to count"),
        (Results(), "nothing to count"),
        (range(10**6), "1,000,000 bars"),
        ([1, None], "return"),
        ([...], "three dots"),
        ([[1, 2], [3]], "list inside"),
        ([DIE.roll], "brackets after its name"),
        ([1, float("nan")], "one of them is nan"),
        ([1, (1, 2)], "one kind"),
        ({1: -2}, "count for 1"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_slip_among_the_rolls(function, rolls, words):
    with pytest.raises(ValueError, match=words):
        function(rolls)
    assert pyplot.get_fignums() == []


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: tally(DIE), "Roll it first"),
        (lambda: bar_chart([1, 10**6]), "1,000,000 bars"),
        (lambda: bar_chart([7, 2, 9], theory=DIE), "7 and 9 cannot happen: its outcomes run from 1 to 6"),
        (lambda: bar_chart([1, 2], theory=Football().result()), "are home, draw and away"),
        (lambda: bar_chart(Hockey().simulate(50), theory=Football().goals()), "cannot happen"),
        (lambda: bar_chart([1], theory=F(1, 6)), "for each outcome"),
        (lambda: bar_chart([1], theory={1: 5, 2: 5}), "from 0 to 1"),
        (lambda: bar_chart([1], theory={1: 0.5}), "add up to 0.500"),
        (lambda: bar_chart([1], ax="left"), "plt.subplots"),
    ],
)
def test_other_slips(slip, words):
    with pytest.raises(ValueError, match=words):
        slip()


def test_a_comparison_displays_with_its_chart():
    html = compare(Results.from_scores([(3, 2)] * 5), Hockey())._repr_html_()
    png, alt = re.search(r'base64,(.*?)" alt="(.*?)"', html).groups()
    assert Image.open(io.BytesIO(b64decode(png))).size == (800, 440)
    assert "2: 5; 3: 5" in alt and "Theory: 0: 0.4" in alt and "<table" in html


RAW = [4, 1, 6, 6, 2, 4, 3, 4]


def test_counts_and_rolls_in_other_shapes():
    series, table = pandas.Series(RAW), pandas.DataFrame({"roll": RAW})
    counts = series.value_counts()
    shapes = (Counter(RAW).items(), series, table, table[table.roll > 0].roll, counts, counts.sort_index())
    for data in (*shapes, counts.to_frame(), table.roll.value_counts()):
        assert tally(data) == Counter(RAW)
        assert [bar.get_height() for bar in bar_chart(data).patches] == [1, 1, 1, 3, 0, 2]
    assert bar_chart(series.value_counts(normalize=True)).patches[3].get_height() == 3 / 8


@pytest.mark.parametrize(
    ("make", "mend"),
    [
        (lambda: Counter(RAW).most_common(), "put dict"),
        (lambda: sorted(Counter(RAW).items()), "put dict"),
        (lambda: pandas.DataFrame({"red": RAW, "white": RAW}), "Give one of them"),
        (lambda: pandas.DataFrame({"roll": RAW}).groupby("roll").size(), "to_dict"),
    ],
)
def test_what_could_be_rolls_or_counts_is_asked_about(make, mend):
    for function in (tally, bar_chart):
        with pytest.raises(ValueError, match=mend):
            function(make())
