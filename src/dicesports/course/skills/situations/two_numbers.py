"""Two numbers that are picked separately, and make a score."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from operator import add, mul
from typing import NamedTuple

from ....printing import blocks as b
from ....printing import figures
from ....text.wording import listed
from ..picker import Picker, insist
from ..stories import NumberEvent, NumberKind, number_event

PICKED = (
    "One fair spinner shows {first}. Another shows {second}. {name} spins both",
    "One set of cards shows {first}. Another shows {second}. {name} takes a card at random from each",
    "One bag has balls numbered {first}. Another has {second}. {name} takes a ball at random from each",
    "One box has tiles numbered {first}. Another has {second}. {name} takes a tile at random from each",
)
WAYS_TO_SCORE: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "+": ("adds the numbers", add),
    "×": ("multiplies the numbers", mul),
    "−": ("finds the difference between the numbers", lambda one, other: abs(one - other)),
}


class TwoNumbers(NamedTuple):
    """A story, the numbers that each pick can give, and the sign for what is done with them."""

    scene: str
    first: Sequence[int]
    second: Sequence[int]
    sign: str

    @property
    def results(self) -> list[int]:
        """What is in each square, along the rows."""
        return [WAYS_TO_SCORE[self.sign][1](*pair) for pair in product(self.first, self.second)]

    def event(self, pick: Picker) -> NumberEvent:
        """Something that several results are, but not all."""
        event = number_event(pick, self.results)
        insist(1 < len(event.numbers) < len(self.results))
        is_in_doubt = event.kind not in (NumberKind.MORE, NumberKind.LESS, NumberKind.AT_LEAST)
        insist(not (0 in self.results and is_in_doubt))  # pupils are unsure whether 0 is even, say
        return event

    def blank(self) -> b.RuledTable:
        """Its sample space, to fill in."""
        return figures.sample_space(self.first, self.second, self.sign)

    def filled(self, shaded: Collection[int] = ()) -> b.RuledTable:
        """Its sample space, with some results shaded wherever they are."""
        grid = figures.sample_space(self.first, self.second, self.sign, WAYS_TO_SCORE[self.sign][1])
        places = (divmod(n, len(self.second)) for n, result in enumerate(self.results) if result in shaded)
        return grid.lighting((row, 1 + column) for row, column in places)


def two_numbers(pick: Picker) -> TwoNumbers:
    """Each pick has three or four numbers."""
    first, second = (
        sorted(pick.some(range(1, pick.by_level(6, 7, 10)), pick.number(3, 4))) for _ in range(2)
    )
    sign = pick.one(pick.by_level("+", "++×", "×−"))
    scene = pick.story(PICKED).format(first=listed(first), second=listed(second), name=pick.name())
    return TwoNumbers(f"{scene}, and {WAYS_TO_SCORE[sign][0]}.", first, second, sign)
