"""The board's diagrams, in SVG: the tree diagram, the probability scale and the Venn diagram."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from html import escape

from ..results.frequency_tree import Branch
from ..rules.hockey.chart import NEVER, OUTRIGHT, Route
from ..text.table import as_html
from ..text.wording import LIKELIHOODS

INK, LIT, LIT_LINE, FAINT = "#111", "#ffe066", "#c2410c", "#e9ecef"


def svg(width: float, height: float, alt: str, shapes: Sequence[str]) -> str:
    """Shapes as one image, with words for someone who cannot see it."""
    label = escape(alt).replace("$", "&#36;")
    return (
        f'<svg class="ds-diagram" viewBox="0 0 {width} {height}" font-size="22" text-anchor="middle"'
        f' role="img" aria-label="{label}">{"".join(shapes)}</svg>'
    )


def text(x: float, y: float, words: object, more: str = "") -> str:
    """Words centred on a point."""
    return f'<text x="{x}" y="{y + 8}" {more}>{as_html(words).replace("span>", "tspan>")}</text>'


def box(x: float, y: float, width: float, fill: str = "#fff", height: float = 34) -> str:
    """A box, placed by the middle of its left side."""
    place = f'x="{x}" y="{y - height / 2}" width="{width}" height="{height}"'
    return f'<rect {place} rx="6" fill="{fill}" stroke="{INK}" stroke-width="2"/>'


def line(path: str, lit: bool = False) -> str:
    """A line along an SVG path."""
    return (
        f'<path d="M{path}" fill="none" stroke="{LIT_LINE if lit else INK}"'
        f' stroke-width="{6 if lit else 2}"/>'
    )


def _fraction(x: float, y: float, top: int, bottom: int) -> str:
    paper = f'<rect x="{x - 20}" y="{y - 24}" width="40" height="48" fill="#fff"/>'
    bold = 'font-weight="bold"'
    return paper + text(x, y - 13, top, bold) + line(f"{x - 15} {y}h30") + text(x, y + 13, bottom, bold)


def tree(
    branches: Sequence[Branch], depth: int, shown: Collection[Route] = (), lit: Route | None = None
) -> str:
    """Expected frequencies, filled in to some depth, with fractions along the routes that are shown."""
    rolls, leaf = sum(branch.count for branch in branches), 58
    leaves = [1 if branch.route.needs in (OUTRIGHT, NEVER) else 2 for branch in branches]
    height, shapes, words = leaf * sum(leaves), [], []

    def node(x: float, y: float, width: float, label: str, count: object, on: bool) -> str:
        squeeze = f'textLength="{width - 70}" lengthAdjust="spacingAndGlyphs"' if len(label) > 17 else ""
        name = box(x, y, width, LIT if on else FAINT) + text(x + (width - 58) / 2, y, label, squeeze)
        return name + box(x + width - 58, y, 58) + text(x + width - 29, y, count, 'font-weight="bold"')

    for number, (route, count, goals) in enumerate(branches):
        y, on = leaf * (sum(leaves[:number]) + leaves[number] / 2), route == lit
        name = "Any other total" if route.needs == NEVER and not route.again else route.label
        shapes += [
            line(f"60 {height / 2}L130 {y}H200", on),
            node(200, y, 270, name, count if depth else "?", on),
        ]
        words.append(f"{name}: {count if depth else 'not shown'}")
        if route in shown:
            shapes.append(_fraction(165, y, route.ways, 36))
            words[-1] += f", with probability {route.ways}/36"
        if leaves[number] == 1:
            continue
        ends = (
            ("Goal", goals, route.faces, y - leaf / 2),
            ("Saved", count - goals, 6 - route.faces, y + leaf / 2),
        )
        for label, share, faces, end in ends:
            scores = on and label == "Goal"
            shapes += [
                line(f"470 {y}L520 {end}H590", scores),
                node(590, end, 145, label, share if depth > 1 else "?", scores),
            ]
            shapes += [_fraction(555, end, faces, 6)] if route in shown else []
        words[-1] += f", of which {goals} score" if depth > 1 else ""
    shapes.append(node(2, height / 2, 58, "", rolls, False))
    return svg(738, height, f"Tree diagram for {rolls} rushes. {'. '.join(words)}.", shapes)


def scale(cards: Mapping[str, Fraction | None]) -> str:
    """The probability scale. Each card has a row of its own, with a line down to its place if it has one."""
    floor = 50 * len(cards) + 14

    def across(chance: Fraction) -> float:
        return round(70 + 620 * float(chance), 1)

    shapes = [
        line(f"70 {floor}H690"),
        *(line(f"{across(Fraction(n, 6))} {floor - 6}v12") for n in range(7)),
    ]
    for n, word in enumerate(LIKELIHOODS):
        x = across(Fraction(n, len(LIKELIHOODS) - 1))
        shapes += [
            text(x, floor + 26, ("0", "", "½", "", "1")[n], 'font-size="28"'),
            text(x, floor + 58, word, 'font-weight="bold"'),
        ]
    # The cards nearest the ends are highest, and each keeps between the lines of those above if it can.
    places = {card: across(chance) for card, chance in cards.items() if chance is not None}
    boxes, walls = [], [-10.0, 770.0]
    for row, card in enumerate(sorted(places, key=lambda card: -abs(places[card] - 380))):
        x, y, width = places[card], 50 * row + 22, 12 * len(card) + 24
        least, most = max(wall for wall in walls if wall < x), min(wall for wall in walls if wall > x)
        left = max(2, min(max(x - width / 2, least + 12), most - 12 - width))
        shapes += [line(f"{x} {y}V{floor}"), f'<circle cx="{x}" cy="{floor}" r="8" fill="{LIT_LINE}"/>']
        boxes += [box(left, y, width, LIT), text(left + width / 2, y, card)]
        walls.append(x)
    placed = " ".join(f"{card}: at {chance}." for card, chance in cards.items() if chance is not None)
    return svg(760, floor + 74, f"The probability scale, from 0 to 1. {placed}", [*shapes, *boxes])


def venn(names: Sequence[str], counts: Sequence[object], given: int | None = None) -> str:
    """Two events, with counts for the first alone, both, the second alone and neither; one may be shaded."""
    shapes = [box(2, 120, 456, height=236)]
    rings = [f'<ellipse cx="{x}" cy="134" rx="122" ry="92"' for x in (144, 276)]
    shapes += [f'{rings[given]} fill="{LIT}"/>'] if given is not None else []
    shapes += [f'{ring} fill="none" stroke="{INK}" stroke-width="3"/>' for ring in rings]
    shapes += [text(x, 22, name, 'font-weight="bold"') for x, name in zip((110, 310), names, strict=True)]
    places = ((88, 134), (210, 134), (332, 134), (412, 212))
    shapes += [text(*place, count, 'font-size="30"') for place, count in zip(places, counts, strict=True)]
    parts = (f"only {names[0]}", "both", f"only {names[1]}", "neither")
    held = "; ".join(f"{part}: {count}" for part, count in zip(parts, counts, strict=True))
    return svg(460, 240, f"Venn diagram. {held}.", shapes)
