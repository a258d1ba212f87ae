"""What the unit promises of every lesson, and its books, test and glossary."""

import re
from functools import cache
from itertools import product

import pytest

from dicesports.course.curriculum import CURRICULA, codes_in_words
from dicesports.course.lessons import PERIODS
from dicesports.course.paper.parts import questions_in, worked
from dicesports.course.practice.sets import lesson_practice
from dicesports.course.printouts import class_set
from dicesports.course.routes import ROUTES, route_through
from dicesports.course.scenes.catalogue import draw
from dicesports.course.scenes.period import Period
from dicesports.course.unit.books import to_copy
from dicesports.course.unit.curriculum_grid import coverage
from dicesports.course.words import WORDS
from dicesports.folders import shipped
from dicesports.printing import blocks as b
from dicesports.printing.settings import PrintSettings
from dicesports.questions import sums
from dicesports.questions.calculation import Calculation
from tests.panels.hands import cells
from tests.printing.test_printing import pages, whole_set

each_lesson = pytest.mark.parametrize("lesson", PERIODS.values(), ids=lambda lesson: lesson.slug)
EXAM_WORDS = (
    "probability, outcome, event, random, equally likely, fair, biased, trial, frequency, relative frequency,"
    " experimental probability, theoretical probability, expected frequency, sample space, tree diagram,"
    " mutually exclusive, independent, conditional probability"
)
ABOUT_DICE = re.compile(r"\b(die|dice|roll|rush|[⚀-⚅])", re.IGNORECASE)


def pdf(name):
    return whole_set()[f"{name}.pdf"]


@cache
def words_of(name):
    return " ".join(pages(pdf(name)))


def questions(name):
    document = class_set(PrintSettings())[0][name].write()
    return [block for side in document.sides for block in side if isinstance(block, b.Numbered)]


def test_the_routes():
    assert [" ".join(lesson.label for lesson in route.lessons) for route in ROUTES] == [
        "0 1 2 5 7",
        "0 1 2 3a 3b 4 5 9a 8",
        "11 6 12 9a 9b 10",
    ]


def test_every_exam_word_is_taught_and_is_in_the_glossary():
    taught = {word for lesson in PERIODS.values() for word in lesson.words}
    assert set(EXAM_WORDS.split(", ")) <= taught == set(WORDS)
    assert all(word.lower() in words_of("glossary").lower() for word in taught)


@each_lesson
def test_a_lesson_has_its_words_on_the_board_and_the_sheet(lesson):
    sheet = words_of(f"{lesson.notebook}-sheet").lower()
    assert all(word.lower() in sheet for word in ("probability", *lesson.words))
    assert "lesson.key_words()" in cells(shipped("notebooks") / f"{lesson.notebook}.ipynb", "code")
    assert re.search(r"is \w+ right\? explain", sheet)


@each_lesson
def test_a_chart_always_says_which_kind_it_is(lesson):
    for kind in ("sheet", "support", "tickets", "strips", "practice"):
        assert not re.findall(
            r".{20}(?<!bar)(?<!rush) charts?\b", words_of(f"{lesson.notebook}-{kind}").lower()
        )


@each_lesson
def test_the_support_sheet_has_the_same_numbers_with_less_to_read_and_more_begun(lesson):
    usual, support = (questions(f"{lesson.notebook}-{kind}") for kind in ("sheet", "support"))
    assert [block.number for block in usual] == [block.number for block in support]
    words = [
        len(re.findall(r"[A-Za-z']{2,}", words_of(f"{lesson.notebook}-{kind}")))
        for kind in ("support", "sheet")
    ]
    assert words[0] <= 2 / 3 * words[1]  # it keeps the key words' meanings
    assert sum(ours.blocks != theirs.blocks for ours, theirs in zip(support, usual, strict=True)) >= 3


@each_lesson
def test_a_support_ticket_has_less_to_read_and_its_answers_begun(lesson):
    usual = lesson.sheet(lesson.rules, 15).exit_ticket
    support = [question.supported() for question in usual]
    assert sum(len(one.text) for one in support) < 0.8 * sum(len(one.text) for one in usual)
    assert all(getattr(one.room[-1], "start", "") or isinstance(one.room[-1], b.Options) for one in support)


def test_a_speaker_is_sometimes_right_on_every_route():
    for route in ROUTES:
        sheets = [lesson.sheet(lesson.rules, 15) for lesson in route.lessons]
        claims = [
            one
            for sheet in sheets
            for one in questions_in(sheet.back)
            if one.text.endswith("right? Explain.")
        ]
        assert {claim.key[0].partition(".")[0] for claim in claims} == {"Yes", "No"}


@each_lesson
def test_practice_has_twelve_to_sixteen_graded_questions_and_a_third_are_not_about_dice(lesson):
    example, half, *graded = lesson_practice(lesson)
    tasks, levels = [asked.question for asked in graded], [asked.level for asked in graded]
    assert example.kind == half.kind and levels == sorted(levels) and len(set(levels)) > 1
    away = [task for task in tasks if not ABOUT_DICE.search(task.text)]
    assert 12 <= len(tasks) <= 16 and 3 * len(away) >= len(tasks)
    assert re.search(
        "Worked example.*Your turn.*(Finish the working|Hint)", words_of(f"{lesson.notebook}-practice")
    )


def test_a_hard_worked_example_waits_until_after_the_core_questions():
    assert re.search(
        "First steps.*Core.*Worked example.*Your turn.*Stretch", words_of("10-the-cup-draw-practice")
    )


@each_lesson
def test_the_key_answers_every_question(lesson):
    asked = [str(n + 1) for n in range(len(questions(f"{lesson.notebook}-sheet")))]
    asked += [f"{part}{n}" for part in "EC" for n in (1, 2, 3)]
    asked += [f"P{block.number}" for block in questions(f"{lesson.notebook}-practice")]
    assert [block.number for block in questions(f"{lesson.notebook}-key")] == [f"{n}." for n in asked]


def test_no_lesson_repeats_anothers_question():
    sheets = [lesson.paper(lesson.rules, 30).sheet for lesson in PERIODS.values()]
    tasks = [task for sheet in sheets for task in questions_in(sheet.front, sheet.back, sheet.challenges)]
    workings = [task.lines[-1] for task in tasks if isinstance(task, Calculation) and len(task.lines) > 1]
    assert len(workings) == len(set(workings)) > 5


@pytest.mark.parametrize(
    ("code", "covered"),
    [
        ("GCSE P9", ["Not", "Not", "Covered"]),
        ("KS3 sets", ["Partly", "Covered", "Covered"]),
        ("7.SP.C.8c", ["Not", "Covered", "Not"]),
        ("5.NF.A.1", ["Partly", "Partly", "Partly"]),
        ("HSS-MD.B.7", ["Not", "Not", "Covered"]),  # lesson 6 is an extra on the middle route
    ],
)
def test_a_route_covers_only_what_its_own_pupils_do(code, covered):
    (statement,) = [known[code] for known in CURRICULA.values() if code in known]
    assert [coverage(statement, route).split()[0] for route in ROUTES] == covered


def test_every_plan_has_a_curriculum_code():
    assert [label for label in PERIODS if not codes_in_words(label)] == []


def test_the_guide_has_each_routes_page_and_the_grid():
    assert all(f"{route.name} route" in words_of("guide") for route in ROUTES)
    assert all(words in words_of("guide") for words in ("Covered", "Partly covered", "What to copy"))


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_workbook_has_its_own_routes_sheets_each_on_a_leaf_and_no_answers(route):
    name = f"workbook-{route.name.lower()}"
    cover, words, *sheets = pages(pdf(name))
    assert "In my home language" in words and "Dice Sports workbook" in cover
    assert len(sheets) == 2 * len(route.lessons)
    assert all(lesson.question in page for lesson, page in zip(route.lessons, sheets[::2], strict=True))
    assert "Answer:" not in words_of(name) + words_of(f"{name}-large")


def test_the_middle_route_takes_under_900_sides_before_its_practice():
    copies = to_copy(ROUTES[1], 30)
    sides = {what: sides for what, sides, _ in copies}
    assert sides["The middle route's workbook"] == len(pages(pdf("workbook-middle")))
    assert sides["The test"] == len(pages(pdf("test-middle-a")))
    assert sum(sides * many for what, sides, many in copies if "practice" not in what) < 900


def test_the_investigations_key():
    gaps = [abs(a - b) for a, b in product(range(1, 7), repeat=2)]
    key = words_of("investigations-key").replace(" ", "")
    assert f"Anawins{sum(gap < 3 for gap in gaps)}/36" in key and "0,1and5;or0,2and4;or0,3,4and5" in key
    assert key.count("withprobability20/36") == 3 and "Themeansareall5" in key
    assert "1and3;3and6;6and10;10and15;15and21." in key


@each_lesson
def test_the_board_and_the_sheet_quote_the_same_claim(lesson):
    sheet = lesson.sheet(lesson.rules, 15)
    (says,) = [
        block.text for task in questions_in(sheet.back) for block in task.room if isinstance(block, b.Quote)
    ]
    (asked, *_), *_ = draw(Period(lesson, lesson.rules, 15, route_through(lesson)), "claim").pages[0]
    assert says.strip("“”") in " ".join(asked.says())


def test_a_key_gives_a_wrong_fraction_as_a_pupil_writes_it():
    task = worked(sums.share("black", "4 of 14 counters are black. Find P(black).", 4, 14, "counters"))
    assert [wrong for wrong, _ in task.usual_slips()] == ["4/10"]
