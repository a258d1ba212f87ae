"""Pictures of the games and of the key words, in black and white, for both the board and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from .drawings import PIPS

SHADE = "#bbb"


class Illustration(NamedTuple):
    """A drawing 80 high, with words for someone who cannot see it."""

    alt: str
    shapes: str
    width: int = 120

    @property
    def svg(self) -> str:
        """The picture as an SVG image."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} 80" role="img"'
            f' aria-label="{self.alt}" fill="none" stroke="#000" stroke-width="2" stroke-linecap="round"'
            f' stroke-linejoin="round">{self.shapes}</svg>'
        )


def _line(path: str, width: float = 2, fill: str = "none", ink: str = "#000") -> str:
    return f'<path d="{path}" stroke-width="{width}" fill="{fill}" stroke="{ink}"/>'


def _disc(x: float, y: float, radius: float, fill: str = "#000") -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _box(x: float, y: float, width: float, height: float, fill: str = "#fff", corner: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'


def _moved(shapes: str, x: float, y: float = 0, size: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{shapes}</g>'


def _die(face: int, x: float, y: float, size: float = 1, fill: str = "#fff", turn: float = 0) -> str:
    """A die that is 32 across at its usual size."""
    pips = "".join(f"M{8 + pip % 3 * 8} {8 + pip // 3 * 8}h.01" for pip in PIPS[face])
    dots = _line(pips, 6, ink="#fff" if fill == "#000" else "#000")
    return _moved(_box(0, 0, 32, 32, fill, 6) + dots, x, y, size, turn)


def _six_dice(*shaded: int) -> str:
    return "".join(
        _die(n + 1, 6 + n % 3 * 38, 5 + n // 3 * 38, fill=SHADE if n + 1 in shaded else "#fff")
        for n in range(6)
    )


def _bars(heights: Sequence[int], diamonds: Sequence[int] = ()) -> str:
    slot = 108 / len(heights)
    bars = "".join(_box(9 + n * slot, 74 - h, slot - 6, h, SHADE) for n, h in enumerate(heights))
    outlines = (
        _line(f"M{6 + (n + 0.5) * slot} {69 - h}l5 5-5 5-5-5z", 2, "#000") for n, h in enumerate(diamonds)
    )
    return bars + _line("M4 74h112", 3) + "".join(outlines)


def _net(x: int, y: int, width: int, height: int) -> str:
    mesh = "".join(f"M{x + across} {y}v{height}" for across in range(6, width, 6))
    mesh += "".join(f"M{x} {y + down}h{width}" for down in range(6, height, 6))
    return _line(mesh, 0.7, ink="#777") + _line(f"M{x} {y + height}V{y}h{width}v{height}", 3.5)


def _puck(x: float, y: float) -> str:
    return _box(x, y, 10, 4, "#000", 2)


def _ball(x: float, y: float, size: float = 1) -> str:
    seams = _line("M0-4V-10M4-1l5.5-2M2.5 3.5 6 8M-2.5 3.5-6 8M-4-1l-5.5-2", 1.2)
    return _moved(_disc(0, 0, 10, "#fff") + seams + _line("M0-4 4-1 2.5 3.5h-5L-4-1z", 1, "#000"), x, y, size)


def _counters(black: int, count: int) -> str:
    return "".join(
        _disc(18 + n % 4 * 28, 14 + n // 4 * 26, 10, "#000" if n < black else "#fff") for n in range(count)
    )


SKATER = (
    _disc(40, 14, 6, "#fff")
    + _line("M33.5 13a6.5 6.5 0 0 1 13-1z", 3, "#000")
    + _line("M32 26 21 42", 13)
    + _line("M21 43 34 53 30 66M20 44 13 56 4 61", 7)
    + _line("M34 26 40 38 46 42M28 26l6 8 5-1", 5)
    + _line("M25 73h14M0 60l4 10", 2)
    + _line("M34 26 58 71h11", 3)
    + _line("M24 29l7 5", 2.5, ink="#fff")
)
GOALIE = (
    _disc(0, 29, 5.5, "#fff")
    + _line("M-3 29h6M-2 32h4", 1)
    + _line("M0 42v8", 13)
    + _line("M-4 40-12 46M4 40l9-1", 5)
    + _disc(15, 37, 3.5)
    + _box(-11, 55, 9, 18, "#fff", 3)
    + _box(2, 55, 9, 18, "#fff", 3)
)
KICKER = (
    _disc(22, 12, 6)
    + _line("M21 26 24 44", 12)
    + _line("M22 46 19 60 13 73h6M26 45l11 12 11 5", 6.5)
    + _line("M19 25 9 31 5 39M24 25l11 4 7-5", 4.5)
)
CIRCLES = _disc(44, 40, 30, "none") + _disc(76, 40, 30, "none")
FRAME = _box(3, 3, 114, 74)
SQUARES = "".join(
    _box(24 + x * 12, 4 + y * 12, 12, 12, SHADE if x + y == 5 else "#fff") for x in range(6) for y in range(6)
)

PICTURES = {
    "rush": Illustration(
        "An ice hockey player skates with the puck.",
        _moved(SKATER, 30) + _puck(104, 68) + _line("M8 22h26M3 34h26M12 46h18"),
    ),
    "shot on goal": Illustration(
        "A skater shoots from far out at a goalie.",
        _moved(SKATER, 1, 26, 0.65)
        + _net(76, 20, 42, 54)
        + _moved(GOALIE, 96)
        + _puck(58, 52)
        + _line("M46 64l8-6M50 68l8-6", 1.2),
    ),
    "breakaway": Illustration(
        "One skater is alone in front of the goalie.",
        _moved(SKATER, 2) + _net(78, 20, 40, 54) + _moved(GOALIE, 98) + _puck(68, 62),
    ),
    "power play": Illustration(
        "Two skaters attack against one.",
        _moved(SKATER, 2, 0, 0.6)
        + _moved(SKATER, 14, 34, 0.6)
        + f'<g transform="translate(116 18) scale(-.6 .6)" opacity=".45">{SKATER}</g>'
        + _puck(58, 72),
    ),
    "empty net": Illustration(
        "The puck slides to a net that has no goalie.",
        _net(56, 20, 60, 54) + _puck(34, 66) + _line("M4 64h22M10 72h18"),
    ),
    "goal": Illustration(
        "The puck is in the net, and the goal light flashes.",
        _net(26, 28, 68, 46)
        + _moved(_puck(0, 0), 62, 42, 1.7)
        + _line("M52 26a8 11 0 0 1 16 0z", 2, "#000")
        + _line("M60 3v6M42 8l6 6M78 8l-6 6M36 20h8M84 20h-8", 2.5),
    ),
    "penalty kick": Illustration(
        "A football player kicks the ball at the goal.",
        KICKER + _net(70, 20, 48, 54) + _moved(GOALIE, 100) + _ball(62, 62, 0.8),
    ),
    "football": Illustration(
        "A football player kicks a ball.",
        _moved(KICKER, 18) + _ball(94, 50, 1.5) + _line("M70 68l8-6M78 73l7-6"),
    ),
    "trophy": Illustration(
        "A winner's trophy beside a football.",
        _line("M26 14H12c0 16 8 22 18 23M66 14h14c0 16-8 22-18 23", 3.5)
        + _line("M25 6h42c0 26-6 38-17 42v14h-8V48C31 44 25 32 25 6z", 2.5, SHADE)
        + _box(29, 62, 34, 12, "#000", 2)
        + _line("M46 14l3 7h7l-5.5 5 2 7.5L46 29l-6.5 4.5 2-7.5L36 21h7z", 1, "#fff")
        + _ball(96, 59, 1.5),
    ),
    "detective": Illustration(
        "A die under a magnifying glass.",
        _line("M72 54l32 20", 10)
        + _moved(_disc(0, 0, 16, "#fff"), 46, 38, 2)
        + _die(6, 34, 15, 1.1, turn=12),
    ),
    "design": Illustration(
        "A pencil draws on a new die.",
        _die(3, 10, 26, 1.5, turn=-8)
        + _line("M70 62 74 44 104 8l13 11-30 36z", 2.5, SHADE)
        + _line("M70 62l2-9 6 5z", 2, "#000"),
    ),
    "two dice": Illustration(
        "A light die shows 3, and a dark die shows 4.",
        _die(3, 4, 20, 1.5, turn=-12) + _die(4, 72, 14, 1.5, "#000", 14),
    ),
    "one slip out": Illustration(
        "One slip has been taken out of a hat, and two are left in it.",
        _moved(_box(0, 0, 14, 26), 16, 14, turn=-14)
        + _moved(_box(0, 0, 14, 26), 38, 10, turn=6)
        + _line("M12 34h48l-5 42H17z", 2, "#000")
        + _line("M4 34h64", 7)
        + _line("M62 16q16-14 30 4l1-9m-1 9-9-2", 2.5)
        + _moved(_box(0, 0, 18, 32, SHADE), 92, 30, turn=12),
    ),
    "tokens": Illustration(
        "A tall pile of tokens beside a shorter one.",
        "".join(_box(14, 66 - 10 * n, 38, 10, SHADE, 4) for n in range(7))
        + "".join(_box(68, 66 - 10 * n, 38, 10, "#fff", 4) for n in range(4)),
    ),
    "balance": Illustration(
        "Two equal piles of tokens balance on a seesaw.",
        "".join(
            _box(x, 42 - 10 * n, 32, 10, fill, 4) for x, fill in ((8, SHADE), (80, "#fff")) for n in range(3)
        )
        + _line("M4 54h112", 4)
        + _line("M60 56l13 20H47z", 2, "#000"),
    ),
    "scale": Illustration(
        "A line with an arrow that points to one place on it.",
        _line("M8 56h104M8 46v20M60 48v16M112 46v20", 4)
        + _line("M76 26h20L86 48z", 2, "#000")
        + _line("M86 10v16", 6),
    ),
    "one face": Illustration("One die, which shows 4.", _die(4, 34, 14, 1.65)),
    "three of six": Illustration("The six faces of a die, with 4, 5 and 6 shaded.", _six_dice(4, 5, 6)),
    "one of six": Illustration("The six faces of a die, with only the 6 shaded.", _six_dice(6)),
    "six faces": Illustration("The six faces of a die.", _six_dice()),
    "hat": Illustration(
        "Slips of paper in a hat.",
        "".join(
            _moved(_box(0, 0, 14, 26), x, y, turn=t) for x, y, t in ((32, 14, -20), (53, 4, 0), (76, 8, 20))
        )
        + _line("M34 34h52l-5 42H39z", 2, "#000")
        + _line("M20 34h80", 7),
    ),
    "level bars": Illustration("Six bars of the same height.", _bars([40] * 6)),
    "one tall bar": Illustration("Five short bars and one very tall bar.", _bars([*[14] * 5, 66])),
    "ragged bars": Illustration("Bars of uneven heights.", _bars([30, 52, 24, 44, 60, 34])),
    "bars and diamonds": Illustration(
        "Bars, with diamonds at the heights that are expected.",
        _bars([14, 46, 48, 40, 10], [20, 38, 62, 34, 18]),
    ),
    "tally": Illustration(
        "Seven tally marks.", _line("M14 16v48M28 16v48M42 16v48M56 16v48M5 56 66 24M86 16v48M100 16v48", 4)
    ),
    "three of twelve": Illustration("Twelve counters, of which three are black.", _counters(3, 12)),
    "grid": Illustration("A grid of 36 squares, with six of them shaded.", SQUARES),
    "tree": Illustration(
        "A tree with two branches, each of which splits in two.",
        _line("M108 8 58 20l50 11M58 20 10 40l48 20M108 49 58 60l50 12", 3)
        + "".join(_disc(*point, 4) for point in ((10, 40), (58, 20), (58, 60))),
    ),
    "apart": Illustration(
        "Two circles that do not touch.", FRAME + _disc(33, 40, 23, SHADE) + _disc(87, 40, 23, "#fff")
    ),
    "die and coin": Illustration(
        "A die and a coin, side by side.",
        _die(5, 6, 17, 1.45) + _disc(90, 40, 25, SHADE) + _line("M81 28v24M99 28v24M81 40h18", 4),
    ),
    "venn": Illustration("Two circles that overlap, inside a box.", FRAME + CIRCLES),
    "given": Illustration(
        "Two circles that overlap. One is shaded, and its overlap is black.",
        _disc(44, 40, 30, SHADE)
        + _line("M60 14.6a30 30 0 0 1 0 50.8 30 30 0 0 1 0-50.8", 2, "#000")
        + CIRCLES,
    ),
    "table": Illustration(
        "A table with two rows and two columns to fill in.",
        _box(12, 8, 96, 64, SHADE) + _box(44, 28, 64, 44) + _line("M76 8v64M12 50h96M44 8v20H12"),
    ),
    "computer": Illustration(
        "A computer rolls two dice.",
        _box(16, 6, 88, 56, "#fff", 4)
        + _line("M6 72h108", 7)
        + _die(2, 25, 18)
        + _die(5, 63, 18, fill="#000"),
    ),
    "model": Illustration(
        "A die stands in for a skater.",
        _die(5, 2, 24, 1.1) + _line("M44 42h16l-6-6m6 6-6 6", 3) + _moved(SKATER, 64, 10, 0.78),
    ),
}
