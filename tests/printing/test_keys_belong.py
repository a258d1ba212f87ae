"""Every kind of page that has a key. Both are read as printed, and must have the same numbered questions."""

import re

import pytest

from dicesports import Hockey, Results
from dicesports.course.experiments.experiment import Goals
from dicesports.course.lessons import PERIODS
from dicesports.course.practice.sets import PracticeSet, skills_of
from dicesports.course.printouts import (
    assessment_printouts,
    lesson_printouts,
    practice_printouts,
    starter_printouts,
    unit_printouts,
    warm_up_printouts,
)
from dicesports.course.routes import ROUTES
from dicesports.course.unit.follow_up import follow_up
from dicesports.printing import blocks as b
from dicesports.printing.build import build
from dicesports.printing.settings import PrintSettings
from tests.course.keys.reading import within
from tests.course.skills.marks import MIDDLE, OLDER, a_class, filled
from tests.printing.test_printing import pages

DICE = str.maketrans("⚀⚁⚂⚃⚄⚅❶❷❸❹❺❻⁰¹²³⁴⁵⁶⁷⁸⁹", "1234561234560123456789")


def written(printouts, *names):
    return [printouts[name].write() for name in names or printouts]


def of_a_lesson(kind):
    lesson = PERIODS["3b"]
    printouts = lesson_printouts(lesson, Hockey(rushes=5), PrintSettings(practice_set=7))
    return written(printouts, f"{lesson.notebook}-{kind}", f"{lesson.notebook}-key")


def of_the_unit(*names):
    return written(unit_printouts(PrintSettings()), *names)


PAGES_AND_KEY = {
    "a lesson's sheet": lambda: of_a_lesson("sheet"),
    "its exit tickets": lambda: of_a_lesson("tickets"),
    "its practice": lambda: of_a_lesson("practice"),
    "a starter from results": lambda: written(
        starter_printouts(Goals(Hockey()), [Results.from_tally({1: 4, 2: 6})])
    ),
    "a five-minute starter": lambda: written(warm_up_printouts(PERIODS["5"], ROUTES[1], 3)),
    "a practice set": lambda: written(practice_printouts(PracticeSet(skills_of(PERIODS["9b"]), [1, 3], 12))),
    "the check": lambda: of_the_unit("check-before", "check-before-key"),
    "an investigation": lambda: of_the_unit("investigation-middle", "investigations-key"),
    "a test": lambda: written(assessment_printouts(OLDER, "C")),
    "the re-teach sheets": lambda: of_the_unit("reteach", "reteach-key"),
    "follow-up": lambda: follow_up(filled(MIDDLE, a_class(MIDDLE, 4)), 5)[:2],
}


def letters_of(words):
    """Letters and figures alone, since a PDF's text has its own spaces and draws its dice and boxes."""
    return re.sub("[^A-Za-z0-9]", "", words.translate(DICE))


def printed(document):
    return letters_of(" ".join(pages(build({"a": document}, PrintSettings())[0]["a.pdf"])))


@pytest.mark.parametrize("kind", PAGES_AND_KEY)
def test_each_question_is_in_the_key_under_its_own_number(kind):
    for_pupils, key = PAGES_AND_KEY[kind]()
    questions = [block for block in within(for_pupils) if isinstance(block, b.Numbered)]
    on_the_page, in_the_key = printed(for_pupils), printed(key)
    assert len(questions) > 1
    for question in questions:
        numbered = letters_of(question.number + question.text)
        assert numbered in on_the_page and numbered in in_the_key, question.text


def test_each_challenge_is_in_the_key_under_its_own_number():
    strips, key = of_a_lesson("strips")
    texts = [block for block in within(strips) if isinstance(block, b.Text)]
    challenges = [block.text for block in texts if block.label.startswith("Challenge")]
    on_the_page, in_the_key = printed(strips), printed(key)
    assert len(challenges) == 3
    for number, text in enumerate(challenges, 1):
        assert letters_of(f"Challenge {number} {text}") in on_the_page
        assert letters_of(f"C{number} {text}") in in_the_key
