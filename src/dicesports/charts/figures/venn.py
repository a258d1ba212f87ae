"""The Venn diagram, of two events or three."""

from collections.abc import Sequence

from .shapes import BLANK, LIT, Drawing, box, number, oval, text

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


def venn(names: Sequence[str], counts: Sequence[object], given: int | None = None) -> Drawing:
    """Some events, with a count for each of their parts. One may be shaded."""
    height, rings, parts = HEIGHTS[len(names)], RINGS[len(names)], PARTS[len(names)]
    shapes = [
        box(0.05, height / 2, 16.2, height - 0.1),
        *([] if given is None else [oval(*rings[given], LIT)]),
        *(oval(*ring) for ring in rings),
        *(text(*place, name, 0.9, bold=True) for place, name in zip(NAMES[len(names)], names, strict=True)),
        *(number(*place, count, 1.1) for place, count in zip(parts.values(), counts, strict=True)),
    ]
    held = "; ".join(f"{part.format(*names)}: {count}" for part, count in zip(parts, counts, strict=True))
    return Drawing(16.3, height, f"Venn diagram. {held.replace(BLANK, 'blank')}.", shapes)
