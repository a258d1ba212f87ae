from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports.reading.class_list import pick_pairs, pupils
from dicesports.text.checks import Refusal


@given(
    st.lists(st.sampled_from(["Sam", "sam", "Sam (1)", "Jo", "Smith, Jo", "李"]), min_size=2, max_size=35),
    st.integers(),
)
def test_everyone_is_picked_exactly_once(names, seed):
    everyone = pupils("\n".join(names))
    pairs = pick_pairs(everyone, Random(seed))
    assert len(set(everyone)) == len(names)
    assert sorted(name for pair in pairs for name in pair) == sorted(everyone)
    assert [len(pair) for pair in pairs] == [2] * (len(names) // 2 - 1) + [2 + len(names) % 2]


def test_a_head_count_or_one_line():
    assert pupils(" 3 ") == ["Pupil 1", "Pupil 2", "Pupil 3"]
    assert pupils("Al, Bo; Al") == ["Al (1)", "Bo", "Al (2)"]


@pytest.mark.parametrize("text", ["", "1", "-4", "2.5", "9999", "Al"])
def test_too_few_or_too_many(text):
    with pytest.raises(Refusal):
        pupils(text)
