"""Questions as data for the page. Every question, mark and hint that it can give is made here."""

from fractions import Fraction

from ..charts.drawings import with_dice
from ..course.skills.from_steps import needs_paper
from ..course.skills.skill import LEVELS, NUMBER, Skill, SkillQuestion, drawn_from
from ..printing.on_screen import figures_of, working_of
from ..questions.calculation import Calculation
from ..questions.typed_number import Typed
from ..text.wording import READABLE
from .tables import Data, fingerprint

IN_A_LEVEL = 20
NUDGE = Fraction(1, 10**30)  # too small for anything that a pupil can type to lie within it
NO_SLIPS_BOTTOM = 10**30 + 1


def marking(question: Calculation) -> Data:
    """The numbers that have marks of their own, in the order to try them, and the hints for all others.

    Each is its value, whether it is right, its hint, and the bottom number of a slip that has one.
    """
    answer = question.answer

    def hint(value: Fraction) -> str:
        return with_dice(question.mark(Typed(value, bottom=NO_SLIPS_BOTTOM)).hint)

    slips = zip(question.slips, question.wrong_numbers(), strict=True)
    one_in = Typed(Fraction(1, round(1 / answer))) if 0 < answer < 1 else None
    near_enough = [one_in.value] if one_in and one_in.value != answer and question.mark(one_in).right else []
    return {
        "isChance": question.is_chance,
        "totals": [] if question.is_chance else question.totals,
        "known": [
            *([float(value), True, hint(value), 0] for value in (answer, *near_enough)),
            *([float(wrong.value), False, with_dice(words), wrong.bottom] for (_, words), wrong in slips),
        ],
        "small": hint(answer - NUDGE),
        "big": hint(answer + NUDGE),
        "estimate": question.is_chance and answer.denominator > READABLE,
    }


def question_id(asked: SkillQuestion, place: int) -> str:
    """What a pupil's work knows a question by. It outlasts new words, but not new numbers."""
    question = asked.question
    answer = question.answer if isinstance(question, Calculation) else question.options.index(question.answer)
    return fingerprint([asked.skill.name, asked.level, place, str(answer), NUMBER.findall(question.text)])


def _question(asked: SkillQuestion, place: int) -> Data:
    question = asked.question
    data: Data = {
        "id": question_id(asked, place),
        "text": with_dice(question.text),
        "figure": figures_of(question),
        "needsPaper": needs_paper(question),
        "working": working_of(question),
    }
    if isinstance(question, Calculation):
        data["marking"] = marking(question)
    else:
        checked = ((option, *question.check(option)) for option in question.options)
        data["options"] = [[option, right, with_dice(hint)] for option, right, hint in checked]
    return data


def skill_questions(skill: Skill) -> list[list[Data]]:
    """A skill's questions at each level."""
    return [
        [_question(one, place) for place, one in enumerate(drawn_from([(skill, level)] * IN_A_LEVEL, "lab"))]
        for level in LEVELS
    ]
