"""How each kind of block is set in Word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from .. import blocks as b
from ..blocks import Block
from ..pictures import DICE, png_in_a_line, png_of
from .numbering import HANGS, Numbering
from .text import add_picture, add_words, xml

PALE, LETTER, PADDING = "EAEAEA", 0.58, 11  # a colour; ems; and points, at the two sides of a cell
EDGES = ("top", "left", "bottom", "right", "insideH", "insideV")
RULED, BOXED, DASHED, BARE = ("single", EDGES), ("single", EDGES[:4]), ("dashed", EDGES), ("", ())
HOLD_UP = 85  # points


def _narrowest(table: Block, size: float) -> list[float]:
    """The width in which each column breaks no word or number."""
    columns = zip(table["head"], *table["rows"], strict=True)
    words = (
        [word for cell in column if isinstance(cell, str) for word in cell.split()] for column in columns
    )
    return [LETTER * size * max(map(len, some), default=0) + PADDING for some in words]


def _column_widths(table: Block, room: float, size: float) -> list[float]:
    """A column of width 0 fits its longest entry, and the others share what is left."""
    columns = zip(table["head"], *table["rows"], strict=True)
    longest = [max(len(cell) if isinstance(cell, str) else 6 for cell in column) for column in columns]
    least = [
        narrowest if share else LETTER * size * (n + 1) + PADDING
        for share, narrowest, n in zip(table["widths"], _narrowest(table, size), longest, strict=True)
    ]
    shares = list(table["widths"])
    while True:  # a column whose share is too small takes what it needs, and the rest share again
        spare = room - sum(width for width, share in zip(least, shares, strict=True) if not share)
        widths = [share * spare / sum(shares) if share else least[n] for n, share in enumerate(shares)]
        if not (tight := [n for n, width in enumerate(widths) if width < least[n]]):
            return widths
        shares[tight[0]] = 0


def _shade(cell: Any) -> None:
    cell._tc.get_or_add_tcPr().insert(1, xml("w:shd", val="clear", fill=PALE))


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

    def picture(self, block: Block, height: float = 0) -> None:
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

    def table(self, block: Block) -> None:
        """A ruled table, whose first row is its heading."""
        rows, room = [block["head"], *block["rows"]], self.width - self.indent
        heights = [0, *[block["height"] * self.size] * len(block["rows"])]
        cells = self.grid(_column_widths(block, room, self.size), heights, RULED)
        cells[0][0].box._tc.getparent().get_or_add_trPr().append(xml("w:tblHeader"))
        for y, (places, row) in enumerate(zip(cells, rows, strict=True)):
            for x, (place, content) in enumerate(zip(places, row, strict=True)):
                is_head = y == 0 or (x == 0 and block["row_heads"])
                if is_head or content == b.UNUSED:
                    _shade(place.box)
                place.box.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
                keeps = self.keeps and y < len(rows) - 1
                paragraph = replace(place, centred=x not in block["left"], keeps=keeps).paragraph(
                    style="In a table"
                )
                if isinstance(content, dict):
                    add_picture(paragraph, png_of(content), self.size)
                elif x in block["as_typed"]:
                    paragraph.add_run(content).bold = is_head or None
                else:
                    add_words(paragraph, content.replace(b.UNUSED, ""), self.size, is_head)

    def question(self, block: Block) -> None:
        """Its number and words, with its room under them and any figure beside."""
        figure, place = block["figure"], self
        least = sum(_narrowest(figure, self.size)) if figure and figure["kind"] == "table" else 0
        if figure and (wide := max(figure.get("wide", 16) * self.size, least) + PADDING) < 0.6 * self.width:
            place, beside = self.grid((self.width - wide, wide), [0], BARE)[0]
            beside.set([figure])
            figure = None
        words = place.paragraph(block["text"], "Question")
        add_words(words, block["note"] and "  " + block["note"].replace(" ", "\xa0"), self.size, bold=True)
        self.numbering.label(words, block["number"])
        parts, under = [*filter(None, [figure]), *block["blocks"]], replace(place, indent=HANGS / 20)
        words.paragraph_format.keep_with_next = bool(parts)
        for n, part in enumerate(parts, 1):
            keeps = not block["in_key"] and (n < len(parts) or part["kind"] == "table")
            replace(under, keeps=keeps).set([part])

    def lines(self, block: Block) -> None:
        """Lines to write on, which may be begun."""
        starts = block["start"].split("\n")
        for start in [*starts, *[""] * (block["count"] - len(starts))]:
            self.paragraph(start, "Answer line")

    def panels(self, panels: Sequence[Block]) -> None:
        """A comic strip: each panel's picture or dice, over its words."""
        for place, panel in zip(self.grid([1] * len(panels), [0], RULED)[0], panels, strict=True):
            place, art = replace(place, centred=True), panel["art"]
            if isinstance(art, dict):
                place.picture(art, 3)
            elif art[0] in DICE:
                dice = place.paragraph()
                for die in art.split():
                    add_picture(dice, png_in_a_line(die, 3), self.size)
            else:
                place.paragraph(art, "Big")
            place.paragraph(panel["text"], "In a table", panel["title"])

    def set(self, blocks: Sequence[Block]) -> None:
        """Set some blocks, one after another."""
        for block in blocks:
            self._set(block)

    def _set(self, block: Block) -> None:
        match block["kind"]:
            case "heading":
                self.paragraph(block["text"], "Heading 2")
            case "text":
                self.paragraph(block["text"], label=block["label"])
            case "plain":
                self.paragraph().add_run(block["text"])
            case "big":
                self.paragraph(block["text"], "Big")
            case "bullets":
                for item in block["items"]:
                    self.paragraph(item, "List Bullet")
            case "steps":
                for n, item in enumerate(block["items"], 1):
                    self.numbering.label(self.paragraph(item), f"{n}.")
            case "options":
                self.paragraph().add_run("      ".join(f"☐\xa0{item}" for item in block["items"]))
            case "boxes":
                self.paragraph("      ".join(f"{item}\xa0☐" for item in block["items"]))
            case "working":
                ((box,),) = self.grid([1], [block["height"] * self.size], BOXED)
                box.paragraph(block["start"], "In a table")
            case "quote":
                self.paragraph(block["text"], "Quote", f"{block['speaker']} says:")
            case "hold-up":
                replace(self, keeps=True).table(b.table(block["items"], [()], height=HOLD_UP / self.size))
            case "drawing" | "picture":
                self.picture(block)
            case "comic":
                self.panels(block["panels"])
            case "key-words":
                across = 3 if len(block["words"]) == 3 else min(2, len(block["words"]))
                rows = self.grid([1, 3.2] * across, [0] * (len(block["words"]) // across), BOXED)
                cells = [place for row in rows for place in row]
                for word, picture, words in zip(block["words"], cells[::2], cells[1::2], strict=True):
                    picture.picture(word["picture"], 2)
                    label = f"{word['name']}:" if word["meaning"] else word["name"]
                    words.paragraph(word["meaning"], "In a table", label)
            case "frame":
                self.grid([1], [0], BOXED)[0][0].set(block["blocks"])
            case "columns":
                for place, column in zip(
                    self.grid(block["widths"], [0], BARE)[0], block["columns"], strict=True
                ):
                    place.set(column)
            case "cut-outs":
                across, pieces = block["across"], block["pieces"]
                rows = self.grid(
                    [1] * across, [block["height"] * self.size] * -(-len(pieces) // across), DASHED
                )
                for n, place in enumerate(place for row in rows for place in row):
                    place.paragraph(style="Gap")
                    place.set(pieces[n] if n < len(pieces) else [])
            case "bracket":
                for stage in block["rounds"]:
                    head = ("Club", *stage["legs"]) * 2
                    self.set([b.heading(stage["name"]), b.table(head, [()] * stage["ties"], height=2)])
            case "contents":
                pass  # Word lists the headings by itself
            case kind:
                {"table": self.table, "question": self.question, "lines": self.lines}[kind](block)
