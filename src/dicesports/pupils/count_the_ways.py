"""The checks for Count the ways."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from numbers import Real

from ..questions import working
from ..questions.calculation import Calculation
from ..rules.distribution import FACES, TWO_DICE
from ..rules.hockey import Hockey
from ..text.checks import Refusal
from .checking import Check, answers_for, briefly, number_check, require_done
from .error_hints import NOT_A_POWER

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
        (given,) = answers_for(function, [(list(event), list(space))])
        part, whole = len(event), len(space)
        if given == part / whole and (given != Fraction(part, whole) or not isinstance(given, Fraction)):
            raise Refusal(
                "Dividing with / makes a rounded decimal. Give Fraction a top and a bottom to keep it exact."
            )
        if given != Fraction(part, whole):
            upside_down = " Is your fraction upside down?" if part and given == Fraction(whole, part) else ""
            raise Refusal(
                f"For an event with {part} of the {whole} outcomes, your function gave"
                f" {given if isinstance(given, Real) else briefly(given)}."
                f" Use len to count both lists.{upside_down}"
            )
    return "That one line is the definition of probability, when outcomes are equally likely."


def _miss() -> Calculation:
    goal = RULES.goal_chance()
    no_shot = Fraction(RULES.routes()[-1].ways, 36)
    slips = (
        (goal, "That is the probability of a goal. A miss is everything else."),
        (no_shot, "That counts only the rushes with no shot. A saved shot is a miss too."),
        (goal - 1, "That is below 0, so the subtraction is the wrong way round. Start with 1."),
    )
    return Calculation("miss", "A rush misses", answer=1 - goal, slips=slips)


def _shutout() -> Calculation:
    question, miss = working.shutout(RULES), 1 - RULES.goal_chance()
    rushes = RULES.rushes_a_game
    slips = (
        (
            miss * rushes,
            "Missing again and again gets harder, not easier. Use ** for a power, not * to multiply.",
        ),
        (miss**RULES.rushes, "That is for one period. Count the rushes in the whole game."),
        (miss**2, f"That is for two rushes. A team has {rushes}, so that is the power to use."),
        (
            Fraction(miss.numerator, miss.denominator**rushes),
            "Python does ** before /, so only the bottom number got the power. Put the fraction in brackets.",
        ),
        (Fraction(miss.numerator ^ rushes, miss.denominator ^ rushes), NOT_A_POWER),
        (Fraction(miss.numerator ^ rushes, miss.denominator), NOT_A_POWER),
        (Fraction(miss.numerator, miss.denominator ^ rushes), NOT_A_POWER),
        ((1 - miss) ** rushes, "That is the probability that every rush scores."),
    )
    return replace(question, slips=(*question.slips, *slips))


def _outcomes_check(question: Calculation, *own_slips: tuple[Fraction, str]) -> Check:
    """A lesson's question, for a notebook that has a list of outcomes where the lesson has a grid."""
    slips = (
        (value, re.sub(r"squares(?: o[nf] the grid)?", "outcomes", hint)) for value, hint in question.slips
    )
    return number_check(replace(question, slips=(*own_slips, *slips)))


def _route_check(total: int) -> Check:
    """The wrong list gives six times the answer. For a 7, that is also the chance of the total."""
    question = working.route_chance(RULES, total)
    hint = "Did you divide by two_dice? The scores list has three dice, so count it out of three_dice."
    if 6 * question.answer == TWO_DICE[total]:
        hint += " If you found the probability of the total, the next die must score too."
    return _outcomes_check(question, (6 * question.answer, hint))


WRONG_LIST = "Did you divide by three_dice? A total uses two dice, so count it out of two_dice."
CHECKS: dict[str, Check] = {
    "outcomes": outcomes,
    "probability": probability,
    "seven": _outcomes_check(working.total_chance(7), (TWO_DICE[7] / 6, WRONG_LIST)),
    "shot on goal": _route_check(7),
    "breakaway": _route_check(3),
    "goal": _outcomes_check(working.goal_chance(RULES)),
    "miss": number_check(_miss()),
    "shutout": number_check(_shutout()),
}
