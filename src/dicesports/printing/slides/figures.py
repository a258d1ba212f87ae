"""Pictures, tables and rows of cards on a slide."""

import io
from collections.abc import Sequence
from typing import Any

from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.util import Pt

from ...questions.question import Block
from ..blocks import ComicPanel, Picture, RuledTable
from ..figures import Strokes
from ..pictures import DICE, Png, png_in_a_line, png_of
from .template import PALE, Box
from .words import FACES, SIZES, Line, bold, height_of, write

CARDS = (34, 13)  # the ems that a row of pictures needs
PLAIN_GRID = "{5940675A-B579-460E-94D1-54222C63F5DA}"  # one of PowerPoint's table styles


def png_for(block: Picture, height: float) -> Png:
    """A figure that is sharp at some height."""
    return png_of(block, pixels=round(min(52, 1.3 * height / block.height)))


def add_picture(slide: Any, png: Png, box: Box, largest_em: float = 80) -> None:
    """A picture with its alternative text, in the middle of a box."""
    left, top, width, height = box
    em = min(width / png.width, height / png.height, largest_em)
    place = left + (width - em * png.width) / 2, top + (height - em * png.height) / 2, em * png.width
    picture = slide.shapes.add_picture(io.BytesIO(png.content), *map(Pt, place))
    picture.element.nvPicPr.cNvPr.set("descr", png.alt)


def _runs(cell: str | Block) -> list[tuple[str, bool]]:
    """A cell's words, and whether each is struck through, as a gate of five tally marks is."""
    if isinstance(cell, str):
        return [(cell.translate(FACES) or " ", False)]
    assert isinstance(cell, Strokes)
    gates, more = divmod(cell.count, 5)
    return [("||||", True), ("  ", False)] * gates + [("|" * more or " ", False)]


def column_letters(table: RuledTable) -> list[int]:
    """How wide each column should be."""
    return [
        2 + max(2, *(min(len(cell), 26) if isinstance(cell, str) else 12 for cell in column))
        for column in zip(table.head, *table.rows, strict=True)
    ]


def add_table(slide: Any, block: RuledTable, box: Box) -> None:
    """A real table, in the largest type that fits a box."""
    (left, top, width, height), rows = box, (block.head, *block.rows)
    letters = column_letters(block)
    size = min(28, int(width / sum(letters) / 0.54), int(height / len(rows) / 1.7))
    tall = min(height, 2.1 * size * len(rows))
    frame = slide.shapes.add_table(
        len(rows), len(letters), *map(Pt, (left, top + (height - tall) / 2, width, tall))
    )
    frame.element.xpath(".//a:tableStyleId")[0].text = PLAIN_GRID
    for x, column in enumerate(frame.table.columns):
        column.width = Pt(width * letters[x] / sum(letters))
        for y, row in enumerate(rows):
            cell, is_head = frame.table.cell(y, x), y == 0 or (x == 0 and block.row_heads)
            cell.vertical_anchor, cell.margin_left, cell.margin_right = MSO_ANCHOR.MIDDLE, Pt(4), Pt(4)
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.CENTER
            for words, struck in _runs(row[x]):
                run = paragraph.add_run()
                run.text, run.font.name, run.font.size, run.font.bold = words, "Arial", Pt(size), is_head
                run.font._element.set("strike", "sngStrike" if struck else "noStrike")
            if is_head or (y - 1, x) in block.lit:
                cell.fill.solid()
                cell.fill.fore_color.rgb = PALE


def add_cards(slide: Any, panels: Sequence[ComicPanel], box: Box) -> None:
    """Pictures in a row, each over its words."""
    (left, top, _, height), each = box, box[2] / len(panels)
    captions = [[Line(f"{bold(panel.title)} {panel.text}")] for panel in panels]
    fitting = (
        n for n in SIZES[1:] if all(height_of(one, 0.85 * each, n) < 0.55 * height for one in captions)
    )
    size = next(fitting, SIZES[-1])
    for n, (panel, lines) in enumerate(zip(panels, captions, strict=True)):
        art, room = panel.art, (left + n * each + 10, top, each - 20, 0.4 * height)
        if isinstance(art, Picture):
            add_picture(slide, png_for(art, room[3]), room)
        elif art[0] in DICE:
            for m, die in enumerate(dice := art.split()):
                add_picture(
                    slide,
                    png_in_a_line(die),
                    (room[0] + each / 2 + 80 * (m - len(dice) / 2) - 5, top, 70, room[3]),
                )
        else:
            _centred(slide, [Line(bold(art))], 44, (room[0], top + 0.12 * height, room[2], 70))
        _centred(slide, lines, size, (left + n * each, top + 0.43 * height, each, 0.55 * height))


def _centred(slide: Any, lines: Sequence[Line], size: int, box: Box) -> None:
    frame = slide.shapes.add_textbox(*map(Pt, box)).text_frame
    write(frame, lines, size)
    frame.word_wrap, frame.paragraphs[0].alignment = True, PP_ALIGN.CENTER
    for run in frame.paragraphs[0].runs:
        run.font.name = "Arial"
