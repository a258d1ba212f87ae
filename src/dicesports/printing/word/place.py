"""Somewhere in a Word file to put paragraphs, pictures and grids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from ..blocks import Picture
from ..pictures import png_of
from .numbering import Numbering
from .text import add_picture, add_words, xml

PADDING = 11  # points, at the two sides of a cell
EDGES = ("top", "left", "bottom", "right", "insideH", "insideV")
RULED, BOXED, DASHED, BARE = ("single", EDGES), ("single", EDGES[:4]), ("dashed", EDGES), ("", ())


@dataclass(frozen=True)
class Place:
    """The page, or a table's cell, to set blocks in. Lengths are in points."""

    box: Any
    width: float
    size: float
    numbering: Numbering
    indent: float = 0
    centred: bool = False
    keeps: bool = False  # whether each part stays on the same page as the next

    def paragraph(self, words: str = "", style: str | None = None, label: str = "") -> Paragraph:
        """A new paragraph."""
        made: Paragraph = self.box.add_paragraph()
        made._p.style = style and style.replace(" ", "")  # its id, since to look it up by name is slow
        layout = made.paragraph_format
        layout.left_indent, layout.keep_with_next = (
            Pt(self.indent) if self.indent else None,
            self.keeps or None,
        )
        if self.centred:
            made.alignment = WD_ALIGN_PARAGRAPH.CENTER
        add_words(made, label and f"{label} ", self.size, bold=True)
        add_words(made, words, self.size)
        return made

    def picture(self, block: Picture, height: float = 0) -> None:
        """A picture in a paragraph of its own, set smaller if it is too wide."""
        png = png_of(block, height)
        size = min(self.size, (self.width - self.indent) / png.width)
        add_picture(replace(self, centred=True).paragraph(), png, size)

    def grid(
        self, widths: Sequence[float], heights: Sequence[float], edges: tuple[str, Sequence[str]]
    ) -> list[list["Place"]]:
        """A table with columns of these shares and rows of at least these heights, as its empty cells."""
        table, room = self.box.add_table(len(heights), len(widths)), self.width - self.indent
        table.autofit, widths = False, [room * width / sum(widths) for width in widths]
        lines = "".join(f'<w:{edge} w:val="{edges[0]}" w:sz="6"/>' for edge in edges[1])
        layout = table._tbl.tblPr.xpath("w:tblLayout")[0]
        layout.addprevious(xml("w:tblInd", w=round(20 * self.indent), type="dxa"))
        layout.addprevious(xml("w:tblBorders", lines))
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        places = []
        for row, height in zip(table.rows, heights, strict=True):
            row._tr.get_or_add_trPr().append(xml("w:cantSplit"))
            row.height = Pt(height)
            for cell, width in zip(row.cells, widths, strict=True):
                cell.width = Pt(width)
                cell._tc.clear_content()
            places.append(
                [
                    Place(cell, width - PADDING, self.size, self.numbering, keeps=self.keeps)
                    for cell, width in zip(row.cells, widths, strict=True)
                ]
            )
        if table._tbl.getnext() is None or not table._tbl.getnext().tag.endswith("}p"):
            self.box.add_paragraph()
        table._tbl.getnext().style = "Gap"  # or Word would join two tables
        return places
