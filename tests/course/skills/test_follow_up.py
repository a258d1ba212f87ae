"""What each pupil is given after a test, on paper and in the workbook's own formulas."""

import io
import re
import shutil
import subprocess

import openpyxl
import pytest
from pypdf import PdfReader

from dicesports.cli import main
from dicesports.course.paper.numbering import pupil_document
from dicesports.course.practice.layout import sides_for
from dicesports.course.practice.small_steps import small_steps
from dicesports.course.routes import TESTS
from dicesports.course.skills import SKILLS
from dicesports.course.skills.prerequisites import NEEDS
from dicesports.course.unit.assessment import questions_of
from dicesports.course.unit.class_marks import read_marks
from dicesports.course.unit.follow_up import follow_up
from dicesports.course.unit.next_steps import next_steps
from dicesports.folders import shipped
from dicesports.printing import blocks as b
from dicesports.printing.build import build
from dicesports.printing.settings import PrintSettings
from dicesports.text.checks import Refusal
from tests.course.skills.marks import MIDDLE, OLDER, a_class, filled, most_of, scoring, type_rows
from tests.printing.test_printing import pages


def steps(route, row):
    other = ["Bob", *most_of(route)]  # so that every question has been marked
    pupil, _ = read_marks(filled(route, [row, other])).pupils
    return [(step.skill.name, step.level, step.is_a_challenge) for step in next_steps(pupil.marks)]


def test_every_skill_comes_after_all_that_it_needs():
    order = list(SKILLS)
    assert list(NEEDS) == order
    assert all(order.index(need) < order.index(name) for name in NEEDS for need in NEEDS[name])


@pytest.mark.parametrize(
    ("route", "row", "expected"),
    [
        (MIDDLE, ["Ann", *[0] * 11, 1, 0], [("place-on-scale", 1, False), ("not", 1, False)]),
        (OLDER, ["Ann", *[0] * 10], [("tree-diagrams", 1, False), ("at-least-one", 1, False)]),
        (MIDDLE, ["Ann", 1, 2], [("sample-space", 1, False), ("expected-frequency", 1, False)]),
        (
            OLDER,
            scoring(OLDER, stopping_trees=0, tree_diagrams=1, compare_plans=2),
            [("tree-diagrams", 1, False), ("stopping-trees", 1, False)],
        ),
        (
            MIDDLE,
            scoring(MIDDLE, multiply_for_and=1, tree_diagrams=0),
            [("multiply-for-and", 1, False), ("tree-diagrams", 1, False)],
        ),
        (OLDER, scoring(OLDER, conditional=4), [("conditional", 3, False), ("stopping-trees", 3, True)]),
        (MIDDLE, scoring(MIDDLE), [("two-way-tables", 3, True), ("hit-a-target", 3, True)]),
    ],
    ids=[
        "one mark",
        "no marks",
        "stopped",
        "failed before slipped",
        "a shaky prerequisite",
        "one slip",
        "full",
    ],
)
def test_a_pupil_goes_to_the_earliest_thing_that_they_cannot_do_and_a_level_lower(route, row, expected):
    assert steps(route, row) == expected


def test_only_full_marks_are_praised_as_full():
    def praise(row):
        return pages(build({"a": follow_up(filled(MIDDLE, [row]), 1).pages}, PrintSettings())[0]["a.pdf"])[0]

    nothing = ["Ann", *[0] * 13]
    title = SKILLS["tree-diagrams"].title
    assert f"You earned some marks on “{title}”." in praise([*nothing[:6], 1, *nothing[7:]])
    assert f"You earned full marks on “{title}”." in praise([*nothing[:6], most_of(MIDDLE)[5], *nothing[7:]])
    assert "You earned" not in praise(nothing)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("name", SKILLS)
def test_small_steps_are_an_example_then_a_half_worked_one_then_more(name, level):
    example, half, *alone = small_steps(SKILLS[name], level, "any seed")
    assert "Worked example." in str(example) and alone
    (card,) = (block for block in half.room if isinstance(block, b.Frame))
    assert not any(isinstance(block, b.Frame) for question in alone for block in question.room)
    lines = [block.text for block in card.blocks]
    assert "Hint." in str(card) or (lines[-1].endswith("___") and half.key[-1] not in lines)


def test_any_step_of_a_follow_up_fits_one_side():
    steps = [small_steps(skill, level, "any seed") for skill in SKILLS.values() for level in (1, 2, 3)]
    longest = sorted(steps, key=lambda side: sides_for(side, size=100))[-8:]
    sheets = {str(n): pupil_document("Next steps", "", [side], "scale") for n, side in enumerate(longest)}
    assert [len(pages(pdf)) for pdf in build(sheets, PrintSettings())[0].values()] == [1] * 8


def test_a_re_teach_sheet_keeps_its_number_and_stops_short_of_stretch():
    sides = pages((shipped("worksheets") / "tests" / "reteach-a4.pdf").read_bytes())
    front, back = sides[52:54]
    assert front.startswith("27. Venn diagrams") and "start with sheet 26" in front
    assert "First steps" in front and "Core" in back and "three things" not in front + back


@pytest.mark.parametrize("route", TESTS, ids=lambda route: route.name)
def test_each_pupil_gets_one_leaf_and_names_go_nowhere_else(route, tmp_path, capsys):
    rows = a_class(route, 12)
    (tmp_path / "marks.xlsx").write_bytes(filled(route, [*rows[:4], ["PupilAway"], [], *rows[4:]]))
    out = tmp_path / "out"
    assert main(["follow-up", str(tmp_path / "marks.xlsx"), "--out", str(out), "--paper", "letter"]) == 0
    pdf, key = ((out / f"follow-up{end}.pdf").read_bytes() for end in ("", "-key"))
    answers, sides = " ".join(pages(key)), pages(pdf)
    assert len(sides) == 24
    for n, side in enumerate(sides):
        assert set(re.findall(r"Pupil\d+", side)) == {rows[n // 2][0]} and f"Page {n % 2 + 1} of 2" in side
        assert "Worked example" in side and ("Finish the working" in side or "Hint." in side)
    assert "absent: row 11" in answers
    everything_else = answers + str(capsys.readouterr()) + str(PdfReader(io.BytesIO(pdf)).metadata)
    assert not re.search(r"Pupil[\dA]", everything_else)


def test_in_large_print_each_pupil_starts_a_fresh_leaf_and_every_page_has_their_name():
    made = follow_up(filled(OLDER, a_class(OLDER, 7)), 1)
    sides = pages(build({"a": made.pages}, PrintSettings(large=True))[0]["a.pdf"])
    names = [set(re.findall(r"Pupil\d+", side)) for side in sides]
    assert all(len(found) == 1 or not side for found, side in zip(names, sides, strict=True))
    assert all(len(set().union(*names[n : n + 2])) == 1 for n in range(0, len(sides), 2))
    assert [n % 2 for n, side in enumerate(sides) if side.startswith("Your next steps")] == [0] * 7


def recalculated(content, folder):
    (folder / "marks.xlsx").write_bytes(content)
    own_settings = f"-env:UserInstallation={folder.as_uri()}/own"
    command = ["soffice", own_settings, "--convert-to", "xlsx", "--outdir", "out", "marks.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    book = openpyxl.load_workbook(folder / "out" / "marks.xlsx", data_only=True)
    assert not [
        cell for sheet in book for row in sheet.values for cell in row if re.match("#|Err", str(cell))
    ]
    return book


needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")


def assert_the_formulas_agree_with_the_pages(book, pupils):
    found = {row[0]: row[1:] for row in list(book["Pupils"].values)[2:]}
    for pupil in pupils:
        score, *advice = found[pupil.name]
        assert score == pytest.approx(sum(pupil.marks.values()) / sum(one.out_of for one in pupil.marks))
        expected = [
            (
                skill.title,
                ("Front", "Back", "Back")[level - 1],
                f"Practice > {skill.title} > {('First steps', 'Core', 'Stretch')[level - 1]}",
            )
            for skill, level, is_a_challenge in next_steps(pupil.marks)
            if not is_a_challenge
        ]
        assert [(one[1], *one[3:]) for one in (advice[:5], advice[5:]) if one[0]] == expected
    return found


@needs_libreoffice
@pytest.mark.parametrize("route", [MIDDLE, OLDER], ids=lambda route: route.name)
def test_the_formulas_and_the_pages_agree(route, tmp_path):
    most, rows = most_of(route), a_class(route)
    marks = [[mark or 0 for mark in row[1:]] for row in rows] + [most, [0, 0, *most[2:]]]
    means = [sum(column) / len(column) for column in zip(*marks, strict=True)]
    rows += [["Perfect", *most], ["Typed", " 0", "abs", *most[2:]], ["Away"], ["Ill", *["n/a"] * len(most)]]
    rows += [["% correct", *[0.5] * len(most)], ["Moyenne", *means]]
    book = recalculated(content := filled(route, rows), tmp_path)
    assert len(pupils := read_marks(content).pupils) == 32
    found = assert_the_formulas_agree_with_the_pages(book, pupils)
    others = [found[name][0] for name in ("Away", "Ill", "% correct", "Moyenne")]
    assert others == ["Absent", "Absent", "Not a pupil", "Not a pupil"]
    shares = {
        asked.skill.title: mean / m
        for asked, mean, m in zip(questions_of(route, "A"), means, most, strict=True)
    }
    ranked = list(book["Class"].values)[5:]
    assert [row[5] for row in ranked] == pytest.approx(sorted(shares.values())) and not book["Class"][
        "A4"
    ].value
    assert [row[5] for row in ranked] == pytest.approx([shares[row[1]] for row in ranked])
    sides = pages((shipped("worksheets") / "tests" / "reteach-a4.pdf").read_bytes())
    assert all(sides[2 * sheet - 2].startswith(f"{sheet}. {title}") for _, title, sheet, *_ in ranked)


@needs_libreoffice
def test_the_formulas_follow_a_copied_sheet_with_more_columns_and_an_unmarked_question(tmp_path):
    rows = [[*row[:-1], None] for row in a_class(MIDDLE, 6)]

    def copy(book):
        (sheet := book.copy_worksheet(book["Marks"])).title = book["Class"]["B3"] = "Mr O'Neill's"
        type_rows(sheet, [*rows, ["Over", 9, 0]])
        sheet.insert_cols(2)
        sheet.insert_cols(1)
        sheet["A6"], sheet["B6"], sheet["C6"] = "No.", "Pupil", "Surname"
        for n in range(6):
            sheet.cell(7 + n, 1).value, sheet.cell(7 + n, 3).value = n + 1, "Ash"

    book = recalculated(filled(MIDDLE, [], copy), tmp_path)
    pupils = read_marks(filled(MIDDLE, [[f"{name} Ash", *marks] for name, *marks in rows])).pupils
    assert assert_the_formulas_agree_with_the_pages(book, pupils)["Over"][0] == "Mend the red mark"
    assert book["Class"]["A4"].value.strip() == "Mend the red marks, which are left out."


def test_too_many_pupils_are_refused_before_anything_is_made():
    rows = [[f"Pupil{n}", 1] for n in range(501)]
    with pytest.raises(Refusal, match="about 1,002 pages, and one file can have 1,000"):
        follow_up(filled(MIDDLE, rows), 1)
