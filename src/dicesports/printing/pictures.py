"""Figures as PNG, for Word and PowerPoint, which cannot be relied on to show SVG."""

import io
from functools import cache
from typing import NamedTuple

import typst
from PIL import Image

from ..charts.drawings import DARK_DICE, LIGHT_DICE, die
from ..charts.figures.shapes import Drawing, number
from .blocks import Picture
from .fonts import SOURCE, own_fonts

DICE = LIGHT_DICE + DARK_DICE
PIXELS, SHADE = 36, 17  # to an em; and the step between 16 greys, which keep a file small
SHARPNESS, COLOURS = 1.4, 48  # on a slide: pixels to a unit of the screen
INKS = bytes(range(0, 256, SHADE))  # how much of the paper each grey covers


class Png(NamedTuple):
    """A picture, its words, and its size in ems."""

    content: bytes
    alt: str
    width: float
    height: float


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(str(SOURCE / "picture.typ"), font_paths=own_fonts(system_too=False))


def _rendered(svg: str, height: float) -> Image.Image:
    svg = svg if "xmlns" in svg else svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    content = _compiler().compile(sys_inputs={"svg": svg, "height": str(height)}, format="png", ppi=72)
    assert isinstance(content, bytes)
    return Image.open(io.BytesIO(content))


@cache
def coloured_png(svg: str, height: int) -> bytes:
    """A picture for a slide, with nothing behind it."""
    picture = _rendered(svg, SHARPNESS * height).quantize(COLOURS, Image.Quantize.FASTOCTREE)
    picture.save(small := io.BytesIO(), "png", optimize=True)
    return small.getvalue()


@cache
def _png(svg: str, alt: str, height: float, pixels: int) -> Png:
    box_width, box_height = map(float, svg.partition('viewBox="')[2].partition('"')[0].split()[2:])
    picture = _rendered(svg, height * pixels).convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert(
        "L"
    )  # to photocopy
    shades = grey.point(lambda shade: round((255 - shade) / SHADE))
    shades.putpalette(bytes(3 * len(INKS)))  # all black, so that a border or shading shows through
    shades.save(small := io.BytesIO(), "png", optimize=True, transparency=INKS)
    return Png(small.getvalue(), alt, height * box_width / box_height, height)


def png_of(block: Picture, height: float = 0) -> Png:
    """A picture or a drawn figure, at its own height or another."""
    return _png(block.svg, block.alt, height or block.height, PIXELS)


def png_in_a_line(written: str, height: float = 1.45) -> Png:
    """A die, a box to write in, or a fraction that has one."""
    if written in DICE:
        face, dark = DICE.index(written) % len(LIGHT_DICE) + 1, written in DARK_DICE
        return _png(die(face, dark), f"{'Dark die' if dark else 'Die'} showing {face}", height, 2 * PIXELS)
    tall, alt = (3.2, "Fraction to fill in") if "/" in written else (1.8, "Box to fill in")
    return _png(Drawing(2.5, tall, alt, [number(1.25, tall / 2, written)]).svg, alt, tall, PIXELS)
