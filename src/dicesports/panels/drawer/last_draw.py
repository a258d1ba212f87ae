"""Remembering a draw without its names: each pupil is kept as a place in the sorted list."""

from typing import Any
from zlib import crc32

from ...reading.class_list import pupils
from ...results.pairs import Pairs

LastDraw = dict[str, Any]  # plain data, which the board holds across a reload


def _check_number(everyone: list[str]) -> int:
    """A number by which to know the same list again, in any order."""
    return crc32(repr(sorted(everyone)).encode())


def record(everyone: list[str], away: list[str], size: int, pairs: Pairs) -> LastDraw:
    """What there is to remember of a draw."""
    place = sorted(everyone).index
    return {
        "list": _check_number(everyone),
        "head count": len(everyone) if everyone == pupils(str(len(everyone))) else 0,
        "size": size,
        "away": list(map(place, away)),
        "pairs": [list(map(place, pair)) for pair in pairs],
    }


def who_was_away(last: LastDraw, everyone: list[str]) -> list[str]:
    """Those who were away, if the draw was from this list."""
    if last.get("list") != _check_number(everyone):
        return []
    in_order = sorted(everyone)
    return [in_order[place] for place in last["away"]]


def same_pairs(last: LastDraw, everyone: list[str], away: list[str], size: int) -> Pairs:
    """The pairs again, if they were of this size and for just these pupils."""
    if (last.get("list"), last.get("size")) != (_check_number(everyone), size):
        return []
    if {*away} != {*who_was_away(last, everyone)}:
        return []
    in_order = sorted(everyone)
    return [[in_order[place] for place in pair] for pair in last["pairs"]]
