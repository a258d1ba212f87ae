"""The times on a form's answers, and their order."""

import re
from collections.abc import Sequence

Moment = tuple[int, ...]
STAMP = re.compile(
    r"(?i)(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})[ T,]+(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?"
    r"[\d.]*\s*([ap]\.?\s?m)?"
)


def _moment(stamp: str) -> Moment | None:
    if not (found := STAMP.search(stamp[:100])):
        return None
    first, second, third, hour, minute, seconds = map(int, found.groups("0")[:6])
    if found[7]:
        hour = hour % 12 + (12 if found[7][0].lower() == "p" else 0)
    return first, second, third, hour, minute, seconds


def is_stamp(cell: str) -> bool:
    """Whether a cell is a date with a time of day."""
    return _moment(cell) is not None


def fingerprint(stamp: str) -> str:
    """A date or time as figures alone, the same however the file was exported."""
    if moment := _moment(stamp):
        return "{}-{}-{} {}:{}:{}".format(*sorted((moment[0] % 100, moment[1], moment[2] % 100)), *moment[3:])
    return "-".join(re.findall(r"\d+", stamp[:40]))


def in_time_order(stamps: Sequence[str]) -> list[int]:
    """The answers' positions, earliest first; they keep the file's order unless the times say otherwise."""
    moments = [moment for moment in map(_moment, stamps) if moment]
    places = list(range(len(stamps)))
    if len(moments) < len(stamps):
        return places
    orders = []
    for year, month, day in ((0, 1, 2), (2, 1, 0), (2, 0, 1)):
        if all(m[month] <= 12 and m[day] <= 31 and (year or m[year] > 31) for m in moments):
            times = [(m[year], m[month], m[day], *m[3:]) for m in moments]
            days = [372 * time[0] + 31 * time[1] + time[2] for time in times] or [0]
            order = sorted(places, key=times.__getitem__)
            if order == places:
                return places
            orders.append((max(days) - min(days), order))
    # 03/04 may be March or April: prefer the reading that the file is in order by, then the shorter span.
    return min(orders)[1] if orders else places
