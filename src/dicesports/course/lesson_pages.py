"""A lesson's four printouts: its plan, pupil sheet, strips and key."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..printing import blocks as b
from ..printing.blocks import Document
from .lesson import CourseLesson
from .numbering import NAME, answered, key_sides, numbers_by_heading, pupil_sides
from .paper import LessonPaper


def plan(lesson: CourseLesson[Any], paper: LessonPaper) -> Document:
    """The plan, with each step's question numbers taken from the sheet."""
    notes, numbers = paper.plan, numbers_by_heading(paper.sides())
    rows = [(name, minutes, words, numbers.get(name, "")) for name, minutes, words in notes.steps]
    systems = ("US Common Core", "England", "Australia v9", "Ontario")
    side = [
        b.text(notes.aim, "Aim."),
        b.text(f"“{notes.wrong_idea}”", "The wrong idea it meets:"),
        b.heading("Prepare"),
        b.listing("bullets", notes.prepare),
        b.heading(f"The lesson: {sum(minutes for _, minutes, _ in notes.steps)} minutes"),
        b.table(("Step", "Min", "What happens", "Sheet"), rows, (0, 0, 1, 0), left=(0, 2)),
        b.heading("Questions to ask"),
        b.listing("bullets", notes.ask),
        b.heading("What the class's chart may look like"),
        b.text(" ".join(notes.expect)),
        b.heading("With no computer"),
        b.text(notes.unplugged),
        b.heading("Curriculum"),
        b.plain(" ".join(f"{system}: {codes}." for system, codes in zip(systems, notes.codes, strict=True))),
    ]
    return Document(
        f"Plan: {lesson.title}", [side], f"{lesson.question} Age {lesson.ages} and up.", size=10.5
    )


def sheet(lesson: CourseLesson[Any], paper: LessonPaper) -> Document:
    """The pupil's sheet."""
    who = lesson.experiment(lesson.rules).report.who.capitalize()
    return Document(lesson.title, pupil_sides(paper.sides()), lesson.question, blanks=[NAME[0], (who, 2)])


def strips(lesson: CourseLesson[Any], paper: LessonPaper) -> Document:
    """Hints for those who are stuck, two of each, and challenges for those who have finished."""
    hints = [[b.text(hint, f"Hint {n}.")] for n, hint in enumerate(paper.hints, 1) for _ in range(2)]
    tasks = [[b.text(task.text, f"Challenge {n}."), b.lines(3)] for n, task in enumerate(paper.challenges, 1)]
    side = [b.cut_outs(hints, 2, 5), b.cut_outs(tasks, 1, 9.5)]
    words = "Cut along the dashes. Hand them out one at a time."
    return Document(f"Hints and challenges: {lesson.title}", [side], words, size=12)


def key(lesson: CourseLesson[Any], paper: LessonPaper) -> Document:
    """The working, the forms to accept and the usual wrong answers."""
    front, back = key_sides(paper.sides())
    challenges = [answered(f"C{n}", task) for n, task in enumerate(paper.challenges, 1)]
    blocks = [*front, *back, b.heading("Challenges"), *challenges]
    words = "✗ marks a usual wrong answer, and what it shows."
    return Document(f"Key: {lesson.title}", [blocks], words, size=10.5, halved=True)


class LessonPage(NamedTuple):
    """One kind of printout that every lesson has."""

    words: str
    write: Callable[[CourseLesson[Any], LessonPaper], Document]


LESSON_PAGES = {
    "plan": LessonPage("Plan", plan),
    "sheet": LessonPage("Pupil sheet", sheet),
    "strips": LessonPage("Hints and challenges", strips),
    "key": LessonPage("Key", key),
}
