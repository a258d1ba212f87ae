"""Tasks as numbered blocks: with room to write for pupils, and with answers for a key."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..printing import blocks as b
from ..printing.blocks import Block
from ..text.wording import listed
from .paper import Side, Task

NAME = [("Name", 11), ("Pair", 2)]


def _question(number: str, words: str, blocks: Sequence[Block], breakable: bool = False) -> Block:
    return {"kind": "question", "number": number, "text": words, "blocks": blocks, "breakable": breakable}


def _numbered(sides: Sequence[Side]) -> Iterator[list[tuple[str, Task | Block]]]:
    numbers = count(1)
    for side in sides:
        yield [
            (
                (f"{next(numbers)}.", item)
                if isinstance(item, Task)
                else ("", b.heading(item) if isinstance(item, str) else item)
            )
            for item in side
        ]


def pupil_sides(sides: Sequence[Side]) -> list[list[Block]]:
    """The tasks, numbered, with room for answers."""
    return [
        [_question(n, item.text, item.room) if isinstance(item, Task) else item for n, item in side]
        for side in _numbered(sides)
    ]


def answered(number: str, task: Task) -> Block:
    """One task with its working, the forms to accept and the usual wrong answers."""
    first, *rest = task.answer
    blocks = [b.text(first, "Answer:") if isinstance(first, str) else first]
    blocks += [b.text(part) if isinstance(part, str) else part for part in rest]
    if task.accept:
        blocks.append(b.plain(f"Accept {listed(task.accept, 'or')}, or any equal fraction."))
    blocks += [b.plain(f"✗ {answer}: {shows}") for answer, shows in task.wrong]
    said = "".join(f" {block['text']}" for block in task.room if block["kind"] == "quote")
    return _question(number, task.text + said, blocks, breakable=True)


def key_sides(sides: Sequence[Side]) -> list[list[Block]]:
    """The same tasks, with their answers."""
    return [
        [
            answered(n, item) if isinstance(item, Task) else item
            for n, item in side
            if isinstance(item, Task) or item["kind"] == "heading"
        ]
        for side in _numbered(sides)
    ]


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
