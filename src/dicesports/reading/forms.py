"""The times on a form's answers, and their order."""

import re
from collections.abc import Sequence
from datetime import datetime

from ..results.moments import Moment
from ..text.checks import Refusal

STAMP = re.compile(
    r"(?i)(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})[ T,]+(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?"
    r"[\d.]*\s*([ap]\.?\s?m)?"
)


class ChooseDateOrder(Refusal):
    """Dates such as 03/04, where it matters which answer is the later."""

    def __init__(self) -> None:
        super().__init__(
            "A date such as 03/04 may be 3 April or March 4, and that decides which answer counts. Say"
            " whether the day or the month comes first."
        )


def is_stamp(cell: str) -> bool:
    """Whether a cell is a date with a time of day."""
    return bool(STAMP.search(cell[:100]))


def _read(cell: str, day_first: bool) -> datetime | None:
    if not (found := STAMP.search(cell[:100])):
        return None
    first, second, year, hour, minute, seconds = map(int, found.groups("0")[:6])
    day, month = (first, second) if day_first else (second, first)
    if first > 31:
        year, month, day = first, second, year
    if found[7]:
        hour = hour % 12 + (12 if found[7][0].lower() == "p" else 0)
    try:
        return datetime(year + 2000 if year < 100 else year, month, day, hour, minute, seconds)
    except ValueError:
        return None


def moments(stamps: Sequence[str], day_first: bool | None = None) -> list[Moment | None]:
    """A column's times. One date such as 26/11 settles the order for them all, and so can the teacher."""
    by_day, by_month = ([_read(cell, order) for cell in stamps] for order in (True, False))
    if by_day.count(None) != by_month.count(None):
        day_first = by_day.count(None) < by_month.count(None)
    if day_first is not None:
        by_day = by_month = by_day if day_first else by_month
    return [Moment(a, b) if a and b else None for a, b in zip(by_day, by_month, strict=True)]


def time_orders(times: Sequence[Moment | None]) -> list[list[int]]:
    """The answers' positions, earliest first, by each way of reading the dates.

    A form lists its answers as they came, so a reading by which they are in order is the only one given.
    """
    places, known = list(range(len(times))), [time for time in times if time]
    if len(known) < len(times):
        return [places]
    orders = [sorted(places, key=lambda n: known[n].read(day_first)) for day_first in (True, False)]
    return [places] if places in orders else orders
