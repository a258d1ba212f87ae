"""Lesson 1's pictures: scores that drop onto piles until the piles are bars, and the axes to draw on."""

from collections import Counter
from collections.abc import Iterator

from ....printing.games import goals_bars
from ....rules.sport import Sport
from ....scenes.area import Area
from ....scenes.bars import BarPlaces
from ....scenes.lettering import bold, label, tint
from ....scenes.scene import PICTURE, SCREEN, Scene, scene, stage
from ....scenes.shapes import BLUE, ORANGE, PALE, WHITE, YELLOW, Box, Shapes, line, sliding
from ....scenes.things import numbered_list, picture_and_clock, tile
from ....text.wording import counted
from ...pictures.classroom import Classroom

GAMES, MOST_PILES, SEED = 8, 12, 30
SCORES, CHART = PICTURE.cut_left(330)


def _score_places() -> list[Area]:
    """Two tiles for each game."""
    games = SCORES.cut_top(50)[1].inset(6).cells(2, GAMES // 2, 22)
    return [side.fitting(1, 1) for game in games for side in game.columns(2, 10)]


def piles(room: Classroom[Sport]) -> Scene:
    """Another class's games, so that our own bar chart is still to draw."""
    goals = [n for game in range(GAMES) for n in room.rules.play(SEED + game).score[:2]]
    counts, starts = Counter(goals), _score_places()
    labels = list(range(max(goals) + 1)) if max(goals) < MOST_PILES else sorted(counts)
    places = BarPlaces(labels, "Goals that a team scored", CHART.cut_left(70)[1], max(5, *counts.values()))
    tallest, teams = counts.most_common(1)[0]

    def scores(dropped: int) -> Iterator[Shapes]:
        yield label(bold(f"{GAMES} games"), (SCORES.middle[0], 24), 32, BLUE)
        for n, (number, place) in enumerate(zip(goals, starts, strict=True)):
            yield tile(bold(number), place, PALE if n < dropped else YELLOW)
        for home, away in zip(starts[::2], starts[1::2], strict=True):
            yield Box(Area(home.right + 1, home.middle[1] - 2, away.left - home.right - 2, 4), BLUE, corner=0)

    def piled(dropped: int) -> Iterator[Shapes]:
        for n, number in enumerate(goals[:dropped]):
            below = goals[:n].count(number)
            place = places.part(labels.index(number), below, below + 1).inset(0, 1)
            yield sliding(starts[n].middle, place.middle, tile(bold(number), place, YELLOW))

    def bars(lit: int | None = None) -> Iterator[Shapes]:
        plot = places.plot
        yield (
            line((plot.left, plot.top + 44), (plot.left, plot.bottom), weight=3),
            label("Teams", (plot.left, 20), 30, BLUE),
        )
        yield (places.bar(n, counts[one], ORANGE if one == lit else BLUE) for n, one in enumerate(labels))

    def dropping(dropped: int) -> Shapes:
        return scores(dropped), places.floor(), piled(dropped)

    everyone = 2 * GAMES
    return scene(
        stage("Here are another class's scores. Each yellow tile is one team.", dropping(0)),
        stage(
            f"The first game was {goals[0]}-{goals[1]}. Each of its two teams drops onto its pile.",
            dropping(2),
        ),
        stage(
            "The next game puts two more teams on the piles. Where will the rest go?", dropping(4)
        ).passing(),
        stage(f"Now all {everyone} teams are on the piles.", dropping(everyone)),
        stage(
            f"The piles are the bars. The height of a bar is its {bold('frequency')}.",
            scores(everyone),
            places.floor(),
            bars(),
        ),
        stage(
            f"{tint(counted(teams, 'team'), ORANGE)} out of {everyone} scored {counted(tallest, 'goal')}."
            f" That is {tint(f'{teams}/{everyone}', ORANGE)} of the teams.",
            scores(everyone),
            places.floor(),
            bars(tallest),
        ),
    )


def our_turn(room: Classroom[Sport]) -> Scene:
    """What pupils do with their own tally."""
    left, right = SCREEN.cut_left(850)
    tasks, chart = left.inset(10, 0).cut_top(350)
    places = BarPlaces([bar.label for bar in goals_bars(room.rules)], "Goals", chart, 1)
    steps = (
        "Count your tally marks to find each frequency.",
        "Draw the bars. Make each one as tall as its frequency.",
        "Which bar is tallest? What fraction of our teams is in it?",
    )
    empty = (
        Box(places.part(n, 0, 1.3), WHITE, BLUE, corner=0, dashed=True) for n in range(len(places.labels))
    )
    return scene(
        stage("", numbered_list(steps, tasks), empty, places.floor(), picture_and_clock("tally", right))
    )


PICTURES = {"piles": piles, "our-turn": our_turn}
