"""The size, colours and layout that every slide has."""

from typing import Any

import pptx
from pptx.enum.text import MSO_ANCHOR
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from ...scenes.area import Area
from ...scenes.shapes import BLUE, INK, WHITE

EMU, TYPEFACE = Pt(1), "Arial"  # which every computer has, unlike the worksheets' own
SLIDE = Area(0, 0, 960, 540)  # points
BAND, TITLE, WORDS = Area(0, 0, 960, 32), Area(24, 36, 912, 50), Area(24, 84, 912, 30)
LAYOUT = 3  # python-pptx's layout with a title and two boxes of words


def xml(tag: str, inside: str = "", attributes: str = "") -> Any:
    """One of PowerPoint's own elements, for what python-pptx has no name for."""
    return parse_xml(f"<{tag} {nsdecls('a', 'p', 'r')} {attributes}>{inside}</{tag}>")


def fill(colour: str) -> str:
    """A colour, or none."""
    return f'<a:solidFill><a:srgbClr val="{colour[1:].upper()}"/></a:solidFill>' if colour else "<a:noFill/>"


def move(shape: Any, area: Area) -> None:
    """Give a shape its place and size."""
    shape.left, shape.top, shape.width, shape.height = map(Pt, area)


def _style(points: int, colour: str, is_bold: bool) -> Any:
    letters = (
        f'<a:defRPr sz="{100 * points}" b="{int(is_bold)}">{fill(colour)}'
        f'<a:latin typeface="{TYPEFACE}"/></a:defRPr>'
    )
    return xml(
        "a:lvl1pPr",
        f'<a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>{letters}',
        'marL="0" indent="0" algn="l"',
    )


def _lay_out(layout: Any) -> None:
    """A headline and the class's words, under a blue band for the step's name."""
    layout.name = "Scene"
    layout.element.attrib.pop("type")
    title, words, band, *footers = layout.placeholders
    for own in layout.element.xpath(".//a:lstStyle/* | .//a:bodyPr/* | .//p:sp/p:spPr/*"):
        own.getparent().remove(own)
    for shape, area in ((title, TITLE), (words, WORDS), (band, BAND)):
        move(shape, area)
        shape.text_frame.vertical_anchor = MSO_ANCHOR.MIDDLE
    band.element.spPr.append(xml("a:solidFill", f'<a:srgbClr val="{BLUE[1:].upper()}"/>'))
    band.element.xpath(".//a:lstStyle")[0].append(_style(16, WHITE, is_bold=True))
    band.text_frame.margin_left = Pt(TITLE.left + 7)
    for shape in footers:
        shape.element.getparent().remove(shape.element)


def _as_keynote_expects(deck: Any) -> None:
    """List the notes' master, call the size by its right name, and drop python-pptx's printer settings."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    deck.element.sldMasterIdLst.addnext(xml("p:notesMasterIdLst", f'<p:notesMasterId r:id="{link}"/>'))
    del deck.element.sldSz.attrib["type"]
    for name, part in list(deck.part.rels.items()):
        if part.reltype == RELATIONSHIP_TYPE.PRINTER_SETTINGS:
            deck.part.rels.pop(name)


def template() -> Any:
    """An empty deck with its one layout."""
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height, master = Pt(SLIDE.width), Pt(SLIDE.height), deck.slide_master
    for tag, style in (("title", _style(30, BLUE, is_bold=True)), ("body", _style(21, INK, is_bold=False))):
        (level,) = master.element.xpath(f".//p:{tag}Style/a:lvl1pPr")
        level.getparent().replace(level, style)
    title, body, *footers = master.placeholders
    move(title, TITLE)
    move(body, WORDS)
    for shape in footers:
        shape.element.getparent().remove(shape.element)
    for place, layout in list(enumerate(deck.slide_layouts))[::-1]:
        if place != LAYOUT:
            deck.slide_layouts.remove(layout)
    _lay_out(deck.slide_layouts[0])
    _as_keynote_expects(deck)
    return deck
