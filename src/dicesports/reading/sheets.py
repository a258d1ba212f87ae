"""From a file's bytes to rows of text, whatever its format, encoding and separator."""

import csv
import io
import re
from collections import Counter

from ..text.checks import Refusal
from .cells import is_number, is_subheading
from .headings import role
from .outline import SAMPLE
from .workbooks import Cells, workbook

MOST_BYTES = 20 * 2**20
TOO_BIG = f"That file is over {MOST_BYTES // 2**20} MB, far more than any class's scores. Choose another."
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
OTHER_FILES = {
    "a PDF": rb"%PDF",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp|BM....\x00\x00",
    "a web page or formatted document": rb"(?i:\s*(?:<!doctype|<html|<\?xml|<table|\{\\rtf))",
}
JOINED = re.compile(r"\d\s*[-–:]\s*\d")
SPACED_DECIMALS = re.compile(r"(?m)^\d+,0+(?: +\d+,0+)+ *$")  # 2,0 3,0
FIGURES = re.compile(r"\d+,\d+|[\d.]+(?:\s*[-–—:]\s*\d+.*| \d+| ?\+| or more)?|.*\d\s*[-–—]\s*\d.*")
COUNT_LINE = re.compile(r"(\d+)( ?\+| or more)?(?: goals?)?[\s:=–-]+(\d+)(?: teams?)?", re.IGNORECASE)


def sheets(content: bytes | str) -> list[Cells]:
    """Each sheet's rows, numbered as a spreadsheet would show them."""
    from chardet import detect

    if len(content) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    if isinstance(content, str):
        return [_split(content)]
    for kind, start in OTHER_FILES.items():
        if re.match(start, content, re.DOTALL):
            raise Refusal(f"That file is {kind}, which cannot be read. Save the scores as CSV or xlsx.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        inside = workbook(content)
        return sheets(inside) if isinstance(inside, bytes) else inside
    if not (encoding := detect(content, max_bytes=MOST_BYTES, include_encodings=ENCODINGS)["encoding"]):
        raise Refusal("That file is not text or a spreadsheet. Save the scores as CSV or xlsx.")
    return [_split(content.decode(encoding, "replace"))]


def _split(text: str) -> Cells:
    text = re.sub(r"[\ufeff\u200b-\u200f]", "", text).replace("\r\n", "\n").replace("\r", "\n")
    text = SPACED_DECIMALS.sub(lambda line: re.sub(",0+", "", line[0]), text)
    if declared := re.match(r"sep=([,;|\t])[,;|\t]*\n", text):
        return split_rows(text[declared.end() :], declared[1])
    sample = "\n".join(text.strip().split("\n", SAMPLE)[:SAMPLE])
    possible = [
        separator
        for separator in "\t;|,"
        if _is_table([row for row in split_rows(sample, separator) if any(row)])
    ]
    if possible:
        return split_rows(text, max(possible, key=lambda separator: _neatness(split_rows(sample, separator))))
    return _unseparated([line.strip().strip('"').strip() for line in text.split("\n")])


def _neatness(rows: Cells) -> int:
    """How many numbers a separator sets apart, and how many rows it parts leaving no other in them.

    Python's own sniffer takes the comma in a table of '3,0' or 'Ash, Ben', and the goals are then misread.
    """
    parted = sum(len(row) > 1 and not re.search(r'[\t;|"]', "".join(row)) for row in rows)
    return parted + sum(is_number(cell) for row in rows for cell in row)


def _is_table(rows: Cells) -> bool:
    """Whether a separator parts columns; it does not in 'Owls 3, Bears 2', or among lines like '4-1'."""
    split = [row for row in rows if len(row) > 1 and not re.search(r"\([^)]*$", row[0])]
    if len(split) < 2 and 2 * len(split) <= len(rows):
        return False
    headings = ([cell for cell in row if role(cell) and not JOINED.search(cell)] for row in rows[:20])
    whole = any(len(row) == 1 and re.fullmatch(r"\d+\D{1,4}\d+\D*", row[0]) for row in rows)
    figures = any(FIGURES.fullmatch(cell) for row in split for cell in row)
    return any(len(known) > 1 for known in headings) or (figures and not whole)


def split_rows(text: str, separator: str) -> Cells:
    """Text as rows of cells. A cell in quotation marks may run over several lines."""
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        rows = [[cell.strip('" ') for cell in line.split(separator)] for line in text.split("\n")]
    return [list(map(str.strip, row)) for row in rows]


def _count_line(line: str) -> list[str]:
    found = COUNT_LINE.fullmatch(line)
    return [found[1] + (found[2] or ""), found[3]] if found else re.split(r"\s*:\s*|\s+", line, maxsplit=1)


def _unseparated(lines: list[str]) -> Cells:
    """Lines with no separator: a typed tally, columns lined up with spaces, or a score on each."""
    filled = [line for line in lines[:SAMPLE] if line]
    counts = [int(found[1]) for line in filled if (found := COUNT_LINE.fullmatch(line))]
    if len(counts) > 3 and counts in (list(range(len(counts))), list(range(1, len(counts) + 1))):
        return list(map(_count_line, lines))
    numbered = sum(bool(re.fullmatch(r"\d+\s+\d+\s+\d+[\s\d]*[A-Za-z]*", line)) for line in filled)
    for gap in (r"\s{2,}", r"\s+"):
        cells = [re.split(gap, line) for line in filled]
        usual = Counter(map(len, cells)).most_common(1)[0][0] if cells else 0
        headed = any(
            0 <= len(row) - usual <= 1 and all(map(role, row)) for row in cells[:10] if not is_subheading(row)
        )
        if usual > 1 and (headed or (gap == r"\s+" and 2 * numbered > len(filled))):
            return [re.split(gap, line) for line in lines]
    return [[line] for line in lines]
