"""Finding the pupils in a pasted list or register. Names pass through and are kept nowhere."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count, zip_longest
from typing import NamedTuple

from ..rules.limits import MOST_PAIRS
from ..text import checks
from ..text.checks import Refusal
from .cells import FULL_DATE, MONTH, has_digit
from .headings import says, words
from .sheets import split_rows
from .workbooks import Cells

LONGEST_LINE = 10_000
NAME_HEADING = re.compile(
    r"(?:(?:pupil|student|child|learner)(?: s)? )?(?:(?:preferred|legal) )??"
    r"(?:(?P<first>(?:first|given|preferred) ?names?|forenames?|first)"
    r"|(?P<last>(?:last|family) ?names?|surnames?|last)"
    r"|(?P<whole>(?:full )?names?|(?:last|last name|surname|name) (?:first|first name|forename)))"
    r"|(?:names? of )?(?:pupil|student)s?|child(?:ren)?"
)
PRIVATE_HEADING = r"address|street|town|city|post ?code|zip|birth|born|medical|notes?|comments?|needs|sen"
HOUSE_NUMBER = re.compile(r"\d\w?,? +[^\W\d]")
GRADEBOOK_ROW = re.compile(
    r"(?:max )?points(?: possible)?|(?:due )?date|(?:class )?average|student test|test student"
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


class ClassList(NamedTuple):
    """A list as a table, in which all that is plainly not a name is blank."""

    rows: Cells
    columns: Sequence[int] = (0,)  # those that make up a name; none if that is unclear
    unticked: Collection[int] = ()  # rows that are not pupils, numbered from 1
    has_details: bool = False  # whether the text held more than names

    def pupils(self) -> list[str]:
        """The names; two that are the same are numbered."""
        rows = [row for number, row in enumerate(self.rows, 1) if number not in self.unticked]
        names = list(filter(None, (_joined(row, self.columns) for row in rows)))
        if not 2 <= len(names) <= 2 * MOST_PAIRS:
            raise Refusal(f"Give from 2 to {2 * MOST_PAIRS} names, or type how many pupils there are.")
        copies, taken, labels = Counter(name.casefold() for name in names), set(names), []
        for name in names:
            if copies[name.casefold()] > 1:
                name = next(label for n in count(1) if (label := f"{name} ({n})") not in taken)
                taken.add(name)
            labels.append(name)
        return labels


def _joined(row: list[str], columns: Sequence[int]) -> str:
    return " ".join(row[place] for place in columns).strip()


def _is_heading(cell: str) -> bool:
    return bool(NAME_HEADING.fullmatch(words(cell)))


def _headed_names(headings: list[str], body: Cells) -> list[int]:
    """A first name and a surname, or else a whole name. Of two alike, the fuller, then the preferred."""
    found = {n: match for n, cell in enumerate(headings) if (match := NAME_HEADING.fullmatch(words(cell)))}
    ranked = sorted(found, key=lambda n: (-sum(bool(row[n]) for row in body), "preferred" not in found[n][0]))
    best = {found[n].lastgroup or "whole": n for n in reversed(ranked)}
    if "whole" in best and not best.keys() >= {"first", "last"} and _are_whole(body, best["whole"]):
        return [best["whole"]]
    return sorted([best[part] for part in ("first", "last", "whole") if part in best][:2])


def _bare_names(body: Cells) -> list[int]:
    """The first column that holds names, with the next if it completes them."""
    first = next((n for n, column in enumerate(zip(*body, strict=True)) if _mostly_filled(column)), 0)
    after = [cell for row in body for cell in row[first + 1 : first + 2]]
    return (
        [first, first + 1] if all(after) and len(set(after)) > 1 and not _are_whole(body, first) else [first]
    )


def _are_whole(body: Cells, place: int) -> bool:
    return 2 * sum(" " in row[place] for row in body) >= len(body)


def _from_table(rows: Cells) -> ClassList:
    """A register: with headings that say which columns are names, with unknown headings, or with none."""
    rows = [row for row in rows if len(row) > 1 or not TITLE.fullmatch(words("".join(row)))] or [[""]]
    for at, row in enumerate(rows[:5]):
        if any(map(_is_heading, row)):
            return _from_headed_table(_only_names(rows, row), at)
    for top, *rest in zip_longest(*rows, fillvalue=""):  # a word above dates or codes is a heading
        if _name(top) and rest[1:] and all(cell and not _name(cell) and has_digit(cell) for cell in rest):
            return ClassList(_only_names(rows, rows[0]), (), {1}, True)
    table = _only_names(rows, [])
    return _register(table, _bare_names(table), 0)


def _from_headed_table(table: Cells, at: int) -> ClassList:
    headings, body = table[at], table[at + 1 :]
    named = [n for n, cell in enumerate(headings) if _is_heading(cell)]
    if len(named) > (each := len({headings[n] for n in named})):  # one list, in blocks side by side
        names = [[_joined(row, named[n : n + each])] for row in body for n in range(0, len(named), each)]
        return _register(names, [0], 0)
    return _register(table, _headed_names(headings, body), at + 1)


def _register(table: Cells, columns: list[int], start: int) -> ClassList:
    """The table with its headings unticked, and any row that a gradebook adds."""
    others = [
        n for n, row in enumerate(table, 1) if row in table[:start] or _is_no_pupil(_joined(row, columns))
    ]
    return ClassList(table, columns, set(others), True)


def _only_names(rows: Cells, headings: list[str]) -> Cells:
    """The table without its details, or any column of house numbers or under a heading such as Address."""
    columns, names_begun = [], False
    for heading, *column in zip_longest(headings, *rows, fillvalue=""):
        houses = names_begun and 2 * sum(bool(HOUSE_NUMBER.search(cell)) for cell in column) >= len(column)
        private = not _is_heading(heading) and (houses or says(heading, PRIVATE_HEADING))
        columns.append(["" if private else _name(cell) for cell in column])
        names_begun |= bool(headings) or _mostly_filled(columns[-1])
    return list(map(list, zip(*columns, strict=True)))


def _mostly_filled(column: Sequence[str]) -> bool:
    return 2 * sum(map(bool, column)) > len(column)


def _is_no_pupil(name: str) -> bool:
    return bool(GRADEBOOK_ROW.fullmatch(words(name)))


def _is_register(rows: list[list[str]]) -> bool:
    """Whether lines that a separator parts hold one pupil each, with other details."""
    split = [row for row in rows if len(row) > 1]
    details = sum(any(cell.strip() and not _name(cell) for cell in row) for row in split)
    return len(split) > 1 and (any(map(_is_heading, split[0])) or 2 * details > len(split))


def _from_lines(lines: list[str]) -> list[str]:
    """Names on one line or many. A lone comma on each line is that of 'Surname, First'."""
    lines = [line for line in lines if not (_is_heading(line) or TITLE.fullmatch(words(line)))]
    parts = [part for line in lines for part in re.split(r"[;\t]", line) if _name(part)]
    commas = [_name(part).count(",") for part in parts]
    wrapped = len(parts) > 1 and parts[0].rstrip().endswith(",") and not parts[-1].rstrip().endswith(",")
    if max(commas, default=0) > 1 or wrapped or (len(lines) == 1 and (len(parts) == 1 or not all(commas))):
        parts = [piece for part in parts for piece in re.split(",| and | & ", part)]
    return [_name(part) for part in parts if not (_is_heading(part) or _is_no_pupil(part))]


def class_list(text: str) -> ClassList:
    """A head count, a register or a list of names, as it was pasted."""
    text = re.sub(r", ?(?=(?:[JS]r|II|III)\b)", " ", re.sub("[，、]", ",", text))
    if heads := re.fullmatch(r"(-?[\d.]+)(?: pupils| students)?", text.strip()):
        size = checks.whole(heads[1], "A head count", 2, 2 * MOST_PAIRS)
        return ClassList([[f"Pupil {n + 1}"] for n in range(size)])
    lines = [line[:LONGEST_LINE] for line in text.splitlines() if line.strip()]
    tables = [split_rows("\n".join(lines), separator) for separator in "\t;,"]
    if register := next(filter(_is_register, tables), None):
        return _from_table(register)
    if lines[1:] and any("\t" in line for line in lines):
        return _from_table(tables[0])
    return ClassList(
        [[name] for name in _from_lines(lines)], has_details="\t" in text or bool(DETAILS.search(text))
    )


def pupils(text: str) -> list[str]:
    """The pupils in a pasted list or a head count."""
    return class_list(text).pupils()
