"""Running Typst."""

import json
from functools import cache

import typst

from .fonts import SOURCE, own_fonts

OWN_FAMILIES = ("Andika New Basic", "DejaVu Sans")


@cache
def _compiler(system_fonts: bool) -> tuple[typst.Compiler, str]:
    """A compiler, and the fonts it may use in order. A 'last resort' font would hide a missing letter."""
    fonts = own_fonts(system_fonts)
    others = [name for name in fonts.families() if system_fonts and "resort" not in name.lower()]
    families = [*OWN_FAMILIES, *sorted(others, key=lambda name: "Sans" not in name)]
    return typst.Compiler(str(SOURCE / "page.typ"), font_paths=fonts), json.dumps(families)


def typeset(data: str, system_fonts: bool) -> bytes:
    """The PDF of some documents, which are given as page.typ reads them."""
    compiler, families = _compiler(system_fonts)
    pdf = compiler.compile(sys_inputs={"data": data, "fonts": families}, format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf
