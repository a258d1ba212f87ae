"""The contexts that several skills share. The last third of each list is met only in tests."""

from collections.abc import Callable, Sequence
from enum import Enum
from math import isqrt
from typing import NamedTuple

from ...text.wording import listed, plural
from .picker import Picker


class Mix(NamedTuple):
    """Things of up to three kinds, to take at random."""

    holder: str
    thing: str
    kinds: tuple[str, str, str]

    @property
    def things(self) -> str:
        """More than one of them."""
        return plural(self.thing)

    def holding(self, counts: Sequence[int]) -> str:
        """A sentence that says how many there are of each kind."""
        contents = listed(f"{count} {kind}" for count, kind in zip(counts, self.kinds, strict=False))
        return f"A {self.holder} has {contents} {self.things}."


MIXES = (
    Mix("bag", "counter", ("red", "blue", "green")),
    Mix("box", "pen", ("black", "red", "purple")),
    Mix("jar", "marble", ("clear", "green", "yellow")),
    Mix("drawer", "sock", ("plain", "striped", "spotted")),
    Mix("bucket", "golf ball", ("white", "orange", "pink")),
    Mix("locker", "shirt", ("blue", "white", "green")),
    Mix("pot", "button", ("gold", "silver", "black")),
    Mix("basket", "ribbon", ("pink", "white", "yellow")),
    Mix("tub", "bead", ("wooden", "glass", "plastic")),
)


class Attempt(NamedTuple):
    """Something that is tried again and again, and goes one of two ways."""

    scene: str  # which follows a name
    thing: str
    does: str
    do: str
    fails: str
    labels: tuple[str, str]
    low: int  # the percentages that are believable
    high: int
    can_depend: bool = True  # whether one go could change the chances of the next

    @property
    def things(self) -> str:
        """More than one of them."""
        return plural(self.thing)

    @property
    def to_do(self) -> str:
        """What one is expected to do."""
        return f"to {self.do.replace('are ', 'be ')}"

    def told(self, pick: Picker, *forms: str) -> tuple[str, str]:
        """A probability for it, and the sentences that give it."""
        chance = pick.chance(*forms, low=self.low, high=self.high)
        return (
            chance,
            f"{pick.name()} {self.scene}. The probability that a {self.thing} {self.does} is {chance}.",
        )

    def count_in(self, pick: Picker, trials: int) -> int:
        """A believable number of times for it to happen."""
        return pick.number(max(2, trials * self.low // 100), min(trials - 2, trials * self.high // 100))


ATTEMPTS = (
    Attempt("plays tennis", "serve", "goes in", "go in", "goes out", ("In", "Out"), 40, 85),
    Attempt("goes to school by bus", "bus", "is late", "are late", "is on time", ("Late", "On time"), 10, 45),
    Attempt(
        "plants sunflowers",
        "seed",
        "grows",
        "grow",
        "does not grow",
        ("Grows", "Fails"),
        55,
        95,
        can_depend=False,
    ),
    Attempt("is a goalie", "shot", "is saved", "are saved", "is not saved", ("Save", "Goal"), 55, 90),
    Attempt(
        "has a biased coin",
        "toss",
        "shows heads",
        "show heads",
        "shows tails",
        ("Heads", "Tails"),
        20,
        80,
        can_depend=False,
    ),
    Attempt("plays basketball", "throw", "scores", "score", "misses", ("Score", "Miss"), 25, 80),
    Attempt(
        "plays darts",
        "dart",
        "hits the middle",
        "hit the middle",
        "misses the middle",
        ("Hit", "Miss"),
        10,
        45,
    ),
    Attempt("plays golf", "putt", "goes in", "go in", "misses", ("In", "Miss"), 30, 85),
    Attempt("makes pottery", "bowl", "cracks", "crack", "does not crack", ("Cracks", "Whole"), 10, 40),
)

NUMBERED = (
    "{name} rolls a fair die whose faces are numbered 1 to {last}.",
    "{name} takes a card at random from a set that is numbered 1 to {last}.",
    "{name} spins a fair spinner whose sections are numbered 1 to {last}.",
    "A team's shirts are numbered 1 to {last}. {name} is given one at random.",
    "Some raffle tickets are numbered 1 to {last}. {name} takes one at random.",
    "The seats on a boat are numbered 1 to {last}. {name} is given one at random.",
)


def numbered(pick: Picker) -> tuple[str, range]:
    """Some equally likely numbers, and the sentences that tell of them."""
    last = pick.one(pick.by_level((6, 8, 10), (6, 8, 10, 12, 20), (12, 20)))
    return pick.story(NUMBERED).format(name=pick.name(), last=last), range(1, last + 1)


class Kind(Enum):
    """The kinds of thing that a number might be, from the easiest. Each has its words."""

    EVEN = "even"
    ODD = "odd"
    MORE = "more than {edge}"
    LESS = "less than {edge}"
    MULTIPLE = "a multiple of {step}"
    AT_LEAST = "at least {edge}"
    SQUARE = "a square number"


class NumberEvent(NamedTuple):
    """Something that a number might be, and those of some numbers that are."""

    words: str
    numbers: list[int]
    kind: Kind


def number_event(pick: Picker, numbers: Sequence[int]) -> NumberEvent:
    """One of the kinds that suit the level."""
    edge, step = pick.one(numbers[1:-1] or numbers), pick.number(3, 5)
    tests: dict[Kind, Callable[[int], bool]] = {
        Kind.EVEN: lambda n: n % 2 == 0,
        Kind.ODD: lambda n: n % 2 == 1,
        Kind.MORE: lambda n: n > edge,
        Kind.LESS: lambda n: n < edge,
        Kind.MULTIPLE: lambda n: n % step == 0,
        Kind.AT_LEAST: lambda n: n >= edge,
        Kind.SQUARE: lambda n: isqrt(n) ** 2 == n,
    }
    kind = pick.one(list(Kind)[: pick.by_level(4, 6, 7)])
    return NumberEvent(kind.value.format(edge=edge, step=step), list(filter(tests[kind], numbers)), kind)


class Habit(NamedTuple):
    """Something that some people do, and its name in a table or a diagram."""

    do: str
    label: str

    @property
    def does(self) -> str:
        """What one of them does."""
        verb, rest = self.do.split(" ", 1)
        return f"{'has' if verb == 'have' else verb + 's'} {rest}"

    @property
    def labels(self) -> tuple[str, str]:
        """Its name, and the name for not doing it."""
        return self.label, f"No {self.label.lower()}"


CROWDS = (
    ("pupil", ("play music", "Music"), ("play a sport", "Sport"), ("act in plays", "Drama")),
    ("teacher", ("have a dog", "Dog"), ("have a cat", "Cat"), ("have a fish", "Fish")),
    ("fan", ("wear a scarf", "Scarf"), ("wear a hat", "Hat"), ("wave a flag", "Flag")),
    ("customer", ("buy soup", "Soup"), ("buy cake", "Cake"), ("buy juice", "Juice")),
    ("camper", ("bring a map", "Map"), ("bring a stove", "Stove"), ("bring a chair", "Chair")),
    ("gardener", ("grow beans", "Beans"), ("grow roses", "Roses"), ("grow herbs", "Herbs")),
)


def crowd(pick: Picker) -> tuple[str, list[Habit]]:
    """A kind of person, and three things that such a person may or may not do."""
    person, *habits = pick.story(CROWDS)
    return person, [Habit(*habit) for habit in pick.some(habits, 3)]
