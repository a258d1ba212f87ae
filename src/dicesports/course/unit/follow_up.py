"""After the test: a sheet for each pupil, and one key. A name goes on its own sheet and nowhere else."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.pieces import check_length, stacked
from ...questions.question import Block
from ...text.wording import counted, listed
from ..paper.numbering import KEY_NOTE, PUPILS_TYPE, key_blocks, numbered
from ..paper.parts import Side
from ..practice.small_steps import reteach_number, small_steps
from ..skills import SKILLS
from ..skills.skill import EDITION, LEVELS
from ..words import capitalized
from .class_marks import PupilMarks, read_marks
from .next_steps import STEPS, NextStep, next_steps

PRAISED = 3
LONGEST_NAME = 80
DATE_BLANK = ("Date", 6)


class FollowUp(NamedTuple):
    """What is printed, and some sentences about it that have no names."""

    pages: Document
    key: Document
    summary: str


@cache
def _questions(skill_name: str, level: int, seed: int) -> Side:
    """Every pupil who takes a step has the same."""
    return small_steps(SKILLS[skill_name], level, f"follow-up {seed}")


def _named(skill_name: str, level: int) -> str:
    return f"{SKILLS[skill_name].title} ({LEVELS[level].lower()})"


def _went_well(pupil: PupilMarks, steps: Sequence[NextStep]) -> str:
    to_work_on = {step.skill.name for step in steps if not step.is_a_challenge}
    scored = [one for one, mark in reversed(pupil.marks.items()) if mark and one.skill.name not in to_work_on]
    full = [one for one in scored if pupil.marks[one] == one.out_of]
    titles = [f"“{one.skill.title}”" for one in (full or scored)[:PRAISED]]
    if not titles:
        return "You had a go at the test. The example will help you to get started."
    return f"You earned {'full' if full else 'some'} marks on {listed(titles)}."


def _sheet(pupil: PupilMarks, steps: Sequence[NextStep], seed: int) -> Document:
    """A side for each step. The row is in the footer too, in case a name cannot be printed."""
    sides: list[list[Block]] = []
    for skill, level, is_a_challenge in steps:
        heading = f"{'A challenge' if is_a_challenge else 'Work on'}: {_named(skill.name, level)}"
        sides += numbered([[heading, *_questions(skill.name, level, seed)]])
    front, *back = sides or [[]]
    name = pupil.name[:LONGEST_NAME]
    return Document(
        "Your next steps",
        [[b.Text(_went_well(pupil, steps), "What went well."), *front], *back],
        f"For {name or f'the pupil in {pupil.place}'}",
        " · ".join(filter(None, (name, capitalized(pupil.place), f"Set {seed}", EDITION))),
        blanks=[DATE_BLANK],
        size=PUPILS_TYPE,
        turns_whole=False,
    )


def follow_up(content: bytes, seed: int) -> FollowUp:
    """The sheets for everyone who sat the test, from the filled-in workbook."""
    pupils, notes = read_marks(content)
    check_length(STEPS * len(pupils))
    steps = [next_steps(pupil.marks) for pupil in pupils]
    taken = Counter((step.skill.name, step.level) for theirs in steps for step in theirs)
    key: list[Block] = [b.Plain(KEY_NOTE)]
    for name, level in sorted(taken, key=lambda step: (reteach_number(SKILLS[step[0]]), step[1])):
        heading = f"{_named(name, level)}: {counted(taken[name, level], 'pupil')}"
        key += key_blocks([[heading, *_questions(name, level, seed)]])
    whom = f"each of {len(pupils):,} pupils" if pupils[1:] else "1 pupil"
    summary = " ".join((f"There is a sheet for {whom}, to print on both sides.", *notes))
    return FollowUp(
        stacked([_sheet(pupil, theirs, seed) for pupil, theirs in zip(pupils, steps, strict=True)]),
        Document("Next steps: key", [key], summary, f"Set {seed} · {EDITION}", size=10, runs_on=True),
        summary,
    )
