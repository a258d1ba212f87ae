"""Lesson 10's pictures: the slips that are left in the hat at each fork, and the routes through the tree."""

from collections.abc import Iterator

from ....rules.sport import Sport
from ....scenes.area import Area, Point, around
from ....scenes.lettering import bold, centred, label, tint, words
from ....scenes.scene import Scene, scene, stage
from ....scenes.shapes import (
    BLUE,
    FAINT,
    INK,
    ORANGE,
    PALE,
    TEAL,
    WHITE,
    YELLOW,
    Box,
    Oval,
    Shapes,
    line,
    sliding,
)
from ...pictures.classroom import Classroom
from ...pictures.on_a_tree import answered_on, built_up, finished
from .experiment import CLUBS, LEFT, OURS, TREE

START = around((135, 260), 260, 84)
AFTER = (
    around((580, 155), 260, 84),
    around((580, 365), 260, 84),
)  # one of ours is out, or one of the others is
TAKEN, COLOURS, NAMES = (OURS[0], CLUBS[len(OURS)]), (ORANGE, TEAL), ("Our town", "Another town")


def _slip(club: str, place: Area) -> Shapes:
    """Ours are round and yellow, and the others are square."""
    paper = Oval(place, YELLOW, INK) if club in OURS else Box(place, WHITE, INK, corner=6)
    return paper, centred(bold(club), place, 36)


def _hat(area: Area, taken: str = "", edge: str = FAINT) -> Iterator[Shapes]:
    yield Box(area, PALE, edge, corner=16, weight=4)
    for club, place in zip(CLUBS, area.inset(10).columns(len(CLUBS), 6), strict=True):
        yield Box(place, edge=FAINT, dashed=True) if club == taken else _slip(club, place)


def _branch(start: Point, end: Point, chance: str, ink: str) -> Shapes:
    bend = end[0] - 70
    return line(start, (bend - 14, end[1]), (bend, end[1]), ink=ink, weight=4), label(
        bold(chance), (end[0] - 36, end[1]), 40, ink
    )


def _first_pick(fork: int, is_known: bool) -> Shapes:
    """A first branch, and the hat as it leaves it. That is covered until the class has said what is left."""
    hat, colour = AFTER[fork], COLOURS[fork]
    covered = Box(hat, PALE, colour, corner=16, weight=4), centred(bold("?"), hat, 48, colour)
    return (
        _branch(
            (START.right, START.middle[1]), (hat.left, hat.middle[1]), f"{len(OURS)}/{len(CLUBS)}", colour
        ),
        label(bold(f"{NAMES[fork]} first, such as {TAKEN[fork]}"), (hat.middle[0], hat.top - 24), 28, colour),
        sliding(START.middle, hat.middle, _hat(hat, TAKEN[fork], colour)) if is_known else covered,
    )


def _second_pick(fork: int, is_known: bool) -> Iterator[Shapes]:
    hat, ours = AFTER[fork], len(OURS) - (TAKEN[fork] in OURS)
    for name, top, rise in zip(NAMES, (ours, LEFT - ours), (-52, 52), strict=True):
        end = 940, hat.middle[1] + rise
        yield _branch((hat.right, hat.middle[1]), end, f"{top}/{LEFT}" if is_known else "☐/☐", COLOURS[fork])
        yield words(name, Area(end[0] + 10, end[1] - 30, 250, 60), 34)


def hats(room: Classroom[Sport]) -> Scene:
    """Before each second branch is written, the class sees what is left."""
    headings = [
        label(bold(text), (x, 22), 30, BLUE)
        for text, x in (("At the start", 135), ("What is left", 580), ("Second pick", 1000))
    ]
    start = headings, list(_hat(START))

    def drawn(*known: bool) -> Shapes:
        return start, [
            (_first_pick(fork, is_known), _second_pick(fork, is_known)) for fork, is_known in enumerate(known)
        ]

    ours = len(OURS)
    return scene(
        stage(f"{ours} of the {len(CLUBS)} slips are from our town. They are the round ones.", start),
        stage(
            f"Suppose that {TAKEN[0]} comes out first, and stays out. What is left in the hat?", drawn(False)
        ),
        stage(
            f"Only {tint(ours - 1, ORANGE)} of ours is left, out of {tint(LEFT, ORANGE)} slips. Both numbers"
            " have gone down.",
            drawn(True),
        ),
        stage(f"Start again. This time {TAKEN[1]} comes out first. What is left now?", drawn(True, False)),
        stage(
            f"{tint(ours, TEAL)} of ours are left, out of {tint(LEFT, TEAL)}. The second pick"
            f" {bold('depends')} on the first.",
            drawn(True, True),
        ),
    )


def counted_tree(room: Classroom[Sport]) -> Scene:
    """The sheet's tree, in whole numbers first."""
    asks = room.asks("tree", f"Imagine {TREE.trials} draws. Finish the tree on your sheet.")
    return scene(*built_up(TREE._replace(says=[asks, *TREE.says[1:]])))


def routes(room: Classroom[Sport]) -> Scene:
    """Both of our clubs, just one, and the chance that they meet."""
    tree = finished(TREE)
    return scene(
        *answered_on(tree, room.asks("both-ours"), "both", [(0, 0)]),
        *answered_on(tree, room.asks("one-ours"), "exactly one", [(0, 1), (1, 0)]),
        *answered_on(tree, room.asks("they-meet"), "they meet", [(0, 0), (1, 1)]),
    )


PICTURES = {"hats": hats, "counted-tree": counted_tree, "routes": routes}
