"""A line of text in Word, with its own fractions and indices, and pictures for dice and boxes."""

import io
import re
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from ..pictures import DICE, Png, png_in_a_line

RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789−")
SPECIAL = re.compile(rf"(\(\d+/\d+\)[⁰¹²³⁴-⁹]+|(?:\d+|☐)/(?:\d+|☐)|[⁰¹²³⁴-⁹⁻]+|[{DICE}☐])")
SHRUNK_IN_A_LINE = 0.73  # the size of a fraction's figures in Word, against its own


def xml(tag: str, inside: str = "", **attributes: object) -> Any:
    """One of Word's own elements, for what python-docx has no name for."""
    written = "".join(f' w:{name}="{value}"' for name, value in attributes.items())
    return parse_xml(f"<{tag} {nsdecls('w', 'm')}{written}>{inside}</{tag}>")


def _equation(written: str, size: float) -> Any:
    """A fraction, or a power of one. Word shrinks a fraction in a line, so it is set larger."""
    font = f'<w:rPr><w:sz w:val="{round(2 * size / SHRUNK_IN_A_LINE)}"/></w:rPr>'
    top, bottom = (f"<m:r>{font}<m:t>{part}</m:t></m:r>" for part in re.findall("[0-9]+", written))
    maths = (
        f"<m:f><m:fPr><m:ctrlPr>{font}</m:ctrlPr></m:fPr><m:num>{top}</m:num><m:den>{bottom}</m:den></m:f>"
    )
    if index := written.partition(")")[2].translate(RAISED):
        base, power = f"<m:e><m:d><m:e>{maths}</m:e></m:d></m:e>", f"<m:r>{font}<m:t>{index}</m:t></m:r>"
        maths = f"<m:sSup>{base}<m:sup>{power}</m:sup></m:sSup>"
    return xml("m:oMath", maths)


def add_picture(paragraph: Paragraph, png: Png, size: float) -> None:
    """A picture with its alternative text. Its middle is level with any words beside it."""
    shape = paragraph.add_run().add_picture(io.BytesIO(png.content), height=Pt(png.height * size))
    shape._inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
    shape._inline.docPr.set("descr", png.alt)
    if not paragraph._p.xpath("w:pPr/w:textAlignment"):
        paragraph._p.get_or_add_pPr().append(xml("w:textAlignment", val="center"))


def add_words(paragraph: Paragraph, words: str, size: float, bold: bool = False) -> None:
    """Words as printing/blocks.py describes them."""
    for n, part in enumerate(SPECIAL.split(words)):
        if n % 2 == 0:
            if part:
                paragraph.add_run(part).bold = bold or None
        elif "☐" in part or part in DICE:
            add_picture(paragraph, png_in_a_line(part), size)
        elif "/" in part:
            paragraph._p.append(_equation(part, size))
        else:
            paragraph.add_run(part.translate(RAISED)).font.superscript = True
