"""The Venn diagram, of two events or three."""

from collections.abc import Collection, Sequence
from math import atan2, cos, pi, sin

from .shapes import BLANK, LIT, Drawing, Point, box, number, oval, polygon, text

Ring = tuple[float, float, float, float]  # its middle and its two radii

# By the number of events: the height, each ring, the place of each name, and the place of each count.
HEIGHTS = {2: 9, 3: 12.6}
RINGS = {
    2: ((4.9, 5.05, 4.1, 3.35), (9.3, 5.05, 4.1, 3.35)),
    3: ((5.9, 5.1, 4.6, 3.5), (10.4, 5.1, 4.6, 3.5), (8.15, 8.6, 4.6, 3.5)),
}
NAMES = {2: ((3.9, 0.95), (10.3, 0.95)), 3: ((3.4, 0.95), (12.9, 0.95), (2.3, 11.6))}
PARTS = {
    2: {"only {0}": (3, 5), "both": (7.1, 5), "only {1}": (11.2, 5), "neither": (14.6, 7.7)},
    3: {
        "only {0}": (3.6, 4.4),
        "only {1}": (12.7, 4.4),
        "only {2}": (8.15, 10.3),
        "only {0} and {1}": (8.15, 3.9),
        "only {0} and {2}": (5.3, 7.5),
        "only {1} and {2}": (11, 7.5),
        "all three": (8.15, 6.4),
        "none": (14.6, 11.2),
    },
}
# The rings that each part is inside.
INSIDE = {2: ((0,), (0, 1), (1,), ()), 3: ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2), ())}
CORNERS = 60  # of the polygon that stands for a ring


def _overlap(rings: Sequence[Ring]) -> list[Point]:
    """The outline of what is inside all of some rings."""
    turns = [2 * pi * n / CORNERS for n in range(CORNERS)]
    edges = [(x + across * cos(turn), y + up * sin(turn)) for x, y, across, up in rings for turn in turns]
    points = [
        (px, py)
        for px, py in edges
        if all(((px - x) / across) ** 2 + ((py - y) / up) ** 2 < 1.001 for x, y, across, up in rings)
    ]
    middle_x, middle_y = (sum(values) / len(points) for values in zip(*points, strict=True))
    return sorted(points, key=lambda point: atan2(point[1] - middle_y, point[0] - middle_x))


def _shading(rings: Sequence[Ring], lit: Collection[int]) -> list[str]:
    """Each part is painted over those that hold it: the rings, then their overlaps."""
    shapes = []
    for part, inside in sorted(enumerate(INSIDE[len(rings)]), key=lambda part: len(part[1])):
        fill = LIT if part in lit else "#fff"
        if len(inside) == 1:
            shapes.append(oval(*rings[inside[0]], fill))
        elif inside:
            shapes.append(polygon(*_overlap([rings[n] for n in inside]), fill=fill, edge="none"))
    return shapes


def _contents(x: float, y: float, held: object) -> str:
    """A count, or a list of members two to a line."""
    members = str(held).split(", ")
    if not members[1:]:
        return number(x, y, held, 1.1)
    lines = ["\N{EN SPACE}".join(members[n : n + 2]) for n in range(0, len(members), 2)]
    return "".join(text(x, y + 1.1 * (n - (len(lines) - 1) / 2), words, 0.9) for n, words in enumerate(lines))


def venn(names: Sequence[str], counts: Sequence[object], lit: Collection[int] = ()) -> Drawing:
    """Some events, with what is in each of their parts. Any parts may be shaded, by their places."""
    height, rings, parts = HEIGHTS[len(names)], RINGS[len(names)], PARTS[len(names)]
    shapes = [
        box(0.05, height / 2, 16.2, height - 0.1, LIT if len(parts) - 1 in lit else "#fff"),
        *(_shading(rings, lit) if lit else []),
        *(oval(*ring) for ring in rings),
        *(text(*place, name, 0.9, bold=True) for place, name in zip(NAMES[len(names)], names, strict=True)),
        *(_contents(*place, held) for place, held in zip(parts.values(), counts, strict=True)),
    ]
    said = (
        f"{part.format(*names)}: {held}{' (shaded)' if n in lit else ''}"
        for n, (part, held) in enumerate(zip(parts, counts, strict=True))
    )
    return Drawing(16.3, height, f"Venn diagram. {'; '.join(said).replace(BLANK, 'blank')}.", shapes)
