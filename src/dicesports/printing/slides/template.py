"""The size, colours and layouts that every slide has."""

from collections.abc import Sequence
from typing import Any

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

Box = Sequence[float]  # left, top, width and height
WIDTH, HEIGHT, BAND, EDGE = 960, 540, 62, 28  # points
BLUE, GREEN, PALE = "14528C", RGBColor(27, 110, 45), RGBColor(231, 241, 250)  # type: ignore[no-untyped-call]
FULL: Box = EDGE, BAND + 14, WIDTH - 2 * EDGE, HEIGHT - BAND - 32
OPENING, WORDS, ABOVE, BESIDE, BESIDE_A_PICTURE = range(5)  # the layouts kept from python-pptx's template
# Each one's name, and its box for words.
LAYOUTS = {
    OPENING: ("Opening", (380, 290, 550, 170)),
    WORDS: ("Words", FULL),
    BESIDE: ("Words beside a figure", (*FULL[:2], 350, FULL[3])),
    BESIDE_A_PICTURE: ("Words beside a picture", (*FULL[:2], 660, FULL[3])),
    ABOVE: ("Words above a figure", (*FULL[:3], 205)),
}


def xml(tag: str, inside: str = "", attributes: str = "") -> Any:
    """One of PowerPoint's own elements, for what python-pptx has no name for."""
    return parse_xml(f"<{tag} {nsdecls('a', 'p')} {attributes}>{inside}</{tag}>")


def _fill(colour: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>'


def move(shape: Any, box: Box) -> None:
    """Give a shape its place and size."""
    shape.left, shape.top, shape.width, shape.height = map(Pt, box)


def template() -> Any:
    """A blue band for the step's name, as on the board."""
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height, master = Pt(WIDTH), Pt(HEIGHT), deck.slide_master
    for tag, size, bold, colour in (("title", 3200, 1, "FFFFFF"), ("body", 2800, 0, "111111")):
        (level,) = master.element.xpath(f".//p:{tag}Style/a:lvl1pPr")
        letters = f'<a:defRPr sz="{size}" b="{bold}">{_fill(colour)}<a:latin typeface="Arial"/></a:defRPr>'
        spaced = f'<a:spcBef><a:spcPts val="{900 * (1 - bold)}"/></a:spcBef><a:buNone/>{letters}'
        level.getparent().replace(level, xml("a:lvl1pPr", spaced, 'marL="0" indent="0" algn="l"'))
    title, body, *footers = master.placeholders
    move(title, (0, 0, WIDTH, BAND))
    move(body, FULL)
    title.element.spPr.append(xml("a:solidFill", f'<a:srgbClr val="{BLUE}"/>'))
    title.text_frame.margin_left = Pt(EDGE + 7)
    for place, layout in list(enumerate(deck.slide_layouts))[::-1]:
        if place not in LAYOUTS:
            deck.slide_layouts.remove(layout)
            continue
        (layout.name, box), (heading, words, *others) = LAYOUTS[place], layout.placeholders
        footers += others
        for own in layout.element.xpath(".//a:lstStyle/* | .//a:bodyPr/* | .//p:sp/p:spPr/*"):
            own.getparent().remove(own)
        for shape in (heading, words):
            shape.text_frame.vertical_anchor = MSO_ANCHOR.MIDDLE if shape is heading else MSO_ANCHOR.TOP
        move(words, box)
        if place == OPENING:
            move(heading, (380, 150, 550, 120))
        else:
            layout.element.attrib.pop("type")
    for shape in footers:
        shape.element.getparent().remove(shape.element)
    return deck
