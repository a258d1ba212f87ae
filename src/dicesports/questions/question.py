"""A question as one record, which the paper, the board and the Dice lab all read."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from typing import Self

ANSWERS_VARY = "Answers vary."

Slip = tuple[str | Fraction, str]  # a usual wrong answer, and the hint for it

WIDEST_BESIDE = 26  # ems


@dataclass(frozen=True, kw_only=True)
class Block:
    """A part of a page. Its kinds are in printing/blocks.py and printing/figures.py."""

    wide: float = 16  # the ems that it needs, if it stands beside a question's words
    short: "Block | None" = None  # what a support sheet has in its place

    @property
    def fits_beside(self) -> bool:
        """Whether it leaves enough of a pupil's page for a question to be read beside it."""
        return self.wide <= WIDEST_BESIDE

    def needing(self, wide: float) -> Self:
        """The same block, with another width to stand in."""
        return replace(self, wide=wide)


@dataclass(frozen=True, kw_only=True)
class RoomToWrite(Block):
    """Lines or a box, in which a support sheet may begin the answer."""

    start: str = ""


@dataclass(frozen=True, repr=False)
class Question:
    """Something for a pupil to do, with the room to do it and what the key says.

    Tests and saved work know a question by its id, so the id stays when the words or the place change.
    """

    id: str
    text: str
    room: Sequence[Block] = ()
    says: Sequence[str | Block] = (ANSWERS_VARY,)  # in the key, after any working
    _: KW_ONLY
    slips: Sequence[Slip] = ()
    numbers: Mapping[str, object] = field(default_factory=dict)  # which its other wordings name in {braces}
    figure: Block | None = None  # beside the words
    parts: Sequence["Question"] = ()  # which the board checks one at a time
    settles_vote: str = ""  # if it is the vote, what the class is told at the end
    short: str = ""  # on the support sheet: fewer words,
    start: str = ""  # the beginning of the answer,
    begun: Sequence[Block] = ()  # or room that is partly filled in,
    figure_begun: Block | None = None  # or a figure that is
    marks: Sequence[str] = ()  # in a test, what earns each mark

    @property
    def key(self) -> list[str | Block]:
        """All that the key gives as its answer."""
        return list(self.says)

    def usual_slips(self) -> list[tuple[str, str]]:
        """The wrong answers that the key lists, each with what it shows."""
        return [(str(wrong), hint) for wrong, hint in self.slips]

    def filled(self, wording: str) -> str:
        """A wording with this question's numbers put in. {text} stands for the words that it has now."""
        return wording.format(text=self.text, **self.numbers)

    def reworded(self, wording: str, id: str = "") -> Self:
        """The same question in other words. With an id, it becomes a question in its own right."""
        return replace(self, id=id or self.id, text=self.filled(wording))

    def with_slips(self, *slips: Slip) -> Self:
        """The same question, with these as its usual slips."""
        return replace(self, slips=slips)

    def supported(self) -> Self:
        """The question as the support sheet has it."""
        room = list(self.begun or self.room)
        if self.start:
            to_write_in = room.pop()
            assert isinstance(to_write_in, RoomToWrite)
            room.append(replace(to_write_in, start=self.start))
        return replace(self, text=self.short or self.text, room=room, figure=self.figure_begun or self.figure)

    def __repr__(self) -> str:
        return "\n".join((self.text, *(line for line in self.key if isinstance(line, str))))
