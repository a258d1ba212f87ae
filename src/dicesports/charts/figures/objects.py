"""Things that a question is about: a spinner, a bag of counters, some cards and tally marks."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil, cos, sin, tau

from ...text.wording import listed
from .shapes import INK, LIT, Drawing, Point, box, line, oval, polygon, text

GATE = 1.9  # the room for five tally marks


def _shaded(faces: Sequence[str], lit: Collection[int]) -> str:
    return f" Those shaded show {listed(faces[n] for n in lit)}." if lit else ""


def spinner(sections: Sequence[str], lit: Collection[int] = ()) -> Drawing:
    """A spinner with equal sections, of which some may be shaded."""
    middle, radius = 3.3, 3.2

    def at(turn: float, distance: float) -> Point:
        return middle + distance * sin(tau * turn), middle - distance * cos(tau * turn)

    shapes, each = [oval(middle, middle, radius, radius, "#fff")], 1 / len(sections)
    for n in lit:
        rim = (at((n + part / 12) * each, radius - 0.06) for part in range(13))
        shapes.append(polygon(at(0, 0), *rim, fill=LIT, edge="none"))
    for n, label in enumerate(sections):
        shapes += [line(at(0, 0), at(n * each, radius)), text(*at((n + 0.5) * each, 2.3), label, bold=True)]
    shapes.append(polygon(at(each / 2, 1.5), at(each / 2 + 1 / 3, 0.35), at(each / 2 - 1 / 3, 0.35)))
    alt = f"A spinner with {len(sections)} equal sections: {listed(sections)}.{_shaded(sections, lit)}"
    return Drawing(2 * middle, 2 * middle, alt, shapes)


def _in_rows(count: int, across: int, width: float, height: float) -> Iterator[Point]:
    return ((width * (n % across + 0.5), height * (n // across + 0.5)) for n in range(count))


def counters(black: int, white: int) -> Drawing:
    """An open bag of counters."""
    fills = [INK] * black + ["#fff"] * white
    across = 4 if len(fills) <= 8 else 5
    right, floor = 1.5 * across + 1, 1.5 * ceil(len(fills) / across) + 1
    places = _in_rows(len(fills), across, 1.5, 1.5)
    shapes = [oval(x + 0.55, y + 0.5, 0.6, 0.6, fill) for (x, y), fill in zip(places, fills, strict=True)]
    left_side = (0.1, 0.1), (0.1, floor - 0.6), (0.7, floor)
    bag = line(*left_side, (right - 0.6, floor), (right, floor - 0.6), (right, 0.1), weight=2.2)
    return Drawing(
        right + 0.1, floor + 0.1, f"A bag of {black} black and {white} white counters.", [*shapes, bag]
    )


def cards(faces: Sequence[str], lit: Collection[int] = ()) -> Drawing:
    """Cards laid face up, of which some may be shaded."""
    across = len(faces) if len(faces) <= 6 else ceil(len(faces) / 2)
    shapes = [
        box(x - 0.85, y, 1.7, 2.3, LIT if n in lit else "#fff") + text(x, y, faces[n], bold=True)
        for n, (x, y) in enumerate(_in_rows(len(faces), across, 2, 2.6))
    ]
    alt = f"A set of cards that show {listed(faces)}.{_shaded(faces, lit)}"
    return Drawing(2 * across, 2.6 * ceil(len(faces) / across), alt, shapes)


def tally_strokes(count: int, gates: int = 0) -> Drawing:
    """Strokes in gates of five, with room for at least so many gates."""

    def stroke(n: int) -> str:
        left, across = GATE * (n // 5), 0.25 + 0.32 * (n % 5)
        ends = (
            [(left + 0.05, 0.8), (left + 1.4, 0.2)]
            if n % 5 == 4
            else [(left + across, y) for y in (0.06, 0.94)]
        )
        return line(*ends, weight=2.2)

    width = GATE * max(gates, ceil(count / 5), 1)
    return Drawing(
        width, 1, f"Tally marks, which come to {count}.", list(map(stroke, range(count))), "ds-marks"
    )
