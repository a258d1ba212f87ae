"""Drawing the blocks that are figures, each to the room that it has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..charts.figures.shapes import INK, LIT, LIT_LINE
from ..questions.question import Block
from . import blocks as b
from .figures import Figure

SHADED = "#c4c4c4"
NUMBER_MARGIN = 2.2  # ems, beside a question


@dataclass(frozen=True)
class Drawn(b.Picture):
    """A figure that has been drawn, and has a width of its own."""

    width: float


def all_drawn(blocks: Sequence[Block], width: float, large: bool = False) -> list[Block]:
    """Some blocks, with a drawing in place of each figure."""
    return [drawn(block, width, large) for block in blocks]


def drawing_of(figure: Figure, width: float) -> Drawn:
    """One figure, in black and white for the photocopier."""
    drawing = figure.draw(width)
    return Drawn(
        drawing.svg.replace(LIT, SHADED).replace(LIT_LINE, INK),
        drawing.alt,
        drawing.height,
        drawing.width,
        wide=figure.wide,
    )


def drawn(block: Block, width: float, large: bool = False) -> Block:
    """A block, with a drawing in place of any figure in it. In large print, nothing stands side by side."""
    match block:
        case Figure():
            return drawing_of(block, width)
        case b.Numbered():
            width -= NUMBER_MARGIN
            beside = block.figure.wide if block.figure and not large else 0
            figure = block.figure and drawn(block.figure, beside or width, large)
            return replace(block, figure=figure, blocks=all_drawn(block.blocks, width - beside, large))
        case b.Columns():
            widths = [width if large else width * share / sum(block.widths) for share in block.widths]
            columns = zip(block.columns, widths, strict=True)
            return replace(block, columns=[all_drawn(column, wide, large) for column, wide in columns])
        case b.Frame():
            return replace(block, blocks=all_drawn(block.blocks, width, large))
        case b.CutOuts():
            return replace(block, pieces=[all_drawn(piece, width, large) for piece in block.pieces])
        case b.RuledTable(in_large_print=b.RuledTable() as roomier) if large:
            return drawn(roomier, width, large)
        case b.RuledTable():
            rows = [
                [cell if isinstance(cell, str) else drawn(cell, width) for cell in row] for row in block.rows
            ]
            return replace(block, rows=rows)
    return block
