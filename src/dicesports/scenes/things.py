"""Small things that many pictures have."""

from collections.abc import Sequence

from ..charts.pictures import PICTURES, Illustration
from .area import Area, Point, around
from .lettering import USUAL_SIZE, bold, centred, label, width_of, words
from .scene import SCREEN, Stage, stage
from .shapes import (
    BLUE,
    FAINT,
    GREEN,
    INK,
    PALE,
    PALE_GREEN,
    WHITE,
    YELLOW,
    Art,
    Box,
    Clock,
    Group,
    Line,
    Oval,
    Shape,
    flat,
    line,
)

LIGHT_FILLS = (WHITE, PALE, PALE_GREEN, YELLOW)
BUTTON_HEIGHT = 46


def ink_on(fill: str) -> str:
    """The colour for words on some ground."""
    return INK if fill in LIGHT_FILLS else WHITE


def tile(text: object, area: Area, fill: str = PALE, size: float = USUAL_SIZE) -> list[Shape]:
    """A box with something written in its middle. One that is lit has a dark edge too."""
    edge = FAINT if fill in (WHITE, PALE) else INK
    corner = min(10, area.width / 6, area.height / 6)
    return [Box(area, fill, edge, corner), centred(text, area.inset(2), size, ink_on(fill))]


def badge(text: object, middle: Point, fill: str = BLUE, across: float = 46) -> list[Shape]:
    """A number or a letter in a disc."""
    return [Oval(around(middle, across), fill), label(bold(text), middle, 0.6 * across, ink_on(fill))]


def answer_card(text: str, area: Area, size: float = USUAL_SIZE) -> list[Shape]:
    """An answer, on green."""
    return [Box(area, PALE_GREEN, GREEN), centred(text, area.inset(12, 3), size)]


def tick(middle: Point, across: float = 50) -> Group:
    """A green tick."""
    (x, y), unit = middle, across / 50
    stroke = line(
        (x - 12 * unit, y), (x - 3 * unit, y + 10 * unit), (x + 13 * unit, y - 11 * unit), ink=WHITE, weight=6
    )
    return Group((Oval(around(middle, across), GREEN), stroke), "Right")


def arrow_down(tip: Point, ink: str = INK) -> Line:
    """A pointer."""
    x, y = tip
    return Line(((x - 13, y - 22), (x + 13, y - 22), tip), ink, fill=ink)


def illustration(picture: str | Illustration, area: Area) -> Art:
    """One of the kit's pictures, as large as fits."""
    drawn = PICTURES[picture] if isinstance(picture, str) else picture
    return Art(drawn.svg, drawn.alt, area.fitting(drawn.width, 80))


def picture_and_clock(picture: str, area: Area) -> list[Shape]:
    """What stands beside the instructions while pupils work."""
    above, below = area.inset(20).cut_top(area.height - 190)
    return [Box(area, PALE, corner=20), illustration(picture, above), Clock(below.inset(0, 10))]


def button(text: str, page: str, at_the_top: bool = False, on_the_left: bool = False) -> Group:
    """A button for the teacher, in a corner of the screen."""
    width = width_of(bold(text), 22) + 30
    left, top = 0 if on_the_left else SCREEN.right - width, 0 if at_the_top else SCREEN.bottom - BUTTON_HEIGHT
    area = Area(left, top, width, BUTTON_HEIGHT)
    shapes = Box(area, WHITE, BLUE), centred(bold(text), area, 22, BLUE)
    return Group(shapes, text, leads_to=page, is_a_control=True)


def to_do(tasks: Sequence[str], picture: str) -> Stage:
    """What pupils are to do, beside the timer."""
    left, right = SCREEN.cut_left(850)
    return stage("", numbered_list(tasks, left.inset(10), 40), picture_and_clock(picture, right))


def numbered_list(lines: Sequence[str], area: Area, size: float = 36) -> tuple[Shape, ...]:
    """Sentences down an area, all of one size, each after its number."""
    height = min(area.height, 150 * len(lines))
    rows = [row.cut_left(66) for row in around(area.middle, area.width, height).rows(len(lines), 8)]
    size = min(words(text, room, size).size for text, (_, room) in zip(lines, rows, strict=True))
    return flat(
        [badge(n, (margin.left + 24, margin.middle[1])), words(text, room, size)]
        for n, (text, (margin, room)) in enumerate(zip(lines, rows, strict=True), 1)
    )
