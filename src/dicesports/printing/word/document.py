"""One Word file: its styles, and a section for each document that is bound in it."""

import io
from dataclasses import replace
from datetime import datetime
from typing import Any

import docx
from docx.enum.section import WD_SECTION_START
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from .. import blocks as b
from ..document import Document
from ..drawing import all_drawn
from ..pieces import has_backs
from ..settings import LARGE, PrintSettings
from .layout import set_all
from .numbering import Numbering
from .place import Place
from .text import xml

FONT, USUAL = "Arial", 11  # which every word processor has; and points
PAGES, MARGIN = {"a4": (Mm(210), Mm(297)), "letter": (Pt(612), Pt(792))}, Mm(14)
LEFT_BLANK = "This page is left blank, to keep the teacher's pages off the backs of the pupils'."
# Each style's size against the usual, its points before and after, and whether it is bold.
STYLES = {
    "Normal": (1, 0, 3, False),
    "Heading 1": (1.6, 0, 2, True),
    "Heading 2": (1.15, 6, 2, True),
    "Question": (1, 8, 3, False),
    "Answer line": (1, 12, 0, False),
    "In a table": (1, 1, 1, False),
    "Quote": (1, 0, 3, False),
    "List Bullet": (1, 0, 2, False),
    "Big": (1.8, 4, 4, True),
    "Gap": (0.3, 0, 0, False),
    "Footer": (0.75, 0, 0, False),
}


def _style(file: Any, size: float) -> None:
    for name, (scale, before, after, bold) in STYLES.items():
        if name not in file.styles:
            file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = file.styles["Normal"]
        style = file.styles[name]
        for themed in style.element.xpath("w:rPr/w:rFonts"):
            themed.getparent().remove(themed)
        font, layout = style.font, style.paragraph_format
        font.name, font.bold, font.italic = FONT, bold, False
        font.size = (
            None if scale == 1 and name != "Normal" else Pt(round(2 * scale * size) / 2)
        )  # or follow it
        font.color.rgb = RGBColor(0, 0, 0)
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1
    file.styles["Big"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    ruled = "".join(f'<w:{edge} w:val="single" w:sz="4" w:space="1"/>' for edge in ("bottom", "between"))
    file.styles["Answer line"].element.pPr.insert(0, xml("w:pBdr", ruled))
    for language in file.styles.element.xpath("w:docDefaults//w:lang"):
        language.getparent().replace(language, xml("w:lang", val="en-GB"))


def _as_of_today(file: Any) -> None:
    """The template is Word 2010's, which later ones open in compatibility mode."""
    settings = file.settings.element
    for zoom in settings.findall(qn("w:zoom")):
        settings.replace(zoom, xml("w:zoom", percent="100"))
    for setting in settings.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")


def _new_section(file: Any, part: Document, before: Document) -> Any:
    """A pupil's sheet shares no leaf with a key.

    A blank page lies between them, since Google Docs has no break that goes to the next odd page.
    """
    if part.on_a_front and bool(part.blanks) != bool(before.blanks):
        file.add_paragraph(LEFT_BLANK, "Footer").paragraph_format.page_break_before = True
    is_a_front = part.on_a_front and part.blanks
    section = file.add_section(WD_SECTION_START.ODD_PAGE if is_a_front else WD_SECTION_START.NEW_PAGE)
    file.element.body[-2].style = "Gap"  # the break, which could spill on to a page of its own
    return section


def word_file(document: Document, settings: PrintSettings) -> bytes:
    """The file. Each document starts a new page, and so does the back of a pupil's sheet."""
    file, large = docx.Document(), settings.large or document.large
    size, (width, height) = LARGE if large else USUAL, PAGES[settings.paper]
    _style(file, size)
    _as_of_today(file)
    about = file.core_properties
    about.title, about.author, about.comments = document.title, "Dice Sports", ""
    about.created = about.modified = datetime(2000, 1, 1)  # so that it is the same file every time
    parts = [document, *document.chapters]
    if document.is_a_stack:
        parts = [replace(part, on_a_front=has_backs(document, large)) for part in parts]
    for n, part in enumerate(parts):
        section = _new_section(file, part, parts[n - 1]) if n else file.sections[0]
        section.page_width, section.page_height, section.footer_distance = width, height, Mm(7)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = MARGIN
        section.footer.is_linked_to_previous = False
        (footer,) = section.footer.paragraphs
        footer.text = f"{settings.footer(part.about)} · Page "
        footer._p.append(xml("w:fldSimple", "<w:r><w:t>1</w:t></w:r>", instr="PAGE"))
        page = Place(file, (width - 2 * MARGIN) / Pt(1), size, Numbering(file))
        page.paragraph(style="Heading 1").add_run(part.title)
        blanks = "     ".join(f"{label}\xa0{'_' * 2 * wide}" for label, wide in part.blanks)
        under_the_title = f"{part.subtitle}     {blanks}".strip(), part.notice
        set_all([b.Plain(words) for words in under_the_title if words], page)
        for m, side in enumerate(part.sides):
            if m and part.blanks and not large:
                page.paragraph(style="Gap").paragraph_format.page_break_before = True
            set_all(all_drawn(side, page.width / size, large), page)
    file.save(content := io.BytesIO())
    return content.getvalue()
