"""Practice on paper: a set and its key, or a set for each pupil."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_high

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.figures import Figure
from ...printing.pieces import check_length, stacked
from ...questions.calculation import Calculation
from ...questions.question import Block
from ...text.wording import counted
from ..paper.numbering import KEY_NOTE, PUPILS_TYPE, key_blocks, pupil_document
from ..skills.from_steps import SelfMarking
from ..skills.skill import LEVELS, SkillQuestion
from .layout import WIDTH, in_sides, sides_for, under_levels
from .sets import PracticeSet

DENSE_TYPE = 10
ACROSS = 12  # answers in a row of the compact key


def short_answer(question: SelfMarking) -> str:
    """The answer alone, as its working ends."""
    if isinstance(question, Calculation):
        last = question.steps[-1]
        return last.results[-1] if last.results else last.sum
    return question.answer


def _in_words(part: str | Block) -> str:
    return part.draw(WIDTH).alt if isinstance(part, Figure) else str(part)


def as_data(asked: SkillQuestion) -> dict[str, object]:
    """A question for another program to use. A figure is given in words, or as a table's rows."""
    question = asked.question
    data: dict[str, object] = {
        "skill": asked.skill.name,
        "level": LEVELS[asked.level].split()[0].lower(),
        "kind": asked.kind,
        "text": question.text,
        "answer": short_answer(question),
        "working": [line for line in question.key if isinstance(line, str)],
        "slips": [{"answer": wrong, "hint": hint} for wrong, hint in question.usual_slips()],
    }
    for block in (question.figure, *question.room):
        if isinstance(block, b.Options):
            data["options"] = list(block.items)
        elif isinstance(block, b.RuledTable):
            data["figure"] = [list(map(_in_words, row)) for row in (block.head, *block.rows)]
        elif isinstance(block, Figure):
            data["figure"] = _in_words(block)
    return data


def _subject(practice: PracticeSet) -> str:
    return counted(len(practice.skills), "skill") if practice.skills[1:] else practice.skills[0].title


def practice_sheets(sets: Sequence[PracticeSet], dense: bool) -> Document:
    """Each set, for pupils. They all have the same number of sides."""
    size = DENSE_TYPE if dense else PUPILS_TYPE
    check_length(len(sets) * sides_for(under_levels(sets[0].questions(), dense), size))
    asked = [under_levels(one.questions(), dense) for one in sets]
    sides = median_high(sides_for(questions, size) for questions in asked)
    words = "" if sets[0].skills[1:] else f"{_subject(sets[0]).rstrip('?')}. "
    words += "Write your working and answers in your book." if dense else "Show your working."
    sheets = (
        pupil_document(f"Practice: set {one.number}", words, in_sides(questions, sides), "scale", one.about)
        for one, questions in zip(sets, asked, strict=True)
    )
    return stacked([replace(sheet, size=size, spread=0.5 if dense else sheet.spread) for sheet in sheets])


def practice_key(practice: PracticeSet) -> Document:
    """Its working, and the usual wrong answers."""
    blocks = [b.Plain(KEY_NOTE), *key_blocks([under_levels(practice.questions())])]
    title = f"Practice key: set {practice.number}"
    return Document(
        title, [blocks], _subject(practice), practice.about, size=10, runs_on=True, is_a_stack=True
    )


def bound(documents: Sequence[Document]) -> Document:
    """Several documents as one file. If any has a back, each starts on a new leaf."""
    first, *rest = documents
    on_a_front = any(document.sides[1:] for document in documents)
    return replace(first, chapters=[replace(document, on_a_front=on_a_front) for document in rest])


def compact_key(sets: Sequence[PracticeSet]) -> Document:
    """The answers alone, with a row for each set."""
    check_length(len(sets) * sides_for(under_levels(sets[0].questions(), dense=True), DENSE_TYPE))
    answers = {one.number: [short_answer(asked.question) for asked in one.questions()] for one in sets}
    places = range(len(answers[sets[0].number]))
    tables = [
        b.record(
            ("Set", *(n + 1 for n in some)),
            [
                (number, *(row[n].replace("/", "\N{WORD JOINER}/") for n in some))
                for number, row in answers.items()
            ],
        )
        for some in (places[start : start + ACROSS] for start in places[::ACROSS])
    ]
    words = "Accept any equal fraction, decimal or percentage. For the working, print that set's own key."
    title = f"Practice key: sets {sets[0].number} to {sets[-1].number}"
    return Document(title, [tables], words, sets[0].about.partition(" · ")[2], size=9, runs_on=True)
