"""Lesson 7's picture: a thousand league tables, stacking up by where the best club came."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import ceil, sqrt

from ....results import simulation
from ....rules.football import Football
from ....scenes.area import Area
from ....scenes.bars import BarPlaces
from ....scenes.lettering import bold, label, tint
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import BLUE, ORANGE, PALE, YELLOW, Dots, Shapes, sliding
from ....scenes.things import tile, to_do
from ....text.wording import about
from ...pictures.classroom import Classroom
from .experiment import GROUP, PLACES, group_league

TABLE, CHART = Area(10, 50, 230, 360), PICTURE.cut_left(280)[1]
LEAGUES, SEED, LARGEST_DOT = (1, 10, 100, 1000), 1, 60


@cache
def _places_so_far(rules: Football) -> dict[int, list[int]]:
    """How often Club A has come in each place, after each number of leagues."""
    rng, counts, so_far = simulation.generator(SEED), [0] * GROUP, {}
    for total in LEAGUES:
        more = simulation.league_places(group_league(rules), total - sum(counts), rng)
        so_far[total] = counts = [old + new for old, new in zip(counts, more, strict=True)]
    return so_far


def _table(place: int) -> Iterator[Shapes]:
    """One league's table, with Club A in some place."""
    others = iter("DBFCE")
    yield label(bold("One league"), (TABLE.middle[0], 22), 30, BLUE)
    for n, row in enumerate(TABLE.rows(GROUP, 4)):
        yield tile(
            bold(f"{PLACES[n]}  Club A") if n == place else f"{PLACES[n]}  Club {next(others)}",
            row,
            YELLOW if n == place else PALE,
            30,
        )


def _stacks(counts: list[int], is_first_lit: bool = False) -> Iterator[Shapes]:
    """A dot for each league. The more there are, the smaller they are drawn."""
    room = BarPlaces(PLACES, "Where Club A came", CHART, 1)
    whole = room.part(0, 0, 1)
    across = ceil(sqrt(max(counts) * whole.width / whole.height))
    side = min(LARGEST_DOT, whole.width / across, whole.height / ceil(max(counts) / across))
    yield room.floor()
    for n, count in enumerate(counts):
        foot = room.part(n, 0, 0)
        left = foot.middle[0] - side * across / 2
        dots = tuple(
            (left + side * (k % across + 0.5), foot.top - side * (k // across + 0.55)) for k in range(count)
        )
        if count:
            yield sliding(
                TABLE.middle, foot.middle, Dots(dots, 0.44 * side, ORANGE if is_first_lit and not n else BLUE)
            )
        yield label(bold(count), (foot.middle[0], foot.top - side * ceil(count / across) - 22), 30)


def groups(room: Classroom[Football]) -> Scene:
    """How to make them, with no class list."""
    steps = (
        f"Sit in groups of {GROUP}. Your teacher gives each group a number.",
        "Go round your group, and take the letters A, B, C, D, E and F.",
        "Club A is the best club. It adds 1 to every roll.",
    )
    return scene(to_do(steps, "trophy"))


def stacking_up(room: Classroom[Football]) -> Scene:
    """One league is one dot."""
    so_far = _places_so_far(room.rules)
    table, total = list(_table(so_far[1].index(1))), LEAGUES[-1]
    top = so_far[total][0]
    asks = room.asks("simulation", f"Here are {total:,}. What is the relative frequency of coming top?")
    answer = f"Club A came top in {tint(f'{top}/{total:,}', ORANGE)}, which is {about(Fraction(top, total))}."
    return scene(
        stage(
            "The computer plays a whole league. We put one dot where Club A came.", table, _stacks(so_far[1])
        ),
        *(
            stage(f"Here are {n} leagues. Is Club A always first?", table, _stacks(so_far[n]))
            for n in LEAGUES[1:-1]
        ),
        stage(asks, table, _stacks(so_far[total])),
        stage(f"{answer} Other clubs won all the rest.", table, _stacks(so_far[total], is_first_lit=True)),
    )


PICTURES = {"groups": groups, "stacking-up": stacking_up}
