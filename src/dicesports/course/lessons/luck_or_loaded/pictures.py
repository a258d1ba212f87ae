"""Lesson 4's pictures: a mystery die, sixes among all the rolls, and runs that close in on one line."""

from collections.abc import Iterator
from functools import cache
from math import log10

from ....rules.distribution import DIE, FACES
from ....rules.hockey import Hockey
from ....scenes.area import Area, Point
from ....scenes.bars import BarPlaces
from ....scenes.dice import die
from ....scenes.lettering import bold, centred, label, tint, words
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import BLUE, FAINT, GREY, ORANGE, ROUTE_COLOURS, WHITE, Dots, Line, Shapes, line
from ....text.wording import rounded
from ...pictures.classroom import Classroom
from . import loaded
from .experiment import RUNS

PLOT, TOP, POWERS = Area(110, 50, 960, 330), 0.6, 4  # the graph goes up to TOP, and along to 10 to that power
SEEDS = (20, 5, 0, 6)  # one for each run
STOPS = sorted({round(10 ** (n / 25)) for n in range(25 * POWERS + 1)} - {1})


def mystery(room: Classroom[Hockey]) -> Scene:
    """The same rolls as the plan reads out."""
    rolls = loaded.mystery_rolls()
    left, right = PICTURE.cut_left(560)
    places = BarPlaces(FACES, "Face", right.inset(30, 0), rolls.count(FACES[-1]))

    def so_far(count: int) -> Shapes:
        dice = map(die, left.inset(10).fitting(6, 5).cells(6, 5, 8), rolls[:count])
        return (
            dice,
            places.floor(),
            (places.bar(n, rolls[:count].count(face)) for n, face in enumerate(FACES)),
        )

    return scene(
        *(
            stage(f"Here are its first {count} rolls. Are you sure yet?", so_far(count))
            for count in (5, 10, len(rolls))
        ),
        stage(f"This die is loaded. It shows {FACES[-1]} {loaded.MYSTERY}.", so_far(len(rolls))),
    )


def out_of_all(room: Classroom[Hockey]) -> Scene:
    """A few rolls and many, with the sixes lit."""
    (few, in_few), (many, in_many) = RUNS.values()
    left, right = PICTURE.columns(2, 40)
    cells = left.cut_top(340)[0].inset(10).fitting(6, 5).cells(6, 5, 8)
    dice = [
        die(cell, FACES[-1], ORANGE) if n < few else die(cell, 1 + n % 5, WHITE)
        for n, cell in enumerate(cells[:in_few])
    ]
    spots = tuple(
        cell.middle for cell in right.cut_top(340)[0].inset(10).fitting(25, 12).cells(25, 12)[:in_many]
    )
    dots = Dots(spots[:many], 9, ORANGE), Dots(spots[many:], 5, GREY)

    def under(area: Area, sixes: int, rolls: int, is_answered: bool) -> Shapes:
        answer = f": {tint(f'{sixes}/{rolls}', ORANGE)} = {bold(f'{sixes / rolls:g}')}" if is_answered else ""
        return centred(f"{tint(f'{sixes} sixes', ORANGE)} in {rolls} rolls{answer}", area.cut_top(350)[1], 38)

    def both(first: bool, second: bool) -> Shapes:
        return dice, under(left, few, in_few, first), dots, under(right, many, in_many, second)

    return scene(
        stage(
            "There are more sixes on the right. Does that mean that they came up more often?",
            both(False, False),
        ),
        stage(
            room.asks(
                "sixes-in-short-run", "Divide the sixes by all the rolls. That is the relative frequency."
            ),
            both(True, False),
        ),
        stage(
            room.asks("sixes-in-long-run", "Now do the same for the longer run. Does the die look biased?"),
            both(True, False),
        ),
        stage(
            f"It is near to P(6), which is about {rounded(DIE[6], 2)}. The longer run is the better guide.",
            both(True, True),
        ),
    )


def _at(rolls: int, share: float) -> Point:
    return PLOT.left + PLOT.width * log10(rolls) / POWERS, PLOT.bottom - PLOT.height * min(share, TOP) / TOP


@cache
def shares(seed: int) -> dict[int, float]:
    """The relative frequency of a six, at intervals through one run of a fair die."""
    rolls = list(DIE.roll(10**POWERS, seed=seed))
    return {stop: rolls[:stop].count(FACES[-1]) / stop for stop in STOPS}


def _axes() -> Iterator[Shapes]:
    for tenths in range(0, round(10 * TOP) + 1, 2):
        _, y = _at(1, tenths / 10)
        yield line((PLOT.left, y), (PLOT.right, y), ink=FAINT), label(f"{tenths / 10:g}", (PLOT.left - 40, y))
    for power in range(POWERS + 1):
        yield label(bold(f"{10**power:,}"), (_at(10**power, 0)[0], PLOT.bottom + 24))
    yield line((PLOT.left, PLOT.top), (PLOT.left, PLOT.bottom), (PLOT.right, PLOT.bottom), weight=3)
    yield words(bold("Relative frequency of a six"), Area(40, 0, 600, 40), 28, BLUE)
    yield label("Rolls. Each mark is ten times the last.", (PLOT.middle[0], PLOT.bottom + 64), 28, BLUE)


def long_run(room: Classroom[Hockey]) -> Scene:
    """Several fair dice: wild at first, and then closing in."""

    def runs(count: int, up_to: int) -> Iterator[Shapes]:
        yield _axes()
        for seed, colour in zip(SEEDS[:count], ROUTE_COLOURS, strict=False):
            yield Line(tuple(_at(*point) for point in shares(seed).items() if point[0] <= up_to), colour, 4)

    _, y = _at(1, float(DIE[6]))
    theory = (
        line((PLOT.left, y), (PLOT.right, y), weight=3, dashed=True),
        label(bold(f"P(6) = {DIE[6]}"), (PLOT.right + 64, y), 26),
    )
    every, end = len(SEEDS), 10**POWERS
    return scene(
        stage("The computer rolls a fair die 10 times. The relative frequency jumps about.", runs(1, 10)),
        stage(f"Here are {every} fair dice. After 10 rolls, they do not agree at all.", runs(every, 10)),
        stage("This is after 100 rolls. What do you think will happen next?", runs(every, 100)),
        stage(room.asks("long-run", "What does the relative frequency do?"), runs(every, end)),
        stage(
            "They all close in on the theoretical probability. Early luck matters less and less.",
            runs(every, end),
            theory,
        ),
    )


PICTURES = {"mystery": mystery, "out-of-all": out_of_all, "long-run": long_run}
