"""The contexts that several skills share. The last third of each list is met only in tests."""

from collections.abc import Callable, Sequence
from enum import Enum
from math import isqrt
from typing import NamedTuple

from ...printing import figures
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


STALLS = ("hoop game", "duck game", "prize wheel", "beanbag game", "treasure map game")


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

    @property
    def fail(self) -> str:
        """What several do that go the other way."""
        verb, *rest = self.fails.split()
        return " ".join(({"is": "are", "does": "do", "misses": "miss", "shows": "show"}[verb], *rest))

    @property
    def unchanging(self) -> str:
        """Independence, in words that need no teaching."""
        return f"One {self.thing} does not change the chance for the next."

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
    Attempt("does archery", "shot", "hits the target", "hit the target", "misses", ("Hit", "Miss"), 40, 85),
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
        "has a bent coin",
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
    Attempt("takes penalty kicks", "kick", "goes in", "go in", "does not go in", ("In", "Not in"), 40, 85),
    Attempt("makes pottery", "bowl", "cracks", "crack", "does not crack", ("Cracks", "Whole"), 10, 40),
)


class ThreeWays(NamedTuple):
    """Something that ends in just one of three outcomes."""

    start: str  # of a sentence that ends with them
    trials: str
    outcomes: tuple[str, str, str]

    @property
    def scene(self) -> str:
        """That sentence."""
        return f"{self.start} {listed(self.outcomes, 'or')}."

    @property
    def heads(self) -> list[str]:
        """The outcomes, to head a table."""
        return [name.split()[-1].capitalize() for name in self.outcomes]


THREE_WAYS = (
    ThreeWays("A team's match ends in", "matches", ("a win", "a draw", "a loss")),
    ThreeWays("An uneven spinner lands on", "spins", ("red", "blue", "green")),
    ThreeWays("A school lunch comes with one side dish, which is", "lunches", ("rice", "pasta", "salad")),
    ThreeWays("A cereal box has one toy, which is", "boxes", ("a car", "a robot", "a dinosaur")),
    ThreeWays("Each bird that visits a feeder is", "birds", ("a robin", "a finch", "a sparrow")),
    ThreeWays("A chest in a video game holds one prize, which is", "chests", ("gold", "food", "tools")),
)
# Something to drop, and one way for it to land.
DROPPED = (
    ("paper cup", "on its side"),
    ("bent coin", "on heads"),
    ("shoe", "on its sole"),
    ("toy brick", "studs up"),
    ("bottle top", "upside down"),
    ("spoon", "bowl up"),
)
# What is done, what it gives, what the things are called, and how they are drawn.
LETTERED = (
    ("spins this fair spinner", "it lands on", "sections", figures.spinner),
    ("takes one of these cards at random", "it shows", "cards", figures.cards),
    ("mixes up these letter tiles, and takes one at random", "it shows", "tiles", figures.cards),
    ("spins this fair wheel at a school fair", "it stops on", "sections", figures.spinner),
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


class NumberKind(Enum):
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
    kind: NumberKind


def number_event(pick: Picker, numbers: Sequence[int]) -> NumberEvent:
    """One of the kinds that suit the level."""
    edge, step = pick.one(numbers[1:-1] or numbers), pick.number(3, 5)
    tests: dict[NumberKind, Callable[[int], bool]] = {
        NumberKind.EVEN: lambda n: n % 2 == 0,
        NumberKind.ODD: lambda n: n % 2 == 1,
        NumberKind.MORE: lambda n: n > edge,
        NumberKind.LESS: lambda n: n < edge,
        NumberKind.MULTIPLE: lambda n: n % step == 0,
        NumberKind.AT_LEAST: lambda n: n >= edge,
        NumberKind.SQUARE: lambda n: isqrt(n) ** 2 == n,
    }
    kind = pick.one(list(NumberKind)[: pick.by_level(4, 6, 7)])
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
    ("pupil", ("play music", "Music"), ("play a sport", "Sport"), ("like drama", "Drama")),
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
