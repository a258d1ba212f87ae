"""Questions that are answered by choosing, and claims to judge."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...printing import blocks as b
from ...questions.multiple_choice import YES_OR_NO, MultipleChoice
from ...questions.question import Block, Question, Slip
from ...questions.steps import Step, last_picture, worked_out


def room_for(steps: Sequence[Step]) -> b.Working:
    """A box that is big enough for so many steps."""
    return b.Working(1.8 + 0.9 * len(steps))


def choice(
    text: str,
    options: Sequence[str],
    answer: str,
    why: str,
    hint: str,
    *steps: Step,
    explain: bool = False,
    slips: Sequence[Slip] = (),
    figure: Block | None = None,
    shown: Sequence[Block] = (),
    picture: Block | None = None,
) -> MultipleChoice:
    """A question with options, under whatever else is shown. It has room for any working or explaining.

    The picture is what its reason looks like, if it has no steps to carry one.
    """
    room: list[Block] = [*shown, b.Options(options)]
    if steps:
        room.append(room_for(steps))
    elif explain:
        room.append(b.Lines(1))
    worked = [worked_out(step, is_last=False) for step in steps]
    return MultipleChoice(
        "",
        f"{text} Explain." if explain else text,
        room,
        [
            f"{answer}. {why}",
            *(step.line for step in worked),
            *([picture] if picture else last_picture(steps)),
        ],
        options=options,
        answer=answer,
        hint=hint,
        steps=worked,
        slips=[(wrong, its_hint) for wrong, its_hint in slips if wrong != answer],
        figure=figure,
    )


def yes_or_no(is_so: bool) -> str:
    """The option that says whether something is so."""
    return YES_OR_NO[not is_so]


class Claim(NamedTuple):
    """Something that a pupil in the story says, which is sometimes right. It can be asked in two ways."""

    speaker: str
    says: str
    is_right: bool
    why: str
    scene: str = ""

    def in_words(
        self, hint: str, figure: Block | None = None, picture: Block | None = None
    ) -> MultipleChoice:
        """For practice, which is also marked on a screen."""
        text = f"{self.scene} {self.speaker} says, “{self.says}” Is {self.speaker} right?"
        return choice(
            text,
            YES_OR_NO,
            yes_or_no(self.is_right),
            self.why,
            hint,
            explain=True,
            figure=figure,
            picture=picture,
        )

    def in_a_bubble(self, id: str, **more: Any) -> Question:
        """For a lesson's sheet."""
        asked = f"{self.scene} Is {self.speaker} right?".strip()
        room = [b.quote(self.says, self.speaker), b.Options(YES_OR_NO), b.Lines(2)]
        answer = f"{yes_or_no(self.is_right)}. {self.why}"
        return Question(id, f"{asked} Explain.", room, [answer], short=asked, **more)
