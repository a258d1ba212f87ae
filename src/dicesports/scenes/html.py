"""A scene as HTML and SVG. player.js moves it, on the board, in a notebook and in the Dice lab."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from html import escape
from itertools import groupby
from pathlib import Path
from zlib import crc32

from ..text.table import as_html
from .area import Point
from .lettering import plain
from .scene import SCREEN, Scene, ScenePage, Stage
from .shapes import BLUE, INK, Art, Box, Clock, Dots, Group, Line, Oval, Run, Shape, Words

PLAYER, STYLES = Path(__file__).with_name("player.js"), Path(__file__).with_name("scenes.css")
BASELINE = 0.86  # of a run's height, from its top
MARGIN = 4  # around the screen, for the width of an edge


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _attributes(**values: object) -> str:
    """Those that are not empty."""
    written = {
        name.replace("_", "-"): _number(value) if isinstance(value, float) else escape(str(value))
        for name, value in values.items()
        if value != ""
    }
    return "".join(f' {name}="{value}"' for name, value in written.items()).replace("$", "&#36;")


def _paint(fill: str, edge: str, weight: float, dashed: bool = False) -> str:
    dashes = "8 8" if dashed else ""
    return _attributes(
        fill=fill or "none", stroke=edge, stroke_width=edge and weight, stroke_dasharray=dashes
    )


def _place(point: Point) -> str:
    return " ".join(map(_number, point))


def _run(run: Run) -> str:
    """Its length is given, so that it keeps its place in any other typeface."""
    (left, top, width, size), span = run.area, run.span
    style = _attributes(
        x=float(round(left)),
        y=float(round(top + BASELINE * size)),
        font_size=size,
        fill="" if span.ink == INK else span.ink,
        font_weight=700 if span.bold else "",
        textLength=round(width) if len(span.text) > 3 else "",
    )
    return f"<text{style}>{as_html(span.text).replace('span>', 'tspan>')}</text>"


def _group(group: Group) -> str:
    across, down = group.slides_by
    start = f"--from:translate({-round(across)}px,{-round(down)}px)" if across or down else ""
    role = "button" if group.leads_to else group.label and "img"
    style = _attributes(
        role=role, aria_label=group.label, data_to=group.leads_to, tabindex=group.leads_to and 0, style=start
    )
    return f"<g{style}>{''.join(map(_svg, group.shapes))}</g>"


def _svg(shape: Shape) -> str:
    match shape:
        case Box(area):
            place = _attributes(
                x=area.left, y=area.top, width=area.width, height=area.height, rx=shape.corner
            )
            return f"<rect{place}{_paint(shape.fill, shape.edge, shape.weight, shape.dashed)}/>"
        case Oval(area):
            place = _attributes(cx=area.middle[0], cy=area.middle[1], rx=area.width / 2, ry=area.height / 2)
            return f"<ellipse{place}{_paint(shape.fill, shape.edge, shape.weight)}/>"
        case Line(points):
            path = f"M{'L'.join(map(_place, points))}{'z' if shape.fill else ''}"
            return f'<path d="{path}"{_paint(shape.fill, shape.ink, shape.weight, shape.dashed)}/>'
        case Dots(points):
            path = "".join(f"M{_place(point)}h.01" for point in points)
            return f'<path d="{path}"{_paint("", shape.ink, 2 * shape.radius)}/>'
        case Run():
            return _run(shape)
        case Words(_, parts):
            return _group(Group(parts, shape.plain)) if parts[1:] else "".join(map(_svg, parts))
        case Art(svg, _, area):
            place = _attributes(x=area.left, y=area.top, width=area.width, height=area.height)
            return re.sub(r' (?:class|style|xmlns)="[^"]*"', "", svg).replace("<svg", f"<svg{place}", 1)
        case Clock(area):
            x, y = area.middle
            style = _attributes(x=x, y=y + 0.3 * area.height, font_size=0.85 * area.height, fill=BLUE)
            return f'<text class="ds-clock"{style} font-weight="700" text-anchor="middle"></text>'
        case Group():
            return _group(shape)


@dataclass(eq=False)
class Appearance:
    """A shape, and the first and last stages that it is in."""

    shape: Shape
    first: int
    last: int


def _appearances(stages: Sequence[Stage]) -> list[Appearance]:
    """Every shape once for each run of stages that it stays through, with those at the back first."""
    in_order: list[Appearance] = []
    before: list[Appearance] = []
    for number, one in enumerate(stages):
        matches = SequenceMatcher(
            None, [old.shape for old in before], one.shapes, False
        ).get_matching_blocks()
        stays = {new + n: before[old + n] for old, new, length in matches for n in range(length)}
        before, place = [], 0
        for n, shape in enumerate(one.shapes):
            if appearance := stays.get(n):
                appearance.last, place = number, in_order.index(appearance, place)
            else:
                in_order.insert(place, appearance := Appearance(shape, number, number))
            before.append(appearance)
            place += 1
    return in_order


def _page(page: ScenePage, is_first: bool) -> str:
    layers = "".join(
        f"<g{_attributes(data_first=first, data_last=last, display='none' if first else '')}>"
        f"{''.join(_svg(one.shape) for one in some)}</g>"
        for (first, last), some in groupby(_appearances(page.stages), lambda one: (one.first, one.last))
    )
    view = " ".join(map(_number, SCREEN.inset(-MARGIN)))
    last = len(page.stages) - 1
    waits = _attributes(data_first=last, data_last=last, display="none")
    notes = "".join(f"<p>{as_html(plain(note))}</p>" for note in (*page.notes, page.tip) if note)
    notes += "".join(f"<p{waits}>{as_html(plain(note))}</p>" for note in page.last_notes)
    about = _attributes(data_page=page.name, data_stages=len(page.stages), data_then=page.then)
    return (
        f'<div class="ds-page"{about}{"" if is_first else " hidden"}><svg viewBox="{view}" fill="{INK}"'
        f' stroke-linecap="round" stroke-linejoin="round">{layers}</svg>'
        f'<div class="ds-page-notes">{notes}</div></div>'
    )


def as_markup(scene: Scene) -> str:
    """Every page, with the first stage of the first on show."""
    pages = "".join(_page(page, n == 0) for n, page in enumerate(scene.pages))
    return f'<div class="ds-scene" data-drawing="{crc32(pages.encode())}">{pages}</div>'
