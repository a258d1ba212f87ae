"""The Dice lab finds what release 1.0.0 left in a browser's storage."""

from dicesports.lab.page import lab_data


def test_each_experiment_knows_the_key_that_it_had():
    keys = {one["lesson"]: one["former"]["key"] for one in lab_data()["activities"]}
    assert [keys[n] for n in (1, 2, 3, 5)] == ["928bcc14e177", "b68b76066fa8", "d6a6411a78a6", "645c952538a9"]


def test_each_practice_sheet_is_found_under_the_key_that_it_had():
    keys = lab_data()["earlierKeys"]
    assert list(keys) == list("0123456789") and (keys["0"], keys["9"]) == ("082be8551141", "50844266f587")
