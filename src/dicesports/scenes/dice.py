"""A die, at any size and in any colour."""

from ..charts.drawings import PIPS
from .area import Area
from .shapes import INK, WHITE, YELLOW, Box, Dots, Group, described


def die(area: Area, face: int, fill: str = WHITE) -> Group:
    """A die that shows 1 to 6. Its pips are white if its colour is dark."""
    square = area.fitting(1, 1)
    (x, y), side = square.middle, square.width
    pips = tuple((x + 0.26 * side * (pip % 3 - 1), y + 0.26 * side * (pip // 3 - 1)) for pip in PIPS[face])
    return described(
        f"Die showing {face}",
        Box(square, fill, INK, corner=0.16 * side, weight=max(2, side / 36)),
        Dots(pips, 0.09 * side, INK if fill in (WHITE, YELLOW) else WHITE),
    )
