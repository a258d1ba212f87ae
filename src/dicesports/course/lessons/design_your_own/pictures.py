"""Lesson 8's pictures: squares that fill a bar up to the target, and a real season beside our game."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ....questions.working import totals_grid
from ....results import real
from ....results.comparison import Comparison
from ....rules.hockey import Hockey
from ....rules.hockey.chart import Route
from ....scenes.area import Area
from ....scenes.bars import BarPlaces
from ....scenes.lettering import bold, centred, label, tint, words
from ....scenes.scene import PICTURE, SCREEN, Scene, scene, stage
from ....scenes.shapes import BLUE, INK, ORANGE, PALE, TEAL, WHITE, YELLOW, Box, Shapes, sliding
from ....scenes.tables import DiceGrid
from ....scenes.things import numbered_list, to_do
from ....text.wording import counted, percent
from ...pictures.classroom import Classroom
from .experiment import TARGET_CHANCE

WAYS = int(216 * TARGET_CHANCE)
SHOWN = Hockey(chart={10: 5, 5: 4})  # one rush chart that meets the target
BAR = Area(510, 300, 680, 100)


def filling_the_bar(room: Classroom[Hockey]) -> Scene:
    """Each square is worth as many ways as there are faces that then score."""
    grid, ways = DiceGrid(totals_grid(), Area(0, 0, 468, 468)), BAR.columns(WAYS)
    routes = sorted(SHOWN.scoring_routes(), key=lambda route: route.ways)
    colours = dict(zip((route.totals[0] for route in routes), (ORANGE, TEAL), strict=True))

    def drawn(chosen: Sequence[Route], spent: int) -> Iterator[Shapes]:
        lit = {route.totals[0]: colours[route.totals[0]] for route in chosen}
        yield grid.draw(len(grid.table.rows), lambda cell: lit.get(sum(cell) + 2, PALE))
        yield [Box(way, WHITE, INK, corner=0) for way in ways]
        yield label(bold(f"The target is {WAYS} ways to score."), (BAR.middle[0], BAR.bottom + 36), 34, BLUE)
        filled = 0
        for route, row in zip(chosen[:spent], Area(510, 20, 680, 250).rows(2), strict=False):
            total = route.totals[0]
            for cell in (cell for cell, held in grid.holds.items() if held == total):
                block = ways[filled]._replace(width=route.faces * ways[0].width)
                yield sliding(
                    grid.square(cell).middle,
                    block.middle,
                    Box(block, lit[total], INK, corner=0, weight=3),
                    centred(bold(route.faces), block, 34, WHITE),
                )
                filled += route.faces
            worth = f"{route.ways} squares × {route.faces} faces = {route.ways * route.faces} ways"
            yield words(f"A total of {total} is worth\n{tint(worth, lit[total])}", row, 36)

    def rule(route: Route) -> str:
        return f"a total of {route.totals[0]} is a shot, and {counted(route.faces, 'face')} then score"

    first, second = routes
    return scene(
        stage("Each square is followed by the 6 faces of the last die. That makes 216 ways.", drawn([], 0)),
        stage(f"Suppose that {rule(first)}. How many ways is that?", drawn([first], 0)),
        stage(
            f"Each of its squares is worth {first.faces} ways. How many more do we need?", drawn([first], 1)
        ),
        stage(f"Now suppose that {rule(second)}.", drawn(routes, 1)),
        stage(
            "The bar is full, so this rush chart meets the target. Yours must be different.", drawn(routes, 2)
        ),
    )


def designing(room: Classroom[Hockey]) -> Scene:
    """What pairs do while they design."""
    steps = (
        "Choose a total, and how many faces then score.",
        "Multiply its squares by its faces. Write that in the table.",
        f"Keep going until the last column adds up to exactly {WAYS}.",
        "Give your events names, and make a neat copy to swap.",
    )
    return scene(to_do(steps, "design"))


def proof(room: Classroom[Hockey]) -> Scene:
    """How to check one pair's rush chart together, beside the squares to count."""
    left, right = SCREEN.cut_left(SCREEN.height)
    grid = DiceGrid(totals_grid(), left.inset(10))
    steps = (
        "Listen for a total, and how many faces then score.",
        "Count the squares that have that total.",
        "Multiply the squares by the faces.",
        f"Add your answers. Do they make exactly {WAYS}?",
    )
    return scene(
        stage("", grid.draw(len(grid.table.rows), lambda _: PALE), numbered_list(steps, right.inset(20), 36))
    )


def playing(room: Classroom[Hockey]) -> Scene:
    """What pairs do with another pair's game."""
    rules = room.rules
    steps = (
        "Check the other pair's proof.",
        f"Play their game for {counted(rules.periods, 'period')}, with {rules.rushes} rushes for each team"
        " in a period.",
        "Write G for each goal. Then count your goals.",
    )
    return scene(to_do(steps, "rush"))


def real_season(room: Classroom[Hockey]) -> Scene:
    """Our game's diamonds over a real season's bars."""
    season = real.SEASONS[0]
    labels, counts, chances = zip(*Comparison(season.results, room.rules, real=True).bars, strict=True)
    teams = sum(counts)
    expected = [float(teams * chance) for chance in chances]
    places = BarPlaces(labels, "Goals that a team scored", PICTURE.inset(30, 0), max(*counts, *expected))
    bars = [Box(places.part(n, 0, count), BLUE, corner=0) for n, count in enumerate(counts)]
    shares = [
        places.count(n, count, percent(Fraction(count, teams)).replace("under ", "<"))
        for n, count in enumerate(counts)
    ]
    diamonds = [places.diamond(n, height, YELLOW) for n, height in enumerate(expected)]
    return scene(
        stage(
            f"These are real scores, from the {season.name} ice hockey season.", bars, shares, places.floor()
        ),
        stage(
            "The diamonds are what our game expects. What is alike, and what is not?",
            bars,
            diamonds,
            places.floor(),
        ),
        notes=[f"The counts are from {season.credit}."],
    )


PICTURES = {
    "filling-the-bar": filling_the_bar,
    "designing": designing,
    "proof": proof,
    "playing": playing,
    "real-season": real_season,
}
