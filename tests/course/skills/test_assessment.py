"""The tests, and their ready-made marks workbooks."""

import io
import re

import openpyxl
import pytest

from dicesports.course.routes import ROUTES
from dicesports.course.unit.assessment import questions_of
from dicesports.course.unit.marks_workbook import marks_file, marks_workbook
from dicesports.folders import shipped
from tests.course.skills.listing import by_listing

each_route = pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
MIDDLE, OLDER = ROUTES[1:]


@each_route
def test_versions_are_equal_and_right_and_ask_only_what_the_route_teaches(route):
    first = questions_of(route, "A")
    assert {asked.skill.name for asked in first} <= {
        name for lesson in route.lessons for name in lesson.skills
    }
    for version in ("B", "C", "Z", "17"):
        for ours, theirs in zip(first, questions_of(route, version), strict=True):
            assert ours[:3] == theirs[:3] and len(ours.question.marks) == len(theirs.question.marks)
            assert by_listing(theirs) == theirs.question.answer and ours.question.text != theirs.question.text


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
