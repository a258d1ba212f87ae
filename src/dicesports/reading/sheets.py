"""From a file's bytes to rows of text, whatever its format, encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter

from ..text.checks import Refusal
from .headings import role
from .workbooks import Cells, workbook

MOST_BYTES = 20 * 2**20
TOO_BIG = (
    f"That file is over {MOST_BYTES // 2**20} MB, far more than any class's scores. Choose the file of"
    " scores."
)
MARKS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"),
         (codecs.BOM_UTF16_BE, "utf-16"), (codecs.BOM_UTF8, "utf-8-sig"))  # fmt: skip
OTHER_FILES = {
    "a PDF": rb"%PDF",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp|BM....\x00\x00",
    "a web page or formatted document": rb"(?i:\s*(?:<!doctype|<html|<\?xml|<table|\{\\rtf))",
}
SAMPLE = 200
COUNT_LINE = re.compile(r"(\d+)( ?\+| or more)?(?: goals?)?[\s:=–-]+(\d+)(?: teams?)?", re.IGNORECASE)


def sheets(content: bytes | str) -> list[Cells]:
    """Each sheet's rows, numbered as a spreadsheet would show them."""
    if len(content) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    if isinstance(content, str):
        return [_split(content)]
    for kind, start in OTHER_FILES.items():
        if re.match(start, content, re.DOTALL):
            raise Refusal(
                f"That file is {kind}, which cannot be read. Type the scores, or save them as CSV or xlsx."
            )
    return (
        workbook(content)
        if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
        else [_split(_decode(content))]
    )


def _decode(content: bytes) -> str:
    encoding = next((name for mark, name in MARKS if content.startswith(mark)), None)
    if not encoding and content[:400].count(0) * 3 > len(content[:400]):
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = content.decode(encoding or "cp1252", "replace")
    text = text.rstrip("\x00\x1a")
    if re.search(r"[\x00-\x08\x0e-\x1a]", text):
        raise Refusal("That file is not text or a spreadsheet. Save the scores as CSV or xlsx.")
    return text


def _split(text: str) -> Cells:
    text = re.sub(r"[\ufeff\u200b-\u200f]", "", text).replace("\r\n", "\n").replace("\r", "\n")
    if declared := re.match(r"sep=([,;|\t])[,;|\t]*\n", text):
        return _rows(text[declared.end() :], declared[1])
    sample = "\n".join(text.strip().split("\n", SAMPLE)[:SAMPLE])
    filled = sum(bool(line.strip()) for line in sample.split("\n"))

    def agreement(separator: str) -> tuple[bool, int]:
        widths = Counter(len(row) for row in _rows(sample, separator) if len(row) > 1)
        return 2 * widths.total() > filled or (widths.total() > 1 and _is_table(sample, separator)), max(
            widths.values(), default=0
        )

    separator = max("\t;|,", key=agreement)
    rows = _rows(text, separator)
    if agreement(separator)[0] and _is_table(sample, separator):
        return rows
    return _unseparated([line.strip().strip('"').strip() for line in text.split("\n")])


def _is_table(sample: str, separator: str) -> bool:
    """Whether the separator parts columns; it does not in 'Owls 3, Bears 2', or among lines like '4-1'."""
    rows = [row for row in _rows(sample, separator) if any(row)]
    if any(
        sum(bool(role(cell)) for cell in row if not re.search(r"\d\s*[-–:]\s*\d", cell)) > 1
        for row in rows[:20]
    ):
        return True
    plain = re.compile(r"[\d.]+(?:\s*[-–—:]\s*\d+.*| \d+| ?\+| or more)?|.*\d\s*[-–—]\s*\d.*")
    split = sum(len(row) > 1 and any(map(plain.fullmatch, row)) for row in rows)
    whole = sum(len(row) == 1 and bool(re.fullmatch(r"\d+\D{1,4}\d+\D*", row[0])) for row in rows)
    return bool(split) and not whole


def _rows(text: str, separator: str) -> Cells:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        rows = [[cell.strip('" ') for cell in line.split(separator)] for line in text.split("\n")]
    return [list(map(str.strip, row)) for row in rows]


def _unseparated(lines: list[str]) -> Cells:
    """Lines with no separator: a typed tally, columns lined up with spaces, or a score on each."""
    filled = [line for line in lines[:SAMPLE] if line]
    counts = [int(found[1]) for line in filled if (found := COUNT_LINE.fullmatch(line))]
    if len(counts) > 3 and counts in (list(range(len(counts))), list(range(1, len(counts) + 1))):
        return [
            (
                [found[1] + (found[2] or ""), found[3]]
                if (found := COUNT_LINE.fullmatch(line))
                else re.split(r"\s*:\s*|\s+", line, maxsplit=1)
            )
            for line in lines
        ]
    numbered = sum(bool(re.fullmatch(r"\d+\s+\d+\s+\d+[\s\d]*[A-Za-z]*", line)) for line in filled)
    for gap in (r"\s{2,}", r"\s+"):
        cells = [re.split(gap, line) for line in filled]
        usual = Counter(map(len, cells)).most_common(1)[0][0] if cells else 0
        headed = any(0 <= len(row) - usual <= 1 and all(map(role, row)) for row in cells[:10])
        if usual > 1 and (headed or (gap == r"\s+" and 2 * numbered > len(filled))):
            return [re.split(gap, line) for line in lines]
    return [[line] for line in lines]
