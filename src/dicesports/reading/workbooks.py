"""The sheets of an xlsx, xls or ods workbook as rows of text, or the one CSV in a form's zipped download."""

import io
import re
import zipfile
from datetime import timedelta
from itertools import chain

from ..text.checks import Refusal

Cells = list[list[str]]
MOST_UNPACKED = 200 * 2**20
MOST_CELLS = 10_000_000  # in the rectangle that holds a sheet's values, all of which is laid out in memory
UNREADABLE = "That file is damaged, locked with a password, or not a spreadsheet. Save it as CSV or xlsx."
# The library reads an error, or a formula that was never calculated, as a blank or a 0. These make it text.
NO_VALUE = (
    rb'<c ([^<>]*?)(?: t="\w+")?><f[ >][^<]*(?:</f>)?(?:<v ?/>|<v>%b</v>)?</c>|<c ([^<>]*?) t="e".*?</c>'
)
AS_TEXT = rb'<c \1\2 t="str"><v>#VALUE!</v></c>'
# In xls, a formula's record or a value's has one byte that says "error". These make it say "true or false".
XLS_FORMULA = rb"(?s)(\x06\x00.{8})\x02(.[\x00\x07\x0f\x17\x1d\x24\x2a]...\xff\xff)"
XLS_VALUE = rb"(?s)(\x05\x02\x08\x00.{6}[\x00\x07\x0f\x17\x1d\x24\x2a])\x01"


def workbook(content: bytes) -> list[Cells] | bytes:
    """Every sheet, with any blank rows at its top and a hidden one left empty; or a zipped file's CSV."""
    try:
        if content.startswith(b"PK"):
            parts = _unzip(content)
            if len(files := [name for name in parts if re.fullmatch(r"(?!__).*\.csv", name, re.I)]) == 1:
                return parts[files[0]].removeprefix(b"PK")  # so that a zip inside a zip is never opened
            return _values(_with_errors_as_text(parts) or content)
        return _xls_values(content)
    except (KeyboardInterrupt, SystemExit, Refusal):
        raise
    except BaseException as error:  # the library's compiled half raises outside Exception on some damage
        raise Refusal(UNREADABLE) from error


def sheet_names(content: bytes) -> list[str]:
    """The names on the tabs of a workbook that has been read already."""
    from python_calamine import CalamineWorkbook

    return CalamineWorkbook.from_filelike(io.BytesIO(content)).sheet_names


def _values(content: bytes) -> list[Cells]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in book.sheets_metadata}
    values = [book.get_sheet_by_name(name).to_python(False) if shown[name] else [] for name in shown]
    return [[list(map(_text, row)) for row in sheet] for sheet in values] or [[]]


def _xls_values(content: bytes) -> list[Cells]:
    """The sheets, with '#VALUE!' in each blank cell that fills once errors are made true or false."""
    sheets = _values(content)
    if (marked := re.sub(XLS_VALUE, b"\\1\x00", re.sub(XLS_FORMULA, b"\\1\x01\\2", content))) != content:
        for row, other in zip(chain(*sheets), chain(*_values(marked)), strict=True):
            row[:] = [cell or (filled and "#VALUE!") for cell, filled in zip(row, other, strict=True)]
    return sheets


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "00:00:00" if isinstance(value, timedelta) else str(value)


def _unzip(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(f"That file unpacks to over {MOST_UNPACKED // 2**20} MB. Copy out just the scores.")
        parts = {name: archive.read(name) for name in archive.namelist()}
    if _ods_cells(parts.get("content.xml", b"")) + sum(map(_xlsx_cells, parts.values())) > MOST_CELLS:
        raise Refusal("That workbook has values in far-off cells. Copy just the scores into a new one.")
    return parts


def _with_errors_as_text(parts: dict[str, bytes]) -> bytes | None:
    """The workbook again, if it has any cell that would otherwise be misread."""
    no_value = NO_VALUE % (b"0?" if b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"") else b"")
    if not any(re.search(rb'<f[ >]|t="e"|value-type="error"', xml) for xml in parts.values()):
        return None
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, re.sub(no_value, AS_TEXT, xml).replace(b' office:string-value=""', b""))
    return file.getvalue()


def _xlsx_cells(xml: bytes) -> int:
    places = re.findall(rb"""c [^<>]{0,80}?\br=["']([A-Z]{1,3})(\d{1,9})[^<>/]{0,80}>""", xml)
    last = max({column for column, _ in places}, key=lambda column: (len(column), column), default=b"")
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last)))
    return int(width * max((int(row) for _, row in places), default=0))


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
