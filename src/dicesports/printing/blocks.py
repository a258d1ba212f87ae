"""The parts that a printed page is made of, as the plain data that worksheets/source/ lays out.

In a block's words, 3/8 is stacked, ⚂ and ❸ are drawn as a light and a dark die, ☐ is a box to write in,
and three or more underscores are a line to write on.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..charts.drawings import DARK_DICE, LIGHT_DICE
from ..charts.pictures import PICTURES

Block = dict[str, Any]
UNUSED = "▒"  # a table's cell that is shaded, and not to be written in


@dataclass
class Document:
    """One PDF or Word file: a list of blocks for each side of paper."""

    title: str
    sides: Sequence[Sequence[Block]]
    subtitle: str = ""
    about: str = ""  # for the footer
    blanks: Sequence[tuple[str, int]] = field(default_factory=list)  # a label, and the width of its line
    size: float = 11
    spread: float = 2  # the most room, in lines, to add between parts
    notice: str = ""  # a warning under the title
    picture: Block | None = None  # beside the title
    runs_on: bool = False  # a side takes as many pages as it needs, and is never set smaller
    large: bool = False  # it is in large print, whatever was asked for
    turns_whole: bool = True  # in large print, one wide table turns all its pages on their side
    on_a_front: bool = False  # in a book, it starts on the front of a leaf
    listed_as: str = ""  # in a book's contents, if not by its title
    chapters: Sequence["Document"] = ()  # bound after it, to make a book
    is_a_stack: bool = False  # it and its chapters are given out one by one, so each numbers its own pages


def die(face: int, dark: bool = False) -> str:
    """The letter that is drawn as this die, or the number if no ordinary die has it."""
    return (DARK_DICE if dark else LIGHT_DICE)[face - 1] if 1 <= face <= len(LIGHT_DICE) else str(face)


def heading(words: str) -> Block:
    """A section's heading."""
    return {"kind": "heading", "text": words}


def text(words: str, label: str = "") -> Block:
    """A paragraph, perhaps with its first words in bold."""
    return {"kind": "text", "text": words, "label": label}


def plain(words: str) -> Block:
    """A paragraph exactly as given."""
    return {"kind": "plain", "text": words}


def big(words: str) -> Block:
    """A word to read across a table."""
    return {"kind": "big", "text": words}


def picture(name: str, height: float = 4) -> Block:
    """One of the kit's pictures."""
    return {"kind": "picture", "svg": PICTURES[name].svg, "alt": PICTURES[name].alt, "height": height}


def quote(words: str, speaker: str) -> Block:
    """A pupil with a speech bubble."""
    return {"kind": "quote", "text": f"“{words}”", "speaker": speaker, "picture": picture("speaker")}


def shortened(block: Block, short: Block | None) -> Block:
    """A block, and what a support sheet has in its place."""
    return block | {"short": short}


def comic(*panels: tuple[Block | str, str, str]) -> Block:
    """A strip of panels. Each has a picture or some dice, a title and a sentence."""
    return {"kind": "comic", "panels": [dict(zip(("art", "title", "text"), p, strict=True)) for p in panels]}


def frame(*blocks: Block) -> Block:
    """Blocks on a shaded card."""
    return {"kind": "frame", "blocks": blocks}


def contents() -> Block:
    """The documents that are bound after this one, with their pages."""
    return {"kind": "contents"}


def listing(kind: str, items: Iterable[str]) -> Block:
    """'steps', 'bullets' or 'options' to choose from."""
    return {"kind": kind, "items": list(items)}


def lines(number: int) -> Block:
    """Lines to write on."""
    return {"kind": "lines", "count": number, "start": ""}


def working(height: float = 3.2) -> Block:
    """A box for a calculation. It grows if the page has room to spare."""
    return {"kind": "working", "height": height, "start": ""}


def boxes(*labels: str, size: float = 2.1) -> Block:
    """Boxes to write a number in."""
    return {"kind": "boxes", "items": labels or [""], "size": size}


def hold_up(*labels: str, who: str = "Pair") -> Block:
    """Boxes for numbers that are read from the front of the room."""
    return {"kind": "hold-up", "items": [f"{who} number", *labels]}


def columns(*parts: Sequence[Block], widths: Sequence[float] = ()) -> Block:
    """Blocks side by side; large print puts them one below another."""
    return {"kind": "columns", "columns": parts, "widths": widths or [1] * len(parts)}


def cut_outs(pieces: Sequence[Sequence[Block]], across: int, height: float) -> Block:
    """Strips or cards with dashed edges."""
    return {"kind": "cut-outs", "pieces": pieces, "across": across, "height": height}


def table(
    head: Sequence[object],
    rows: Iterable[Sequence[object]],
    widths: Sequence[float] = (),
    height: float = 0,
    left: Sequence[int] = (),
    as_typed: Sequence[int] = (),
    row_heads: bool = False,
) -> Block:
    """A ruled table. Short rows are filled with blanks, and a width of 0 fits a column to its text.

    Left and as_typed list the columns that are set to the left, and that hold names which users typed.
    """
    cells = [
        [*(cell if isinstance(cell, dict) else str(cell) for cell in row), *[""] * (len(head) - len(row))]
        for row in rows
    ]
    return {
        "kind": "table",
        "head": list(map(str, head)),
        "rows": cells,
        "widths": widths or [1] * len(head),
        "height": height,
        "left": list(left),
        "as_typed": list(as_typed),
        "row_heads": row_heads,
    }


def record(head: Sequence[object], rows: Iterable[Sequence[object]], height: float = 0) -> Block:
    """A table whose first column names its rows, and whose other columns are equally wide."""
    return table(head, rows, (0, *[1] * (len(head) - 1)), height, left=[0], row_heads=True)
