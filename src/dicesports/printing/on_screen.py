"""A question's figures for a screen, from the same blocks that are printed."""

from ..charts.drawings import with_dice
from ..questions.question import Block, Question
from .blocks import RuledTable
from .figures import Figure

WIDTH = 18  # ems, which a phone has room for
BLANK = '<input class="scratch" maxlength="3" aria-label="Square to fill in" autocomplete="off">'


def _cell(cell: str | Block) -> str:
    return as_picture(cell) if isinstance(cell, Block) else with_dice(cell) or BLANK


def as_picture(block: Block) -> str:
    """A table or a figure as HTML."""
    if isinstance(block, Figure):
        return block.draw(WIDTH).svg
    assert isinstance(block, RuledTable)
    head = "".join(f'<th scope="col">{with_dice(cell)}</th>' if cell else "<td></td>" for cell in block.head)
    start = '<th scope="row">{}</th>' if block.row_heads else "<td>{}</td>"
    rows = "".join(
        f"<tr>{start.format(_cell(first))}{''.join(f'<td>{_cell(cell)}</td>' for cell in rest)}</tr>"
        for first, *rest in block.rows
    )
    return f'<table class="ds-ruled"><tr>{head}</tr>{rows}</table>'


def figures_of(question: Question) -> str:
    """All that a question shows beside its words or under them."""
    under = (block for block in question.room if isinstance(block, Figure))
    return "".join(map(as_picture, filter(None, [question.figure, *under])))


def working_of(question: Question) -> str:
    """Its answer, with any figure filled in."""
    return "".join(
        f"<p>{with_dice(part)}</p>" if isinstance(part, str) else as_picture(part) for part in question.key
    )
