"""Lesson 12's pictures: the tokens that are paid in and paid out, as two piles."""

from collections.abc import Iterator
from fractions import Fraction

from ....rules.hockey import Hockey
from ....scenes.area import Area
from ....scenes.lettering import bold, centred, label, tint
from ....scenes.scene import Scene, scene, stage
from ....scenes.shapes import BLUE, FAINT, INK, ORANGE, TEAL, YELLOW, Box, Shapes, line, sliding
from ....text.wording import out_of, rounded
from ...pictures.classroom import Classroom
from .experiment import GOALS, PRIZE, RUSHES

FLOOR, TOKEN_WIDTH, TOKEN_HEIGHT, GAP = 390, 56, 40, 6
PAID_IN, PAID_OUT = 20, 730  # where each pile starts
OUT = GOALS * PRIZE


def _token(left: float, number: int, high: int = PRIZE) -> Area:
    """A token's place in a pile of stacks that are so high."""
    stack, level = divmod(number, high)
    return Area(
        left + stack * (TOKEN_WIDTH + GAP), FLOOR - (level + 1) * TOKEN_HEIGHT, TOKEN_WIDTH, TOKEN_HEIGHT
    )


def _coin(place: Area, fill: str) -> Shapes:
    return Box(place.inset(0, 1), fill, INK, corner=14)


def _under(left: float, stacks: float, text: str) -> Shapes:
    floor = Area(left - 8, FLOOR + 4, stacks * (TOKEN_WIDTH + GAP) + 10, 64)
    return line((floor.left, floor.top), (floor.right, floor.top), weight=4), centred(text, floor, 34)


def _paid_in(gone: int = 0, kept: str = YELLOW) -> Iterator[Shapes]:
    for n in range(RUSHES):
        place = _token(PAID_IN, n)
        yield Box(place.inset(0, 1), edge=FAINT, corner=14, dashed=True) if n < gone else _coin(place, kept)
    yield _under(PAID_IN, RUSHES / PRIZE, bold(f"Paid in: {RUSHES} tokens"))


def _prizes(text: str) -> Iterator[Shapes]:
    """A stack for each goal."""
    for n in range(OUT):
        yield sliding(
            _token(PAID_IN, n).middle, _token(PAID_OUT, n).middle, _coin(_token(PAID_OUT, n), ORANGE)
        )
    yield _under(PAID_OUT, GOALS, tint(text, ORANGE))


def two_piles(room: Classroom[Hockey]) -> Scene:
    """What is left of the first pile is the stall's gain."""
    prizes, kept = f"Paid out: {GOALS} × {PRIZE} = {OUT}", RUSHES - OUT
    left_over = label(
        tint(f"{kept} are left", TEAL), (_token(PAID_IN, OUT).right, _token(0, PRIZE - 1).top - 34), 34
    )
    return scene(
        stage(f"Imagine {RUSHES} rushes. Each costs 1 token, whether it scores or not.", _paid_in()),
        stage(
            room.asks(
                "paid-out", f"P(goal) = {GOALS}/{RUSHES}. How many tokens do you expect to be paid out?"
            ),
            _paid_in(),
        ),
        stage(
            f"We expect {GOALS} goals. Each takes a stack of {PRIZE} from the stall's pile.",
            _paid_in(OUT),
            _prizes(prizes),
        ),
        stage(
            room.asks("gain", "What is the stall's expected gain on one rush?"),
            _paid_in(OUT, TEAL),
            _prizes(prizes),
            left_over,
        ),
        stage(
            f"It keeps {tint(kept, TEAL)} tokens in {RUSHES} rushes. That is {bold(out_of(kept, RUSHES))} of"
            " a token on each.",
            _paid_in(OUT, TEAL),
            _prizes(prizes),
            left_over,
        ),
    )


def fair_prize(room: Classroom[Hockey]) -> Scene:
    """All that is paid in is shared among the goals."""
    asks, prize = (
        room.asks("fair-prize", "Each goal pays x tokens. Which x makes the two piles equal?"),
        Fraction(RUSHES, GOALS),
    )

    def stacks(is_solved: bool) -> Iterator[Shapes]:
        height = TOKEN_HEIGHT * float(prize if is_solved else PRIZE)
        for goal in range(GOALS):
            stack = _token(PAID_OUT, goal, high=1)._replace(top=FLOOR - height, height=height)
            yield Box(stack, ORANGE if is_solved else "", ORANGE, dashed=not is_solved, weight=4)
            yield centred(bold("x"), stack, 40, "#ffffff" if is_solved else ORANGE)
        yield _under(PAID_OUT, GOALS, tint(f"Paid out: {GOALS}x", ORANGE))

    equals = label(bold("="), (655, 270), 90, BLUE)
    return scene(
        stage(asks, _paid_in(), stacks(False), equals),
        stage(
            f"{GOALS}x = {RUSHES}, so x = {bold(prize)}. A fair prize is about {rounded(prize, 1)} tokens.",
            _paid_in(),
            stacks(True),
            equals,
        ),
    )


PICTURES = {"two-piles": two_piles, "fair-prize": fair_prize}
