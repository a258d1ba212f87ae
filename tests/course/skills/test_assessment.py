"""The tests, their marks workbooks, and the follow-up."""

import io
import random
import re
import shutil
import subprocess
from fractions import Fraction

import openpyxl
import pytest
from pypdf import PdfReader

from dicesports.cli import main
from dicesports.course.routes import ROUTES
from dicesports.course.unit.assessment import questions_of
from dicesports.course.unit.follow_up import follow_up
from dicesports.course.unit.marks_workbook import marks_file, marks_workbook
from dicesports.folders import shipped
from dicesports.text.checks import Refusal
from tests.course.skills.listing import by_listing
from tests.printing.test_printing import pages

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

    assert cells((shipped("worksheets") / "tests" / marks_file(route)).read_bytes()) == cells(
        marks_workbook(route)
    )


def filled(route, rows):
    book = openpyxl.load_workbook(io.BytesIO(marks_workbook(route)))
    for row, cells in enumerate(rows, 7):
        for column, cell in enumerate(cells, 1):
            book["Marks"].cell(row, column).value = cell
    book.save(file := io.BytesIO())
    return file.getvalue()


def a_class(route, size=30):
    rng, most = random.Random(4), [len(asked.question.marks) for asked in questions_of(route, "A")]
    return most, [
        [f"Pupil{n:02}", *(rng.choice([None, *range(m + 1), *range(m + 1), m]) for m in most)]
        for n in range(size)
    ]


def weakest(route, row, most):
    shares = [
        (Fraction(mark) / m, -m, n)
        for n, (mark, m) in enumerate(zip(row[1:], most, strict=True))
        if mark is not None
    ]
    return [questions_of(route, "A")[n].skill for share, _, n in sorted(shares)[:2] if share < 1]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_the_formulas_find_the_weakest_skills_when_recalculated(tmp_path):
    most, rows = a_class(MIDDLE)
    odd = [["Away"], ["Perfect", *most], ["Typed", " 0", "abs", *most[2:]], ["Over", most[0] + 1, *most[1:]]]
    (tmp_path / "marks.xlsx").write_bytes(filled(MIDDLE, rows + odd))
    command = [
        "soffice",
        f"-env:UserInstallation={tmp_path.as_uri()}/own",
        "--convert-to",
        "xlsx",
        "--outdir",
        "out",
        "marks.xlsx",
    ]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    book = openpyxl.load_workbook(tmp_path / "out" / "marks.xlsx", data_only=True)
    assert not [
        cell for sheet in book for row in sheet.values for cell in row if re.match("#|Err", str(cell))
    ]
    found = {row[0]: row[1:] for row in list(book["Pupils"].values)[2:]}
    for row in rows:
        score, _, first, _, link, _, second, *_ = found[row[0]]
        sat = [(mark, m) for mark, m in zip(row[1:], most, strict=True) if mark is not None]
        skills = weakest(MIDDLE, row, most)
        assert score == pytest.approx(sum(mark for mark, _ in sat) / sum(m for _, m in sat))
        assert [first, second, link] == [
            *(skill.title for skill in skills),
            f"dice-lab.html#{skills[0].name}",
        ]
    assert [found[name][:2] for name in ("Away", "Perfect", "Over")] == [
        ("Absent", None),
        (1, None),
        ("Mend the red mark", None),
    ]
    assert found["Typed"][1] == 1 and found["Typed"][5] is None
    extra = [[0, None, *most[2:]], most, [None, *most[1:]]]
    columns = [
        [mark for mark in column if mark is not None]
        for column in zip(*(row[1:] for row in rows), *extra, strict=True)
    ]
    shares = sorted(
        (sum(column) / len(column) / m, n) for n, (column, m) in enumerate(zip(columns, most, strict=True), 1)
    )
    ranked = list(book["Class"].values)[4:]
    assert [row[0] for row in ranked] == [n for _, n in shares]
    assert [row[4] for row in ranked] == pytest.approx([share for share, _ in shares])
    sheets = pages((shipped("worksheets") / "tests" / "reteach-a4.pdf").read_bytes())
    assert all(sheets[page - 1].startswith(f"{page}. {title}") for _, title, page, *_ in ranked)
    with pytest.raises(Refusal, match="Cell B40 has 2"):
        follow_up((tmp_path / "out" / "marks.xlsx").read_bytes(), 1)


@each_route
def test_each_pupil_gets_one_page_on_their_weakest_skills_and_names_go_nowhere_else(route, tmp_path, capsys):
    most, rows = a_class(route)
    (tmp_path / "marks.xlsx").write_bytes(filled(route, [*rows[:4], ["PupilAway"], [], *rows[4:]]))
    assert (
        main(["follow-up", str(tmp_path / "marks.xlsx"), "--out", str(tmp_path / "out"), "--paper", "letter"])
        == 0
    )
    pdf, key = ((tmp_path / "out" / f"follow-up{end}.pdf").read_bytes() for end in ("", "-key"))
    answers = " ".join(pages(key))
    for row, page in zip(rows, pages(pdf), strict=True):
        assert (
            re.findall(r"Pupil\d+", page) == [row[0]]
            and "Worked example" in page
            and "What went well" in page
        )
        assert all(f"Work on: {skill.title}" in page for skill in weakest(route, row, most))
        assert len(labels := re.findall(r"\b\d\d?[a-d]\b", page)) == 4 and all(
            f"{n}." in answers for n in labels
        )
    assert "absent: row 11" in answers
    assert not re.search(
        r"Pupil[\dA]", answers + str(capsys.readouterr()) + str(PdfReader(io.BytesIO(pdf)).metadata)
    )


def headings(rows):
    (side,) = follow_up(filled(MIDDLE, rows), 1).pages.sides
    return [block["text"] for block in side if block["kind"] == "heading"]


def test_a_blank_is_not_a_zero_and_full_marks_get_a_challenge():
    most, _ = a_class(MIDDLE)
    titles = [asked.skill.title for asked in questions_of(MIDDLE, "A")]
    assert headings([["A", None, "0,0", " ABS ", 0.5, *most[4:]]]) == [
        f"Work on: {titles[n]}" for n in (1, 3)
    ]
    assert all(heading.startswith("A challenge") for heading in headings([["A", *most]]))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["Ann", 1, 9], "Cell C7 has 9, but that question is out of 2"),
        (["Ann", -1], "Cell B7 is not a mark"),
        (["Ann", "1/2"], "Cell B7 is not a mark"),
        (["Ann", "=1/0"], "Cell B7 is not a mark"),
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
