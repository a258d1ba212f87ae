"""What the unit promises of every lesson, and its books, test and glossary."""

import io
import re
from functools import cache

import pytest
from pypdf import PdfReader

from dicesports.course.curriculum import CURRICULA
from dicesports.course.lessons import LESSONS
from dicesports.course.paper.parts import questions_in, worked
from dicesports.course.practice.sets import lesson_practice
from dicesports.course.printouts import class_set
from dicesports.course.routes import ROUTES
from dicesports.course.words import WORDS
from dicesports.folders import shipped
from dicesports.printing.settings import PrintSettings
from dicesports.questions import sums
from dicesports.questions.calculation import Calculation
from tests.panels.hands import cells
from tests.printing.test_printing import pages

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.slug)
EXAM_WORDS = (
    "probability, outcome, event, random, equally likely, fair, biased, trial, frequency, relative frequency,"
    " experimental probability, theoretical probability, expected frequency, sample space, tree diagram,"
    " mutually exclusive, independent, conditional probability"
)
ABOUT_DICE = re.compile(r"\b(die|dice|roll|rush|[⚀-⚅])", re.IGNORECASE)


@cache
def pdf(name):
    return (shipped("worksheets") / "a4" / f"{name}.pdf").read_bytes()


@cache
def words_of(name):
    return " ".join(pages(pdf(name)))


def questions(name):
    document = class_set(PrintSettings())[0][name].write()
    return [block for side in document.sides for block in side if block["kind"] == "question"]


def test_the_routes():
    numbers = [[lesson.number for lesson in route.lessons] for route in ROUTES]
    assert numbers == [[0, 1, 2, 5, 7], [0, 1, 2, 3, 4, 5, 7, 8], list(range(10))]


def test_every_exam_word_is_taught_and_is_in_the_glossary():
    taught = {word for lesson in LESSONS.values() for word in lesson.words}
    assert set(EXAM_WORDS.split(", ")) <= taught == set(WORDS)
    assert all(word.lower() in words_of("glossary").lower() for word in taught)


@each_lesson
def test_a_lesson_has_its_words_on_the_board_and_the_sheet(lesson):
    sheet = words_of(f"{lesson.notebook}-sheet").lower()
    assert all(word.lower() in sheet for word in ("probability", *lesson.words))
    assert "lesson.key_words()" in cells(shipped("notebooks") / f"{lesson.notebook}.ipynb", "code")
    assert re.search(r"read what (\w+) says\. explain why \1 is wrong", sheet)


@each_lesson
def test_a_chart_always_says_which_kind_it_is(lesson):
    for kind in ("sheet", "support", "tickets", "strips", "practice"):
        assert not re.findall(
            r".{20}(?<!bar)(?<!rush) charts?\b", words_of(f"{lesson.notebook}-{kind}").lower()
        )


@each_lesson
def test_the_support_sheet_has_the_same_numbers_with_less_to_read_and_more_begun(lesson):
    usual, support = (questions(f"{lesson.notebook}-{kind}") for kind in ("sheet", "support"))
    assert [block["number"] for block in usual] == [block["number"] for block in support]
    assert sum(len(block["text"]) for block in support) < 0.85 * sum(len(block["text"]) for block in usual)
    assert sum(ours["blocks"] != theirs["blocks"] for ours, theirs in zip(support, usual, strict=True)) >= 3


@each_lesson
def test_practice_has_eight_to_twelve_questions_and_a_third_are_not_about_dice(lesson):
    tasks = [asked.question for asked in lesson_practice(lesson)[1:]]
    away = [
        task
        for task in tasks
        if not ABOUT_DICE.search(f"{task.text} {task.room[:1] and task.room[0].get('text')}")
    ]
    assert 8 <= len(tasks) <= 12 and 3 * len(away) >= len(tasks)
    assert "Worked example" in words_of(f"{lesson.notebook}-practice")


@each_lesson
def test_the_key_answers_every_question(lesson):
    asked = [str(n + 1) for n in range(len(questions(f"{lesson.notebook}-sheet")))]
    asked += [f"{part}{n}" for part in "EC" for n in (1, 2, 3)]
    asked += [f"P{block['number']}" for block in questions(f"{lesson.notebook}-practice")]
    assert [block["number"] for block in questions(f"{lesson.notebook}-key")] == [f"{n}." for n in asked]


def test_no_lesson_repeats_anothers_question():
    sheets = [lesson.paper(lesson.rules, 30).sheet for lesson in LESSONS.values()]
    tasks = [task for sheet in sheets for task in questions_in(sheet.front, sheet.back, sheet.challenges)]
    workings = [task.steps[-1] for task in tasks if isinstance(task, Calculation) and len(task.steps) > 1]
    assert len(workings) == len(set(workings)) > 5


@each_lesson
def test_a_plans_codes_are_in_the_curriculum_grid(lesson):
    known = {code for statements in CURRICULA.values() for code in statements}
    assert set() < set(lesson.paper(lesson.rules, 30).plan.codes.split()) <= known


def test_the_guide_has_bookmarks_calendars_a_grid_and_every_plan_and_key():
    marks = [mark.title for mark in PdfReader(io.BytesIO(pdf("guide"))).outline if not isinstance(mark, list)]
    pages_of = [
        f"Lesson {n} {kind}: {lesson.title}" for n, lesson in LESSONS.items() for kind in ("plan", "key")
    ]
    assert marks[1:-1] == ["Calendars", "Curriculum grid", *pages_of]
    assert all(f"{route.name} route" in words_of("guide") for route in ROUTES)
    assert all(words in words_of("guide") for words in ("Covered", "Partly covered", "Not covered"))


def test_the_workbook_has_no_answers_and_starts_each_sheet_on_a_front():
    book = pages(pdf("workbook"))
    for lesson in LESSONS.values():
        (start,) = [n for n, page in enumerate(book) if lesson.question in page[:120]]
        assert start % 2 == 0 and book[start + 2].startswith(f"Practice {lesson.number}")
    assert "Answer:" not in words_of("workbook") + words_of("workbook-large")


@each_lesson
def test_the_board_and_the_sheet_quote_the_same_wrong_idea(lesson):
    sheet = lesson.sheet(lesson.rules, 15)
    (says,) = [
        block["text"] for task in questions_in(sheet.back) for block in task.room if block["kind"] == "quote"
    ]
    board = " ".join(cells(shipped("notebooks") / f"{lesson.notebook}.ipynb", "markdown"))
    assert says.strip("“”").partition(":")[0].replace("⚅", "a 6") in board


def test_a_key_gives_a_wrong_fraction_as_a_pupil_writes_it():
    task = worked(sums.share("black", "4 of 14 counters are black. Find P(black).", 4, 14, "counters"))
    assert [wrong for wrong, _ in task.usual_slips()] == ["4/10", "10/14"]
