"""The few shapes that every picture is made of, and their colours."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from .area import Area, Point

INK, BLUE, GREY, WHITE = "#17202a", "#14528c", "#5f6b79", "#ffffff"
PALE, FAINT, YELLOW, PALE_GREEN = "#eef3f9", "#b4bec9", "#ffe066", "#d9f5df"
ORANGE, TEAL, PURPLE, GREEN, RED = "#c2410c", "#0b7a75", "#7038a8", "#1b6e2d", "#a61e1e"
ROUTE_COLOURS = (ORANGE, TEAL, PURPLE, BLUE)  # each is dark enough for words


@dataclass(frozen=True)
class Box:
    """A rectangle. An empty colour leaves out its fill or its edge."""

    area: Area
    fill: str = ""
    edge: str = ""
    corner: float = 10
    weight: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Oval:
    """An ellipse that fills an area."""

    area: Area
    fill: str = ""
    edge: str = ""
    weight: float = 2


@dataclass(frozen=True)
class Line:
    """A line through some points. With a fill, it is closed."""

    points: tuple[Point, ...]
    ink: str = INK
    weight: float = 2
    fill: str = ""
    dashed: bool = False


@dataclass(frozen=True)
class Dots:
    """Any number of equal discs."""

    points: tuple[Point, ...]
    radius: float
    ink: str = INK


@dataclass(frozen=True)
class Span:
    """Some letters of one colour and weight."""

    text: str
    ink: str
    bold: bool


@dataclass(frozen=True)
class Run:
    """A span in its place on one line. The area is as tall as its type."""

    span: Span
    area: Area


@dataclass(frozen=True)
class Words:
    """A paragraph that has been laid out, as runs of letters and any fractions' lines, dice and boxes."""

    spans: tuple[Span, ...]
    parts: tuple["Shape", ...]
    area: Area  # as wide as it was allowed to be, and as tall as it came out
    size: float
    align: float

    @property
    def plain(self) -> str:
        """What it says."""
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Art:
    """A picture that is already drawn, as SVG."""

    svg: str
    alt: str
    area: Area


@dataclass(frozen=True)
class Clock:
    """Where the step's timer is shown."""

    area: Area


@dataclass(frozen=True)
class Group:
    """Shapes that belong together. They may slide into place, or be a button that leads to another page."""

    shapes: tuple["Shape", ...]
    label: str = ""  # for someone who cannot see them
    slides_by: Point = (0, 0)  # from where they start to where they are
    leads_to: str = ""
    is_a_control: bool = False  # so it is left out wherever it cannot be pressed


Shape: TypeAlias = Box | Oval | Line | Dots | Run | Words | Art | Clock | Group
Shapes: TypeAlias = Shape | Iterable["Shapes"]


def flat(*shapes: Shapes) -> tuple[Shape, ...]:
    """Shapes and lists of shapes, as one list."""
    return tuple(one for part in shapes for one in (flat(*part) if isinstance(part, Iterable) else [part]))


def line(*points: Point, ink: str = INK, weight: float = 2, dashed: bool = False) -> Line:
    """An open line."""
    return Line(points, ink, weight, dashed=dashed)


def sliding(start: Point, end: Point, *shapes: Shapes) -> Group:
    """Shapes that are drawn at one point, and slide there from another."""
    return Group(flat(*shapes), slides_by=(end[0] - start[0], end[1] - start[1]))


def described(label: str, *shapes: Shapes) -> Group:
    """Shapes, with words for someone who cannot see them."""
    return Group(flat(*shapes), label)
