"""A question's bar chart, or axes that are ready to draw one on; and a graph of relative frequency."""

from collections.abc import Collection, Sequence
from itertools import count
from math import ceil

from .shapes import LIT, Drawing, line, oval, polygon, text, units

GRID_LINE = "#777"


def steps(tallest: float, height: float) -> tuple[int, int, int]:
    """For axes of some height: the top, the step between lines, and the step between numbers."""
    sizes = (size * 10**power for power in count() for size in (1, 2, 5))
    step: int = next(size for size in sizes if tallest <= 1.7 * height * size)
    every = step * (2 if tallest > 0.9 * height * step else 1)
    return every * ceil(tallest / every), step, every


def bar_chart(
    labels: Sequence[str],
    what: str,
    unit: str,
    values: Sequence[int],
    expected: Sequence[float],
    *,
    top: int,
    step: int,
    every: int,
    height: float,
    width: float,
    lit: Collection[int] = (),
) -> Drawing:
    """Bars with the theory's diamonds. With no values, there is a column to shade for each label."""
    left, floor, right = 1.9 + 0.55 * len(str(top)), height + 0.6, width - 0.05
    slot = (right - left) / len(labels)

    def up(frequency: float) -> float:
        return floor - height * frequency / top

    shapes = [line((left, up(n)), (right, up(n)), weight=0.8, ink=GRID_LINE) for n in range(0, top + 1, step)]
    shapes += [text(left - 0.4, up(n), n, 0.85, more='text-anchor="end"') for n in range(0, top + 1, every)]
    size = min(0.95, slot / (0.6 * max(map(len, labels))))
    for n, label in enumerate(labels):
        x = left + slot * (n + 0.5)
        shapes.append(text(x, floor + 0.9, label, size))
        if not values:
            shapes.append(line((x + slot / 2, floor), (x + slot / 2, up(top)), weight=0.8, ink=GRID_LINE))
        elif values[n]:
            unlit = "#fff" if lit else "#c3c3c3"  # white beside lit bars, which print in grey
            fill = LIT if n in lit else unlit
            near, far, y = x - 0.36 * slot, x + 0.36 * slot, up(values[n])
            shapes.append(
                polygon((near, floor), (near, y), (far, y), (far, floor), fill=fill, style="ds-column")
            )
        if expected:
            y = up(expected[n])
            shapes.append(polygon((x - 0.55, y), (x, y - 0.55), (x + 0.55, y), (x, y + 0.55), edge="#fff"))
    turned = 'transform="rotate(-90 {} {})"'.format(*units(0.55, up(top / 2)))
    shapes += [
        line((left, up(top)), (left, floor), (right, floor), weight=2.2),
        text((left + right) / 2, floor + 2.1, what, bold=True),
        text(0.55, up(top / 2), unit, bold=True, more=turned),
    ]
    heights = "; ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=False))
    subject, theory = f"{unit.lower()} by {what.lower()}", " Diamonds show the theory." if expected else ""
    alt = f"Bar chart of {subject}. {heights}.{theory}" if values else f"Empty axes for {subject}."
    return Drawing(width, height + 3.3, alt, shapes)


def running_share(
    points: Sequence[tuple[int, float]], unit: str, width: float, lit: Collection[int] = ()
) -> Drawing:
    """The relative frequency after so many trials, on lines a tenth apart. Lit points are ringed."""
    left, right, floor, height = 3.3, width - 0.9, 11.6, 11

    def place(n: int, share: float) -> tuple[float, float]:
        return left + (right - left) * (n + 1) / len(points), floor - height * share

    shapes = []
    for tenths in range(11):
        y = floor - height * tenths / 10
        shapes.append(line((left, y), (right, y), weight=0.8, ink=GRID_LINE))
        shapes.append(text(left - 0.4, y, f"{tenths / 10:g}", 0.8, more='text-anchor="end"'))
    for n, (trials, share) in enumerate(points):
        x, y = place(n, share)
        shapes += [
            line((x, floor), (x, floor - height), weight=0.8, ink=GRID_LINE),
            text(x, floor + 0.9, trials, 0.85),
        ]
        if n in lit:
            shapes.append(oval(x, y, 0.6, 0.6, LIT))
        shapes.append(oval(x, y, 0.16, 0.16, "#111"))
    turned = 'transform="rotate(-90 {} {})"'.format(*units(0.55, floor - height / 2))
    shapes += [
        line(*(place(n, share) for n, (_, share) in enumerate(points))),
        line((left, floor - height), (left, floor), (right, floor), weight=2.2),
        text((left + right) / 2, floor + 2.1, unit, bold=True),
        text(0.55, floor - height / 2, "Relative frequency", 0.9, bold=True, more=turned),
    ]
    read_off = "; ".join(f"after {trials}: {share:g}" for trials, share in points)
    return Drawing(width, floor + 2.7, f"Graph of relative frequency. {read_off.capitalize()}.", shapes)
