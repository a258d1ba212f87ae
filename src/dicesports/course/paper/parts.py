"""What a lesson's paper says. Each question holds its answer, so a key cannot disagree with its sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...printing import blocks as b
from ...questions.calculation import Calculation
from ...questions.question import ANSWERS_VARY, Block, Question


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
        room=[b.Working(height)] if height else [],
        figure=figure,
        short=question.filled(short),
        start=question.filled(start),
        says=says,
    )


def probabilities(id: str, text: str, asked: Mapping[str, Calculation], bottom: int, **more: Any) -> Question:
    """Several probabilities in a row, each named by its event. A support sheet gives the bottom."""

    def blanks(fraction: str) -> list[Block]:
        spaced = (f"P({name}) = {fraction}".replace(" ", "\xa0") for name in asked)
        return [b.Text("\N{EM SPACE}\N{EM SPACE}".join(spaced))]

    answers = (f"P({name}) = {question.steps[-1].working}." for name, question in asked.items())
    says = ["\N{EM SPACE}".join(answers)]
    return Question(
        id, text, blanks("☐/☐"), says, parts=list(asked.values()), begun=blanks(f"☐/{bottom}"), **more
    )


def written(id: str, text: str, answer: str, lines: int = 2, **more: Any) -> Question:
    """A question that is answered in words."""
    return Question(id, text, [b.Lines(lines)], [answer], **more)


def chosen(id: str, text: str, options: Sequence[str], answer: str, **more: Any) -> Question:
    """A question that is answered by choosing."""
    return Question(id, text, [b.Options(options)], [answer], **more)


def vote(poll: Poll, answer: str, short: str = "") -> Question:
    """The lesson's vote."""
    return chosen(
        "vote",
        f"{poll.question} Choose one.",
        poll.options,
        f"{answer} (Any vote will do at the start.)",
        settles_vote=answer,
        short=short or poll.question,
    )


def hold_up(
    text: str, fields: Sequence[str], answer: str = ANSWERS_VARY, who: str = "Pair", short: str = ""
) -> Question:
    """What a pair reports to the class."""
    return Question(
        "hold-up",
        f"{text} Write big numbers that fill the boxes, and hold them up.",
        [b.HoldUp([f"{who} number", *fields])],
        [answer],
        short=short or "Write big. Hold it up.",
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


def supported(side: Side) -> Side:
    """A side with less to read and its first steps done."""

    def shorter(item: Question | Block | str) -> Question | Block | str:
        if isinstance(item, Question):
            return item.supported()
        return item if isinstance(item, str) else item.short or item

    return [item for item in map(shorter, side) if not isinstance(item, b.LeftOut)]


def under_headings(*sides: Side) -> dict[str, list[Question]]:
    """The questions under each heading."""
    under: dict[str, list[Question]] = {}
    heading = ""
    for item in (item for side in sides for item in side):
        if isinstance(item, str):
            heading = item
        elif isinstance(item, Question):
            under.setdefault(heading, []).append(item)
    return under
