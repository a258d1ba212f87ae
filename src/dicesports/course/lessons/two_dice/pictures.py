"""Lesson 2's pictures: two dice that swap places, and the grid's diagonals tipping over into a triangle."""

from collections.abc import Iterator

from ....questions.working import totals_grid
from ....rules.distribution import TWO_DICE
from ....rules.sport import Sport
from ....scenes.area import Area, around
from ....scenes.bars import BarPlaces
from ....scenes.dice import die
from ....scenes.lettering import bold, label, tint
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import ORANGE, PALE, RED, TEAL, WHITE, YELLOW, Shapes, sliding
from ....scenes.tables import Cell, DiceGrid
from ....scenes.things import tile
from ...pictures.classroom import Classroom
from ...pictures.on_a_grid import GRID, counted_on
from .experiment import EVENTS, MORE_TOTALS

HANDS = around((140, 200), 200), around((400, 200), 200)  # where the light die and the dark die are
LIKELIEST, RAREST = 7, 2


def swap(room: Classroom[Sport]) -> Scene:
    """3 and 4 is another outcome than 4 and 3, but a double has only one."""
    grid = DiceGrid(totals_grid(), Area(640, 0, 560, PICTURE.height))

    def rolled(light: int, dark: int, is_swapped: bool = False) -> Iterator[Shapes]:
        for hand, other, face, fill, name in zip(
            HANDS, HANDS[::-1], (light, dark), (WHITE, RED), ("Light", "Dark"), strict=True
        ):
            yield (
                sliding(other.middle, hand.middle, die(hand, face, fill))
                if is_swapped
                else die(hand, face, fill)
            )
            yield label(bold(f"{name} die"), (hand.middle[0], hand.bottom + 36), 34)

    def marked(*rolls: tuple[int, int]) -> Shapes:
        squares = (tile(bold(sum(roll)), grid.square((roll[0] - 1, roll[1] - 1)), YELLOW) for roll in rolls)
        return grid.draw(0), squares

    return scene(
        stage(
            "Light 3 and dark 4 make 7. That outcome has a square of its own.", rolled(3, 4), marked((3, 4))
        ),
        stage("Now swap the numbers. Is this the same outcome?", rolled(4, 3, True), marked((3, 4))),
        stage(
            f"No. Both dice had to change, so it has {bold('another square')}.",
            rolled(4, 3, True),
            marked((3, 4), (4, 3)),
        ),
        stage(
            "Swapping two ones changes nothing. So a double has only one square.",
            rolled(1, 1),
            marked((3, 4), (4, 3), (1, 1)),
        ),
    )


def counting(room: Classroom[Sport]) -> Scene:
    """The sheet's probabilities, on the grid."""
    grid = DiceGrid(totals_grid(), GRID)
    asked: dict[str, tuple[str, tuple[int, ...]]] = {
        f"total-{n}": (str(n), (n,)) for n in (LIKELIEST, RAREST)
    }
    asked |= {f"more-totals/total-{n}": (str(n), (n,)) for n in MORE_TOTALS}
    asked |= {f"more-totals/{name.replace(' ', '-')}": (name, totals) for name, totals in EVENTS.items()}
    return scene(*(one for id, event in asked.items() for one in counted_on(grid, room.asks(id), *event)))


def triangle(room: Classroom[Sport]) -> Scene:
    """Each diagonal has one total, and tips over to be its bar."""
    grid = DiceGrid(totals_grid(), Area(0, 20, 430, 430))
    places = BarPlaces(
        list(TWO_DICE), "Total", Area(450, 0, 750, PICTURE.height), max(TWO_DICE.weights.values())
    )
    fills = {LIKELIEST: ORANGE, RAREST: TEAL}

    def fill(cell: Cell) -> str:
        total = sum(cell) + 2
        return fills.get(total, YELLOW if total % 2 else PALE)

    def tipped(*totals: int) -> Iterator[Shapes]:
        yield grid.draw(len(grid.table.rows), fill), places.floor()
        for total in totals:
            for height, cell in enumerate(cell for cell, held in grid.holds.items() if held == total):
                place = places.part(total - RAREST, height, height + 1).inset(-5, 1)
                yield sliding(
                    grid.square(cell).middle, place.middle, tile(bold(total), place, fill(cell), 30)
                )

    others = [total for total in TWO_DICE if total not in fills]
    most, least = (f"{total} has {TWO_DICE.weights[total]}" for total in fills)
    return scene(
        stage("The squares for each total lie along a diagonal. Which diagonal is longest?", tipped()),
        stage(
            f"Tip them over into piles. {tint(most, ORANGE)} squares, but {tint(least, TEAL)}.",
            tipped(*fills),
        ),
        stage(
            "The totals make a triangle. The more squares a total has, the likelier it is.",
            tipped(*fills, *others),
        ),
    )


PICTURES = {"swap": swap, "counting": counting, "triangle": triangle}
