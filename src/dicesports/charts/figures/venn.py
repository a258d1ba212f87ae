"""The Venn diagram."""

from collections.abc import Sequence

from .shapes import BLANK, LIT, Drawing, box, number, oval, text

PLACES = ((3, 5), (7.1, 5), (11.2, 5), (14.6, 7.7))


def venn(names: Sequence[str], counts: Sequence[object], given: int | None = None) -> Drawing:
    """Two events, with counts for the first alone, both, the second alone and neither. One may be shaded."""
    rings = [(4.9 + 4.4 * n, 5.05, 4.1, 3.35) for n in range(2)]
    shapes = [
        box(0.05, 4.5, 16.2, 8.9),
        *([] if given is None else [oval(*rings[given], LIT)]),
        *(oval(*ring) for ring in rings),
        *(text(x, 0.95, name, 0.9, bold=True) for x, name in zip((3.9, 10.3), names, strict=True)),
        *(number(*place, count, 1.1) for place, count in zip(PLACES, counts, strict=True)),
    ]
    parts = (f"only {names[0]}", "both", f"only {names[1]}", "neither")
    held = "; ".join(f"{part}: {count}" for part, count in zip(parts, counts, strict=True))
    return Drawing(16.3, 9, f"Venn diagram. {held.replace(BLANK, 'blank')}.", shapes)
