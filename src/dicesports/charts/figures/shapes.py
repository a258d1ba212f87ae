"""What figures are drawn with. Every length is in ems, so a figure grows with the lettering around it."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ...text.table import as_html

EM = 22  # of the SVG's own units
INK, PALE, LIT, LIT_LINE = "#111", "#eaeaea", "#ffe066", "#c2410c"
BLANK = "☐"

Point = tuple[float, float]


def units(*lengths: float) -> list[float]:
    """Lengths as the SVG has them."""
    return [round(EM * length, 1) for length in lengths]


class Drawing(NamedTuple):
    """Some shapes, with words for someone who cannot see them."""

    width: float
    height: float
    alt: str
    shapes: Iterable[str]
    style: str = "ds-diagram"

    @property
    def svg(self) -> str:
        """The figure as one image."""
        width, height = units(self.width, self.height)
        label = escape(self.alt).replace("$", "&#36;")
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="{self.style}" viewBox="0 0 {width} {height}"'
            f' style="--ems:{self.width:.1f}" font-family="Andika New Basic, DejaVu Sans" font-size="{EM}"'
            f' text-anchor="middle" stroke-linecap="round" role="img" aria-label="{label}">'
            f"{''.join(self.shapes)}</svg>"
        )


def text(x: float, y: float, words: object, size: float = 1, bold: bool = False, more: str = "") -> str:
    """Words centred on a point."""
    x, y, points = units(x, y + 0.36 * size, size)
    style = ("" if size == 1 else f' font-size="{points}"') + (' font-weight="bold"' if bold else "")
    return f'<text x="{x}" y="{y}"{style} {more}>{as_html(words).replace("span>", "tspan>")}</text>'


def box(x: float, y: float, width: float, height: float, fill: str = "#fff", edge: str = INK) -> str:
    """A box with round corners, placed by the middle of its left side."""
    place = 'x="{}" y="{}" width="{}" height="{}"'.format(*units(x, y - height / 2, width, height))
    return f'<rect {place} rx="6" fill="{fill}" stroke="{edge}" stroke-width="1.6"/>'


def blank(x: float, y: float, width: float, height: float) -> str:
    """A box to write in, which a screen can find by its class."""
    return box(x, y, width, height).replace("<rect", '<rect class="ds-blank"')


def oval(x: float, y: float, across: float, up: float, fill: str = "none") -> str:
    """An ellipse, by its centre and its two radii."""
    place = 'cx="{}" cy="{}" rx="{}" ry="{}"'.format(*units(x, y, across, up))
    return f'<ellipse {place} fill="{fill}" stroke="{INK}" stroke-width="2"/>'


def line(*points: Point, weight: float = 1.6, ink: str = INK) -> str:
    """A line through some points."""
    path = "L".join("{} {}".format(*units(*point)) for point in points)
    return f'<path d="M{path}" fill="none" stroke="{ink}" stroke-width="{weight}"/>'


def polygon(*points: Point, fill: str = INK, edge: str = INK, style: str = "") -> str:
    """A shape with straight sides."""
    corners = " ".join("{},{}".format(*units(*point)) for point in points)
    return f'<polygon class="{style}" points="{corners}" fill="{fill}" stroke="{edge}" stroke-width="1.8"/>'


def number(x: float, y: float, written: object, size: float = 1, bold: bool = False) -> str:
    """A number on a white ground. A fraction is stacked, and ☐ is a box to write in."""

    def part(y: float, words: str, height: float) -> str:
        return blank(x - 1.1, y, 2.2, height) if words == BLANK else text(x, y, words, size, bold)

    if not (fraction := re.fullmatch(rf"(\d+|{BLANK})/(\d+|{BLANK})", str(written))):
        return part(y, str(written), 1.7)
    half = 1.1 if BLANK in fraction[0] else 0.3 * size * max(map(len, fraction.groups())) + 0.1
    top, bottom = (0.85 if words == BLANK else 0.56 * size for words in fraction.groups())
    ground = box(x - half - 0.15, y, 2 * half + 0.3, 2 * size, edge="none")
    stroke = line((x - half, y), (x + half, y))
    return ground + part(y - top, fraction[1], 1.35) + stroke + part(y + bottom, fraction[2], 1.35)
