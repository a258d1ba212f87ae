"""What a lesson's paper says. Each task holds its answer, so a key cannot disagree with its sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from ..printing import blocks as b
from ..printing.blocks import Block
from ..questions.marking import Question
from ..text.wording import READABLE

ANSWERS_VARY = "Answers vary."
MOST_SLIPS = 2


class Poll(NamedTuple):
    """What a class votes on."""

    question: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Task:
    """Something for a pupil to do, with the room to do it and what the key says."""

    text: str
    room: Sequence[Block]
    answer: Sequence[str | Block] = (ANSWERS_VARY,)
    wrong: Sequence[tuple[str, str]] = ()  # a usual wrong answer, and what it shows
    figure: Block | None = None  # beside the words
    question: Question | None = None  # if the answer is one number
    parts: Sequence[Question] = ()  # or several, which the board checks one at a time
    settles_vote: str = ""  # if it is the vote, what the class is told at the end
    short: str = ""  # on the support sheet: fewer words,
    start: str = ""  # the beginning of the answer,
    begun: Sequence[Block] = ()  # or room that is partly filled in
    marks: Sequence[str] = ()  # in a test, what earns each mark

    def supported(self) -> "Task":
        """The task as the support sheet has it."""
        room = list(self.begun or self.room)
        if self.start:
            room[-1] = room[-1] | {"start": self.start}
        return replace(self, text=self.short or self.text, room=room)


Side = Sequence[Task | Block | str]  # a string is a heading


def worked(question: Question, height: float = 3.2, **more: Any) -> Task:
    """A task from a question with its working and slips. More gives any other part of the task."""
    in_decimals = "." in question.steps[-1] and "/" not in question.steps[-1]

    def as_written(value: Fraction) -> str:
        unreduced = (written for written in question.unreduced if Fraction(written) == value)
        return f"{float(value):.3g}" if in_decimals else next(unreduced, str(value))

    slips: dict[str, str] = {}
    for value, hint in question.slips:
        if value.denominator <= READABLE and not (question.is_chance and value >= 2):
            slips.setdefault(hint, as_written(value))
    wrong = [(value, hint) for hint, value in slips.items()][:MOST_SLIPS]
    task = Task(question.text, [b.working(height)], question.steps, wrong, question=question)
    return replace(task, **more)


def written(text: str, answer: str, lines: int = 2, **more: Any) -> Task:
    """A task that is answered in words."""
    return Task(text, [b.lines(lines)], [answer], **more)


def chosen(text: str, options: Sequence[str], answer: str, **more: Any) -> Task:
    """A task that is answered with a tick."""
    return Task(text, [b.listing("options", options)], [answer], **more)


def wrong_idea(speaker: str, says: str, answer: str, lines: int = 2, scene: str = "", **more: Any) -> Task:
    """Something that a pupil in the story says, for the reader to put right."""
    text = f"{scene} Read what {speaker} says. Explain why {speaker} is wrong.".strip()
    return Task(text, [b.quote(says), b.lines(lines)], [answer], **more)


def vote(poll: Poll, answer: str) -> Task:
    """The lesson's vote."""
    return chosen(
        f"{poll.question} Tick your vote.",
        poll.options,
        f"{answer} (Any vote will do at the start.)",
        settles_vote=answer,
    )


def hold_up(text: str, fields: Sequence[str], answer: str = ANSWERS_VARY, who: str = "Pair") -> Task:
    """What a pair reports to the class."""
    return Task(
        f"{text} Write big numbers that fill the boxes, and hold them up.",
        [b.hold_up(*fields, who=who)],
        [answer],
        short=f"{text} Write big, and hold this up.",
    )


def marked(task: Task, *method: str) -> Task:
    """A test's question: a mark for each step of the method, and one for the answer."""
    last = "A1 for the answer." if method else "B1 for the answer."
    return replace(task, marks=[*(f"M1 for {step}." for step in method), last])


@dataclass(frozen=True)
class Sheet:
    """What pupils are given in the lesson."""

    about: str  # the rules, for the footer, if the tasks depend on them
    front: Side
    back: Side
    exit_ticket: tuple[Task, Task, Task]
    hints: Sequence[str]
    challenges: Sequence[Task]
    words_on_front: bool = False  # the key words end the front, and do not start the back


@dataclass(frozen=True)
class Plan:
    """The teacher's pages."""

    aim: str
    wrong_idea: str
    knows: Sequence[str]  # what pupils need to know already
    success: Sequence[str]  # what they can do by the end, each to follow "I can"
    bring: str
    steps: Sequence[tuple[str, int, str]]  # as headed on the board: a name, its minutes, and what happens
    hard_step: str
    say: Sequence[str]  # at the hard step
    ask: Sequence[tuple[str, str]]  # a question for the class, and its answer
    expect: Sequence[str]
    unplugged: str
    codes: str  # from the curriculum grid, with spaces between


@dataclass(frozen=True)
class Practice:
    """A sheet that needs no class data: a worked example, then questions from easy to hard."""

    example: Task
    easy: Side
    middle: Side
    hard: Side

    def sides(self) -> list[Side]:
        """The questions on each side of the paper."""
        return [["Warm up", *self.easy], ["Match play", *self.middle, "Extra time", *self.hard]]


def tasks_in(*sides: Side) -> list[Task]:
    """The tasks, without the headings and pictures between them."""
    return [item for side in sides for item in side if isinstance(item, Task)]
