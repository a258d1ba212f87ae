"""Lesson 0's pictures: the faces that score, sliding to their place on the probability scale."""

from collections.abc import Iterator, Sequence

from ....rules.distribution import FACES
from ....rules.sport import Sport
from ....scenes.area import Area, around
from ....scenes.dice import die
from ....scenes.lettering import bold, label, tint, words
from ....scenes.scene import PICTURE, Scene, Stage, scene, stage
from ....scenes.shapes import BLUE, ORANGE, PALE, TEAL, WHITE, Box, Shapes, line, sliding
from ....scenes.things import arrow_down, badge, illustration
from ....text.wording import LIKELIHOODS, counted, likelihood
from ...pictures.classroom import Classroom
from .experiment import CARDS, CHANCES, NEEDS

SCALE = Area(90, 270, 1020, 90)  # the sixths stand on its foot
SIXTHS, ROW = SCALE.columns(len(FACES)), Area(430, 20, 720, 110).columns(len(FACES), 12)
LETTERS = dict(zip(CARDS, "ABCDE", strict=True))


def _scale(in_sixths: bool = True) -> Iterator[Shapes]:
    yield line((SCALE.left, SCALE.bottom), (SCALE.right, SCALE.bottom), weight=5)
    parts = len(FACES) if in_sixths else 2
    for n in range(parts + 1):
        x = SCALE.left + SCALE.width * n / parts
        yield line((x, SCALE.bottom - 10), (x, SCALE.bottom + 10), weight=4)
        yield label(bold({0: "0", parts: "1"}.get(n, f"{n}/{parts}")), (x, SCALE.bottom + 44), 28)
    for n, word in enumerate(LIKELIHOODS):
        yield label(
            word, (SCALE.left + SCALE.width * n / (len(LIKELIHOODS) - 1), SCALE.bottom + 94), 28, BLUE
        )


def _scoring(shot: str) -> list[int]:
    return [face for face in FACES if face >= NEEDS[shot]]


def _named(shot: str) -> Shapes:
    return illustration(shot.lower(), Area(0, 20, 170, 110)), words(bold(shot), Area(184, 20, 240, 110), 36)


def _in_a_row(lit: Sequence[int] = (), gone: Sequence[int] = ()) -> Shapes:
    return [
        die(place, face, ORANGE if face in lit else WHITE)
        for face, place in zip(FACES, ROW, strict=True)
        if face not in gone
    ]


def _along_the_scale(faces: Sequence[int], fill: str, first: int = 0) -> Iterator[Shapes]:
    """Each face takes up one sixth."""
    for face, sixth in zip(faces, SIXTHS[first:], strict=False):
        yield sliding(
            ROW[face - 1].middle,
            sixth.middle,
            Box(sixth.inset(2), PALE, fill, weight=4),
            die(sixth.inset(10), face, fill),
        )


def _pointer(shot: str) -> Shapes:
    x = SCALE.left + SCALE.width * float(CHANCES[shot])
    return arrow_down((x, SCALE.top - 6), ORANGE), label(
        tint(f"P(goal) = {len(_scoring(shot))}/6", ORANGE), (x, SCALE.top - 70), 36
    )


def _one_shot(shot: str) -> list[Stage]:
    goals, always = _scoring(shot), (_named(shot), list(_scale()))
    return [
        stage(
            "A die can land in six ways, and they are equally likely. Which ones give a goal?",
            always,
            _in_a_row(),
        ),
        stage(
            f"A goal comes from {tint(counted(len(goals), 'face'), ORANGE)} out of the 6.",
            always,
            _in_a_row(goals),
        ).passing(),
        stage(
            "Each face is one sixth of the scale. The word for this shot is"
            f" “{likelihood(CHANCES[shot]).lower()}”.",
            always,
            _in_a_row(gone=goals),
            _along_the_scale(goals, ORANGE),
            _pointer(shot),
        ),
    ]


def first_shot(room: Classroom[Sport]) -> Scene:
    """The one that the class does together."""
    return scene(*_one_shot(next(iter(NEEDS))))


def other_shots(room: Classroom[Sport]) -> Scene:
    """Those that pupils have done for themselves."""
    return scene(*(one for shot in list(NEEDS)[1:] for one in _one_shot(shot)))


def goal_or_save(room: Classroom[Sport]) -> Scene:
    """The saves fill the rest of the scale."""
    shot = list(NEEDS)[-1]
    goals = _scoring(shot)
    saves = [face for face in FACES if face not in goals]
    always = _named(shot), list(_scale()), list(_along_the_scale(goals, ORANGE))
    sum_ = f"{tint(f'{len(goals)}/6', ORANGE)} + {tint(f'{len(saves)}/6', TEAL)} = 1"
    return scene(
        stage(room.asks("goal-plus-save"), always, _in_a_row(gone=goals)),
        stage(
            f"The {tint('saves', TEAL)} fill the rest, so {sum_}. That means"
            f" {bold('P(save) = 1 − P(goal)')}.",
            always,
            _along_the_scale(saves, TEAL, len(goals)),
        ),
    )


def _cards() -> Iterator[Shapes]:
    for (card, letter), place in zip(LETTERS.items(), Area(20, 0, 1160, 210).cells(2, 3, 8), strict=False):
        yield badge(letter, (place.left + 26, place.middle[1])), words(f"{card}.", place.cut_left(64)[1], 34)


def cards(room: Classroom[Sport]) -> Scene:
    """The five events over the scale, to guess at."""
    return scene(stage(room.asks("guess-the-places"), _cards(), _scale(in_sixths=False)))


def cards_again(_: Classroom[Sport]) -> Scene:
    """The same, once the class has taken its shots."""
    asks = "Think about how often each shot went in. Does any letter belong somewhere else?"
    return scene(stage(asks, _cards(), _scale(in_sixths=False)))


def cards_placed(room: Classroom[Sport]) -> Scene:
    """Each goes to its exact place."""
    placed = []
    for card, letter in LETTERS.items():
        x = SCALE.left + SCALE.width * float(CARDS[card])
        tip = around((x, SCALE.bottom - 64), 56).middle
        placed.append(
            sliding(
                (PICTURE.middle[0], 100),
                tip,
                badge(letter, tip, ORANGE, 56),
                arrow_down((x, SCALE.bottom - 10), ORANGE),
            )
        )
    return scene(
        stage(room.asks("exact-places", "Write each letter in its exact place."), _cards(), _scale()),
        stage(
            "A die never shows 7, so D is at 0. It always shows less than 7, so E is at 1.",
            _cards(),
            _scale(),
            placed,
        ),
    )


PICTURES = {
    "first-shot": first_shot,
    "other-shots": other_shots,
    "goal-or-save": goal_or_save,
    "cards": cards,
    "cards-again": cards_again,
    "cards-placed": cards_placed,
}
