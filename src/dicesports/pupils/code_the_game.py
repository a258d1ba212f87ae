"""The checks for Code the game."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product

from ..rules.distribution import DIE, FACES, TWO_DICE, at_least
from ..rules.hockey import Hockey
from ..rules.hockey.chart import NEVER
from ..text.checks import Refusal
from ..text.wording import percent, rounded
from .checking import Check, NotDone, answers_for, beyond_luck, briefly, counts_of, verdict_on
from .own_chart import bars

RULES = Hockey()
RUSHES = RULES.rushes_a_game
CHECK_ABOVE = "First see that the tasks above are right, because this one uses them."
ROLLS_TRIED = 6_000
FEWEST_ROLLS, FEWEST_RUSHES, FEWEST_GAMES = 300, 2_000, 20  # runs, in one check
# The planted bug picks a total from 2 to 12 as if all were equally likely.
BUGGY_CHANCE = sum(map(at_least, RULES.chart.values()), Fraction()) / len(TWO_DICE)


def roll_die(function: object) -> str:
    """One fair die."""
    rule = "A die gives a whole number from 1 to 6."
    counts = counts_of(function, FACES, rule, FEWEST_ROLLS, lambda counts: counts.total() >= ROLLS_TRIED)
    rolls = counts.total()
    for face in sorted(FACES, key=lambda face: counts[face]):
        if not counts[face]:
            raise Refusal(f"In {rolls:,} rolls your die never showed {face}. Check both ends of its range.")
        if beyond_luck(counts[face], rolls, DIE[face]):
            raise Refusal(f"Your die is not fair: {face} came up {counts[face]:,} times in {rolls:,} rolls.")
    return f"In {rolls:,} rolls, every face came up about equally often."


def goals_from(function: object) -> str:
    """The rush chart, for every total and last die."""
    rolls = list(product(TWO_DICE, FACES))
    for (total, last), given in zip(rolls, answers_for(function, rolls), strict=True):
        if given not in (0, 1):
            raise Refusal(
                f"Your function gave {briefly(given)}. Return the number 1 for a goal, and 0 for none."
            )
        if given != (last >= RULES.chart.get(total, NEVER)):
            either = " With or, write the whole test on each side of it." if given and last == 1 else ""
            raise Refusal(
                f"A total of {total} and then a {last} gives {'a goal' if given else 'no goal'} in your code."
                f" Read that row of the rush chart again.{either}"
            )
    return "Your code agrees with the rush chart for every total and every last die."


def _goals(counts: Counter[int]) -> int:
    return sum(scored * times for scored, times in counts.items())


def _until_sure(function: object, rushes: int, rule: str, fewest: int) -> Counter[int]:
    """The goals from a function of so many rushes, run until it is clear whether they score rightly."""

    def is_clear(counts: Counter[int]) -> bool:
        verdict = verdict_on(_goals(counts), rushes * counts.total(), RULES.goal_chance())
        return verdict is not None and counts.total() >= fewest

    return counts_of(function, range(rushes + 1), rule, fewest, is_clear)


def _too_many_or_few(goals: int, rushes: int) -> str:
    """'many' or 'few', or nothing if they score rightly."""
    if verdict_on(goals, rushes, RULES.goal_chance()):
        return ""
    return "many" if goals > rushes * RULES.goal_chance() else "few"


def _rushes(function: object) -> Counter[int]:
    return _until_sure(function, 1, "A rush gives 1 for a goal, and 0 for none.", FEWEST_RUSHES)


def _judge_rushes(counts: Counter[int], hint: str) -> str:
    share = Fraction(counts[1], counts.total())
    if off := _too_many_or_few(counts[1], counts.total()):
        raise Refusal(f"{percent(share, 1)} of your rushes score, which is too {off}. {hint}")
    exact = RULES.goal_chance()
    return f"Of thousands of rushes, about {percent(share)} scored. The exact probability is {exact}."


def rush(function: object) -> str:
    """One rush."""
    hint = (
        f"{CHECK_ABOVE} The total needs two separate rolls, and the last die needs a roll of its own. Roll"
        " the total just once, and give it a name, so that every if looks at the same total."
    )
    return _judge_rushes(_rushes(function), hint)


def game(function: object) -> str:
    """One team's goals."""
    counts = _until_sure(function, RUSHES, f"A team scores from 0 to {RUSHES} goals.", FEWEST_GAMES)
    games = counts.total()
    mean = Fraction(_goals(counts), games)
    if max(counts) == 1:
        raise Refusal(
            "Your teams never score more than 1. Add each rush to the goals, and return after the loop."
        )
    if len(counts) == 2:
        raise Refusal(
            "Your teams score all or nothing. Every rush needs its own rolls, so call rush() in a loop."
        )
    if off := _too_many_or_few(_goals(counts), games * RUSHES):
        raise Refusal(
            f"Your teams average {rounded(mean, 2)} goals, which is too {off}. {CHECK_ABOVE} Do the goals"
            " start at 0? How many times does your loop go round?"
        )
    if any(beyond_luck(counts[scored], games, chance) for scored, chance in RULES.goals().items()):
        raise Refusal("The average is right, but the shape is not. Does every rush get its own rolls?")
    return f"Your teams average about {rounded(mean, 1)} goals, and their tally fits the theory."


def count(function: object) -> str:
    """A tally as a dictionary."""
    lists = [2, 0, 2], [5], [1, 4, 1, 1, 12, 4]
    for scores, given in zip(lists, answers_for(function, ([list(s)] for s in lists)), strict=True):
        if not isinstance(given, Mapping):
            raise Refusal("Return a dictionary. Each key is a score, and its value is how many teams had it.")
        counts = {score: teams for score, teams in given.items() if teams}
        if scores[1:] and counts == {scores[0]: 1}:
            raise Refusal(
                f"For the scores {scores}, your function counted only the first. Is return inside the loop?"
                " Move it left, so that it lines up with for."
            )
        if counts != Counter(scores):
            raise Refusal(
                f"For the scores {scores}, your function gave {briefly(given)}. Start with an empty"
                " dictionary inside the function. Each score adds 1 to its own count."
            )
    return "Your function makes a tally."


def bug(function: object) -> str:
    """The rush with the planted bug, once it is mended."""
    counts = _rushes(function)
    if not beyond_luck(counts[1], counts.total(), BUGGY_CHANCE):
        raise NotDone(
            "This still scores as often as Sam's. Tally a thousand of each roll that it makes, and look."
        )
    said = _judge_rushes(counts, "Only one line needs to change. Does every roll do just what real dice do?")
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
