"""Trees whose routes stop, as they do when a series is won."""

from dataclasses import replace

from ....questions.steps import other
from ..picker import Picker, insist
from ..situations.about_routes import draw_the_tree, finish_the_tree, given_that, read_the_tree, work_out
from ..situations.in_turn import Fork, Happens, InTurn, Places
from ..skill import Skill, kind

SPORTS = ("chess", "table tennis", "darts", "badminton", "snap", "squash", "bowls", "pool", "marbles")
HEADINGS = ("Game 1", "Game 2", "Game 3")
WINS, OVER_IN_TWO, LOSES_IN_TWO, NEEDS_THREE = (
    Happens.EXACTLY_TWO,
    Happens.SAME,
    Happens.NONE,
    Happens.DIFFERENT,
)


def _series(pick: Picker, chances: list[str]) -> InTurn:
    """A series in which the third game may have a probability of its own."""
    sport, name = pick.story(SPORTS), pick.name()
    usual, last = chances[0], chances[-1]
    odds = f"each game with probability {usual}"
    if last != usual:
        odds = f"each of the first two games with probability {usual}, and a third with probability {last}"

    def fork(places: Places) -> Fork:
        chance = last if len(places) == 2 else usual
        return () if places in ((0, 0), (1, 1)) else (("Win", chance), ("Lose", other(chance)))

    return InTurn(
        f"{name} plays the best of three at {sport}, with no draws. {name} wins {odds}, whatever came"
        " before.",
        HEADINGS,
        fork,
        {
            WINS: f"{name} wins the series",
            OVER_IN_TWO: "the series is over after two games",
            LOSES_IN_TWO: f"{name} loses the first two games",
            NEEDS_THREE: "a third game is needed",
        },
    )


def series(pick: Picker) -> InTurn:
    """Every game has the same probability."""
    chance = pick.chance("fraction", "tenths", low=20, high=80)
    insist(chance[-1] in "345" or "." in chance)  # so that three of them multiply to a short fraction
    return _series(pick, [chance])


def first_two_games(pick: Picker) -> InTurn:
    """They are all that decides whether there is a third."""
    return replace(series(pick), headings=HEADINGS[:2])


def uneven_series(pick: Picker) -> InTurn:
    """The third game has another."""
    chances = [pick.chance("tenths", low=20, high=80) for _ in range(2)]
    insist(chances[0] != chances[1])
    return _series(pick, chances)


SKILLS = (
    Skill(
        "stopping-trees",
        "Trees whose routes stop",
        [kind(series, read_the_tree, OVER_IN_TWO), kind(series, read_the_tree, LOSES_IN_TWO)],
        [kind(series, finish_the_tree, WINS), kind(first_two_games, work_out, NEEDS_THREE)],
        [kind(uneven_series, draw_the_tree, WINS), kind(series, given_that, NEEDS_THREE, WINS)],
    ),
)
