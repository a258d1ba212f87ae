"""What a pupil should work on after a test. The marks workbook's formulas follow the same rules."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..practice.small_steps import reteach_number
from ..skills.prerequisites import all_needed_for
from ..skills.skill import LEVELS, Skill

STEPS = 2  # for each pupil
CAN_DO = Fraction(1, 2)  # of a question's marks
FROM_THE_START = Fraction(1, 4)  # of the test's marks, below which a pupil goes back to first steps


class Tested(NamedTuple):
    """One question of the test."""

    column: int
    skill: Skill
    level: int
    out_of: int

    def __hash__(self) -> int:
        return self.column


class NextStep(NamedTuple):
    """A skill to work on, at some level."""

    skill: Skill
    level: int
    is_a_challenge: bool = False


def _in_course_order(one: Tested) -> tuple[int, int]:
    return reteach_number(one.skill), one.column


def next_steps(marks: Mapping[Tested, Fraction]) -> list[NextStep]:
    """A pupil's two steps.

    First come the questions with under half marks, and any that those build on in which a mark was lost. Then
    come the others in which a mark was lost. Within each group, the earliest in the course is first. Each is
    set a level lower than it was in the test, unless it earned over half marks; or at first steps, if
    the whole test went badly.

    If that leaves room, skills with full marks are set a level higher, as challenges: the hardest and then
    the latest first.
    """
    failed = [one for one, mark in marks.items() if mark < CAN_DO * one.out_of]
    needed = {name for one in failed for name in all_needed_for(one.skill.name)}
    dropped = sorted((one for one, mark in marks.items() if mark < one.out_of), key=_in_course_order)
    urgent = [one for one in dropped if one in failed or one.skill.name in needed]
    went_badly = sum(marks.values()) < FROM_THE_START * sum(one.out_of for one in marks)

    def level_for(one: Tested) -> int:
        if went_badly:
            return 1
        was_a_slip = marks[one] > CAN_DO * one.out_of
        return one.level if was_a_slip else max(1, one.level - 1)

    others = [one for one in dropped if one not in urgent]
    steps = [NextStep(one.skill, level_for(one)) for one in (*urgent, *others)]
    secure = [one for one in marks if one not in dropped]
    secure.sort(key=lambda one: (one.level, _in_course_order(one)), reverse=True)
    steps += [NextStep(one.skill, one.level + 1, True) for one in secure if one.level < len(LEVELS)]
    return steps[:STEPS]
