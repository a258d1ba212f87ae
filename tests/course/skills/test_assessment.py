"""The tests, and their ready-made marks workbooks."""

import io
import re
from fractions import Fraction as F

import openpyxl
import pytest

from dicesports.cli import main
from dicesports.course.routes import TESTS
from dicesports.course.unit.assessment import mark_scheme, questions_of
from dicesports.course.unit.marks_workbook import marks_file, marks_workbook
from dicesports.folders import shipped
from dicesports.printing.on_screen import figures_of
from tests.course.skills.listing import by_listing
from tests.course.skills.listing.reading import numbers

each_route = pytest.mark.parametrize("route", TESTS, ids=lambda route: route.name)
MIDDLE, OLDER = TESTS[1:3]


@each_route
def test_versions_are_equal_and_right(route):
    first = questions_of(route, "A")
    for version in ("B", "C", "H", "3"):
        for ours, theirs in zip(first, questions_of(route, version), strict=True):
            assert ours[:3] == theirs[:3] and len(ours.question.marks) == len(theirs.question.marks)
            assert by_listing(theirs) == theirs.question.answer
            assert (ours.question.text, ours.question.figure) != (
                theirs.question.text,
                theirs.question.figure,
            )


def written_like(text):
    """Its numbers, with each figure as 9. A fraction or a percentage is known only as one."""
    return [
        re.sub(r"\d", "9", re.sub(r"\d+/\d+|\d+%", lambda n: n[0].strip("0123456789")[0], number))
        for number in re.findall(r"\d+(?:[./]\d+)?%?", text)
    ]


@each_route
def test_versions_that_come_together_share_no_question_and_are_the_same_size(route):
    for names in ("ABCD", "CDEF", "WXYZ"):
        for slot in zip(*(questions_of(route, version) for version in names), strict=True):
            questions = [asked.question for asked in slot]
            assert len({tuple(written_like(question.text)) for question in questions}) == 1
            assert len({type(question.figure) for question in questions}) == 1
            seen = {(*(numbers(one.text) or [one.text]), figures_of(one), one.answer) for one in questions}
            assert len(seen) == len(names) and F(1, 2) not in [one.answer for one in questions]


def test_versions_far_apart_that_share_a_question_are_not_made_together(tmp_path, capsys):
    route = TESTS[0]
    complements = {}
    for version in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        (asked,) = (one for one in questions_of(route, version) if one.skill.name == "not")
        complements.setdefault(asked.question.answer, []).append(version)
    one, other, *_ = max(complements.values(), key=len)
    assert main(["test", "--route", "primary", "--version", f"{one},{other}", "--out", str(tmp_path)]) != 0
    assert f"Versions {one} and {other} have a question in common" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_only_the_older_scheme_refuses_one_in_six():
    middle, older = (str(mark_scheme(route, "A").sides) for route in (MIDDLE, OLDER))
    assert middle.count("Accept any equal") == older.count("Accept any equal") == 1
    assert "loses its last mark" in older and "loses its last mark" not in middle


def test_a_grid_is_followed_through_and_a_tick_needs_a_reason():
    marks = {
        asked.skill.name: asked.question.marks[-1]
        for test in (MIDDLE, OLDER)
        for asked in questions_of(test, "A")
    }
    assert "just one slip" in marks["sample-space"] and "A tick alone earns nothing" in marks["independent"]


@each_route
def test_a_question_asks_pupils_to_explain_and_none_asks_for_a_mean(route):
    questions = questions_of(route, "A")
    assert any(re.search("xplain|Show why", asked.question.text) for asked in questions)
    assert "mode-and-mean" not in [asked.skill.name for asked in questions]


def test_the_older_papers_have_some_questions_in_common_and_the_higher_is_the_usual_one(tmp_path):
    higher, foundation = ({asked.question.text for asked in questions_of(test, "A")} for test in TESTS[2:])
    assert len(higher & foundation) == 3
    for tier, file in (([], "test-older-c.pdf"), (["--tier", "foundation"], "test-older-foundation-c.pdf")):
        assert main(["test", "--route", "older", "--version", "C", "--out", str(tmp_path), *tier]) == 0
        assert (tmp_path / file).is_file()


def test_the_older_test_has_four_and_five_mark_problems():
    assert {4, 5} <= {len(asked.question.marks) for asked in questions_of(OLDER, "A")}


@each_route
def test_a_method_mark_is_for_a_method_and_the_last_mark_is_for_the_answer(route):
    for asked in questions_of(route, "A"):
        *method, last = asked.question.marks
        assert last.startswith("A1" if method else "B1")
        assert not any(re.search(r"M1 for [\d./]+\.$|top or|M1.* right", mark) for mark in method)


@each_route
def test_the_ready_made_workbook_is_up_to_date(route):
    def cells(content):
        return [list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(content))]

    path = shipped("worksheets") / "tests" / marks_file(route)
    lab = openpyxl.load_workbook(path)["Class"]["B2"].value
    assert (path.parent / lab).is_file() and cells(path.read_bytes()) == cells(marks_workbook(route, lab))
