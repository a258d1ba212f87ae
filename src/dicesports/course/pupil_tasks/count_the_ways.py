"""The checks for Count the ways."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from ...rules.distribution import FACES
from ...rules.hockey import Hockey
from ...text.checks import Refusal
from .. import working
from ..marking import Question
from .checking import Check, number_check, require_done, run

RULES = Hockey()
PAIRS = set(product(FACES, FACES))
EXAMPLES: Sequence[tuple[Sequence[object], Sequence[object]]] = (
    ([6], FACES),
    ([2, 4, 6], FACES),
    (["heads"], ["heads", "tails"]),
    ([], FACES),
    (range(3), range(10)),
)


def outcomes(answer: object) -> str:
    """The 36 ways that two dice can land."""
    require_done(answer)
    if not isinstance(answer, list) or not answer:
        raise Refusal("Make a list, inside square brackets, with one pair of numbers for each way.")
    if not all(isinstance(way, tuple | list) and len(way) == 2 for way in answer):
        raise Refusal(
            "Each outcome is a pair in round brackets: one die, a comma, then the other. Do not add them."
        )
    ways = [tuple(way) for way in answer]
    if stray := next((way for way in ways if not all(face in FACES for face in way)), None):
        raise Refusal(f"Two dice cannot land on {stray}. Each die shows 1 to 6.")
    if twice := next((way for way in ways if ways.count(way) > 1), None):
        raise Refusal(f"{twice} is in your list more than once. Does your pair use both dice?")
    if missing := sorted(PAIRS - set(ways)):
        raise Refusal(
            f"Some ways are missing, such as {missing[-1]}. The two dice are different, so order matters."
        )
    return f"There are {len(ways)} outcomes, and all are equally likely."


def probability(function: object) -> str:
    """The definition, as a function of two lists."""
    for event, space in EXAMPLES:
        (given,), part, whole = run(function, list(event), list(space)), len(event), len(space)
        if given != Fraction(part, whole) and given != part / whole:
            upside_down = " Is your fraction upside down?" if part and given == Fraction(whole, part) else ""
            raise Refusal(
                f"For an event with {part} of the {whole} outcomes, your function gave {given}."
                f" Use len to count both lists.{upside_down}"
            )
        if not isinstance(given, Fraction):
            raise Refusal("The value is right, but / makes a rounded decimal. Use Fraction to keep it exact.")
    return "That one line is the definition of probability, when outcomes are equally likely."


def _miss() -> Question:
    goal = RULES.goal_chance()
    no_shot = Fraction(RULES.routes()[-1].ways, 36)
    slips = (
        (goal, "That is the probability of a goal. A miss is everything else."),
        (no_shot, "That counts only the rushes with no shot. A saved shot is a miss too."),
    )
    return Question("A rush misses", 1 - goal, (), slips)


def _shutout() -> Question:
    question, miss = working.shutout(RULES), 1 - RULES.goal_chance()
    rushes = RULES.rushes * RULES.periods
    slips = (
        (
            miss * rushes,
            "Missing again and again gets harder, not easier. Use ** for a power, not * to multiply.",
        ),
        (miss**RULES.rushes, "That is for one period. Count the rushes in the whole game."),
        ((1 - miss) ** rushes, "That is the probability that every rush scores."),
        (Fraction(1, rushes + 1), "The numbers of goals are not equally likely."),
    )
    return replace(question, slips=(*question.slips, *slips))


CHECKS: dict[str, Check] = {
    "outcomes": outcomes,
    "probability": probability,
    "seven": number_check(working.total_chance(7)),
    "shot on goal": number_check(working.route_chance(RULES, 7)),
    "breakaway": number_check(working.route_chance(RULES, 3)),
    "goal": number_check(working.goal_chance(RULES)),
    "miss": number_check(_miss()),
    "shutout": number_check(_shutout()),
}
