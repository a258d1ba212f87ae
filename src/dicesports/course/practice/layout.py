"""Questions that were not written for a page, shared out between as many sides as they need."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from ...printing import blocks as b
from ...printing.drawing import drawing_of
from ...printing.figures import Figure
from ...questions.question import Block, Question, RoomToWrite
from ...questions.stages import in_stages
from ..paper.numbering import PUPILS_TYPE
from ..paper.parts import Side
from ..skills.from_steps import SelfMarking
from ..skills.skill import LEVELS, SkillQuestion

# Lengths are in ems. A side is set a little smaller if these guesses are low.
WIDTH, SIDE, TITLE, LINE, LETTER = 40, 70, 6, 1.55, 0.5


def to_practise(question: Question, dense: bool = False) -> Question:
    """A question without its marks. If it is dense, it has no room for working either."""
    room = [block for block in question.room if not (dense and isinstance(block, RoomToWrite))]
    return replace(question, marks=(), room=room)


def under_levels(questions: Sequence[SkillQuestion], dense: bool = False) -> Side:
    """The questions, with a heading wherever the level changes."""
    side: list[Question | str] = []
    for one in questions:
        if LEVELS[one.level] not in side:
            side.append(LEVELS[one.level])
        side.append(to_practise(one.question, dense))
    return side


def _beside(words: Sequence[Block], figure: Block | None) -> Sequence[Block]:
    return [b.columns(words, [figure], widths=(WIDTH - 1 - figure.wide, figure.wide))] if figure else words


def worked_example(question: SelfMarking) -> Block:
    """A question with its answer, on a shaded card. Each stage of the working is beside its picture."""
    shown = [block for block in question.room if not isinstance(block, RoomToWrite | b.Options)]
    words: list[Block] = [b.Text(question.text, "Worked example."), *shown]
    blocks: list[Block] = []
    *earlier, (lines, last_picture) = in_stages(question)
    if last_picture and not last_picture.fits_beside:  # there is room beside it for only the working
        blocks, words = words, []
        earlier, lines = [], [*(line for some, _ in earlier for line in some), *lines]
    for some, picture in earlier:
        blocks += _beside([*words, *map(b.Text, some)], picture)
        words = []
    words += [*map(b.Text, lines[:-1]), b.Text(lines[-1], "Answer.")]
    blocks += _beside(words, last_picture or question.figure)
    return b.Frame(blocks)


def _height(item: Question | Block | str, width: float = WIDTH) -> float:
    if isinstance(item, str):
        return 2.5
    if isinstance(item, Question):
        words = [b.Text(item.text), *item.room]
        if item.figure and not item.figure.fits_beside:
            return 1 + sum(map(_height, [*words, item.figure]))
        return 1 + sum(map(_height, _beside(words, item.figure)))
    match item:
        case b.Text():
            return LINE * ceil(LETTER * len(item.text) / width) + 0.5 + ("/" in item.text)
        case b.RuledTable():
            return (len(item.rows) + 1) * max(1.6, item.height)
        case b.Frame():
            return 2 + sum(map(_height, item.blocks))
        case b.Columns():
            columns = zip(item.columns, item.widths, strict=True)
            return max(sum(_height(block, wide) for block in column) for column, wide in columns)
        case b.KeyWords():
            return 8
        case b.Working() | b.Picture():
            return item.height
        case Figure():
            return drawing_of(item, width).height
    return 2


def sides_for(items: Side, size: float = PUPILS_TYPE) -> int:
    """How many sides they need, in type of some size."""
    return ceil((TITLE + sum(map(_height, items))) / SIDE * size / PUPILS_TYPE)


def in_sides(items: Side, sides: int) -> list[Side]:
    """The items in order, with about as much on each side."""
    heights = list(map(_height, items))
    bottoms = list(accumulate(heights, initial=TITLE))
    each = bottoms[-1] / sides
    shared: dict[int, list[Question | Block | str]] = {}
    for n, item in enumerate(items):
        goes_with = n + 1 if isinstance(item, str) else n  # a heading stays with what it heads
        shared.setdefault(int((bottoms[goes_with] + heights[goes_with] / 2) // each), []).append(item)
    return list(shared.values())
