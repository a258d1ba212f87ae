"""A scene's shapes as PowerPoint's own."""

import io
from collections.abc import Iterable, Sequence
from itertools import count
from math import cos, sin, tau
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from ...scenes.area import Area, Point
from ...scenes.lettering import LINE, bold, centred
from ...scenes.scene import SCREEN
from ...scenes.shapes import BLUE, Art, Box, Clock, Dots, Group, Line, Oval, Run, Shape, Span, Words
from ..pictures import coloured_png
from .template import EMU, TYPEFACE, fill, xml

ALIGNS = {0: "l", 0.5: "ctr", 1: "r"}
DOT_CORNERS = 12


def _bounds(points: Iterable[Point], margin: float = 0) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)


class SlideDrawing:
    """Draws on one slide, with the scene's screen fitted into some area of it. That area is in points."""

    def __init__(self, slide: Any, area: Area, clock: str) -> None:
        self.slide, self.clock, self._ids = slide, clock, count(100)
        self.area = area.fitting(SCREEN.width, SCREEN.height)
        self.scale = self.area.width / SCREEN.width

    def _length(self, units: float) -> int:
        return round(EMU * self.scale * units)

    def _place(self, area: Area, is_a_group: bool = False) -> str:
        x, y = (
            round(EMU * self.area.left) + self._length(area.left),
            round(EMU * self.area.top) + self._length(area.top),
        )
        corner, size = f'x="{x}" y="{y}"', f'cx="{self._length(area.width)}" cy="{self._length(area.height)}"'
        inner = f"<a:chOff {corner}/><a:chExt {size}/>" if is_a_group else ""
        return f"<a:xfrm><a:off {corner}/><a:ext {size}/>{inner}</a:xfrm>"

    def _named(self, name: str, alt: str = "") -> str:
        return f'<p:cNvPr id="{next(self._ids)}" name="{name}"{f" descr={quoteattr(alt)}" if alt else ""}/>'

    def _edge(self, ink: str, weight: float, dashed: bool = False) -> str:
        dashes = '<a:prstDash val="dash"/>' if dashed else ""
        return f'<a:ln w="{self._length(weight)}" cap="rnd">{fill(ink)}{dashes}<a:round/></a:ln>'

    def _shape(self, area: Area, outline: str, paint: str, text: str = "") -> str:
        kind = '<p:cNvSpPr txBox="1"/>' if text else "<p:cNvSpPr/>"
        return (
            f"<p:sp><p:nvSpPr>{self._named('Words' if text else 'Shape')}{kind}<p:nvPr/></p:nvSpPr>"
            f"<p:spPr>{self._place(area)}{outline}{paint}</p:spPr>{text}</p:sp>"
        )

    def _paths(self, paths: Sequence[Sequence[Point]], closed: bool, paint: str) -> str:
        area = _bounds((point for path in paths for point in path), margin=0.5)

        def corner(n: int, point: Point) -> str:
            verb, x, y = "lnTo" if n else "moveTo", point[0] - area.left, point[1] - area.top
            return f'<a:{verb}><a:pt x="{round(10 * x)}" y="{round(10 * y)}"/></a:{verb}>'

        ending = "<a:close/>" if closed else ""
        drawn = "".join("".join(map(corner, count(), path)) + ending for path in paths)
        size = f'w="{round(10 * area.width)}" h="{round(10 * area.height)}"'
        return self._shape(
            area, f"<a:custGeom><a:pathLst><a:path {size}>{drawn}</a:path></a:pathLst></a:custGeom>", paint
        )

    def _text(self, spans: Sequence[Span], area: Area, size: float, align: float, wraps: bool) -> str:
        points = round(100 * self.scale * size)

        def run(span: Span) -> str:
            style = (
                f'<a:rPr lang="en-GB" sz="{points}" b="{int(span.bold)}">{fill(span.ink)}'
                f'<a:latin typeface="{TYPEFACE}"/></a:rPr>'
            )
            return "<a:br/>".join(
                f"<a:r>{style}<a:t>{escape(part)}</a:t></a:r>" for part in span.text.split("\n")
            )

        spacing = f'<a:lnSpc><a:spcPts val="{round(LINE * points)}"/></a:lnSpc>' if wraps else ""
        text = (
            f'<p:txBody><a:bodyPr wrap="{"square" if wraps else "none"}" lIns="0" tIns="0" rIns="0" bIns="0"'
            f' anchor="ctr"/><a:p><a:pPr algn="{ALIGNS[align]}">{spacing}</a:pPr>'
            f"{''.join(map(run, spans))}</a:p></p:txBody>"
        )
        return self._shape(area, _preset("rect"), fill(""), text)

    def _words(self, words: Words) -> str:
        """A paragraph is one box of text, unless it has a fraction or a die to make room for."""
        if not all(isinstance(part, Run) for part in words.parts):
            return self._group(Group(words.parts, words.plain), words.area)
        if len({part.area.top for part in words.parts if isinstance(part, Run)}) > 1:
            return self._text(words.spans, words.area, words.size, words.align, wraps=True)
        return (
            self._text(words.spans, words.area, words.size, words.align, wraps=False) if words.parts else ""
        )

    def _picture(self, art: Art) -> str:
        png = io.BytesIO(coloured_png(art.svg, round(art.area.height)))
        _, link = self.slide.part.get_or_add_image_part(png)
        return (
            f"<p:pic><p:nvPicPr>{self._named('Picture', art.alt)}<p:cNvPicPr/><p:nvPr/></p:nvPicPr>"
            f'<p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>'
            f"<p:spPr>{self._place(art.area)}{_preset('rect')}</p:spPr></p:pic>"
        )

    def _group(self, group: Group, area: Area) -> str:
        return (
            f"<p:grpSp><p:nvGrpSpPr>{self._named('Group', group.label)}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
            f"<p:grpSpPr>{self._place(area, is_a_group=True)}</p:grpSpPr>{self._all(group.shapes)}</p:grpSp>"
        )

    def _one(self, shape: Shape) -> str:
        match shape:
            case Box(area):
                rounding = min(50_000, round(100_000 * shape.corner / max(1, min(area.width, area.height))))
                outline = _preset("roundRect", f'<a:gd name="adj" fmla="val {rounding}"/>')
                return self._shape(
                    area, outline, fill(shape.fill) + self._edge(shape.edge, shape.weight, shape.dashed)
                )
            case Oval(area):
                return self._shape(
                    area, _preset("ellipse"), fill(shape.fill) + self._edge(shape.edge, shape.weight)
                )
            case Line(points):
                paint = fill(shape.fill) + self._edge(shape.ink, shape.weight, shape.dashed)
                return self._paths([points], bool(shape.fill), paint)
            case Dots(points, radius):
                turns = [tau * n / DOT_CORNERS for n in range(DOT_CORNERS)]
                discs = [
                    [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns] for x, y in points
                ]
                return self._paths(discs, True, fill(shape.ink) + self._edge("", 0))
            case Run(span, area):
                return self._text([span], area, area.height, 0.5, wraps=False)
            case Words():
                return self._words(shape)
            case Art():
                return self._picture(shape)
            case Clock(area):
                return self._words(centred(bold(self.clock), area, 80, BLUE))
            case Group():
                return "" if shape.is_a_control else self._all(shape.shapes)

    def _all(self, shapes: Iterable[Shape]) -> str:
        return "".join(map(self._one, shapes))

    def draw(self, shapes: Iterable[Shape]) -> None:
        """Add them to the slide."""
        self.slide.shapes.element.extend(xml("p:spTree", self._all(shapes)))


def _preset(name: str, adjustments: str = "") -> str:
    return f'<a:prstGeom prst="{name}"><a:avLst>{adjustments}</a:avLst></a:prstGeom>'
