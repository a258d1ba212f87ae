import pickle
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import DIE, Football
from tests.results.test_simulation import assert_near


@given(st.integers(1, 4), st.integers(-3, 3))
def test_totals_against_every_way_that_the_dice_can_land(dice, bonus):
    ways = Counter(sum(faces) + bonus for faces in product(range(1, 7), repeat=dice))
    assert (
        dice @ DIE + bonus == bonus + sum([DIE] * dice) == {t: Fraction(n, 6**dice) for t, n in ways.items()}
    )


def test_rolls_are_a_list_that_fits_the_theory_and_repeats_with_a_seed():
    rolls = (2 @ DIE).roll(36_000, seed=1)
    assert_near(Counter(rolls), {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}, 36_000)
    assert rolls == (DIE + DIE).roll(36_000, seed=1) and DIE.roll(30) != DIE.roll(30)
    assert (
        DIE.roll(0) == []
        and DIE.roll() in range(1, 7)
        and set(Football().result().roll(99))
        == {
            "home",
            "draw",
            "away",
        }
    )


def test_a_total_is_rolled_a_die_at_a_time():
    """The same seed gives the dice one after another, so the totals can be checked."""
    faces = DIE.roll(20, seed=3)
    assert (2 @ DIE).roll(10, seed=3) == [
        first + second for first, second in zip(faces, faces[10:], strict=False)
    ]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: 2 * DIE, "2 @ DIE"),
        (lambda: DIE @ 2, "2 @ DIE"),
        (lambda: 0 @ DIE, "1 to 100"),
        (lambda: 10**6 @ DIE, "1 to 100"),
        (lambda: DIE + "six", "bonus must be a whole number"),
        (lambda: DIE + Football().result(), "Only numbers can be added"),
        (lambda: 2 @ Football().scorelines(), "Only numbers can be added"),
        (lambda: Football().scorelines().mean(), "Only numbers can be averaged"),
        (lambda: DIE.roll(2.5), "whole number"),
        (lambda: DIE.roll(10**9), "0 to 1,000,000"),
        (lambda: DIE.roll(3, seed=[1]), "seed is a whole number"),
        (lambda: (2 @ DIE)[13], "^13 is not one of the outcomes"),
    ],
)
def test_a_slip_gets_a_plain_message(slip, words):
    with pytest.raises(ValueError, match=words):
        slip()


def test_it_is_still_an_ordinary_mapping():
    two_dice = pickle.loads(pickle.dumps(2 @ DIE))
    assert (two_dice[7], two_dice.get(13, 0), 13 in two_dice) == (Fraction(1, 6), 0, False)


def test_a_seed_may_come_from_numpy():
    assert DIE.roll(9, seed=np.int64(3)) == DIE.roll(9, seed=3)


def test_sums_and_rolls_that_would_run_for_minutes_are_refused():
    hundred = 100 @ DIE
    assert (4 @ hundred).mean() == 1400 and len((2 @ DIE).roll(10**6)) == 10**6
    for too_many in (lambda: 100 @ hundred, lambda: 3 @ hundred + 2 @ hundred):
        with pytest.raises(ValueError, match="more than 2,500 totals"):
            too_many()
    with pytest.raises(ValueError, match="rolls must be .* to 100,000"):
        hundred.roll(10**6)
