"""The probability scale."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from .shapes import LIT, LIT_LINE, Drawing, box, line, number, oval, polygon, text

ROW = 2.25  # the height that a card takes
LONGEST_LETTER = 2  # a longer name goes on a card


def _cards(places: Mapping[str, float], floor: float, width: float) -> list[str]:
    """Each card in a row of its own, with a line down to its place.

    Those nearest the ends are highest, and each keeps between the lines of those above it if it can.
    """
    lines, cards, walls = [], [], [-0.5, width + 0.5]
    for row, card in enumerate(sorted(places, key=lambda card: -abs(places[card] - width / 2))):
        x, y, wide = places[card], ROW * row + 1, 0.55 * len(card) + 1.1
        least, most = max(wall for wall in walls if wall < x), min(wall for wall in walls if wall > x)
        left = max(0.1, min(max(x - wide / 2, least + 0.55), most - 0.55 - wide))
        lines += [line((x, y), (x, floor)), oval(x, floor, 0.35, 0.35, LIT_LINE)]
        cards += [box(left, y, wide, 1.55, LIT), text(left + wide / 2, y, card)]
        walls.append(x)
    return lines + cards


def scale(
    ticks: Sequence[str],
    words: Sequence[str],
    arrows: Mapping[str, Fraction | float | None],
    width: float = 34.5,
) -> Drawing:
    """A line from 0 to 1, with ticks and words spread under it. An arrow with no place is not drawn."""
    width, edge = max(width, 26 if words else 12), 3 if words else 1
    on_cards = any(len(name) > LONGEST_LETTER for name in arrows)
    floor = ROW * len(arrows) + 0.6 if on_cards else 2.3

    def across(chance: Fraction | float) -> float:
        return edge + (width - 2 * edge) * float(chance)

    shapes = [line((across(0), floor), (across(1), floor), weight=3)]
    for n, tick in enumerate(ticks):
        x = across(n / (len(ticks) - 1))
        shapes += [line((x, floor - 0.35), (x, floor + 0.35), weight=2.2), number(x, floor + 1.6, tick)]
    shapes += [
        text(across(n / (len(words) - 1)), floor + 3.4, word, 0.95, True) for n, word in enumerate(words)
    ]
    placed = {name: chance for name, chance in arrows.items() if chance is not None}
    places = {name: across(chance) for name, chance in placed.items()}
    if on_cards:
        shapes += _cards(places, floor, width)
    else:
        for letter, x in places.items():
            arrow = polygon((x - 0.3, floor - 0.9), (x + 0.3, floor - 0.9), (x, floor - 0.35))
            shapes += [text(x, floor - 1.6, letter, bold=True), arrow]
    said = "".join(f" {name}: at {Fraction(chance).limit_denominator()}." for name, chance in placed.items())
    alt = f"The probability scale, from 0 to 1, in {len(ticks) - 1} equal parts.{said}"
    return Drawing(width, floor + (4.2 if words else 2.9), alt, shapes)
