"""One PowerPoint file, and how each slide's room is shared."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ...questions.question import Block
from .. import blocks as b
from ..drawing import Drawn, drawing_of
from ..figures import Figure
from . import figures
from .template import ABOVE, BESIDE, BESIDE_A_PICTURE, FULL, LAYOUTS, OPENING, WORDS, Box, move, template
from .words import SIZES, Line, height_of, write


@dataclass(frozen=True)
class Slide:
    """A title and some words, perhaps with a figure, a table or a row of pictures."""

    title: str
    lines: Sequence[Line]
    figure: Block | None = None
    notes: str = ""


def _size(figure: Block) -> tuple[float, float]:
    """Its width and height in ems."""
    if isinstance(figure, b.RuledTable):
        return sum(figures.column_letters(figure)) * 0.56, 1.8 * (len(figure.rows) + 1)
    return (figure.width, figure.height) if isinstance(figure, Drawn) else figures.CARDS


def _shares(lines: Sequence[Line], figure: Block) -> tuple[int, Box, Box]:
    """A layout, and boxes for the words and a figure, that let the smaller of the two be largest."""
    left, top, width, height = FULL
    across, down = _size(figure)
    ways: list[tuple[float, int, Box, Box]] = []
    for size in SIZES:
        tall = height_of(lines, width, size)
        boxes = [(ABOVE, (left, top, width, tall), (left, top + tall, width, height - tall))]
        for wide in (340, 450, 560):
            if height_of(lines, wide, size) <= height:
                boxes.append(
                    (BESIDE, (left, top, wide, height), (left + wide + 15, top, width - wide - 15, height))
                )
        ways += [
            (min(size, 1.1 * room[2] / across, 1.1 * room[3] / down), layout, words, room)
            for layout, words, room in boxes
        ]
    return max(ways, key=lambda way: way[0])[1:]


def _add(deck: Any, shown: Slide, is_first: bool) -> None:
    figure = drawing_of(shown.figure, 24) if isinstance(shown.figure, Figure) else shown.figure
    is_an_ornament = isinstance(figure, b.Picture) and not isinstance(figure, Drawn)
    layout, box, room = WORDS, FULL, FULL
    if is_first:
        layout, box, room = OPENING, LAYOUTS[OPENING][1], (40, 130, 310, 280)
    elif is_an_ornament:
        layout, box, room = BESIDE_A_PICTURE, LAYOUTS[BESIDE_A_PICTURE][1], (710, FULL[1], 225, FULL[3])
    elif figure:
        layout, box, room = _shares(shown.lines, figure)
    slide = deck.slides.add_slide(deck.slide_layouts.get_by_name(LAYOUTS[layout][0]))
    title, words = slide.placeholders
    title.text, slide.notes_slide.notes_text_frame.text = shown.title, shown.notes
    if box != LAYOUTS[layout][1]:
        move(words, box)
    size = next((size for size in SIZES if height_of(shown.lines, box[2], size) <= box[3]), SIZES[-1])
    write(words.text_frame, shown.lines, size)
    if isinstance(figure, b.Comic):
        figures.add_cards(slide, figure.panels, room)
    elif isinstance(figure, b.RuledTable):
        figures.add_table(slide, figure, room)
    elif isinstance(figure, b.Picture):
        figures.add_picture(slide, figures.png_for(figure, room[3]), room, 80 if is_an_ornament else 44)


def slides_file(slides: Sequence[Slide]) -> bytes:
    """The file. The first slide is its opening."""
    deck = template()
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = slides[0].title, "Dice Sports", "", ""
    about.created = about.modified = datetime(2000, 1, 1)  # so that it is the same file every time
    for n, slide in enumerate(slides):
        _add(deck, slide, n == 0)
    deck.save(content := io.BytesIO())
    return content.getvalue()
