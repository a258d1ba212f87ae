"""Lesson 3a's pictures: a fraction of a fraction in squares, and the same numbers on a tree."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ....questions.small_tree import IN_FULL, TOP_BLANK
from ....rules.distribution import FACES
from ....rules.hockey import Hockey
from ....rules.hockey.chart import OUTRIGHT, Route
from ....scenes.area import Area
from ....scenes.dice import die
from ....scenes.lettering import bold, centred, tint, words
from ....scenes.scene import PICTURE, Scene, Stage, scene, stage
from ....scenes.shapes import FAINT, INK, ORANGE, PALE, YELLOW, Box, Shapes
from ....scenes.trees import TreeDiagram
from ....text.checks import Refusal
from ....text.wording import counted, listed
from ...pictures.classroom import Classroom
from .experiment import rivals, small_tree, trials_name

SHAPES = {36: (6, 6), 72: (12, 6), 108: (12, 9), 216: (18, 12)}  # squares across and down, for so many trials


def _way(rules: Hockey, place: int) -> Route:
    """The first or second way to score in the vote."""
    ways = rivals(rules)[place : place + 1]
    if not ways or ways[0].needs == OUTRIGHT:
        raise Refusal("This picture needs a shot that takes one more die, and this rush chart has no more.")
    return ways[0]


def _squares(rules: Hockey, route: Route, area: Area, depth: int) -> Iterator[Shapes]:
    """A square for each rush. At depth 1 the shots are lit, and at depth 2 each has its last die."""
    trials = small_tree(rules, route).trials
    across, down = SHAPES[trials]
    shots, goals = trials * route.ways // 36, int(trials * route.chance)
    for n, square in enumerate(area.fitting(across, down).cells(across, down, gap=30 / across)):
        if n >= shots or not depth:
            yield Box(square, PALE, FAINT, corner=square.width / 7)
        elif depth == 2 and shots % len(FACES) == 0:
            face = FACES[n % len(FACES)]
            yield die(square, face, ORANGE if face >= route.needs else YELLOW)
        else:
            scores = depth == 2 and n >= shots - goals
            yield Box(square, ORANGE if scores else YELLOW, INK, corner=square.width / 7)
            yield [centred(bold("G"), square, 40, "#ffffff")] if scores else []


def _keyed(fill: str, text: str, area: Area) -> Shapes:
    swatch, rest = area.cut_left(70)
    return Box(swatch.inset(10).fitting(1, 1), fill, INK), words(text, rest.inset(10, 0), 38)


def squares(room: Classroom[Hockey]) -> Scene:
    """The shots among all the rushes, and then the goals among those."""
    rules, route = room.rules, _way(room.rules, 0)
    trials, total, rushes = small_tree(rules, route).trials, listed(route.totals, "or"), trials_name(rules)
    first, last, goals = Fraction(route.ways, 36), Fraction(route.faces, 6), int(trials * route.chance)
    left, right = PICTURE.inset(0, 4).cut_left(560)
    one, two, product = right.cut_top(120)[0], right.cut_top(120)[1].cut_top(120)[0], right.cut_top(260)[1]
    shots = _keyed(YELLOW, f"{bold(first)} of the {rushes} total {total}.", one)
    scoring = _keyed(ORANGE, f"{tint(last, ORANGE)} of {bold('those')} then score.", two)
    multiplied = (
        Box(product, PALE, corner=16),
        centred(f"{bold(first)} × {tint(last, ORANGE)} = {tint(route.chance, ORANGE)}", product, 80),
    )

    def grid(depth: int) -> Shapes:
        return _squares(rules, route, left, depth)

    return scene(
        stage(f"Each square is one of {trials} {rushes}. How many do you expect to total {total}?", grid(0)),
        stage(
            f"Only these {trials * first} get a shot. How many of them do you expect to score?",
            grid(1),
            shots,
        ),
        stage(
            f"The last die leaves {counted(goals, 'goal')}. What fraction is that of {bold('all')} the"
            " squares?",
            grid(2),
            shots,
            scoring,
        ),
        stage(
            f"It is {goals} out of {trials}. To take a fraction {bold('of')} a fraction, we multiply.",
            grid(2),
            shots,
            scoring,
            multiplied,
        ),
    )


def _on_the_tree(room: Classroom[Hockey], route: Route, caption: str, counts: int, fractions: str) -> Stage:
    """The tree beside its squares. Once it has all its fractions, the route that scores is lit."""
    source = small_tree(room.rules, route)
    left, right = PICTURE.inset(0, 4).cut_left(330)
    tree = TreeDiagram(source.twigs(counts, fractions), str(source.trials), ("Two dice", "Last die"))
    tree = replace(tree, lit={(0, 0): ORANGE}) if fractions == IN_FULL else tree
    return stage(caption, _squares(room.rules, route, left, counts), tree.draw(right.cut_left(24)[1]))


def _product(route: Route) -> str:
    first, last = Fraction(route.ways, 36), Fraction(route.faces, 6)
    return f"{route.ways}/36 × {route.faces}/6 = {first} × {last} = {tint(route.chance, ORANGE)}"


def first_tree(room: Classroom[Hockey]) -> Scene:
    """The squares' numbers, which the class writes on its tree together."""
    route = _way(room.rules, 0)
    tree, product = (room.number(f"{name}-{route.totals[0]}") for name in ("tree", "route"))
    return scene(
        _on_the_tree(room, route, f"{tree} Let us put the same numbers on the tree.", 0, ""),
        _on_the_tree(
            room, route, "The yellow squares take the top branch. All the rest take the bottom one.", 1, ""
        ),
        _on_the_tree(
            room,
            route,
            "The last die splits the yellow squares. Which fraction goes on each branch?",
            2,
            TOP_BLANK,
        ),
        _on_the_tree(room, route, f"{product} Multiply along the route: {_product(route)}", 2, IN_FULL),
    )


def second_tree(room: Classroom[Hockey]) -> Scene:
    """The other way to score, which pupils do first."""
    route = _way(room.rules, 1)
    tree, product = (room.number(f"{name}-{route.totals[0]}") for name in ("tree", "route"))
    totals, faces = listed(route.totals, "or"), listed(FACES[route.needs - 1 :], "or")
    asks = f"{tree} After a total of {totals}, a roll of {faces} scores. Finish the tree, and go on."
    return scene(
        _on_the_tree(room, route, asks, 0, TOP_BLANK),
        _on_the_tree(room, route, "Check your whole numbers against the squares.", 2, TOP_BLANK),
        _on_the_tree(room, route, f"{product} Multiply along the route: {_product(route)}", 2, IN_FULL),
    )


PICTURES = {"squares": squares, "first-tree": first_tree, "second-tree": second_tree}
