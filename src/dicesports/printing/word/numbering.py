"""Word's own numbering, so that when a question is cut the rest follow on."""

import re
from typing import Any

from docx.text.paragraph import Paragraph

from .text import xml

HANGS = 480  # twentieths of a point, for the number


class Numbering:
    """Gives each paragraph its label, by carrying on the last list or by starting another."""

    def __init__(self, file: Any) -> None:
        self._lists = file.part.numbering_part.element
        self._id, self._next = 0, ("", 0, "")

    def label(self, paragraph: Paragraph, label: str) -> None:
        """Number a paragraph, as in "3" or "E1."."""
        before, figures, after = re.split(r"(\d+)", label, maxsplit=1)
        if (before, int(figures), after) != self._next:
            self._id = self._start(f"{before}%1{after}", int(figures))
        self._next = before, int(figures) + 1, after
        numbered = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        numbered.get_or_add_ilvl().val, numbered.get_or_add_numId().val = 0, self._id

    def _start(self, pattern: str, first: int) -> int:
        level = (
            f'<w:lvl w:ilvl="0"><w:start w:val="{first}"/><w:numFmt w:val="decimal"/><w:lvlText'
            f' w:val="{pattern}"/><w:pPr><w:ind w:left="{HANGS}" w:hanging="{HANGS}"/></w:pPr>'
            "<w:rPr><w:b/></w:rPr></w:lvl>"
        )
        design = len(self._lists)  # which is more than any number in use
        self._lists.insert(0, xml("w:abstractNum", level, abstractNumId=design))
        return int(self._lists.add_num(design).numId)
