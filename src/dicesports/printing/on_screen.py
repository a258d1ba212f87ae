"""A question's figures for a screen, from the same blocks that are printed."""

from ..charts.drawings import with_dice
from ..questions.calculation import Calculation
from ..questions.multiple_choice import MultipleChoice
from ..questions.question import Block, Question
from ..questions.stages import in_stages
from .blocks import RuledTable
from .figures import Figure

WIDTH = 18  # ems, which a phone has room for
BLANK = '<input class="scratch" maxlength="4" aria-label="Square to fill in" autocomplete="off">'


def _cell(cell: str | Block) -> str:
    return as_picture(cell) if isinstance(cell, Block) else with_dice(cell) or BLANK


def as_picture(block: Block) -> str:
    """A table or a figure as HTML."""
    if isinstance(block, Figure):
        return block.draw(WIDTH).svg
    assert isinstance(block, RuledTable)
    head = "".join(f'<th scope="col">{with_dice(cell)}</th>' if cell else "<td></td>" for cell in block.head)

    def cell(y: int, x: int) -> str:
        if x == 0 and block.row_heads:
            return f'<th scope="row">{_cell(block.rows[y][x])}</th>'
        start = '<td class="ds-counted">' if (y, x) in block.lit else "<td>"
        return f"{start}{_cell(block.rows[y][x])}</td>"

    rows = (f"<tr>{''.join(cell(y, x) for x in range(len(row)))}</tr>" for y, row in enumerate(block.rows))
    return f'<table class="ds-ruled"><tr>{head}</tr>{"".join(rows)}</table>'


def figures_of(question: Question) -> str:
    """All that a question shows beside its words or under them."""
    under = (block for block in question.room if isinstance(block, Figure))
    return "".join(map(as_picture, filter(None, [question.figure, *under])))


def working_of(question: Calculation | MultipleChoice) -> str:
    """Its working, with each picture after the lines that it shows."""
    return "".join(
        "".join(f"<p>{with_dice(line)}</p>" for line in lines) + (as_picture(picture) if picture else "")
        for lines, picture in in_stages(question)
    )
