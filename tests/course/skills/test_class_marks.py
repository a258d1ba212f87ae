"""Reading marks as teachers leave them. The files are a release's workbooks, and must never change."""

from fractions import Fraction
from pathlib import Path

import pytest

from dicesports.course.unit.class_marks import read_marks
from dicesports.course.unit.follow_up import follow_up
from dicesports.text.checks import Refusal
from tests.course.skills.marks import MIDDLE, filled, most_of, type_rows

FILES = Path(__file__).with_name("files")
FOUR = {"Wren Oakhollow": 23, "Idris Pellam": 22, "Bea Quillon": 24, "Otto Marsk": 24}
MOST = most_of(MIDDLE)


def totals(content):
    pupils, notes = read_marks(content)
    return {pupil.name: sum(pupil.marks.values()) for pupil in pupils}, " ".join(notes)


@pytest.mark.parametrize(
    ("name", "expected", "notes"),
    [
        ("second-class-tab", FOUR | {"Una Tarrow": 25, "Jon Velde": 24, "Pia Ostrow": 24}, ""),
        ("unattempted-blank", FOUR | {"Wren Oakhollow": 19}, "A question with no mark counts as 0 in row 7."),
        ("average-row", FOUR, "Left out as an average or a total: row 12."),
        ("surname-column", {name.replace("Idris", "Wren"): total for name, total in FOUR.items()}, ""),
        ("number-column", FOUR, ""),
        ("absent-a", FOUR, "Left out as absent: row 11."),
        ("inserted-row", FOUR | {"Max Elderby": 24}, ""),
    ],
)
def test_a_released_workbook_as_a_teacher_left_it(name, expected, notes):
    content = (FILES / f"{name}.xlsx").read_bytes()
    assert totals(content) == (expected, notes)
    assert len(follow_up(content, 1).pages.chapters) + 1 == len(expected)


@pytest.mark.parametrize("route", ["primary", "middle", "older"])
def test_every_skill_in_a_released_workbook_is_still_known(route):
    content = (FILES / f"released-{route}.xlsx").read_bytes()
    (pupil,) = read_marks(content).pupils
    assert set(pupil.marks.values()) == {1} and len(pupil.marks) == (11 if route == "older" else 13)
    assert follow_up(content, 1).pages.subtitle == "For Ann"


@pytest.mark.parametrize("word", ["A", "AB", " abs ", "Absent", "n/a", "N/A", "-", None])
@pytest.mark.parametrize("times", [1, 13])
def test_an_absence(word, times):
    assert (
        totals(filled(MIDDLE, [["Ann", *MOST], ["Sol", *[word] * times]]))[1] == "Left out as absent: row 8."
    )


@pytest.mark.parametrize(
    "row",
    [
        ["Average", *MOST],
        ["% correct", *[100] * 13],
        ["Class mean", *[0.5] * 13],
        ["TOTAL", *[40] * 13],
        ["Average", *["=AVERAGE(B7:B8)"] * 13],
        [None, *[1 / 3] * 13],
    ],
)
def test_an_average_is_not_a_pupil(row):
    names = ["Max", "Sokha Mean", "Min Totah"]
    found, notes = totals(filled(MIDDLE, [*([name, *MOST] for name in names), row]))
    assert list(found) == names and notes == "Left out as an average or a total: row 10."


def test_half_marks_commas_and_a_question_that_nobody_was_asked():
    found, notes = totals(
        filled(MIDDLE, [["Ann", 0.5, "1,0", None, *MOST[3:]], ["Bob", 1, "abs", None, *MOST[3:]]])
    )
    assert found == {"Ann": Fraction(3, 2) + sum(MOST[3:]), "Bob": 1 + sum(MOST[3:])}
    assert (
        notes == "A question with no mark counts as 0 in row 8. Left out, since nobody has a mark: column D."
    )


def test_only_columns_of_names_are_taken_for_the_name():
    def add_columns(book):
        sheet = book["Marks"]
        sheet.insert_cols(2, 2)
        sheet.insert_cols(1, 2)
        for column, cells in enumerate(
            (("SEN", "EHCP"), ("Surname", "Ash"), ("Pupil", "Ann"), ("Pupil premium", "Yes"), ("UPN", "X12")),
            1,
        ):
            sheet.cell(6, column).value, sheet.cell(7, column).value = cells

    assert totals(filled(MIDDLE, [["Ann", *MOST]], add_columns))[0] == {"Ann Ash": sum(MOST)}


def test_a_copied_sheet_that_still_has_the_first_classs_rows():
    def copy(book):
        type_rows(book.copy_worksheet(book["Marks"]), [["Una", *MOST]])

    pupils, notes = read_marks(filled(MIDDLE, [["Ann", *MOST], ["Bob", *MOST]], copy))
    assert [(one.name, one.place) for one in pupils][1:] == [
        ("Bob", "row 8 of “Marks”"),
        ("Una", "row 7 of “Marks Copy”"),
    ]
    assert notes == ["Left out: rows of “Marks Copy” that are copies of an earlier sheet's."]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["Ann", 1, 9], "Cell C7 has 9, but that question is out of 2"),
        (["Ann", -1], "Cell B7 is not a mark"),
        (["Ann", "1/2"], "Cell B7 is not a mark"),
        (["Ann", "=1/0"], "Cell B7 is not a mark"),
        (["Ann", *[None] * 13, 15], "Row 7 has only a total"),
        (["Ann"], "no marks in it yet"),
    ],
)
def test_a_bad_mark_is_refused_by_its_cell(row, message):
    with pytest.raises(Refusal, match=message) as refusal:
        follow_up(filled(MIDDLE, [row]), 1)
    assert "Ann" not in str(refusal.value)


def test_another_file_is_refused():
    with pytest.raises(Refusal, match="not a marks workbook"):
        follow_up(b"Home,Away\n3,2\n", 1)
