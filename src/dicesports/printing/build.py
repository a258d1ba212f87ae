"""Turning documents into PDFs, or into Word files."""

import json
import unicodedata
from collections.abc import Mapping
from functools import cache

import typst
from matplotlib.ft2font import FT2Font

from .blocks import Document
from .drawing import drawn
from .fonts import FONTS, SOURCE, own_fonts
from .settings import LARGE, PrintSettings

OWN_FAMILIES = ("Andika New Basic", "DejaVu Sans")
TEXT_WIDTH = 516  # points, between the margins of A4
MISSING = "□"


def build(documents: Mapping[str, Document], settings: PrintSettings) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and any warnings."""
    if settings.editable:
        from .word.document import word_file  # which is slow to import, and most lessons never need

        return {f"{name}.docx": word_file(document, settings) for name, document in documents.items()}, []
    pdfs, missing = {}, set[str]()
    for name, document in documents.items():
        data = _data(document, settings)
        rare = {letter for letter in set(data) if not _in_own_font(letter)}
        unprintable = set(filter(_no_font_has, rare))
        missing |= unprintable
        data = data.translate(dict.fromkeys(map(ord, unprintable), MISSING))
        pdfs[f"{name}.pdf"] = _compile(data, system_fonts=bool(rare - unprintable))
    letters = " ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing))
    warning = (
        f"Warning: no font on this computer has {letters}, so {MISSING} is printed instead. Install a font"
        " that has it, or change the name."
    )
    return pdfs, [warning] if missing else []


def _data(document: Document, settings: PrintSettings) -> str:
    large = settings.large or document.large

    def laid_out(part: Document) -> dict[str, object]:
        size = LARGE if large else part.size
        return vars(part) | {
            "sides": drawn(part.sides, TEXT_WIDTH / size, large),
            "chapters": (),
            "footer": settings.footer(part.about),
            "large": large,
            "size": size,
        }

    paper = {"letter": "us-letter"}.get(settings.paper, settings.paper)
    documents = [laid_out(part) for part in (document, *document.chapters)]
    return json.dumps({"paper": paper, "documents": documents}, ensure_ascii=False)


@cache
def _own_font() -> FT2Font:
    return FT2Font(str(FONTS / "DejaVuSans.ttf"))


def _in_own_font(letter: str) -> bool:
    return bool(_own_font().get_char_index(ord(letter))) or unicodedata.category(letter) == "Cf"


@cache
def _no_font_has(letter: str) -> bool:
    """Typst refuses to make an accessible PDF with a missing letter, so try one with this letter alone."""
    try:
        _compile(_data(Document("Test", [[]], letter), PrintSettings()), system_fonts=True)
    except typst.TypstError:
        return True
    return False


@cache
def _compiler(system_fonts: bool) -> tuple[typst.Compiler, str]:
    """A compiler, and the fonts it may use in order. A 'last resort' font would hide a missing letter."""
    fonts = own_fonts(system_fonts)
    others = [name for name in fonts.families() if system_fonts and "resort" not in name.lower()]
    families = [*OWN_FAMILIES, *sorted(others, key=lambda name: "Sans" not in name)]
    return typst.Compiler(str(SOURCE / "page.typ"), font_paths=fonts), json.dumps(families)


def _compile(data: str, system_fonts: bool) -> bytes:
    compiler, families = _compiler(system_fonts)
    pdf = compiler.compile(sys_inputs={"data": data, "fonts": families}, format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf
