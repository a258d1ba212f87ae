"""The parts that a page is made of. worksheets/source/ and word/ each set them in their own way.

In a block's words, 3/8 is stacked, ⚂ and ❸ are drawn as a light and a dark die, ☐ is a box to write in,
and three or more underscores are a line to write on. Lengths are in ems.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ..charts.drawings import DARK_DICE, LIGHT_DICE
from ..charts.faces import face
from ..charts.pictures import PICTURES
from ..questions.question import Block, RoomToWrite

UNUSED = "▒"  # a table's cell that is shaded, and not to be written in
AnyBlock = TypeVar("AnyBlock", bound=Block)


def die(face: int, dark: bool = False) -> str:
    """The letter that is drawn as this die, or the number if no ordinary die has it."""
    return (DARK_DICE if dark else LIGHT_DICE)[face - 1] if 1 <= face <= len(LIGHT_DICE) else str(face)


@dataclass(frozen=True)
class LeftOut(Block):
    """What a support sheet has in place of a block that it does without."""


def shortened(block: AnyBlock, short: Block) -> AnyBlock:
    """A block, and what a support sheet has in its place."""
    return replace(block, short=short)


# Words


@dataclass(frozen=True)
class Heading(Block):
    """A section's heading."""

    text: str


@dataclass(frozen=True)
class Text(Block):
    """A paragraph, perhaps with its first words in bold."""

    text: str
    label: str = ""


@dataclass(frozen=True)
class Plain(Block):
    """A paragraph exactly as given."""

    text: str


@dataclass(frozen=True)
class Big(Block):
    """A word to read across a table."""

    text: str


@dataclass(frozen=True)
class Bullets(Block):
    """A list."""

    items: Sequence[str]


@dataclass(frozen=True)
class Steps(Block):
    """A numbered list."""

    items: Sequence[str]


@dataclass(frozen=True)
class Contents(Block):
    """The documents that are bound after this one, with their pages."""


# Pictures


@dataclass(frozen=True)
class Picture(Block):
    """An image that is set at some height."""

    svg: str
    alt: str
    height: float


def picture(name: str, height: float = 4) -> Picture:
    """One of the kit's pictures."""
    return Picture(PICTURES[name].svg, PICTURES[name].alt, height)


@dataclass(frozen=True)
class Quote(Block):
    """A pupil with a speech bubble."""

    text: str
    speaker: str
    picture: Picture


def quote(words: str, speaker: str) -> Quote:
    """Something that a pupil says."""
    return Quote(f"“{words}”", speaker, Picture(face(speaker).svg, face(speaker).alt, 4))


@dataclass(frozen=True)
class ComicPanel:
    """A picture or some dice, over a title and a sentence."""

    art: Picture | str
    title: str
    text: str


@dataclass(frozen=True)
class Comic(Block):
    """A strip of panels."""

    panels: Sequence[ComicPanel]


def comic(*panels: tuple[Picture | str, str, str]) -> Comic:
    """A strip, from each panel's art, title and sentence."""
    return Comic([ComicPanel(*panel) for panel in panels])


@dataclass(frozen=True)
class KeyWord:
    """A word to learn."""

    name: str
    meaning: str
    picture: Picture


@dataclass(frozen=True)
class KeyWords(Block):
    """A card of them."""

    words: Sequence[KeyWord]


# Room for an answer


@dataclass(frozen=True)
class Lines(RoomToWrite):
    """Lines to write on."""

    count: int


@dataclass(frozen=True)
class Working(RoomToWrite):
    """A box for a calculation. It grows if the page has room to spare."""

    height: float = 3.2


@dataclass(frozen=True)
class Options(Block):
    """Things to choose from."""

    items: Sequence[str]


@dataclass(frozen=True)
class Boxes(Block):
    """Boxes to write a number in, each after its label."""

    items: Sequence[str] = ("",)
    size: float = 2.1


@dataclass(frozen=True)
class HoldUp(Block):
    """Boxes for numbers that are read from the front of the room."""

    items: Sequence[str]


@dataclass(frozen=True)
class BracketRound:
    """One round of a cup."""

    name: str
    ties: int
    legs: Sequence[str]


@dataclass(frozen=True)
class Bracket(Block):
    """A cup's ties, to fill in."""

    rounds: Sequence[BracketRound]
    alt: str


# Blocks that hold others


@dataclass(frozen=True)
class Frame(Block):
    """Blocks on a shaded card."""

    blocks: Sequence[Block]


@dataclass(frozen=True)
class Columns(Block):
    """Blocks side by side, in columns with these shares of the width. Large print puts one below another."""

    columns: Sequence[Sequence[Block]]
    widths: Sequence[float]


def columns(*parts: Sequence[Block], widths: Sequence[float] = ()) -> Columns:
    """Columns, which are equally wide unless their widths are given."""
    return Columns(parts, widths or [1] * len(parts))


@dataclass(frozen=True)
class CutOuts(Block):
    """Strips or cards with dashed edges."""

    pieces: Sequence[Sequence[Block]]
    across: int
    height: float


@dataclass(frozen=True)
class Numbered(Block):
    """A question as it is printed, over its room or its answer."""

    id: str
    number: str
    text: str
    blocks: Sequence[Block]
    figure: Block | None  # beside the words
    note: str  # at the end of the words
    in_key: bool


@dataclass(frozen=True)
class RuledTable(Block):
    """A ruled table."""

    head: Sequence[str]
    rows: Sequence[Sequence[str | Block]]
    widths: Sequence[float]  # each column's share, or 0 to fit it to its text
    height: float = 0  # the least, for a row
    left: Sequence[int] = ()  # the columns that are set to the left
    as_typed: Sequence[int] = ()  # and those that hold names which users typed
    row_heads: bool = False
    points: float | None = None  # the size of its type, if that is smaller than the page's
    lit: Sequence[tuple[int, int]] = ()  # the row and column of each cell that is shaded
    in_large_print: "RuledTable | None" = None  # another way to set it, where the type is large

    def lighting(self, cells: Iterable[tuple[int, int]]) -> "RuledTable":
        """The same table, with these cells shaded. Row 0 is the one under the heading."""
        return replace(self, lit=sorted(cells))


def table(
    head: Sequence[object],
    rows: Iterable[Sequence[object]],
    widths: Sequence[float] = (),
    height: float = 0,
    left: Sequence[int] = (),
    as_typed: Sequence[int] = (),
    row_heads: bool = False,
) -> RuledTable:
    """A table of anything that can be written out. Short rows are filled with blanks."""
    cells = [
        [*(cell if isinstance(cell, Block) else str(cell) for cell in row), *[""] * (len(head) - len(row))]
        for row in rows
    ]
    return RuledTable(
        list(map(str, head)), cells, widths or [1] * len(head), height, list(left), list(as_typed), row_heads
    )


def record(head: Sequence[object], rows: Iterable[Sequence[object]], height: float = 0) -> RuledTable:
    """A table whose first column names its rows, and whose other columns are equally wide."""
    return table(head, rows, (0, *[1] * (len(head) - 1)), height, left=[0], row_heads=True)
