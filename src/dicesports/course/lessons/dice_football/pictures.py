"""Lesson 5's pictures: the grid in three colours, pushed together into one whole bar."""

from collections.abc import Collection, Iterator

from ....questions import working
from ....rules.distribution import FACES
from ....rules.football import Football
from ....rules.football.rules import goals_for
from ....scenes.area import Area
from ....scenes.dice import die
from ....scenes.lettering import bold, centred, label, tint
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import BLUE, ORANGE, PALE, PURPLE, RED, TEAL, WHITE, Box, Shapes, line, sliding
from ....scenes.tables import DiceGrid
from ....scenes.things import tile
from ....text.checks import Refusal
from ....text.wording import counted, out_of
from ...pictures.classroom import Classroom
from .sheet import fits_a_grid

COLOURS = {"H": ORANGE, "D": TEAL, "A": PURPLE}
NAMES = dict(zip(COLOURS, working.RESULTS.values(), strict=True))
BAR = Area(500, 150, 690, 130)


def goals_first(room: Classroom[Football]) -> Scene:
    """Each roll becomes goals before the sides are compared."""
    rules = room.rules
    if not working.has_grid(rules) or rules.dice != (FACES, FACES):
        raise Refusal("This picture needs one roll of an ordinary die for each side, with no secret calls.")
    bonuses = rules.possible_bonuses()[0]

    def side(name: str, area: Area, bonus: int, fill: str, is_answered: bool) -> Iterator[Shapes]:
        title, rest = area.cut_left(250)
        yield centred(bold(name + (f" adds {bonus}" if bonus else "")), title, 38, BLUE)
        for face, place in zip(FACES, rest.columns(len(FACES), 12), strict=True):
            above, below = place.cut_top(120)
            yield die(above.inset(8), face, fill)
            yield tile(
                bold(counted(goals_for(face + bonus), "goal")) if is_answered else "?",
                below.inset(0, 8),
                PALE,
                32,
            )

    def both(is_answered: bool) -> Shapes:
        rows = PICTURE.inset(10).rows(2, 40)
        return map(side, ("Home", "Away"), rows, bonuses, (WHITE, RED), [is_answered] * 2)

    return scene(
        stage("How many goals does each roll give? Add any bonus first.", both(False)),
        stage(
            f"Compare the {bold('goals')}, and not the rolls. A higher roll can still be a draw.", both(True)
        ),
    )


def one_bar(room: Classroom[Football]) -> Scene:
    """The three results share out the squares, so their probabilities can be added."""
    if not fits_a_grid(room.rules):
        raise Refusal("No one grid shows this game. Estimate each probability from the class's matches.")
    grid = DiceGrid(working.football_grid(room.rules), Area(0, 0, 468, 468))
    squares, rows = len(grid.holds), len(grid.table.rows)
    cells = {result: [cell for cell, held in grid.holds.items() if held == result] for result in COLOURS}
    places = dict(zip((cell for some in cells.values() for cell in some), BAR.columns(squares), strict=True))
    shares = {result: tint(f"{len(some)}/{squares}", COLOURS[result]) for result, some in cells.items()}

    def coloured(results: Collection[str] = COLOURS) -> Shapes:
        return grid.draw(
            rows, lambda cell: COLOURS[str(grid.holds[cell])] if grid.holds[cell] in results else PALE
        )

    def pushed() -> Iterator[Shapes]:
        for result, some in cells.items():
            for cell in some:
                yield sliding(
                    grid.square(cell).middle,
                    places[cell].middle,
                    Box(places[cell], COLOURS[result], WHITE, corner=0),
                )
            if some:
                x = (places[some[0]].left + places[some[-1]].right) / 2
                yield (
                    label(tint(result, COLOURS[result]), (x, BAR.top - 30), 40),
                    label(shares[result], (x, BAR.bottom + 54), 44),
                )

    either = len(cells["H"]) + len(cells["D"])
    under_two = line(
        (BAR.left, BAR.bottom + 116), (BAR.left + BAR.width * either / squares, BAR.bottom + 116), weight=8
    )
    return scene(
        stage(room.asks("count-the-squares"), coloured(())),
        stage(f"No square has two colours. The three results are {bold('mutually exclusive')}.", coloured()),
        stage(
            f"Push them together, and they make one whole: {' + '.join(shares.values())} = 1",
            coloured(),
            pushed(),
        ),
        stage(room.asks("home-or-draw", "What is P(home win or draw)?"), coloured(), pushed()),
        stage(
            f"They do not overlap, so we add: {shares['H']} + {shares['D']} ="
            f" {bold(out_of(either, squares))}",
            coloured("HD"),
            pushed(),
            under_two,
        ),
    )


PICTURES = {"goals-first": goals_first, "one-bar": one_bar}
