"""A stack of sheets is typeset a few at a time, since Typst keeps several megabytes for every page."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from ..text.checks import Refusal
from .document import Document

MOST_PAGES = 1000  # in one file, in ordinary print
PAGES_IN_A_PIECE = 20
ANSWERS_ON_A_PAGE = 6


def check_length(pages: int) -> None:
    """Refuse too many pages, before any is made."""
    if pages > MOST_PAGES:
        raise Refusal(
            f"That would be about {pages:,} pages, and one file can have {MOST_PAGES:,}. Ask for fewer pupils"
            " or fewer questions at a time."
        )


def stacked(sheets: Sequence[Document]) -> Document:
    """Sheets for different pupils, as one file."""
    return replace(sheets[0], chapters=sheets[1:], is_a_stack=True)


def has_backs(stack: Document, large: bool) -> bool:
    """Whether a sheet may have a second page, in which case each starts a fresh leaf."""
    return large or any(sheet.sides[1:] for sheet in (stack, *stack.chapters))


def _pages(sheet: Document) -> int:
    return ceil(sum(map(len, sheet.sides)) / ANSWERS_ON_A_PAGE) if sheet.runs_on else len(sheet.sides)


def _in_parts(sheet: Document) -> Iterator[Document]:
    """A sheet that is longer than a piece goes on under its title again."""
    if sheet.runs_on:
        blocks, most = [block for side in sheet.sides for block in side], PAGES_IN_A_PIECE * ANSWERS_ON_A_PAGE
        parts = [[blocks[start : start + most]] for start in range(0, len(blocks), most)]
    else:
        sides, most = [list(side) for side in sheet.sides], PAGES_IN_A_PIECE
        parts = [sides[start : start + most] for start in range(0, len(sides), most)]
    for n, part in enumerate(parts):
        yield replace(
            sheet, sides=part, chapters=(), title=f"{sheet.title} (continued)" if n else sheet.title
        )


def in_pieces(document: Document, large: bool) -> list[Document]:
    """A stack as several small ones. A book stays whole, since its contents give its page numbers."""
    if not document.is_a_stack:
        return [document]
    pieces: list[list[Document]] = []
    room, on_a_front = 0, has_backs(document, large)
    for part in (part for sheet in (document, *document.chapters) for part in _in_parts(sheet)):
        pages = _pages(part) * (2 if large else 1)
        if pages > room:
            pieces.append([])
            room = PAGES_IN_A_PIECE
        pieces[-1].append(replace(part, on_a_front=on_a_front))
        room -= pages
    return list(map(stacked, pieces))


def joined(pdfs: Iterable[bytes], title: str, on_a_front: bool) -> bytes:
    """Some PDFs as one."""
    from pypdf import PdfWriter  # which is slow to import, and most printing never needs

    whole = PdfWriter()
    for pdf in pdfs:
        if on_a_front and len(whole.pages) % 2:
            whole.add_blank_page()
        whole.append(io.BytesIO(pdf), import_outline=False)
    whole.add_metadata({"/Title": title})
    whole.write(file := io.BytesIO())
    return file.getvalue()
