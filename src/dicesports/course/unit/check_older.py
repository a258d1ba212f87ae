"""The check before the older route, which says which of the earlier lessons a class needs first."""

from dataclasses import replace

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.question import Block, Question
from ...text.wording import listed
from ..lessons import PERIODS
from ..paper.numbering import KEY_NOTE, key_blocks, numbers, pupil_document
from ..practice.layout import in_sides, to_practise
from ..skills.kinds import kind_named
from ..skills.skill import EDITION

# The kinds of question that a class can do if it has no need of a period.
SHOWS = {
    "2": ("sample-space:1", "count-outcomes:1"),
    "3a": ("expected-frequency:1", "multiply-for-and:1"),
    "3b": ("tree-diagrams:1", "at-least-one:1:from-none"),
    "4": ("relative-frequency:1", "predicting:1"),
    "5": ("add-for-or:1", "missing-probability:1"),
}


def _questions() -> dict[str, list[Question]]:
    return {
        label: [
            replace(to_practise(kind_named(kind).drawn(1, "older check")[0].question), id=kind)
            for kind in kinds
        ]
        for label, kinds in SHOWS.items()
    }


def older_check() -> Document:
    """The pupil's page."""
    sides = in_sides([question for some in _questions().values() for question in some], 2)
    words = "You have fifteen minutes. Skip any that are new to you."
    return pupil_document("Before we start", words, sides, "tree", f"Older route · {EDITION}")


def older_check_key() -> Document:
    """Which lesson each pair of questions stands for, and then the answers."""
    by_lesson = _questions()
    questions = [question for some in by_lesson.values() for question in some]
    rows = [
        (listed((numbers(questions)[one.id] for one in some), "or"), f"{label}. {PERIODS[label].title}")
        for label, some in by_lesson.items()
    ]
    blocks: list[Block] = [
        b.Text(
            "Give this a week before the unit. Teach any lessons that it calls for in this order, and then"
            " lesson 11."
        ),
        b.table(("If a third of the class misses question", "First teach lesson"), rows, left=[1]),
        b.Plain(f"Lesson 3b uses the results of 3a, for one comparison that can be left out. {KEY_NOTE}"),
        *key_blocks([questions]),
    ]
    return Document("Before the older route: key", [blocks], about=EDITION, size=10, runs_on=True)
