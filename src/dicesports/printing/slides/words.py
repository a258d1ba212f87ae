"""Words on a slide."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from pptx.util import Pt

from ..blocks import UNUSED
from ..pictures import DICE
from .template import GREEN, xml

SIZES = (32, 28, 26, 24, 22, 20, 18)  # of words, in the order to try them
FACES = str.maketrans(DICE + "☐" + UNUSED, "123456123456? ")  # no font draws dice large enough to read


BOLD_EDGE = "\N{ZERO WIDTH SPACE}"  # around bold words; it is taken out of every name


def bold(words: str) -> str:
    """Some words of a line, to stand out."""
    return f"{BOLD_EDGE}{words}{BOLD_EDGE}"


class Line(NamedTuple):
    """A paragraph."""

    words: str
    kind: str = ""  # or a 'number'ed question, a 'bullet' or an 'answer'
    number: int = 0
    link: str = ""


def height_of(lines: Sequence[Line], width: float, size: int) -> float:
    """About how tall some words are."""
    across = (width - 15 - 1.5 * size * any(line.kind for line in lines)) / (0.52 * size)
    return 8 + sum(9 + 1.2 * size * ceil(len(line.words) / across) for line in lines)


def write(frame: Any, lines: Sequence[Line], size: int) -> None:
    """Fill a box with paragraphs."""
    numbers = [line.number for line in lines if line.kind == "number"]
    for n, line in enumerate(lines):
        paragraph = frame.add_paragraph() if n else frame.paragraphs[0]
        if line.kind in ("number", "bullet"):
            layout = paragraph._p.get_or_add_pPr()
            layout.attrib.update({"marL": str(Pt(1.6 * size)), "indent": str(-Pt(1.6 * size))})
            counting = f'type="arabicPeriod" startAt="{numbers[0] if numbers else 1}"'
            layout.append(
                xml("a:buAutoNum", "", counting) if line.number else xml("a:buChar", "", 'char="•"')
            )
        for m, part in enumerate(line.words.translate(FACES).split(BOLD_EDGE)):
            run = paragraph.add_run()
            run.text, run.font.size, run.font.bold = part, Pt(size), bool(m % 2) or None
            if line.kind == "answer" or (line.kind == "number" and m % 2):
                run.font.color.rgb = GREEN
            if line.link:
                run.hyperlink.address = line.link
