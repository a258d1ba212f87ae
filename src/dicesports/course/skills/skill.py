"""A skill, and the rules that each of its questions has to meet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ...printing.figures import Figure
from ...questions.calculation import Calculation
from ...questions.steps import value
from ...text.checks import Refusal
from .from_steps import SelfMarking, completed
from .picker import NAMES, Picker, Unsuitable

LEVELS = {1: "First steps", 2: "Core", 3: "Stretch"}
EDITION = "Edition 2"  # of the bank of questions. Raise it whenever a set number would give different ones.
MOST_TRIES, FUSSY_TRIES = 5000, 40
NUMBER = re.compile(r"\d+(?:[./]\d+)?%?")

S = TypeVar("S")
Maker = Callable[[Picker], SelfMarking]


class Skill(NamedTuple):
    """One thing to learn, with the kinds of question that each level asks."""

    name: str  # in commands, links and saved work
    title: str
    first_steps: Sequence[Maker]
    core: Sequence[Maker]
    stretch: Sequence[Maker]

    def makers(self, level: int) -> Sequence[Maker]:
        """One level's kinds."""
        return (self.first_steps, self.core, self.stretch)[level - 1]


def kind_name(maker: Maker) -> str:
    """What a kind of question is called."""
    return maker.__name__.replace(" ", "/").replace("_", "-")


def kind(situation: Callable[[Picker], S], ask: Callable[..., SelfMarking], *events: Enum) -> Maker:
    """A kind of question: a situation, and something that is asked about it, perhaps of some events."""

    def make(pick: Picker) -> SelfMarking:
        return ask(situation(pick), pick, *events)

    make.__name__ = " ".join((situation.__name__, ask.__name__, *(event.name.lower() for event in events)))
    return make


class SkillQuestion(NamedTuple):
    """A question, and where it came from."""

    skill: Skill
    level: int
    kind: str
    story: object
    question: SelfMarking
    numbers: object  # by which a repeat is known


def level_named(words: object) -> int:
    """A level, from its number or its name."""
    typed = re.sub(r"[\W_]+", " ", str(words).lower()).strip()
    for level, name in LEVELS.items():
        if typed in (str(level), name.lower(), name.lower().split()[0]):
            return level
    raise Refusal(f"There is no level called “{words}”. Choose first, core or stretch.")


def _gives_itself_away(question: SelfMarking) -> bool:
    """Whether the answer is a half or is in the words, or a slip would be marked right, even if rounded."""
    if not isinstance(question, Calculation):
        return False
    rounded_slips = [f"{float(wrong.value):.2g}" for wrong in question.wrong_numbers() if question.is_chance]
    return (
        question.right_by_accident
        or question.answer == Fraction(1, 2)
        or question.answer in map(value, NUMBER.findall(question.text))
        or any(question.check(slip).right for slip in rounded_slips)
    )


def same_answer(one: SelfMarking, other: SelfMarking) -> bool:
    """Whether two questions share an answer. With only two options they may, or those would take turns."""
    return one.answer == other.answer and (isinstance(one, Calculation) or len(one.options) > 2)


def _numbers(question: SelfMarking) -> object:
    """What makes it the question that it is, whatever its names: its numbers, or else its words."""
    blocks = (question.figure, *(block for block in question.room if isinstance(block, Figure)))
    drawn = (block.draw(20).alt if isinstance(block, Figure) else repr(block) for block in blocks)
    numbers = NUMBER.findall(" ".join((question.text, *drawn)))
    return numbers or re.sub("|".join(NAMES), "", question.text), question.answer


def _turn(skill: Skill, level: int, before: Sequence[SkillQuestion]) -> int:
    return sum((one.skill.name, one.level) == (skill.name, level) for one in before)


def next_question(
    skill: Skill,
    pick: Picker,
    before: Sequence[SkillQuestion],
    turn: int = 0,
    suits: Callable[[SkillQuestion], bool] = lambda _: True,
) -> SkillQuestion:
    """A question to follow some others, of the kind whose turn it is.

    It has other words than any before it, and not the last one's answer. Unless they have run out, it also
    has numbers of its own, and not the last one's story.
    """
    makers = skill.makers(pick.level)
    maker = makers[turn % len(makers)]
    name = kind_name(maker)
    used, passed_over = [one.numbers for one in before if one.kind == name], 0
    for _ in range(MOST_TRIES):
        try:
            question = maker(pick)
        except Unsuitable:
            continue
        is_a_repeat = any(question.text == one.question.text for one in before)
        follows_on = any(same_answer(question, one.question) for one in before[-1:])
        if is_a_repeat or follows_on or _gives_itself_away(question):
            continue
        question = replace(completed(question), id=f"{skill.name}-{len(before) + 1}")
        asked = SkillQuestion(skill, pick.level, name, pick.last_story, question, _numbers(question))
        if suits(asked):
            is_familiar = asked.numbers in used or any(asked.story == one.story for one in before[-1:])
            passed_over += is_familiar
            if not is_familiar or passed_over > FUSSY_TRIES:
                return asked
    raise Refusal(f"“{skill.title}” has no more different questions at this level. Ask for fewer.")


def drawn_from(
    wanted: Sequence[tuple[Skill, int]],
    seed: str,
    after: Sequence[SkillQuestion] = (),
    turns: Mapping[int, int] | None = None,
) -> list[SkillQuestion]:
    """Any first questions, and then one for each skill and level, with the kinds in turn.

    The same seed gives the same ones. Turns fixes the kind for some places among those that are wanted.
    """
    questions = list(after)
    for place, (skill, level) in enumerate(wanted):
        first_kind = Picker(f"{seed} {skill.name} {level}", level).number(0, 59)
        turn = (turns or {}).get(place, first_kind + _turn(skill, level, questions))
        pick = Picker(f"{seed} {skill.name} {level} {place}", level)
        questions.append(next_question(skill, pick, questions, turn))
    return questions


def of_one_kind(skill: Skill, level: int, count: int, seed: str) -> list[SkillQuestion]:
    """Questions of a level's first kind. The first is an example, so none of the rest has its answer."""
    pick = Picker(f"{seed} {skill.name} {level}", level)
    questions = [example := next_question(skill, pick, [])]
    while len(questions) < count:
        questions.append(
            next_question(
                skill, pick, questions, 0, lambda one: not same_answer(one.question, example.question)
            )
        )
    return questions
