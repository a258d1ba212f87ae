"""After the test: a page for each pupil, and one key. A name goes on its own page and nowhere else."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...printing import blocks as b
from ...printing.blocks import Block, Document
from ...questions.question import Question
from ...text.wording import counted, listed
from ..paper.numbering import KEY_NOTE, PUPILS_TYPE, answered, asked
from ..practice.layout import to_practise, worked_example
from ..practice.pages import bound
from ..skills.skill import LEVELS, drawn_from
from .class_marks import PupilMarks, Tested, read_marks

WEAKEST, PRAISED = 2, 3
MOST_ROOM = 4.5  # for one question's working, so that a pupil has one page


class NextStep(NamedTuple):
    """A skill to work on. It goes up a level if the pupil had full marks."""

    tested: Tested
    moves_up: bool

    def questions(self, seed: int) -> tuple[Question, dict[str, Question]]:
        """An example, and two questions by their labels. Every pupil who takes this step has the same."""
        column, skill, level, _ = self.tested
        levels = [min(level + 1, len(LEVELS))] * 3 if self.moves_up else [level, max(1, level - 1), level]
        example, *questions = drawn_from([(skill, n) for n in levels], f"follow-up {seed} {self.moves_up}")
        letters = "cd" if self.moves_up else "ab"
        labelled = zip(letters, questions, strict=True)
        return example.question, {f"{column}{n}": to_practise(one.question) for n, one in labelled}


class FollowUp(NamedTuple):
    """What is printed, and a sentence about it that has no names."""

    pages: Document
    key: Document
    summary: str


def _next_steps(tested: Sequence[Tested], pupil: PupilMarks) -> list[NextStep]:
    """The lowest shares. Ties go to the question with more marks, then to the earlier, as in the workbook."""
    sat = [one for one in tested if one.column in pupil.marks]
    sat.sort(key=lambda one: (pupil.marks[one.column] / one.out_of, -one.out_of))
    return [NextStep(one, pupil.marks[one.column] == one.out_of) for one in sat[:WEAKEST]]


def _went_well(tested: Sequence[Tested], pupil: PupilMarks) -> str:
    scored = [one for one in reversed(tested) if pupil.marks.get(one.column)]
    full = [one for one in scored if pupil.marks[one.column] == one.out_of]
    titles = [one.skill.title for one in (full or scored)[:PRAISED]]
    if not titles:
        return "You had a go at the test. The example will help you to get started."
    return (
        f"You earned {'full' if full else 'some'} marks on these: {listed(f'“{title}”' for title in titles)}."
    )


def _page(tested: Sequence[Tested], pupil: PupilMarks, seed: int) -> Document:
    side: list[Block] = [b.text(_went_well(tested, pupil), "What went well.")]
    for n, step in enumerate(_next_steps(tested, pupil)):
        example, questions = step.questions(seed)
        side.append(b.heading(f"{'A challenge' if step.moves_up else 'Work on'}: {step.tested.skill.title}"))
        side += [] if n else [worked_example(example)]
        for label, question in questions.items():
            room = [
                block | {"height": min(MOST_ROOM, block["height"])} if block["kind"] == "working" else block
                for block in question.room
            ]
            side.append(asked(label, replace(question, room=room)))
    whose = f"For {pupil.name[:80]}" if pupil.name else f"For the pupil in row {pupil.row}"
    return Document("Your next steps", [side], whose, f"Set {seed}", size=PUPILS_TYPE - 1, turns_whole=False)


def follow_up(content: bytes, seed: int) -> FollowUp:
    """The pages for everyone who sat the test, from the filled-in workbook."""
    tested, pupils = read_marks(content)
    present = [pupil for pupil in pupils if pupil.marks]
    steps = [step for pupil in present for step in _next_steps(tested, pupil)]
    key = [b.plain(KEY_NOTE)]
    for step in (NextStep(one, moves_up) for one in tested for moves_up in (False, True)):
        if step in steps:
            key.append(b.heading(f"{step.tested.skill.title}: {counted(steps.count(step), 'pupil')}"))
            key += [answered(label, question) for label, question in step.questions(seed)[1].items()]
    summary = f"There is a page for {'each of ' if present[1:] else ''}{counted(len(present), 'pupil')}."
    if absent := [pupil.row for pupil in pupils if not pupil.marks]:
        summary += f" Left out as absent: {'rows' if absent[1:] else 'row'} {listed(absent)}."
    return FollowUp(
        bound([_page(tested, pupil, seed) for pupil in present]),
        Document("Next steps: key", [key], summary, f"Set {seed}", size=10, runs_on=True),
        summary,
    )
