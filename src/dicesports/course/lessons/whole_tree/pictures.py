"""Lesson 3b's pictures: the shootout's routes, each in its own colour."""

from dataclasses import replace

from ....charts.drawings import scoring_faces
from ....rules.hockey import Hockey
from ....rules.hockey.rules import SHOOTOUT_NEEDS
from ....scenes.lettering import bold, tint
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import BLUE
from ....scenes.things import to_do
from ....scenes.trees import coloured
from ...pictures.classroom import Classroom
from ...pictures.on_a_tree import answered_on, finished, lighting, with_room_for_products
from .shootout import GOAL, SHOOTOUT, TRIES

BOTH, WITH_A_GOAL, NO_GOAL = [(0, 0)], [(0, 0), (0, 1), (1, 0)], (1, 1)


def shootout(room: Classroom[Hockey]) -> Scene:
    """What every pair rolls."""
    steps = (
        f"Roll one die for each shot. It is a goal if you roll {scoring_faces(SHOOTOUT_NEEDS)}.",
        "Each player takes two shots. Tick their box if at least one is a goal.",
        "Count your ticks.",
    )
    return scene(to_do(steps, "breakaway"))


def routes(room: Classroom[Hockey]) -> Scene:
    """Both shots score, and at least one does."""
    tree = finished(SHOOTOUT)
    return scene(
        *answered_on(tree, room.asks("both-score"), "two goals", BOTH),
        *answered_on(tree, room.asks("at-least-one"), "at least one goal", WITH_A_GOAL),
    )


def all_but_one(room: Classroom[Hockey]) -> Scene:
    """At least one goal is every route but the one with none."""
    tree, none = with_room_for_products(finished(SHOOTOUT)), (1 - GOAL) ** 2
    every = lighting(tree, coloured([*WITH_A_GOAL, NO_GOAL]))
    alone = replace(every, lit={NO_GOAL: BLUE})
    return scene(
        stage(
            f"Each of the {TRIES} players follows just one route. So the four routes add up to 1.",
            every.draw(PICTURE),
        ),
        stage(
            f"Only {tint('one route', BLUE)} has no goal. All the others have at least one.",
            alone.draw(PICTURE),
        ),
        stage(f"P(at least one goal) = 1 − {tint(none, BLUE)} = {bold(1 - none)}", alone.draw(PICTURE)),
    )


PICTURES = {"shootout": shootout, "routes": routes, "all-but-one": all_but_one}
