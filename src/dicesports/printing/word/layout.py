"""How each kind of block is set in Word."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from math import ceil

from ...questions.question import Block
from .. import blocks as b
from ..pictures import DICE, png_in_a_line
from .numbering import HANGS
from .place import BARE, BOXED, DASHED, PADDING, RULED, Place
from .tables import narrowest, set_table
from .text import add_picture, add_words

HOLD_UP = 85  # points
MOST_BESIDE = 0.6  # of the page's width; a figure that needs more goes under its question


def set_all(blocks: Sequence[Block], place: Place) -> None:
    """Set some blocks, one after another."""
    for block in blocks:
        _set(block, place)


@singledispatch
def _set(block: Block, place: Place) -> None:
    raise TypeError(f"Word has no way to set a {type(block).__name__}.")


_set.register(set_table)


@_set.register
def _heading(block: b.Heading, place: Place) -> None:
    place.paragraph(block.text, "Heading 2")


@_set.register
def _text(block: b.Text, place: Place) -> None:
    place.paragraph(block.text, label=block.label)


@_set.register
def _plain(block: b.Plain, place: Place) -> None:
    place.paragraph().add_run(block.text)


@_set.register
def _big(block: b.Big, place: Place) -> None:
    place.paragraph(block.text, "Big")


@_set.register
def _bullets(block: b.Bullets, place: Place) -> None:
    for item in block.items:
        place.paragraph(item, "List Bullet")


@_set.register
def _steps(block: b.Steps, place: Place) -> None:
    for n, item in enumerate(block.items, 1):
        place.numbering.label(place.paragraph(item), f"{n}.")


@_set.register
def _contents(block: b.Contents, place: Place) -> None:
    """Word lists the headings by itself."""


@_set.register
def _picture(block: b.Picture, place: Place) -> None:
    place.picture(block)


@_set.register
def _quote(block: b.Quote, place: Place) -> None:
    place.paragraph(block.text, "Quote", f"{block.speaker} says:")


@_set.register
def _comic(block: b.Comic, place: Place) -> None:
    (cells,) = place.grid([1] * len(block.panels), [0], RULED)
    for cell, panel in zip(cells, block.panels, strict=True):
        centred = replace(cell, centred=True)
        if isinstance(panel.art, b.Picture):
            centred.picture(panel.art, 3)
        elif panel.art[0] in DICE:
            dice = centred.paragraph()
            for die in panel.art.split():
                add_picture(dice, png_in_a_line(die, 3), place.size)
        else:
            centred.paragraph(panel.art, "Big")
        centred.paragraph(panel.text, "In a table", panel.title)


@_set.register
def _key_words(block: b.KeyWords, place: Place) -> None:
    across = 3 if len(block.words) == 3 else min(2, len(block.words))
    rows = place.grid([1, 3.2] * across, [0] * (len(block.words) // across), BOXED)
    cells = [cell for row in rows for cell in row]
    for word, for_picture, for_words in zip(block.words, cells[::2], cells[1::2], strict=True):
        for_picture.picture(word.picture, 2)
        for_words.paragraph(word.meaning, "In a table", f"{word.name}:" if word.meaning else word.name)


@_set.register
def _lines(block: b.Lines, place: Place) -> None:
    starts = block.start.split("\n")
    for start in [*starts, *[""] * (block.count - len(starts))]:
        place.paragraph(start, "Answer line")


@_set.register
def _working(block: b.Working, place: Place) -> None:
    ((box,),) = place.grid([1], [block.height * place.size], BOXED)
    box.paragraph(block.start, "In a table")


@_set.register
def _options(block: b.Options, place: Place) -> None:
    place.paragraph().add_run("      ".join(f"☐\xa0{item}" for item in block.items))


@_set.register
def _boxes(block: b.Boxes, place: Place) -> None:
    place.paragraph("      ".join(f"{item}\xa0☐" for item in block.items))


@_set.register
def _hold_up(block: b.HoldUp, place: Place) -> None:
    set_table(b.table(block.items, [()], height=HOLD_UP / place.size), replace(place, keeps=True))


@_set.register
def _bracket(block: b.Bracket, place: Place) -> None:
    for round in block.rounds:
        ties = b.table(("Club", *round.legs) * 2, [()] * round.ties, height=2)
        set_all([b.Heading(round.name), ties], place)


@_set.register
def _frame(block: b.Frame, place: Place) -> None:
    ((box,),) = place.grid([1], [0], BOXED)
    set_all(block.blocks, box)


@_set.register
def _columns(block: b.Columns, place: Place) -> None:
    (cells,) = place.grid(block.widths, [0], BARE)
    for cell, column in zip(cells, block.columns, strict=True):
        set_all(column, cell)


@_set.register
def _cut_outs(block: b.CutOuts, place: Place) -> None:
    heights = [block.height * place.size] * ceil(len(block.pieces) / block.across)
    cells = [cell for row in place.grid([1] * block.across, heights, DASHED) for cell in row]
    for n, cell in enumerate(cells):
        cell.paragraph(style="Gap")
        if n < len(block.pieces):
            set_all(block.pieces[n], cell)


def _room_for(figure: Block, size: float) -> float:
    least = sum(narrowest(figure, size)) if isinstance(figure, b.RuledTable) else 0
    return max(figure.wide * size, least) + PADDING


@_set.register
def _numbered(block: b.Numbered, place: Place) -> None:
    """Its number and words, with its room under them and any figure beside."""
    under = list(block.blocks)
    if block.figure:
        wide = _room_for(block.figure, place.size)
        if wide < MOST_BESIDE * place.width:
            ((place, beside),) = place.grid((place.width - wide, wide), [0], BARE)
            _set(block.figure, beside)
        else:
            under.insert(0, block.figure)
    words = place.paragraph(block.text, "Question")
    if block.note:
        add_words(words, "  " + block.note.replace(" ", "\xa0"), place.size, bold=True)
    place.numbering.label(words, block.number)
    words.paragraph_format.keep_with_next = bool(under)
    for n, part in enumerate(under, 1):
        keeps = not block.in_key and (n < len(under) or isinstance(part, b.RuledTable))
        _set(part, replace(place, indent=HANGS / 20, keeps=keeps))
