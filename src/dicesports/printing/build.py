"""Turning documents into PDFs, or into Word files."""

import json
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

import typst
from matplotlib.ft2font import FT2Font

from .document import Document
from .drawing import all_drawn
from .fonts import FONTS
from .jobs import Job
from .pieces import has_backs, in_pieces, joined
from .settings import LARGE, PrintSettings
from .typesetting import typeset

TEXT_WIDTH = 516  # points, between the margins of A4
MISSING = "□"


def build(
    documents: Mapping[str, Document],
    settings: PrintSettings,
    on_progress: Callable[[float], object] = lambda _: None,
) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and any warnings. The progress is the share that is done."""
    if settings.editable:
        from .word.document import word_file  # which is slow to import, and most lessons never need

        return {f"{name}.docx": word_file(document, settings) for name, document in documents.items()}, []
    pieces = {name: in_pieces(document, settings.large) for name, document in documents.items()}
    total, done, missing = sum(map(len, pieces.values())), 0, set[str]()

    def typeset_each(some: list[Document]) -> Iterator[bytes]:
        """Each of several pieces has a process of its own, which is the only way to get its memory back."""
        nonlocal done
        for piece in some:
            work = _typesetting(_data(piece, settings), missing)
            yield Job(work).result() if some[1:] else work()
            done += 1
            on_progress(done / total)

    pdfs = {}
    for name, document in documents.items():
        if pieces[name][1:]:
            pdf = joined(typeset_each(pieces[name]), document.title, has_backs(document, settings.large))
        else:
            (pdf,) = typeset_each(pieces[name])
        pdfs[f"{name}.pdf"] = pdf
    letters = " ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing))
    warning = (
        f"Warning: no font on this computer has {letters}, so {MISSING} is printed instead. Install a font"
        " that has it, or change the name."
    )
    return pdfs, [warning] if missing else []


def _typesetting(data: str, missing: set[str]) -> Callable[[], bytes]:
    """The call that makes a PDF. Any letter that no font has is replaced, and added to those missing."""
    rare = {letter for letter in set(data) if not _in_own_font(letter)}
    unprintable = set(filter(_no_font_has, rare))
    missing |= unprintable
    printable = data.translate(dict.fromkeys(map(ord, unprintable), MISSING))
    return partial(typeset, printable, system_fonts=bool(rare - unprintable))


def _data(document: Document, settings: PrintSettings) -> str:
    large = settings.large or document.large

    def laid_out(part: Document) -> dict[str, object]:
        size = LARGE if large else part.size
        return vars(part) | {
            "sides": [all_drawn(side, TEXT_WIDTH / size, large) for side in part.sides],
            "chapters": (),
            "footer": settings.footer(part.about),
            "large": large,
            "size": size,
        }

    paper = {"letter": "us-letter"}.get(settings.paper, settings.paper)
    documents = [laid_out(part) for part in (document, *document.chapters)]
    return json.dumps({"paper": paper, "documents": documents}, ensure_ascii=False, default=_for_typst)


def _for_typst(part: object) -> dict[str, object]:
    """A block's fields, with its class's name as its kind."""
    return vars(part) | {"kind": type(part).__name__, "short": None}


@cache
def _own_font() -> FT2Font:
    return FT2Font(str(FONTS / "DejaVuSans.ttf"))


def _in_own_font(letter: str) -> bool:
    return bool(_own_font().get_char_index(ord(letter))) or unicodedata.category(letter) == "Cf"


@cache
def _no_font_has(letter: str) -> bool:
    """Typst refuses to make an accessible PDF with a missing letter, so try one with this letter alone."""
    try:
        typeset(_data(Document("Test", [[]], letter), PrintSettings()), system_fonts=True)
    except typst.TypstError:
        return True
    return False
