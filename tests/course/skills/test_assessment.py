"""The tests, and their ready-made marks workbooks."""

import io
import re
from fractions import Fraction as F

import openpyxl
import pytest

from dicesports.cli import main
from dicesports.course.routes import ROUTES
from dicesports.course.unit.assessment import mark_scheme, questions_of
from dicesports.course.unit.marks_workbook import marks_file, marks_workbook
from dicesports.folders import shipped
from dicesports.printing.on_screen import figures_of
from tests.course.skills.listing import by_listing
from tests.course.skills.listing.reading import numbers

each_route = pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
MIDDLE, OLDER = ROUTES[1:]


@each_route
def test_versions_are_equal_and_right_and_ask_only_what_the_route_teaches(route):
    first = questions_of(route, "A")
    assert {asked.skill.name for asked in first} <= {
        name for lesson in route.lessons for name in lesson.skills
    }
    for version in ("B", "C", "H", "3"):
        for ours, theirs in zip(first, questions_of(route, version), strict=True):
            assert ours[:3] == theirs[:3] and len(ours.question.marks) == len(theirs.question.marks)
            assert by_listing(theirs) == theirs.question.answer and ours.question.text != theirs.question.text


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
    route = ROUTES[0]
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
    assert re.search(r"Accept [^']*\d in \d", middle) and not re.search(r"Accept \d[^']*\d in \d", older)
    assert "loses its last mark" in older and "loses its last mark" not in middle


def test_a_grid_is_followed_through_and_a_tick_needs_a_reason():
    marks = {asked.skill.name: asked.question.marks[-1] for asked in questions_of(OLDER, "A")}
    assert "just one slip" in marks["sample-space"] and "A tick alone earns nothing" in marks["independent"]


def test_no_mean_is_the_mean_of_the_charts_labels():
    for version in "ABCDEF":
        (asked,) = (one for one in questions_of(MIDDLE, version) if one.skill.name == "mode-and-mean")
        assert asked.question.answer != F(0 + 1 + 2 + 3 + 4, 5)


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
