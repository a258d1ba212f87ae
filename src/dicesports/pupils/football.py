"""The checks for Football, and a game of your own."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..questions import working
from ..questions.calculation import Calculation
from ..rules.distribution import DIE, FACES
from ..rules.football import Football
from ..rules.football.rules import GOALS, goals_for
from ..rules.hockey import Hockey
from ..text import checks
from ..text.checks import Refusal
from ..text.wording import out_of, rounded
from .checking import Check, number_check, require_done

ROLLS = range(1, GOALS[-1] + 1)
FAVOURITES = Fraction(3, 4)
TARGET_WINS = Fraction(1, 2)
TARGET_GOALS = 4
FEWEST_TOTALS = 3


def goals_table(answer: object) -> str:
    """The goals for each roll."""
    require_done(answer)
    if not isinstance(answer, Mapping):
        raise Refusal("Keep the curly brackets. Write each roll, a colon, and then its goals.")
    for roll in ROLLS:
        if roll not in answer:
            raise Refusal(f"Your table has nothing for a roll of {roll}.")
        if isinstance(answer[roll], str):
            raise Refusal(f"The goals for a roll of {roll} are text. Take away the quote marks.")
        if answer[roll] != goals_for(roll):
            raise Refusal(
                f"A roll of {roll} is not worth {answer[roll]}. Read the rules for that roll again."
            )
    return "That is the goals table."


def _with_bonus(bonus: int) -> Fraction:
    return Football(home_die=tuple(face + bonus for face in FACES)).result()["home"]


def _home_win(bonus: int) -> Calculation:
    higher_roll = DIE.combine(DIE, lambda home, away: home + bonus > away)[True]
    slips = (
        (
            higher_roll,
            "That counts the higher roll. Different rolls can give the same goals, so compare goals.",
        ),
        (_with_bonus(0), "That is the game with no bonus. Give the home side its 1."),
    )
    question = working.result_chance(Football(home_advantage=bool(bonus)), "home")
    return replace(question, slips=(*question.slips, *slips))


def _smallest_bonus() -> Calculation:
    smallest = next(bonus for bonus in ROLLS if _with_bonus(bonus) > FAVOURITES)
    enough = ((Fraction(bonus), "That is enough, but a smaller bonus is too.") for bonus in ROLLS[smallest:])
    return Calculation(
        "bonus", "The smallest bonus", answer=Fraction(smallest), slips=tuple(enough), is_chance=False
    )


def own_die(answer: object) -> str:
    """Six faces that beat an ordinary die in half of all matches."""
    require_done(answer)
    if not isinstance(answer, list | tuple) or len(answer) != len(FACES):
        raise Refusal(
            "A die has six faces. List six numbers inside square brackets, with commas between them."
        )
    faces = tuple(checks.whole(face, "Each face", ROLLS[0], ROLLS[-1]) for face in answer)
    wins = Football(home_die=faces).result()["home"]
    if wins != TARGET_WINS:
        change = "too many. Weaken" if wins > TARGET_WINS else "too few. Strengthen"
        raise Refusal(f"Your die wins {36 * wins} of the 36 matches, which is {change} one face at a time.")
    return f"Your die wins {out_of(int(36 * wins), 36)} of its matches."


def own_chart(answer: Any) -> str:
    """A rush chart with the mean goals asked for."""
    require_done(answer)
    rules = Hockey(chart=answer)
    if len(rules.chart) < FEWEST_TOTALS:
        raise Refusal(f"Let at least {FEWEST_TOTALS} different totals score, to keep the game lively.")
    ways, mean = 216 * rules.goal_chance(), rules.goals().mean()
    if mean != TARGET_GOALS:
        change = "too many. Ask for a higher roll" if mean > TARGET_GOALS else "too few. Ask for a lower roll"
        raise Refusal(
            f"Your chart scores in {ways} of the 216 ways, so a team averages {rounded(mean, 2)} goals."
            f" That is {change}, or change a total."
        )
    return f"Your chart scores in {ways} of the 216 ways, so a team averages exactly {mean} goals."


CHECKS: dict[str, Check] = {
    "goals table": goals_table,
    "home win": number_check(_home_win(bonus=0)),
    "draw": number_check(working.result_chance(Football(), "draw")),
    "home advantage": number_check(_home_win(bonus=1)),
    "smallest bonus": number_check(_smallest_bonus()),
    "my die": own_die,
    "my chart": own_chart,
}
