"""Laying out words in the worksheets' typeface, as large as their room allows.

As on paper, 3/8 is stacked, ⚂ and ❸ are drawn as a light and a dark die, and ☐ is a box to fill in. A line
breaks only at a space, so a full stop stays with its fraction.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import ImageFont

from .. import folders
from ..charts.drawings import DARK_DICE, LIGHT_DICE
from .area import Area, Point, around
from .dice import die
from .shapes import BLUE, GREEN, GREY, INK, RED, ROUTE_COLOURS, WHITE, Box, Run, Shape, Span, Words, line

FONT_FILES = {
    is_bold: folders.shipped("worksheets") / "source" / "fonts" / f"AndikaNewBasic-{letter}.ttf"
    for is_bold, letter in ((False, "R"), (True, "B"))
}
START, MIDDLE, END = 0.0, 0.5, 1.0  # where words stand in their room, across or down
USUAL_SIZE, SMALLEST = 34, 8
LINE, LINE_WITH_A_FRACTION, IN_A_FRACTION = 1.3, 2.05, 0.9  # ems
DIE_WIDTH, BLANK_WIDTH, UNITS_TO_AN_EM = 1.3, 1.3, 2048

# Letters that no typeface has mark where a style begins and ends.
BOLD_EDGE, COLOUR_ENDS = "\ue000", "\ue001"
COLOUR_STARTS = {chr(0xE002 + n): ink for n, ink in enumerate((*ROUTE_COLOURS, GREEN, GREY, INK))}
NUMBER = r"(?:\d+(?:,\d{3})*|☐)"
PIECE = re.compile(rf"{NUMBER}/{NUMBER}|[^\s\d☐⚀-⚅❶-❻\ue000-\ue0ff]+|.", re.DOTALL)


def bold(text: object) -> str:
    """Part of a line, to stand out."""
    return f"{BOLD_EDGE}{text}{BOLD_EDGE}"


def tint(text: object, colour: str) -> str:
    """Part of a line, in bold and in the colour of its place in the picture."""
    start = next(mark for mark, ink in COLOUR_STARTS.items() if ink == colour)
    return f"{start}{bold(text)}{COLOUR_ENDS}"


def as_typed(name: str) -> str:
    """A name that a user typed, in which nothing is stacked."""
    return name.replace("/", "\N{DIVISION SLASH}")


def plain(text: str) -> str:
    """A line without its styles."""
    return re.sub("[\ue000-\ue0ff]", "", text)


@cache
def _font(is_bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILES[is_bold], UNITS_TO_AN_EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _letter_width(letter: str, is_bold: bool) -> float:
    return round(_font(is_bold).getlength(letter)) / UNITS_TO_AN_EM


def _is_stacked(span: Span) -> bool:
    return bool(re.fullmatch(rf"{NUMBER}/{NUMBER}", span.text))


def _is_drawn(span: Span) -> bool:
    return _is_stacked(span) or span.text in (*LIGHT_DICE, *DARK_DICE, "☐")


@cache
def _width(span: Span) -> float:
    """In ems."""
    if _is_stacked(span):
        parts = (Span(part, span.ink, span.bold) for part in span.text.split("/"))
        return IN_A_FRACTION * max(map(_width, parts)) + 0.3
    if _is_drawn(span):
        return BLANK_WIDTH if span.text == "☐" else DIE_WIDTH
    return sum(_letter_width(letter, span.bold) for letter in span.text)


def _spans(text: str, ink: str) -> Iterator[Span]:
    colour, is_bold = ink, False
    for piece in PIECE.findall(text):
        if piece == BOLD_EDGE:
            is_bold = not is_bold
        elif piece == COLOUR_ENDS or piece in COLOUR_STARTS:
            colour = COLOUR_STARTS.get(piece, ink)
        else:
            yield Span(piece, colour, is_bold)


def width_of(text: str, size: float) -> float:
    """How wide some words are on one line."""
    return size * sum(map(_width, _spans(text, INK)))


class SetLine(NamedTuple):
    """One line of a paragraph. Its lengths are in ems."""

    spans: list[Span]

    @property
    def width(self) -> float:
        """From its first letter to its last."""
        return sum(map(_width, self.spans))

    @property
    def height(self) -> float:
        """With room for any fraction."""
        return LINE_WITH_A_FRACTION if any(map(_is_stacked, self.spans)) else LINE


def _wrapped(spans: Sequence[Span], width: float) -> list[SetLine]:
    lines, gap = [SetLine([])], list[Span]()
    for is_a_gap, group in groupby(spans, lambda span: span.text in " \n"):
        word = list(group)
        if is_a_gap:
            gap = word
            continue
        is_full = SetLine([*lines[-1].spans, *gap, *word]).width > width
        if lines[-1].spans and (is_full or any(span.text == "\n" for span in gap)):
            lines.append(SetLine(word))
        else:
            lines[-1].spans.extend([*gap, *word])
    return lines


def _joined(spans: Sequence[Span]) -> Iterator[Span]:
    """Neighbouring letters of one style, as one span."""
    for (is_drawn, ink, is_bold), group in groupby(spans, lambda one: (_is_drawn(one), one.ink, one.bold)):
        some = list(group)
        yield from some if is_drawn else [Span("".join(one.text for one in some), ink, is_bold)]


def _drawn(span: Span, middle: Point, size: float) -> list[Shape]:
    """One span, centred on a point."""
    (x, y), width = middle, size * _width(span)
    if _is_stacked(span):
        top, bottom = (Span(part, span.ink, span.bold) for part in span.text.split("/"))
        reach, small = width / 2 - 0.08 * size, IN_A_FRACTION * size
        return [
            *_drawn(top, (x, y - 0.55 * small), small),
            line((x - reach, y), (x + reach, y), ink=span.ink, weight=max(2, size / 14)),
            *_drawn(bottom, (x, y + 0.55 * small), small),
        ]
    if span.text == "☐":
        return [Box(around(middle, 0.9 * width, 0.85 * size), WHITE, BLUE, corner=4)]
    if _is_drawn(span):
        is_dark, face = divmod((LIGHT_DICE + DARK_DICE).index(span.text), len(LIGHT_DICE))
        return [die(around(middle, 0.88 * width), face + 1, RED if is_dark else WHITE)]
    letters = Span(span.text.strip(), span.ink, span.bold)
    indent = size * _width(Span(span.text[: span.text.index(letters.text)], span.ink, span.bold))
    area = Area(x - width / 2 + indent, y - size / 2, size * _width(letters), size)
    return [Run(letters, area)] if letters.text else []


@lru_cache(4096)
def words(
    text: str,
    area: Area,
    size: float = USUAL_SIZE,
    ink: str = INK,
    align: float = START,
    down: float = MIDDLE,
) -> Words:
    """A paragraph in an area, at some size or as near to it as will fit."""
    spans = list(_spans(text, ink))
    while True:
        lines = _wrapped(spans, area.width / size)
        height = size * sum(one.height for one in lines)
        is_too_wide = size * max(one.width for one in lines) > area.width + 0.01
        if size <= SMALLEST or not (is_too_wide or height > area.height):
            break
        size -= 1
    top = y = area.top + down * (area.height - height)
    parts: list[Shape] = []
    for one in lines:
        x = area.left + align * (area.width - size * one.width)
        for span in _joined(one.spans):
            parts += _drawn(span, (x + size * _width(span) / 2, y + size * one.height / 2), size)
            x += size * _width(span)
        y += size * one.height
    return Words(tuple(_joined(spans)), tuple(parts), area._replace(top=top, height=height), size, align)


def centred(text: object, area: Area, size: float = USUAL_SIZE, ink: str = INK) -> Words:
    """Words in the middle of an area."""
    return words(str(text), area, size, ink, MIDDLE)


def label(text: object, middle: Point, size: float = 28, ink: str = INK) -> Words:
    """One line, centred on a point."""
    return centred(text, around(middle, width_of(str(text), size) + 1, 3 * size), size, ink)
