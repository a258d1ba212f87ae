"""A ruled table in Word."""

from dataclasses import replace

from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT

from ..blocks import UNUSED, Picture, RuledTable
from ..pictures import png_of
from .place import PADDING, RULED, Place
from .text import add_picture, add_words, xml

PALE, LIT = "EAEAEA", "C4C4C4"
LETTER = 0.58  # ems


def narrowest(table: RuledTable, size: float) -> list[float]:
    """The width in which each column breaks no word or number."""
    columns = zip(table.head, *table.rows, strict=True)
    words = (
        [word for cell in column if isinstance(cell, str) for word in cell.split()] for column in columns
    )
    return [LETTER * size * max(map(len, some), default=0) + PADDING for some in words]


def _column_widths(table: RuledTable, room: float, size: float) -> list[float]:
    """A column of width 0 fits its longest entry, and the others share what is left."""
    columns = zip(table.head, *table.rows, strict=True)
    longest = [max(len(cell) if isinstance(cell, str) else 6 for cell in column) for column in columns]
    least = [
        unbroken if share else LETTER * size * (letters + 1) + PADDING
        for share, unbroken, letters in zip(table.widths, narrowest(table, size), longest, strict=True)
    ]
    shares = list(table.widths)
    while True:  # a column whose share is too small takes what it needs, and the rest share again
        spare = room - sum(width for width, share in zip(least, shares, strict=True) if not share)
        widths = [share * spare / sum(shares) if share else least[n] for n, share in enumerate(shares)]
        if not (tight := [n for n, width in enumerate(widths) if width < least[n]]):
            return widths
        shares[tight[0]] = 0


def set_table(table: RuledTable, place: Place) -> None:
    """Its first row is its heading, which is repeated if it runs on to another page."""
    rows, room = [table.head, *table.rows], place.width - place.indent
    heights = [0, *[table.height * place.size] * len(table.rows)]
    cells = place.grid(_column_widths(table, room, place.size), heights, RULED)
    cells[0][0].box._tc.getparent().get_or_add_trPr().append(xml("w:tblHeader"))
    for y, (places, row) in enumerate(zip(cells, rows, strict=True)):
        for x, (cell, content) in enumerate(zip(places, row, strict=True)):
            is_head = y == 0 or (x == 0 and table.row_heads)
            is_lit = (y - 1, x) in table.lit
            if is_head or is_lit or content == UNUSED:
                cell.box._tc.get_or_add_tcPr().insert(
                    1, xml("w:shd", val="clear", fill=LIT if is_lit else PALE)
                )
            cell.box.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
            keeps = place.keeps and y < len(rows) - 1
            paragraph = replace(cell, centred=x not in table.left, keeps=keeps).paragraph(style="In a table")
            if not isinstance(content, str):
                assert isinstance(content, Picture)
                add_picture(paragraph, png_of(content), place.size)
            elif x in table.as_typed:
                paragraph.add_run(content).bold = is_head or None
            else:
                add_words(paragraph, content.replace(UNUSED, ""), place.size, is_head)
