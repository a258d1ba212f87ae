"""One skill at one level, in small steps: an example, a half-worked one, then some to do alone."""

from dataclasses import replace

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.question import Block, Question
from ...text.wording import listed
from ..paper.numbering import KEY_NOTE, key_blocks, pupil_document
from ..paper.parts import Side
from ..skills import SKILLS
from ..skills.prerequisites import NEEDS
from ..skills.skill import EDITION, LEVELS, Skill, of_one_kind
from .layout import sides_for, to_practise, worked_example
from .pages import bound

MOST_ALONE = 3
RETAUGHT = (1, 2)  # the levels on the front and the back of a re-teach sheet


def small_steps(skill: Skill, level: int, seed: str) -> tuple[Block | Question, ...]:
    """As many as fit on a side. All are of one kind, so that the example shows how to do the rest."""
    drawn = of_one_kind(skill, level, 2 + MOST_ALONE, seed)
    example, half, *alone = (replace(one.question, id=f"{one.question.id}-{level}") for one in drawn)
    steps: list[Block | Question] = [worked_example(example), *map(to_practise, (half.supported(), *alone))]
    while steps[3:] and sides_for(steps) > 1:
        steps.pop()
    return tuple(steps)


def reteach_number(skill: Skill) -> int:
    """The number of a skill's re-teach sheet. Marks workbooks give it, so it must never change."""
    return list(SKILLS).index(skill.name) + 1


def reteach(key: bool) -> Document:
    """For each skill, a sheet with first steps on its front and core on its back; or all their answers."""
    sheets = []
    answers: list[Block] = [b.Plain(KEY_NOTE)]
    for skill in SKILLS.values():
        title = f"{reteach_number(skill)}. {skill.title}"
        sides: list[Side] = [[LEVELS[level], *small_steps(skill, level, "re-teach")] for level in RETAUGHT]
        words = "Read each example first."
        if earlier := [reteach_number(SKILLS[name]) for name in NEEDS[skill.name]]:
            words += f" If this is too hard, start with sheet {listed(earlier, 'or')}."
        sheets.append(
            pupil_document(
                title, words, sides, "scale", f"Re-teach sheet {reteach_number(skill)} · {EDITION}"
            )
        )
        answers += key_blocks([[title], [item for side in sides for item in side[1:]]])
    return (
        Document("Re-teach sheets: key", [answers], about=EDITION, size=10, runs_on=True)
        if key
        else bound(sheets)
    )
