"""Lesson 2's counts, as teachers collect them."""

from pathlib import Path

import pytest

from dicesports.course.experiments.report import Reporting
from dicesports.reading import BadRows, ChooseColumns
from dicesports.reading.counts import read_counts

THREE = Reporting("counts", "", "", ("2s", "7s", "12s"), each=(0, 36), total=(0, 36))
ELEVEN = Reporting("counts", "", "", tuple(f"{n}s" for n in range(2, 13)), each=(0, 36), total=(36, 36))
REPORTS = [(1, 6, 1), (0, 7, 2), (2, 5, 1)]


def case(name):
    return (Path(__file__).parent / "cases" / f"counts-{name}.txt").read_text("utf-8")


def counts(text, report=THREE, **said):
    return [row.value for row in read_counts(text, report.fields, report.read, **said).rows]


@pytest.mark.parametrize(
    "text",
    [
        case("heading-row"),
        case("sum-row"),
        "2 7 12\n#1 1 6 1\n#2 0 7 2\n#3 2 5 1",
        "2,7,12\n1,6,1\n0,7,2\n2,7,12\n2,5,1",
        "1,0;6,0;1,0\n0,0;7,0;2,0\n2,0;5,0;1,0",
        "1 6 1\n0 7 2\n2 5 1\n3 18 4",
        "Number of 12's,Sevens,How many times did you roll a 2?\n1,6,1\n2,7,0\n1,5,2",
    ],
)
def test_only_the_pairs_reports_are_read(text):
    assert counts(text) == REPORTS


def test_a_forms_questions():
    assert counts(case("form-questions")) == REPORTS[:2]


def test_a_column_for_each_total():
    assert counts(case("column-a-total"), ELEVEN) == [
        (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1),
        (0, 3, 2, 5, 4, 7, 6, 3, 3, 1, 2),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (case("raw-rolls"), "headings"),
        ("3,4,7\n1,1,2\n6,5,11", "rolls of two dice"),
        ("2s,7s,7s,12s\n1,6,5,1", "headings"),
        ("1,1,6,1\n2,0,7,2", "No line"),
    ],
)
def test_anything_else_is_asked_about(text, cause):
    with pytest.raises(ChooseColumns, match=cause):
        counts(text, skip_bad=True)


def test_a_row_that_may_be_the_sum_of_two_is_a_bad_row():
    with pytest.raises(BadRows, match="Row 3: It may be a row of totals"):
        counts("1 6 1\n0 7 2\n1 13 3")


def test_a_line_of_one_count_keeps_its_pair():
    rows = read_counts("#4 7\n#2 9", ["Biggest count"], int).rows
    assert [(row.pair, row.value) for row in rows] == [(4, 7), (2, 9)]


def test_rounds_need_no_pairs():
    rows = read_counts("Round,2s,7s,12s\n1,1,6,1\n2,0,7,2", THREE.fields, THREE.read).rows
    assert [row.round for row in rows] == [1, 2]
