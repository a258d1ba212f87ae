"""Lesson 6's pictures: endings by the thousand, and the last rush's two trees side by side."""

from collections.abc import Iterator
from dataclasses import replace

from ....charts.figures.tree import Twig
from ....results import simulation
from ....rules.hockey import Hockey
from ....rules.hockey.rules import EMPTY_NET_TOTAL
from ....scenes.area import Area
from ....scenes.bars import BarPlaces
from ....scenes.lettering import bold, centred, tint
from ....scenes.scene import PICTURE, SCREEN, Scene, scene, stage
from ....scenes.shapes import BLUE, FAINT, ORANGE, TEAL, Box, Shapes
from ....scenes.things import answer_card, illustration, numbered_list, tile
from ....scenes.trees import TreeDiagram
from ....text.wording import about, percent
from ...pictures.classroom import Classroom
from .experiment import PULLS, RUSHES_LEFT, Endings

COLOURS, SEED = dict(zip(PULLS, (TEAL, ORANGE), strict=True)), 2


def ending(room: Classroom[Hockey]) -> Scene:
    """The position, and the choice."""
    left, right = SCREEN.cut_left(800)
    facts = (
        f"Each team has {RUSHES_LEFT} rushes left, and you go first.",
        f"You may pull your goalie. Then a total of {EMPTY_NET_TOTAL} is a goal for {bold('either')} team,"
        " until the score is level.",
        "If you finish level, toss a coin. You win on heads.",
    )
    board, under = right.inset(10).cut_top(200)
    score = tile(f"Us {bold('0 – 1')} Them", board, BLUE, 52)
    return scene(
        stage("", numbered_list(facts, left.inset(10), 38), score, illustration("empty net", under.inset(20)))
    )


def simulated(room: Classroom[Hockey]) -> Scene:
    """More and more endings with each plan."""
    endings, stages = Endings(room.rules), []
    for games in (10, 100, 10_000):
        wins = endings.run(games, simulation.generator(SEED)).hits
        places = BarPlaces(list(PULLS), "Games won", PICTURE.inset(250, 0), max(0.4 * games, *wins))
        bars = (
            places.bar(n, won, colour)
            for n, (won, colour) in enumerate(zip(wins, COLOURS.values(), strict=True))
        )
        shares = " and ".join(percent(won / games) for won in wins)
        stages.append(
            stage(
                f"The computer plays {games:,} endings with each plan. It wins {shares}.",
                places.floor(),
                bars,
            )
        )
    return scene(*stages)


def two_trees(room: Classroom[Hockey]) -> Scene:
    """Only the first branch differs, since the goalie is back once the score is level."""
    rules = room.rules
    usual = rules.goal_chance()

    def plan(name: str, area: Area, is_answered: bool) -> Iterator[Shapes]:
        ours, colour = rules.goal_chance(empty_net=PULLS[name]), COLOURS[name]
        theirs = [Twig("Goal", chance=str(usual)), Twig("Miss", chance=str(1 - usual))]
        tree = TreeDiagram(
            [Twig("Goal", None, str(ours), theirs), Twig("Miss", None, str(1 - ours))],
            headings=("We rush", "They rush"),
        )
        title, rest = area.inset(12, 4).cut_top(48)
        room_for_tree, under = rest.cut_top(300)
        yield Box(area.inset(2), edge=FAINT, corner=16), centred(bold(name), title, 36, colour)
        yield (replace(tree, lit={(0, 1): colour}) if is_answered else tree).draw(room_for_tree)
        if is_answered:
            level = ours * (1 - usual)
            yield answer_card(
                f"{tint(ours, colour)} × {tint(1 - usual, colour)} is {bold(about(level))}",
                under.inset(20, 10),
            )

    def both(*answered: bool) -> Shapes:
        return map(plan, PULLS, PICTURE.columns(2, 16), answered)

    return scene(
        stage(
            "We are one goal down, with one rush each left. Which route brings us level?", both(False, False)
        ),
        stage(
            room.asks("level-kept", "We must score, and then they must miss. Multiply along that route."),
            both(True, False),
        ),
        stage(
            room.asks("level-pulled", "If we score, our goalie goes back in. Now find P(level)."),
            both(True, False),
        ),
        stage(
            f"Pulling changes only {tint('our', BLUE)} branch. If we miss, we have lost anyway.",
            both(True, True),
        ),
    )


PICTURES = {"ending": ending, "simulated": simulated, "two-trees": two_trees}
