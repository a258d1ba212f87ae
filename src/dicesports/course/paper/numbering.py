"""Questions as numbered blocks: with room to write for pupils, and with answers for a key."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.calculation import Calculation
from ...questions.multiple_choice import MultipleChoice
from ...questions.question import Block, Question
from ...questions.stages import in_stages
from ...text.wording import counted, listed
from .parts import Side, questions_in, under_headings

NAME_BLANK, PAIR_BLANK, MARKS_BLANK = ("Name", 11), ("Pair", 2), ("Marks", 3)
PUPILS_TYPE = 12  # points
KEY_NOTE = (
    "✗ marks a usual wrong answer, and what it shows. Accept any equal fraction, or a decimal or percentage"
    " that is right to two figures. Accept “1 in 6” too, but tell pupils that examiners do not."
)


def numbers(*sides: Side) -> dict[str, int]:
    """Each question's number, by its id. Every page, screen and key numbers its questions by this."""
    ids = [question.id for question in questions_in(*sides)]
    if repeated := {id for id in ids if ids.count(id) > 1}:
        raise ValueError(f"Two questions on one page have the id {listed(sorted(repeated))}.")
    return {id: number for number, id in enumerate(ids, 1)}


def with_numbers(text: str, labels: Mapping[str, object]) -> str:
    """A question's words. Where they name another as "question #its-id", that gets its number."""
    return re.sub(r"(?<=question )#([\w-]+)", lambda id: str(labels.get(id[1], id[0])), text)


def _block(
    label: str, question: Question, blocks: Sequence[Block], figure: Block | None, in_key: bool
) -> b.Numbered:
    note = f"[{counted(len(question.marks), 'mark')}]" if question.marks else ""
    return b.Numbered(question.id, label, question.text, blocks, figure, note, in_key)


def asked(label: str, question: Question) -> Block:
    """One question, with room for its answer. A wide figure goes under its words."""
    if question.figure and not question.figure.fits_beside:
        return _block(label, question, [question.figure, *question.room], None, in_key=False)
    return _block(label, question, question.room, question.figure, in_key=False)


def labels_for(question: Question) -> dict[int, str]:
    """The bold word before a line of its key, by that line's place. A calculation ends with its answer."""
    last = len(question.steps) - 1 if isinstance(question, Calculation) else 0
    return {0: "Working:"} | {last: "Answer:"}


def answered(label: str, question: Question, *notes: Block) -> Block:
    """One question with its working, the usual wrong answers and any other notes."""
    picture = in_stages(question)[-1].picture if isinstance(question, Calculation | MultipleChoice) else None
    key = [part for part in question.key if part is not picture]
    blocks: list[Block] = [b.Text(block.text) for block in question.room if isinstance(block, b.Quote)]
    labels = labels_for(question)
    blocks += [
        b.Text(part, labels.get(n, "")) if isinstance(part, str) else part for n, part in enumerate(key)
    ]
    if question.marks:
        blocks.append(b.Text(" ".join(question.marks), "Marks:"))
    blocks += [b.Plain(f"✗ {wrong}: {shows}") for wrong, shows in question.usual_slips()]
    return _block(f"{label}.", question, [*blocks, *notes], picture, in_key=True)


def numbered(
    sides: Sequence[Side], write: Callable[[str, Question], Block] = asked, prefix: str = ""
) -> list[list[Block]]:
    """Each side's blocks."""
    labels = {id: f"{prefix}{number}" for id, number in numbers(*sides).items()}

    def block(item: Question | Block | str) -> Block:
        if isinstance(item, Question):
            return write(labels[item.id], replace(item, text=with_numbers(item.text, labels)))
        return b.Heading(item) if isinstance(item, str) else item

    return [list(map(block, side)) for side in sides]


def pupil_document(
    title: str, subtitle: str, sides: Sequence[Side], picture: str, about: str = "", marked: bool = False
) -> Document:
    """Numbered questions under a title, a picture and a line for the pupil's name."""
    return Document(
        title,
        numbered(sides),
        subtitle,
        about,
        blanks=[NAME_BLANK, *([MARKS_BLANK] if marked else [])],
        size=PUPILS_TYPE,
        picture=b.picture(picture),
        turns_whole=False,
    )


def key_blocks(sides: Sequence[Side], prefix: str = "") -> list[Block]:
    """The same questions, with their answers, under their headings."""
    blocks = [block for side in numbered(sides, answered, prefix) for block in side]
    return [block for block in blocks if isinstance(block, b.Numbered | b.Heading)]


def numbers_by_heading(sides: Sequence[Side]) -> dict[str, str]:
    """The range of question numbers under each heading."""
    number_of = numbers(*sides)
    ends = {
        name: (number_of[some[0].id], number_of[some[-1].id]) for name, some in under_headings(*sides).items()
    }
    return {name: f"{first}–{last}" if first < last else str(first) for name, (first, last) in ends.items()}
