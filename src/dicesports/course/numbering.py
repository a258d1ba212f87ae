"""Tasks as numbered blocks: with room to write for pupils, and with answers for a key."""

from collections.abc import Callable, Sequence
from itertools import count

from ..printing import blocks as b
from ..printing.blocks import Block, Document
from ..text.wording import counted, listed
from .paper import Side, Task

NAME_BLANK, PAIR_BLANK, MARKS_BLANK = ("Name", 11), ("Pair", 2), ("Marks", 3)
PUPILS_TYPE = 12  # points
KEY_NOTE = (
    "✗ marks a usual wrong answer, and what it shows. Accept any equal fraction. Accept “1 in 6” too, but"
    " tell pupils that examiners want a fraction, a decimal or a percentage."
)


def _question(number: str, task: Task, blocks: Sequence[Block], in_key: bool = False) -> Block:
    return {
        "kind": "question",
        "number": number,
        "text": task.text,
        "blocks": blocks,
        "figure": None if in_key else task.figure,
        "note": f"[{counted(len(task.marks), 'mark')}]" if task.marks else "",
        "in_key": in_key,
    }


def asked(number: str, task: Task) -> Block:
    """One task, with room for its answer."""
    return _question(number, task, task.room)


def answered(number: str, task: Task, *notes: Block) -> Block:
    """One task with its working, the forms to accept, the usual wrong answers and any other notes."""
    first, *rest = task.answer
    blocks = [b.text(block["text"]) for block in task.room if block["kind"] == "quote"]
    blocks.append(b.text(first, "Answer:") if isinstance(first, str) else first)
    blocks += [b.text(part) if isinstance(part, str) else part for part in rest]
    if task.question and task.question.answer.denominator > 1:
        blocks.append(b.plain(f"Accept {listed(task.question.forms(), 'or')}."))
    if task.marks:
        blocks.append(b.text(" ".join(task.marks), "Marks:"))
    blocks += [b.plain(f"✗ {answer}: {shows}") for answer, shows in task.wrong]
    return _question(f"{number}.", task, [*blocks, *notes], in_key=True)


def _numbered(sides: Sequence[Side], write: Callable[[str, Task], Block], prefix: str) -> list[list[Block]]:
    numbers = count(1)
    return [
        [
            (
                write(f"{prefix}{next(numbers)}", item)
                if isinstance(item, Task)
                else b.heading(item)
                if isinstance(item, str)
                else item
            )
            for item in side
        ]
        for side in sides
    ]


def pupil_sides(sides: Sequence[Side]) -> list[list[Block]]:
    """The tasks, numbered, with room for answers."""
    return _numbered(sides, asked, "")


def pupil_document(
    title: str, subtitle: str, sides: Sequence[Side], picture: str, about: str = "", marked: bool = False
) -> Document:
    """Numbered tasks under a title, a picture and a line for the pupil's name."""
    return Document(
        title,
        pupil_sides(sides),
        subtitle,
        about,
        blanks=[NAME_BLANK, *([MARKS_BLANK] if marked else [])],
        size=PUPILS_TYPE,
        picture=b.picture(picture),
        turns_whole=False,
    )


def key_blocks(sides: Sequence[Side], prefix: str = "") -> list[Block]:
    """The same tasks, with their answers, under their headings."""
    blocks = [block for side in _numbered(sides, answered, prefix) for block in side]
    return [block for block in blocks if block["kind"] in ("question", "heading")]


def numbers_by_heading(sides: Sequence[Side]) -> dict[str, str]:
    """The range of question numbers under each heading."""
    under: dict[str, list[int]] = {}
    numbers, heading = count(1), ""
    for item in (item for side in sides for item in side):
        if isinstance(item, str):
            heading = item
        elif isinstance(item, Task):
            under.setdefault(heading, []).append(next(numbers))
    return {name: f"{found[0]}–{found[-1]}" if found[1:] else str(found[0]) for name, found in under.items()}
