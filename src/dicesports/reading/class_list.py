"""Finding the pupils in a pasted list or register. Names pass through and are kept nowhere."""

import re
from collections import Counter
from itertools import takewhile, zip_longest

from ..rules.limits import MOST_PAIRS
from ..text import checks
from ..text.checks import Refusal
from .cells import FULL_DATE, MONTH
from .headings import words
from .sheets import split_rows

LONGEST_LINE = 10_000
NAME_HEADING = re.compile(
    r"(?:(?:pupil|student|child|learner)(?: s)? )?(?:(?:first|last|full|given|family|preferred|legal) )?"
    r"(?:(?:sur|fore)?names?(?: (?:first name|forename))?)"
    r"|(?:names? of )?(?:pupil|student)s?|child(?:ren)?|first|last"
)
TITLE = re.compile(
    r"(?:(?:class|year|grade|form|set|group) )?(?:\d+ ?[a-z]?\d?)?"
    r"(?: ?(?:list|register|roster|names|maths?))?|boys|girls|total \d+|teacher .*"
)
DETAILS = re.compile(  # from the first of these, the rest of a cell is not the name
    rf"(?i)(?:{FULL_DATE}|\b\d\d?(?:st|nd|rd|th)?(?: of)?[ -]{MONTH}"
    rf"|\b{MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}"
    r"|\bd\.?o\.?b\b|(?<![^\s<(])[^\s@]{1,64}@|\b(?:[a-z]|(?-i:[A-Z]{2,3}))?\d{4}"  # e-mails and codes
    r"|\(\d{3}\)|\b\d{3}[-. ]\d{3}"  # phone numbers
    r"|(?<=[^\W\d]) (?:[mf] )?\d\d?[a-z]\b|(?<=[^\W\d]) - |\((?-i:[a-z]{3})"  # a class, or a note
    r"|\b(?:asthma|allerg|epipen|dyslexi|diabet|none\b)|(?-i:\b(?:SEND?|EAL|FSM)\b)).*"
)
NOT_A_NAME = re.compile(r"(?i)[\W\d]*|[mfyn]|(?:fe)?male|boy|girl|yes|no|(?:y|yr|year|grade)? ?\d+\S*")


def _name(cell: str) -> str:
    """A cell without its number in the list, or any date, address or code; empty if it holds no name."""
    name = re.sub(r"^(?:\d+(?:[.):] ?| - | )|[-•*] )", "", " ".join(cell.split()))
    name = DETAILS.sub("", name).strip(',;"').rstrip(" ,;:<(-")
    return "" if NOT_A_NAME.fullmatch(name) else name


def _is_heading(cell: str) -> bool:
    return bool(NAME_HEADING.fullmatch(words(cell)))


def _from_columns(rows: list[list[str]]) -> list[str]:
    """The columns headed as names; or else the first that holds names, with the next if it completes them."""
    for at, row in enumerate(rows[:5]):
        if places := [place for place, cell in enumerate(row) if _is_heading(cell)][:2]:
            parts = [[_name(r[place]) for place in places if r[place:]] for r in rows[at + 1 :] if r != row]
            side_by_side = row[places[0]] == row[places[-1]]
            return [name for part in parts for name in (part if side_by_side else [" ".join(part).strip()])]
    rows = [row for row in rows if len(row) > 1 or not TITLE.fullmatch(words(row[0]))]
    columns = [list(map(_name, column)) for column in zip_longest(*rows, fillvalue="")]
    start = next((n for n, column in enumerate(columns) if 2 * sum(map(bool, column)) > len(rows)), 0)
    first, *others = columns[start:]
    halves = 2 * sum(" " in name for name in first) < len(rows)
    second = list(takewhile(lambda column: halves and all(column) and len(set(column)) > 1, others[:1]))
    return [" ".join(parts).strip() for parts in zip(first, *second, strict=True)]


def _is_register(rows: list[list[str]]) -> bool:
    """Whether lines that a separator parts hold one pupil each, with other details."""
    split = [row for row in rows if len(row) > 1]
    details = sum(any(cell.strip() and not _name(cell) for cell in row) for row in split)
    return len(split) > 1 and (any(map(_is_heading, split[0])) or 2 * details > len(split))


def _names(lines: list[str]) -> list[str]:
    if len(lines) > 1 and any("\t" in line for line in lines):
        return _from_columns(split_rows("\n".join(lines), "\t"))
    for separator in ";,":
        if _is_register(rows := split_rows("\n".join(lines), separator)):
            return _from_columns(rows)
    lines = [line for line in lines if not (_is_heading(line) or TITLE.fullmatch(words(line)))]
    parts = [part for line in lines for part in re.split(r"[;\t]", line) if _name(part)]
    commas = [_name(part).count(",") for part in parts]
    wrapped = len(parts) > 1 and parts[0].rstrip().endswith(",") and not parts[-1].rstrip().endswith(",")
    if max(commas, default=0) > 1 or wrapped or (len(lines) == 1 and (len(parts) == 1 or not all(commas))):
        parts = [
            piece for part in parts for piece in re.split(",| and | & ", part)
        ]  # else a comma is in "Surname, First"
    return [_name(part) for part in parts if not _is_heading(part)]


def has_details(text: str) -> bool:
    """Whether a list holds more than names."""
    return "\t" in text or bool(DETAILS.search(text))


def pupils(text: str) -> list[str]:
    """The pupils in a pasted list or a head count; two with one name are numbered."""
    text = re.sub(r", ?(?=(?:[JS]r|II|III)\b)", " ", re.sub("[，、]", ",", text))
    if heads := re.fullmatch(r"(-?[\d.]+)(?: pupils| students)?", text.strip()):
        return [f"Pupil {n + 1}" for n in range(checks.whole(heads[1], "A head count", 2, 2 * MOST_PAIRS))]
    names = [
        name for name in _names([line[:LONGEST_LINE] for line in text.splitlines() if line.strip()]) if name
    ]
    if not 2 <= len(names) <= 2 * MOST_PAIRS:
        raise Refusal(
            f"Paste from 2 to {2 * MOST_PAIRS} names, one on each line, or type how many pupils there are."
        )
    copies, taken, labels = Counter(name.casefold() for name in names), set(names), []
    for name in names:
        if copies[name.casefold()] > 1:
            name = next(label for n in range(1, len(taken) + 2) if (label := f"{name} ({n})") not in taken)
            taken.add(name)
        labels.append(name)
    return labels
