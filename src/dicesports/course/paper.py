"""What a lesson's paper says. Each task holds its answer, so a key cannot disagree with its sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..printing import blocks as b
from ..printing.blocks import Block
from ..text.wording import READABLE
from .marking import Question

OWN = "Answers vary."
MOST_SLIPS = 2


class Poll(NamedTuple):
    """What a class votes on."""

    question: str
    options: tuple[str, ...]


@dataclass
class Task:
    """Something for a pupil to do, with the room to do it and what the key says."""

    text: str
    room: Sequence[Block]
    answer: Sequence[str | Block] = (OWN,)
    accept: Sequence[str] = ()
    wrong: Sequence[tuple[str, str]] = ()  # a usual wrong answer, and what it shows


Side = Sequence[Task | Block | str]  # a string is a heading


def worked(question: Question, text: str = "", room: int = 1) -> Task:
    """A task from the rules package's own question, working and slips."""
    slips: dict[str, str] = {}
    for value, hint in question.slips:
        if value.denominator <= READABLE:
            slips.setdefault(hint, str(value))
    wrong = [(value, hint) for hint, value in slips.items()][:MOST_SLIPS]
    *parts, last = question.steps
    steps = (
        [";  ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts), last]
        if len(parts) > 1
        else list(question.steps)
    )
    return Task(text or question.text, [b.lines(room)], steps, question.forms(), wrong)


def slip(said: str, answer: str, room: int = 2) -> Task:
    """A sample answer with something wrong in it."""
    return Task(
        "Find the slip in this answer: what is wrong with it? Put it right.",
        [b.quote(said), b.lines(room)],
        [answer],
    )


def vote(poll: Poll, answer: str) -> Task:
    """The lesson's vote."""
    return Task(
        f"Tick your vote. {poll.question}",
        [b.listing("options", poll.options)],
        [f"{answer} (Any vote will do at the start.)"],
    )


@dataclass
class Plan:
    """The teacher's page."""

    aim: str
    wrong_idea: str
    prepare: Sequence[str]
    steps: Sequence[tuple[str, int, str]]  # as headed on the board: a name, its minutes, and what happens
    ask: Sequence[str]
    expect: Sequence[str]
    unplugged: str
    codes: tuple[str, str, str, str]


@dataclass
class LessonPaper:
    """Everything printed for one lesson."""

    about: str  # the rules, for the footer, if the tasks depend on them
    front: Side
    back: Side
    exit_ticket: tuple[Task, Task, Task]
    hints: Sequence[str]
    challenges: Sequence[Task]
    plan: Plan

    def sides(self) -> list[Side]:
        """The two sides of the pupil's sheet."""
        return [self.front, [*self.back, "Exit ticket", *self.exit_ticket]]
