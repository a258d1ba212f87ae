"""A skill, and the rules that each of its questions has to meet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...questions.calculation import Calculation
from ...questions.steps import value
from ...text.checks import Refusal
from .from_steps import SelfMarking, completed
from .picker import Picker, Unsuitable

LEVELS = {1: "First steps", 2: "Core", 3: "Stretch"}
MOST_TRIES = 5000
NUMBER = re.compile(r"\d+(?:[./]\d+)?%?")

Maker = Callable[[Picker], SelfMarking]


class Skill(NamedTuple):
    """One thing to learn, with the kinds of question that each level asks. A test asks the first kind."""

    name: str  # in commands, links and saved work
    title: str
    first_steps: Sequence[Maker]
    core: Sequence[Maker]
    stretch: Sequence[Maker]


class SkillQuestion(NamedTuple):
    """A question, and where it came from."""

    skill: Skill
    level: int
    kind: str
    story: object
    question: SelfMarking


def level_named(words: object) -> int:
    """A level, from its number or its name."""
    typed = re.sub(r"[\W_]+", " ", str(words).lower()).strip()
    for level, name in LEVELS.items():
        if typed in (str(level), name.lower(), name.lower().split()[0]):
            return level
    raise Refusal(f"There is no level called “{words}”. Choose first, core or stretch.")


def _gives_itself_away(question: SelfMarking) -> bool:
    """Whether the answer is in the words, or a slip would be marked right, even after rounding."""
    if not isinstance(question, Calculation):
        return False
    rounded_slips = [f"{float(wrong.value):.2g}" for wrong in question.wrong_numbers() if question.is_chance]
    return (
        question.right_by_accident
        or question.answer in map(value, NUMBER.findall(question.text))
        or any(question.check(slip).right for slip in rounded_slips)
    )


def _same_answer(one: SelfMarking, other: SelfMarking) -> bool:
    """Whether two questions share an answer. With only two options they may, or those would take turns."""
    return one.answer == other.answer and (isinstance(one, Calculation) or len(one.options) > 2)


def _same_numbers(one: SelfMarking, other: SelfMarking) -> bool:
    """Whether one is the other in another story."""
    numbers = NUMBER.findall(one.text)
    same_in_words = bool(numbers) and numbers == NUMBER.findall(other.text)
    return same_in_words and not one.figure and (one.answer == other.answer or "/" in one.text)


def next_question(
    skill: Skill,
    pick: Picker,
    before: Sequence[SkillQuestion],
    unlike: Sequence[SkillQuestion] = (),
    one_kind: bool = False,
) -> SkillQuestion:
    """A question to follow some others. It repeats none, and has neither the last one's story nor answer.

    A level's kinds of question take turns, unless only its first kind is wanted.
    """
    makers = pick.by_level(skill.first_steps, skill.core, skill.stretch)
    turn = 0 if one_kind else sum(one[:2] == (skill, pick.level) for one in before)
    maker = makers[turn % len(makers)]
    for _ in range(MOST_TRIES):
        try:
            question = maker(pick)
        except Unsuitable:
            continue
        follows_on = any(pick.last_story == one.story for one in before[-1:])
        shares_an_answer = any(_same_answer(question, one.question) for one in (*before[-1:], *unlike))
        is_a_repeat = any(question.text == one.question.text for one in (*before, *unlike))
        if one_kind:
            is_a_repeat |= any(_same_numbers(question, one.question) for one in before)
        if not (follows_on or shares_an_answer or is_a_repeat or _gives_itself_away(question)):
            question = replace(completed(question), id=f"{skill.name}-{len(before) + 1}")
            return SkillQuestion(skill, pick.level, maker.__name__, pick.last_story, question)
    raise Refusal(f"“{skill.title}” has no more different questions at this level. Ask for fewer.")


def drawn_from(wanted: Sequence[tuple[Skill, int]], seed: str, one_kind: bool = False) -> list[SkillQuestion]:
    """A question for each skill and level in turn. The same seed gives the same ones.

    If they are to be of one kind, the first is an example, and none of the rest has its answer.
    """
    questions: list[SkillQuestion] = []
    for place, (skill, level) in enumerate(wanted):
        pick = Picker(f"{seed} {skill.name} {level} {place}", level)
        questions.append(next_question(skill, pick, questions, questions[:1] if one_kind else (), one_kind))
    return questions
