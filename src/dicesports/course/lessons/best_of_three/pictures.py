"""Lesson 11's pictures: a tree whose routes stop as soon as the series is won."""

from collections.abc import Sequence
from dataclasses import replace

from ....charts.figures.tree import Twig
from ....questions.small_tree import IN_FULL
from ....rules.sport import Sport
from ....scenes.lettering import bold, tint
from ....scenes.scene import PICTURE, Scene, scene, stage
from ....scenes.shapes import ORANGE, TEAL, Shapes
from ....scenes.trees import Path, TreeDiagram
from ...pictures.classroom import Classroom
from ...pictures.on_a_tree import answered_on
from .experiment import HEADINGS, SERIES, UNDERDOG, WINS_A_GAME, ending, every_series, twigs, upsets


def _path(games: str) -> Path:
    return tuple(map(list(WINS_A_GAME).index, games))


def _up_to(branches: Sequence[Twig], games: int) -> list[Twig]:
    """The tree after so many games, with names alone."""
    return [Twig(twig.label, ends=_up_to(twig.ends, games - 1)) for twig in branches] if games else []


def stopping(room: Classroom[Sport]) -> Scene:
    """The shape of the tree, before any numbers."""

    def after(games: int, is_marked: bool) -> Shapes:
        over = [one for one in every_series() if len(one) <= games and is_marked]
        lit = {_path(one): ORANGE if one[-1] == UNDERDOG else TEAL for one in over}
        ends = {_path(one): "Stop at {}-{}".format(*ending(one) or ()) for one in over}
        return TreeDiagram(_up_to(twigs(0, ""), games), "", HEADINGS[:games], "Stop at 2-0", lit, ends).draw(
            PICTURE
        )

    return scene(
        stage(
            f"Game 1 is won by the favourite, {bold('F')}, or by the underdog, {bold('U')}.", after(1, False)
        ),
        stage("Here is game 2. Which of these four routes need a third game?", after(2, False)),
        stage("On two routes, one team has already won twice. Those routes stop.", after(2, True)),
        stage(
            f"The others go on. Three routes end with {tint('F', TEAL)}, and three with {tint('U', ORANGE)}."
            " Are they equally likely?",
            after(3, True),
        ),
    )


def counting(room: Classroom[Sport]) -> Scene:
    """The sheet's tree, in whole numbers and then in fractions."""
    tree = TreeDiagram(twigs(0, ""), str(SERIES), HEADINGS)

    def drawn(counts: int, fractions: str = "") -> Shapes:
        return replace(tree, twigs=twigs(counts, fractions)).draw(PICTURE)

    return scene(
        stage(
            room.asks("tree", f"Imagine {SERIES} series. How many does each team lead after game 1?"),
            drawn(0),
        ),
        stage(
            "Each game shares out the series in the same way. Now finish the tree on your sheet.", drawn(1)
        ),
        stage(f"Check your numbers. The six ends add up to {SERIES}.", drawn(3)).passing(),
        stage("The games are independent, so every fork has the same two probabilities.", drawn(3, IN_FULL)),
    )


def routes(room: Classroom[Sport]) -> Scene:
    """The underdog's routes, which are not all the same length."""
    tree = TreeDiagram(twigs(3, IN_FULL), str(SERIES), HEADINGS)
    return scene(
        *answered_on(tree, room.asks("two-nil"), "U wins 2-0", [_path(2 * UNDERDOG)]),
        *answered_on(tree, room.asks("underdog-wins"), "U wins", list(map(_path, upsets()))),
    )


PICTURES = {"stopping": stopping, "counting": counting, "routes": routes}
