"""The checks for Code the game."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Any

from ..rules.distribution import DIE, FACES, TWO_DICE, at_least
from ..rules.hockey import Hockey
from ..rules.hockey.chart import NEVER
from ..text.checks import Refusal
from ..text.wording import percent, rounded
from .checking import Check, NotDone, beyond_luck, counts_of, run

RULES = Hockey()
RUSHES = RULES.rushes_a_game
CHECK_ABOVE = "First see that the tasks above are right, because this one uses them."
SCORE_WORDS = ("goal", "score")
# Enough runs to notice one wrong face in the rush chart, or one rush too few in a game.
ROLLS_TRIED, RUSHES_TRIED, GAMES_TRIED = 6_000, 100_000, 12_000
# The planted bug picks a total from 2 to 12 as if all were equally likely.
BUGGY_CHANCE = sum(map(at_least, RULES.chart.values()), Fraction()) / len(TWO_DICE)


def roll_die(function: object) -> str:
    """One fair die."""
    counts = counts_of(function, ROLLS_TRIED, FACES, "A die gives a whole number from 1 to 6.")
    for face in sorted(FACES, key=lambda face: counts[face]):
        if not counts[face]:
            raise Refusal(
                f"In {ROLLS_TRIED:,} rolls your die never showed {face}. Check both ends of its range."
            )
        if beyond_luck(counts[face], ROLLS_TRIED, DIE[face]):
            raise Refusal(
                f"Your die is not fair: {face} came up {counts[face]:,} times in {ROLLS_TRIED:,} rolls."
            )
    return f"In {ROLLS_TRIED:,} rolls, every face came up about equally often."


def goals_from(function: object) -> str:
    """The rush chart, for every total and last die."""
    for total, last in product(TWO_DICE, FACES):
        (given,) = run(function, total, last)
        if given not in (0, 1):
            raise Refusal(
                f"Your function gave {repr(given)[:40]}. Return the number 1 for a goal, and 0 for none."
            )
        if given != (last >= RULES.chart.get(total, NEVER)):
            either = " With or, write the whole test on each side of it." if given and last == 1 else ""
            raise Refusal(
                f"A total of {total} and then a {last} gives {'a goal' if given else 'no goal'} in your code."
                f" Read that row of the rush chart again.{either}"
            )
    return "Your code agrees with the rush chart for every total and every last die."


def _goals_in_rushes(function: object) -> int:
    return counts_of(function, RUSHES_TRIED, (0, 1), "A rush gives 1 for a goal, and 0 for none.")[1]


def _judge_rushes(goals: int, hint: str) -> str:
    share = percent(Fraction(goals, RUSHES_TRIED), 1)
    if beyond_luck(goals, RUSHES_TRIED, RULES.goal_chance()):
        off = "many" if goals > RUSHES_TRIED * RULES.goal_chance() else "few"
        raise Refusal(f"{share} of your rushes score, which is too {off}. {hint}")
    return f"{share} of {RUSHES_TRIED:,} rushes scored. The exact probability is {RULES.goal_chance()}."


def rush(function: object) -> str:
    """One rush."""
    hint = f"{CHECK_ABOVE} The total needs two separate rolls, and the last die needs a roll of its own."
    return _judge_rushes(_goals_in_rushes(function), hint)


def game(function: object) -> str:
    """One team's goals."""
    counts = counts_of(function, GAMES_TRIED, range(RUSHES + 1), f"A team scores from 0 to {RUSHES} goals.")
    goals = sum(scored * games for scored, games in counts.items())
    mean = rounded(Fraction(goals, GAMES_TRIED), 2)
    if max(counts) == 1:
        raise Refusal(
            "Your teams never score more than 1. Add each rush to the goals, and return after the loop."
        )
    if len(counts) == 2:
        raise Refusal(
            "Your teams score all or nothing. Every rush needs its own rolls, so call rush() in a loop."
        )
    if beyond_luck(goals, GAMES_TRIED * RUSHES, RULES.goal_chance()):
        off = "many" if goals > GAMES_TRIED * RULES.goals().mean() else "few"
        raise Refusal(
            f"Your teams average {mean} goals, which is too {off}. {CHECK_ABOVE} Do the goals start at 0? How"
            " many times does your loop go round?"
        )
    if any(beyond_luck(counts[scored], GAMES_TRIED, chance) for scored, chance in RULES.goals().items()):
        raise Refusal("The average is right, but the shape is not. Does every rush get its own rolls?")
    return f"Over {GAMES_TRIED:,} games, your teams averaged {mean} goals, and their tally fits the theory."


def count(function: object) -> str:
    """A tally as a dictionary."""
    for scores in ([2, 0, 2], [5], [1, 4, 1, 1, 12, 4]):
        (given,) = run(function, list(scores))
        if not isinstance(given, Mapping):
            raise Refusal("Return a dictionary. Each key is a score, and its value is how many teams had it.")
        if {score: teams for score, teams in given.items() if teams} != Counter(scores):
            raise Refusal(
                f"For the scores {scores}, your function gave {repr(given)[:60]}. Start with an empty"
                " dictionary inside the function. Each score adds 1 to its own count."
            )
    return "Your function makes a tally."


def bars(axes: Any, counts: object) -> str:
    """A labelled matplotlib bar chart of a tally."""
    if not hasattr(axes, "patches") or not hasattr(axes, "get_xlabel"):
        raise Refusal("The check needs the ax that plt.subplots() made, and then your counts.")
    if not isinstance(counts, Mapping) or ... in counts or not axes.patches:
        raise NotDone("Finish the tasks above. Then draw the bars in place of the three dots.")
    drawn = {round(bar.get_center()[0], 6): bar.get_height() for bar in axes.patches if bar.get_height()}
    if drawn != {score: teams for score, teams in counts.items() if teams}:
        raise Refusal(
            "Your bars do not match your tally. The scores go along the bottom, and the counts go up."
        )
    if len({axes.get_xlabel().strip(), axes.get_ylabel().strip()} - {""}) < 2:
        raise Refusal("The bars are right. Now label both axes, each with what it shows.")
    across, up = axes.get_xlabel().lower(), axes.get_ylabel().lower()
    if not any(map(across.__contains__, SCORE_WORDS)) and any(map(up.__contains__, SCORE_WORDS)):
        raise Refusal(
            "Your labels are the wrong way round. The x axis goes along the bottom, and shows goals."
        )
    return "Every bar matches your tally, and both axes are labelled."


def bug(function: object) -> str:
    """The rush with the planted bug, once it is mended."""
    if not beyond_luck(goals := _goals_in_rushes(function), RUSHES_TRIED, BUGGY_CHANCE):
        raise NotDone(
            "This still scores as often as Sam's. Tally a thousand of each roll that it makes, and look."
        )
    said = _judge_rushes(goals, "Only one line needs to change. Does every roll do just what real dice do?")
    return f"You found the bug. {said}"


CHECKS: dict[str, Check] = {
    "roll_die": roll_die,
    "goals_from": goals_from,
    "rush": rush,
    "game": game,
    "count": count,
    "bars": bars,
    "bug": bug,
}
