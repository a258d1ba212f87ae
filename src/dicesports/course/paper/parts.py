"""What a lesson's paper says. Each question holds its answer, so a key cannot disagree with its sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...printing import blocks as b
from ...printing.blocks import Block
from ...questions.calculation import Calculation
from ...questions.question import ANSWERS_VARY, Question


class Poll(NamedTuple):
    """What a class votes on."""

    question: str
    options: tuple[str, ...]


Side = Sequence[Question | Block | str]  # a string is a heading


def worked(
    question: Calculation,
    height: float = 3.2,
    *,
    figure: Block | None = None,
    short: str = "",
    start: str = "",
    says: Sequence[str | Block] = (),
) -> Calculation:
    """A calculation with so much room for working. Its support wordings may name its numbers in {braces}."""
    return replace(
        question,
        room=[b.working(height)] if height else [],
        figure=figure,
        short=question.filled(short),
        start=question.filled(start),
        says=says,
    )


def written(id: str, text: str, answer: str, lines: int = 2, **more: Any) -> Question:
    """A question that is answered in words."""
    return Question(id, text, [b.lines(lines)], [answer], **more)


def chosen(id: str, text: str, options: Sequence[str], answer: str, **more: Any) -> Question:
    """A question that is answered with a tick."""
    return Question(id, text, [b.listing("options", options)], [answer], **more)


def wrong_idea(
    id: str, speaker: str, says: str, answer: str, lines: int = 2, scene: str = "", **more: Any
) -> Question:
    """Something that a pupil in the story says, for the reader to put right."""
    text = f"{scene} Read what {speaker} says. Explain why {speaker} is wrong.".strip()
    return Question(id, text, [b.quote(says), b.lines(lines)], [answer], **more)


def vote(poll: Poll, answer: str) -> Question:
    """The lesson's vote."""
    return chosen(
        "vote",
        f"{poll.question} Tick your vote.",
        poll.options,
        f"{answer} (Any vote will do at the start.)",
        settles_vote=answer,
    )


def hold_up(text: str, fields: Sequence[str], answer: str = ANSWERS_VARY, who: str = "Pair") -> Question:
    """What a pair reports to the class."""
    return Question(
        "hold-up",
        f"{text} Write big numbers that fill the boxes, and hold them up.",
        [b.hold_up(*fields, who=who)],
        [answer],
        short=f"{text} Write big, and hold this up.",
    )


@dataclass(frozen=True)
class Sheet:
    """What pupils are given in the lesson."""

    about: str  # the rules, for the footer, if the questions depend on them
    front: Side
    back: Side
    exit_ticket: Sequence[Question]
    hints: Sequence[str]
    challenges: Sequence[Question]
    words_on_front: bool = False  # the key words end the front, and do not start the back


def questions_in(*sides: Side) -> list[Question]:
    """The questions, without the headings and pictures between them."""
    return [item for side in sides for item in side if isinstance(item, Question)]
