"""One PowerPoint file, and how each slide's room is shared."""

import io
from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import Any, NamedTuple

from pptx.util import Pt

from ...scenes.area import Area
from ...scenes.shapes import Shape
from .drawing import SlideDrawing
from .template import SLIDE, TYPEFACE, WORDS, move, template

LETTERS_TO_A_LINE, LINE_HEIGHT, FOOT = 90, 26, 26  # the last two are in points


class Slide(NamedTuple):
    """One stage of a scene."""

    step: str
    title: str
    words: Sequence[str]  # paragraphs, in which **this** is bold
    shapes: Sequence[Shape]
    notes: str
    clock: str  # in place of the timer
    link: tuple[str, str] | None = None  # some words at its foot, and their address


def _write(placeholder: Any, paragraphs: Sequence[str]) -> float:
    """Fill the box of words, or take it away. Gives the height that it takes."""
    if not paragraphs:
        placeholder.element.getparent().remove(placeholder.element)
        return 0
    frame = placeholder.text_frame
    for n, text in enumerate(paragraphs):
        paragraph = frame.add_paragraph() if n else frame.paragraphs[0]
        for place, part in enumerate(text.split("**")):
            run = paragraph.add_run()
            run.text, run.font.bold = part, bool(place % 2) or None
    height = 6 + LINE_HEIGHT * sum(ceil(len(text) / LETTERS_TO_A_LINE) for text in paragraphs)
    move(placeholder, WORDS._replace(height=height))
    return height


def _add_link(slide: Any, words: str, address: str) -> None:
    box = slide.shapes.add_textbox(*map(Pt, (WORDS.left, SLIDE.height - FOOT - 4, WORDS.width, FOOT)))
    box.text_frame.word_wrap = True
    run = box.text_frame.paragraphs[0].add_run()
    run.text, run.font.name, run.font.size, run.hyperlink.address = words, TYPEFACE, Pt(16), address


def _add(deck: Any, shown: Slide) -> None:
    slide = deck.slides.add_slide(deck.slide_layouts[0])
    title, words, band = slide.placeholders
    title.text, band.text, slide.notes_slide.notes_text_frame.text = shown.title, shown.step, shown.notes
    top = WORDS.top + _write(words, shown.words) + 6
    if shown.link:
        _add_link(slide, *shown.link)
    room = Area(WORDS.left, top, WORDS.width, SLIDE.height - top - (FOOT + 6 if shown.link else 14))
    SlideDrawing(slide, room, shown.clock).draw(shown.shapes)


def slides_file(slides: Sequence[Slide]) -> bytes:
    """The file."""
    deck = template()
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = slides[0].title, "Dice Sports", "", ""
    about.created = about.modified = datetime(2000, 1, 1)  # so that it is the same file every time
    for slide in slides:
        _add(deck, slide)
    deck.save(content := io.BytesIO())
    return content.getvalue()
