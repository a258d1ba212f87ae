"""The practice sheets' figures for a screen, from the same blocks that are printed."""

from html import escape

from ..charts import drawings
from ..printing.blocks import Block
from ..printing.drawing import FIGURES

WIDTH = 18  # ems, which a phone has room for
BLANK = '<input class="scratch" maxlength="3" aria-label="Square to fill in" autocomplete="off">'
TICK = '<input class="scratch" type="checkbox">'


def _cell(cell: str | Block) -> str:
    if isinstance(cell, dict):
        return as_picture(cell)
    return drawings.with_dice(cell) or BLANK


def _table(block: Block) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' if cell else "<td></td>" for cell in block["head"])
    rows = "".join(
        f'<tr><th scope="row">{_cell(first)}</th>{"".join(f"<td>{_cell(cell)}</td>" for cell in rest)}</tr>'
        for first, *rest in block["rows"]
    )
    return f'<table class="ruled"><tr>{head}</tr>{rows}</table>'


def _options(block: Block) -> str:
    return "".join(
        f'<label class="tick">{TICK}<span>{drawings.with_dice(item)}</span></label>'
        for item in block["items"]
    )


def as_picture(block: Block) -> str:
    """A printed block as HTML."""
    match block["kind"]:
        case "table":
            return _table(block)
        case "options":
            return _options(block)
        case "quote":
            return f"<blockquote>{drawings.with_dice(block['text'])}</blockquote>"
        case kind:
            return FIGURES[kind](block, WIDTH).svg
