"""Which questions are asked: in a numbered set, and on a lesson's own practice sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle
from typing import Any

from ...printing.pieces import MOST_PAGES
from ...questions.calculation import Calculation
from ...questions.multiple_choice import YES_OR_NO
from ...rules.randomness import random_source
from ...text import checks
from ...text.wording import listed
from ..lesson import CourseLesson
from ..skills import SKILLS
from ..skills.kinds import kind_named, says_any
from ..skills.skill import EDITION, LEVELS, Skill, SkillQuestion, drawn_from

MOST_EACH, LAST_SET = 30, 999_999
USUAL_QUESTIONS, MOST_UNASKED = 12, 15
DRAFTS = 6  # of a lesson's practice sheet, to take the best from
STRETCH_FROM = 13  # the age at which a set takes in that level without being asked


def new_set_number() -> int:
    """A number for a set that this class is unlikely to have had."""
    return random_source().randrange(100, 10_000)


def set_number(typed: object) -> int:
    """A set's number, from what was typed."""
    return checks.whole(typed, "The set number", 0, LAST_SET)


def levels_for(age: int) -> tuple[int, ...]:
    """The levels that suit pupils of some age."""
    return (1, 2, 3) if age >= STRETCH_FROM else (1, 2)


def skills_of(lesson: CourseLesson[Any]) -> list[Skill]:
    """The skills that a lesson teaches or goes back to."""
    return [SKILLS[name] for name in lesson.skills]


@dataclass(frozen=True)
class PracticeSet:
    """So many questions on each of some skills, from easy to hard. Its number gives the same ones again."""

    skills: Sequence[Skill]
    levels: Sequence[int]
    number: int
    each: int | str | None = None  # or enough to make a sheet

    def __post_init__(self) -> None:
        if not (self.skills and self.levels):
            raise checks.Refusal("Choose at least one skill and one level.")
        skills = [skill for skill in SKILLS.values() if skill in self.skills]
        one_at_each_level = min(len(self.levels), MOST_UNASKED // len(skills))
        usual = max(1, one_at_each_level, round(USUAL_QUESTIONS / len(skills)))
        each = usual if self.each is None else self.each
        vars(self).update(
            skills=skills,
            levels=sorted(set(self.levels)),
            number=set_number(self.number),
            each=checks.whole(each, "The number of questions on each skill", 1, MOST_EACH),
        )

    @property
    def about(self) -> str:
        """All that it takes to make it again."""
        skills = (
            "every skill" if len(self.skills) == len(SKILLS) else ", ".join(one.name for one in self.skills)
        )
        levels = listed(LEVELS[level].lower() for level in self.levels)
        return f"Set {self.number} · {skills} · {levels} · {self.each} of each · {EDITION}"

    def questions(self) -> list[SkillQuestion]:
        """Its questions, in order."""
        each = int(self.each or 0)
        ladder = [self.levels[n * len(self.levels) // each] for n in range(each)]
        return drawn_from([(skill, level) for level in ladder for skill in self.skills], f"set {self.number}")

    def one_each(self, pupils: object) -> list["PracticeSet"]:
        """This set and those that follow it, so that no two pupils have the same."""
        count = checks.whole(pupils, "The number of pupils", 1, MOST_PAGES)
        return [replace(self, number=(self.number + n) % (LAST_SET + 1)) for n in range(count)]


def _flaws(lesson: CourseLesson[Any], asked: Sequence[SkillQuestion]) -> int:
    """How often a sheet repeats a story or a sum, says a word too soon, or needs only one Yes or No."""
    stories = Counter(re.sub(r"\b[A-Z]\w+|[\d./%]+", "", one.question.text) for one in asked)
    early = sum(says_any(one.question, lesson.unsaid) for one in asked)
    verdicts = [one.question.answer for one in asked[2:] if one.question.answer in YES_OR_NO]
    sums = [(one.kind, one.question.answer) for one in asked if isinstance(one.question, Calculation)]
    repeats = len(asked) - len(stories) + len(sums) - len(set(sums))
    can_be_guessed = len(verdicts) > 1 and len(set(verdicts)) == 1
    return repeats + 10 * early + 2 * can_be_guessed


def _places(lesson: CourseLesson[Any]) -> tuple[list[tuple[Skill, int]], dict[int, int]]:
    """Each question's skill and level, and the kind for those places that set what the lesson has worked."""
    ladder = [1] * 6 + [2] * 6 if lesson.ages < STRETCH_FROM else [1] * 4 + [2] * 5 + [3] * 3
    wanted, turns = list(zip(cycle(skills_of(lesson)), ladder)), dict[int, int]()
    for skill, level, turn in map(kind_named, lesson.worked):
        free = [place for place, step in enumerate(ladder) if step == level and place not in turns]
        place = next((place for place in free if wanted[place][0] == skill), free[-1])
        wanted[place], turns[place] = (skill, level), turn
    return wanted, turns


@cache
def lesson_practice(lesson: CourseLesson[Any], number: int | None = None) -> list[SkillQuestion]:
    """An example, another like it to finish, and then twelve questions from easy to hard.

    They are the same for one lesson and one set number.
    """
    (wanted, turns), sheets = _places(lesson), []
    for draft in range(DRAFTS):
        seed = f"{lesson.slug} {number} {draft}"
        sheets.append(drawn_from(wanted, seed, kind_named(lesson.sheet_example).drawn(2, seed), turns))
        if not _flaws(lesson, sheets[-1]):
            break
    return min(sheets, key=partial(_flaws, lesson))


def as_numbered(lesson: CourseLesson[Any], number: int | None = None) -> list[SkillQuestion]:
    """Those that pupils answer. The half-worked one is first, unless it has to wait for Stretch."""
    _, half, *graded = lesson_practice(lesson, number)
    place = sum(one.level < half.level for one in graded) if half.level == max(LEVELS) else 0
    return [*graded[:place], half, *graded[place:]]
