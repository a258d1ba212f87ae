"""Lesson 9b's pictures: all but the given group fading away, independence, and sets."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from ....questions.working import totals_grid
from ....rules.distribution import DIE, TWO_DICE
from ....rules.hockey import Hockey
from ....scenes.area import Area
from ....scenes.lettering import bold, tint, words
from ....scenes.scene import PICTURE, Scene, Stage, scene, stage
from ....scenes.shapes import INK, ORANGE, PALE, PURPLE, TEAL, WHITE, Box, Shapes
from ....scenes.tables import Cell, DiceGrid
from ....scenes.things import answer_card
from ....text.wording import out_of
from ...pictures.classroom import Classroom
from ...pictures.counters import BOTH, FIRST_ONLY, NEITHER, SECOND_ONLY, venn_diagram
from ...pictures.on_a_grid import ANSWERED, ASKED, GRID
from ..where_goals_come_from.experiment import Breakaways
from .questions import seven_cells

SETS = {
    "B ∩ G": ("in both circles", (BOTH,)),
    "B \N{UNION} G": ("in either circle, or in both", (BOTH, FIRST_ONLY, SECOND_ONLY)),
    "G\N{PRIME}": ("not in G", (FIRST_ONLY, NEITHER)),
}


def _both_ways(room: Classroom[Hockey], event: str, cells: list[int]) -> list[Stage]:
    names, stages = (event.capitalize(), "Goal"), []
    for given, other, own in ((event, "goal", FIRST_ONLY), ("goal", event, SECOND_ONLY)):
        group, faded = cells[BOTH] + cells[own], venn_diagram(names, cells, (BOTH, own))
        asks = room.asks(f"{other}-given-{given}", f"What is P({other}, given a {given})?")
        stages += [
            stage(asks, venn_diagram(names, cells)),
            stage(
                f"We know that it is a {given}, so all the rest fade away. How many are left?", faded
            ).passing(),
            stage(
                f"{tint(cells[BOTH], PURPLE)} of the {group} {given}s are {other}s. So P({other}, given a"
                f" {given}) = {bold(out_of(cells[BOTH], group))}",
                faded,
            ),
        ]
    return stages


def fading(room: Classroom[Hockey], event: str) -> Scene:
    """One way round, and then the other."""
    room.sheet  # noqa: B018  It refuses rules that have no such event.
    cells = seven_cells(room.rules) if event == "seven" else Breakaways(room.rules).expected()
    return scene(*_both_ways(room, event, cells))


def changed(room: Classroom[Hockey]) -> Scene:
    """Being given a breakaway changes the share that score."""
    asks = room.asks("independent", "Are “breakaway” and “goal” independent?")
    both, saved, other_goals, _ = cells = Breakaways(room.rules).expected()

    def bar(name: str, goals: int, rushes: int, area: Area) -> Iterator[Shapes]:
        title, whole = area.cut_top(90)
        yield words(f"{name} = {tint(out_of(goals, rushes), TEAL)}", title, 38)
        yield (
            Box(whole, WHITE, INK, corner=0),
            Box(whole._replace(width=whole.width * goals / rushes), TEAL, INK, corner=0),
        )

    above, below = PICTURE.inset(100, 10).rows(2, 40)
    everything = list(bar("P(goal)", both + other_goals, sum(cells), above))
    return scene(
        stage(asks, everything),
        stage(
            f"Knowing that it is a breakaway changes the probability. So they are {bold('not independent')}.",
            everything,
            bar("P(goal, given a breakaway)", both, both + saved, below),
        ),
    )


def product_test(room: Classroom[Hockey]) -> Scene:
    """Two events that are independent, though they may not look it."""
    grid = DiceGrid(totals_grid(), GRID)

    def fill(cell: Cell) -> str:
        is_one, is_seven = cell[0] == 0, grid.holds[cell] == 7
        return PURPLE if is_one and is_seven else ORANGE if is_one else TEAL if is_seven else PALE

    asks = words(
        room.asks(
            "product-test",
            "Are “the light die shows ⚀” and “the total is 7” independent? Multiply their probabilities,"
            " and compare that with P(both).",
        ),
        ASKED,
        36,
    )
    both = Fraction(sum(fill(cell) == PURPLE for cell in grid.holds), len(grid.holds))
    answer = (
        f"{tint(DIE[1], ORANGE)} × {tint(TWO_DICE[7], TEAL)} = {DIE[1] * TWO_DICE[7]}, and P(both) ="
        f" {tint(both, PURPLE)}. So they {bold('are independent')}."
    )
    rows = len(grid.table.rows)
    return scene(
        stage("", grid.draw(rows), asks),
        stage("", grid.draw(rows, fill), asks, answer_card(answer, ANSWERED)),
    )


def sets(room: Classroom[Hockey]) -> Scene:
    """Each sign, on the Venn diagram."""
    number, stages = room.number("set-notation"), []
    cells, names = Breakaways(room.rules).expected(), ("B: breakaways", "G: goals")
    for name, (meaning, parts) in SETS.items():
        count = sum(cells[part] for part in parts)
        stages += [
            stage(
                f"{number} {bold(name)} is all that is {meaning}. What is P({name})?",
                venn_diagram(names, cells),
            ),
            stage(f"P({name}) = {bold(out_of(count, sum(cells)))}", venn_diagram(names, cells, parts)),
        ]
    return scene(*stages)


PICTURES: dict[str, Callable[..., Scene]] = {
    "fading": fading,
    "changed": changed,
    "product-test": product_test,
    "sets": sets,
}
