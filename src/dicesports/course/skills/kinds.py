"""One kind of question, by its name. Lessons and tests say in this way just what they ask."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...text.checks import Refusal
from . import skill_named
from .from_steps import SelfMarking
from .picker import Picker
from .skill import Skill, SkillQuestion, kind_name, level_named, next_question


class Kind(NamedTuple):
    """A skill, a level, and which of that level's kinds it is."""

    skill: Skill
    level: int
    turn: int

    @property
    def name(self) -> str:
        """As a question of this kind has it."""
        return kind_name(self.skill.makers(self.level)[self.turn])

    def drawn(
        self, count: int, seed: str, suits: Callable[[SelfMarking], bool] = lambda _: True
    ) -> list[SkillQuestion]:
        """So many questions, of which no two have the same answer if that can be helped."""
        pick, drawn = Picker(f"{seed} {self.skill.name} {self.level}", self.level), list[SkillQuestion]()
        while len(drawn) < count:
            drawn.append(next_question(self.skill, pick, drawn, self.turn, lambda one: suits(one.question)))
        return drawn

    def questions(
        self,
        count: int,
        seed: str,
        unsaid: Sequence[str],
        suits: Callable[[SelfMarking], bool] = lambda _: True,
    ) -> list[SelfMarking]:
        """The same, for a class that has not met some words."""

        def is_plain(question: SelfMarking) -> bool:
            return suits(question) and not says_any(question, unsaid)

        return [one.question for one in self.drawn(count, seed, is_plain)]


def says_any(question: SelfMarking, words: Sequence[str]) -> bool:
    """Whether its words or its answer use any of these."""
    return any(word in repr(question).lower() for word in words)


def kind_named(name: str) -> Kind:
    """A kind, from a skill, a level and perhaps a part of its name. With no part, it is the level's first.

    >>> kind_named("equally-likely:1").name, kind_named("equally-likely:1:letter").name
    ('from-a-mix', 'a-letter')
    """
    skill_name, level_name, part = [*name.split(":"), "", ""][:3]
    skill, level = skill_named(skill_name), level_named(level_name)
    names = list(map(kind_name, skill.makers(level)))
    if not (turns := [turn for turn, one in enumerate(names) if part in one]):
        raise Refusal(f"That level has no kind called “{part}”. It has these: {', '.join(names)}.")
    return Kind(skill, level, turns[0])
