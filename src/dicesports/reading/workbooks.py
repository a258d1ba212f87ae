"""The sheets of an xlsx, xls or ods workbook, as rows of text."""

import io
import re
import zipfile
import zlib
from datetime import timedelta

from ..text.checks import Refusal

Cells = list[list[str]]
MOST_UNPACKED = 200 * 2**20
MOST_CELLS = 10_000_000  # in the rectangle that holds a sheet's values, all of which is laid out in memory
UNREADABLE = (
    "That file is damaged, locked with a password, or not a spreadsheet. Save the scores as CSV or xlsx."
)


def workbook(content: bytes) -> list[Cells]:
    """Every sheet, with any blank rows at its top."""
    from python_calamine import CalamineWorkbook

    if content.startswith(b"PK"):
        _check_size(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        values = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # the library's compiled half raises outside Exception on some damage
        raise Refusal(UNREADABLE) from error
    return [[list(map(_text, row)) for row in sheet] for sheet in values] or [[]]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "00:00:00" if isinstance(value, timedelta) else str(value)


def _check_size(content: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise Refusal(
                    f"That workbook unpacks to over {MOST_UNPACKED // 2**20} MB. Copy the scores into a new"
                    " one."
                )
            cells = 0
            for part in archive.infolist():
                with archive.open(part) as file:
                    xml = file.read(part.file_size + 1)
                cells += _ods_cells(xml) if part.filename == "content.xml" else _xlsx_cells(xml)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, UnicodeError) as error:
        raise Refusal(UNREADABLE) from error
    if cells > MOST_CELLS:
        raise Refusal("That workbook has values in far-off cells. Copy just the scores into a new one.")


def _xlsx_cells(xml: bytes) -> int:
    places = re.findall(rb"""c [^<>]{0,80}?\br=["']([A-Z]{1,3})(\d{1,9})[^<>/]{0,80}>""", xml)
    if not places:
        return 0
    columns, rows = zip(*places, strict=True)
    width = max(
        sum((letter - 64) * 26**n for n, letter in enumerate(column[::-1])) for column in set(columns)
    )
    return int(width * max(map(int, set(rows))))


def _ods_cells(xml: bytes) -> int:
    cells = 0
    for sheet in xml.split(b"<table:table "):
        row = column = height = width = 0
        for kind, attributes in re.findall(rb"<table:(?:covered-)?table-(row|cell)\b([^<>]*)", sheet):
            repeated = re.search(rb'-repeated="(\d{1,12})', attributes)
            times = int(repeated[1]) if repeated else 1
            row, column = (row + times, 0) if kind == b"row" else (row, column + times)
            if b"value-type" in attributes:
                height, width = row, max(width, column)
        cells += height * width
    return cells
