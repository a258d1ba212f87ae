"""Lesson 9a's pictures: the same counters in a two-way table, and then in a Venn diagram."""

from fractions import Fraction

from ....rules.distribution import TWO_DICE
from ....rules.hockey import Hockey
from ....scenes.lettering import bold, tint
from ....scenes.scene import Scene, scene, stage
from ....scenes.shapes import ORANGE, PURPLE, TEAL
from ...pictures.classroom import Classroom
from ...pictures.counters import BOTH, FIRST_ONLY, SECOND_ONLY, two_way_table, venn_diagram
from .experiment import BREAKAWAY, COLUMNS, ROWS, Breakaways

EVENTS = ("Breakaway", "Goal")


def counters(room: Classroom[Hockey]) -> Scene:
    """Every rush stands in just one place, in either."""
    asks = room.asks("expected-table")
    both, saved, other_goals, neither = cells = Breakaways(room.rules).expected()
    rushes, breakaways, goals = sum(cells), both + saved, both + other_goals
    return scene(
        stage(asks, two_way_table(ROWS, COLUMNS, cells, ())),
        stage(
            f"We expect {TWO_DICE.weights[BREAKAWAY]}/36 × {rushes} = {breakaways} breakaways. Of those,"
            f" {Fraction(both, breakaways)} × {breakaways} = {tint(both, PURPLE)} score.",
            two_way_table(ROWS, COLUMNS, cells, (BOTH, FIRST_ONLY)),
        ),
        stage(
            f"We expect {room.rules.goal_chance()} × {rushes} = {goals} goals in all. So {goals} − {both} ="
            f" {tint(other_goals, TEAL)} come in other ways.",
            two_way_table(ROWS, COLUMNS, cells, (BOTH, FIRST_ONLY, SECOND_ONLY)),
        ),
        stage(
            f"That leaves {neither}. Each counter is one rush, and is in just one box.",
            two_way_table(ROWS, COLUMNS, cells),
        ),
        stage(
            room.asks("venn", "Where will each box's counters go in the Venn diagram?"),
            venn_diagram(EVENTS, ()),
        ),
        stage(
            "They are the same counters. Those that are neither stand outside the circles.",
            venn_diagram(EVENTS, cells, from_the_table=True),
        ),
        stage(
            f"This circle holds all {breakaways} breakaways: {tint(saved, ORANGE)} that are saved, and"
            f" {tint(both, PURPLE)} that score.",
            venn_diagram(EVENTS, cells, (BOTH, FIRST_ONLY)),
        ),
    )


def reading(room: Classroom[Hockey]) -> Scene:
    """The sheet's two fractions, from the Venn diagram."""
    either, share = room.asks("breakaway-or-goal"), room.asks("share-of-goals")
    both, saved, other_goals, _ = cells = Breakaways(room.rules).expected()
    inside, goals = both + saved + other_goals, both + other_goals
    counted = " + ".join(map(tint, (saved, both, other_goals), (ORANGE, PURPLE, TEAL)))
    return scene(
        stage(either, venn_diagram(EVENTS, cells)),
        stage(
            f"Count each counter in a circle just once: {counted} = {inside}. So it is"
            f" {bold(f'{inside}/{sum(cells)}')}.",
            venn_diagram(EVENTS, cells, (BOTH, FIRST_ONLY, SECOND_ONLY)),
        ),
        stage(share, venn_diagram(EVENTS, cells)),
        stage(
            f"There are {goals} goals, and {tint(both, PURPLE)} of them are breakaways. That is"
            f" {bold(f'{both}/{goals}')}.",
            venn_diagram(EVENTS, cells, (BOTH, SECOND_ONLY)),
        ),
    )


PICTURES = {"counters": counters, "reading": reading}
