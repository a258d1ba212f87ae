"""Things that happen in turn, as the routes through a tree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from ....charts.figures.tree import Twig
from ....printing import figures
from ....questions.steps import comes_to, other, value
from ..picker import Picker, insist
from ..stories import ATTEMPTS, MIXES, crowd

Places = tuple[int, ...]  # which branch is taken at each fork. The first is the outcome that is counted.
Fork = Sequence[tuple[str, str]]  # each branch's label and probability
ORDINALS, COUNTS = ("1st", "2nd", "3rd"), {2: "two", 3: "three"}
UNCONNECTED = "Neither one changes the chance of the other."


class Happens(Enum):
    """The events that can be asked about."""

    ALL = auto()
    NONE = auto()
    EXACTLY_ONE = auto()
    EXACTLY_TWO = auto()
    AT_LEAST_ONE = auto()
    FIRST = auto()
    SECOND = auto()
    FIRST_ONLY = auto()
    SAME = auto()
    DIFFERENT = auto()

    def on(self, places: Places) -> bool:
        """Whether it happens on a route."""
        counted = places.count(0)
        return {
            Happens.ALL: counted == len(places),
            Happens.NONE: counted == 0,
            Happens.EXACTLY_ONE: counted == 1,
            Happens.EXACTLY_TWO: counted == 2,
            Happens.AT_LEAST_ONE: counted > 0,
            Happens.FIRST: places[0] == 0,
            Happens.SECOND: places[1:2] == (0,),
            Happens.FIRST_ONLY: places[0] == 0 and counted == 1,
            Happens.SAME: len(set(places)) == 1,
            Happens.DIFFERENT: len(set(places)) > 1,
        }[self]


class Way(NamedTuple):
    """One route from the start to an end."""

    places: Places
    labels: tuple[str, ...]
    chances: tuple[str, ...]

    @property
    def name(self) -> str:
        """Its branches, in words."""
        return ", then ".join((self.labels[0], *map(str.lower, self.labels[1:])))

    @property
    def product(self) -> str:
        """The sum for its probability."""
        return " × ".join(self.chances)


@dataclass(frozen=True)
class InTurn:
    """A story, and the fork that follows any branches. Where a route stops, there is none."""

    scene: str
    headings: Sequence[str]
    fork: Callable[[Places], Fork]
    words: Mapping[Happens, str]  # each of which follows "the probability that"
    what_changes: str = ""  # if the later probabilities depend on what came first, a hint that says so

    def _ways_from(self, start: Way) -> Iterator[Way]:
        fork = self.fork(start.places) if len(start.places) < len(self.headings) else ()
        for place, (label, chance) in enumerate(fork):
            yield from self._ways_from(
                Way((*start.places, place), (*start.labels, label), (*start.chances, chance))
            )
        if not fork:
            yield start

    def ways(self, event: Happens | None = None) -> list[Way]:
        """The routes on which an event happens, or all of them."""
        return [way for way in self._ways_from(Way((), (), ())) if event is None or event.on(way.places)]

    def chance(self, event: Happens) -> Fraction:
        """An event's probability."""
        return sum((value(way.product) for way in self.ways(event)), Fraction())

    def as_if_unchanged(self) -> "InTurn":
        """What a pupil pictures who uses the first fork's probabilities at every fork."""
        return replace(self, fork=lambda places: self.fork(places) and self.fork(()))

    def tree(self, lit: Sequence[Way] = (), blank: bool = False) -> figures.Tree:
        """Its tree. A lit route ends in its product. A blank tree has only its first branch's number."""
        products = {way.places: comes_to(way.product) for way in lit}

        def twigs(before: Places) -> list[Twig]:
            made = []
            for place, (label, chance) in enumerate(
                self.fork(before) if len(before) < len(self.headings) else ()
            ):
                here = (*before, place)
                if blank and here != (0,):
                    chance = "☐/☐" if "/" in chance else "☐"
                is_lit = any(way.places[: len(here)] == here for way in lit)
                made.append(Twig(label, None, chance, twigs(here), is_lit, products.get(here, "")))
            return made

        wide = 10 + 5 * len(self.headings) + (3 if lit else 0)
        return figures.Tree(twigs(()), None, False, self.headings, wide=wide)


def _either_way(labels: tuple[str, str], chance: str) -> Fork:
    return (labels[0], chance), (labels[1], other(chance))


def _counting(times: int, does: str, do: str) -> dict[Happens, str]:
    """The words for so many goes at the same thing."""
    return {
        Happens.ALL: f"both {do}" if times == 2 else f"all three {do}",
        Happens.NONE: f"neither {does}" if times == 2 else f"none of them {does}",
        Happens.EXACTLY_ONE: f"exactly one {does}",
        Happens.EXACTLY_TWO: f"exactly two {do}",
        Happens.AT_LEAST_ONE: f"at least one {does}",
        Happens.FIRST: f"the first {does}",
        Happens.SECOND: f"the second {does}",
        Happens.FIRST_ONLY: f"only the first {does}",
    }


def _repeated(pick: Picker, times: int) -> InTurn:
    attempt = pick.story(ATTEMPTS)
    chance, scene = attempt.told(pick, *pick.by_level(["fraction"], ["fraction", "tenths"], ["tenths"]))
    insist(value(chance).denominator ** times <= 1000)
    return InTurn(
        f"{scene} {attempt.unchanging} Think about the next {COUNTS[times]} {attempt.things}.",
        [f"{ORDINALS[n]} {attempt.thing}" for n in range(times)],
        lambda _: _either_way(attempt.labels, chance),
        _counting(times, attempt.does, attempt.do),
    )


def twice(pick: Picker) -> InTurn:
    """Two goes at the same thing."""
    return _repeated(pick, 2)


def three_times(pick: Picker) -> InTurn:
    """Three."""
    return _repeated(pick, 3)


class Separate(NamedTuple):
    """One of two events that have nothing to do with each other."""

    happens: str
    heading: str
    labels: tuple[str, str]


TWO_EVENTS = (
    (
        Separate("{name}'s bus is late", "Bus", ("Late", "On time")),
        Separate("there is pizza for lunch", "Lunch", ("Pizza", "Other")),
    ),
    (
        Separate("{name} wins at chess", "Chess", ("Wins", "No win")),
        Separate("{name}'s cake wins a prize", "Cake", ("Prize", "No prize")),
    ),
    (
        Separate("a traffic light is green", "Light", ("Green", "Other")),
        Separate("a shop has bread left", "Shop", ("Bread", "None")),
    ),
    (
        Separate("the hockey team wins", "Hockey", ("Wins", "No win")),
        Separate("the tennis team wins", "Tennis", ("Wins", "No win")),
    ),
    (
        Separate("{name} sees a deer on a walk", "Walk", ("Deer", "No deer")),
        Separate("a parcel comes today", "Post", ("Parcel", "No parcel")),
    ),
    (
        Separate("{name}'s train is full", "Train", ("Full", "Not full")),
        Separate("{name}'s team wins", "Team", ("Wins", "No win")),
    ),
)


def two_chances(pick: Picker) -> tuple[list[Separate], list[str]]:
    """Two different events, and their probabilities."""
    events, name = pick.story(TWO_EVENTS), pick.name()
    form = pick.one(pick.by_level(["fraction"], ["fraction", "tenths"], ["tenths"]))
    chances = [pick.chance(form) for _ in events]
    insist(chances[0] not in (chances[1], other(chances[1])))
    return [one._replace(happens=one.happens.format(name=name)) for one in events], chances


def two_events(pick: Picker) -> InTurn:
    """Two different things."""
    events, chances = two_chances(pick)
    scene = " ".join(
        f"The probability that {one.happens} is {p}." for one, p in zip(events, chances, strict=True)
    )
    return InTurn(
        f"{scene} {UNCONNECTED}",
        [event.heading for event in events],
        lambda places: _either_way(events[len(places)].labels, chances[len(places)]),
        _counting(2, "of these happens", "of these happen"),
    )


def second_depends(pick: Picker) -> InTurn:
    """Two goes, of which the second is likelier to go as the first did."""
    attempt = pick.story(ATTEMPTS)
    insist(attempt.can_depend)
    after_no, first, after_yes = sorted(
        (pick.chance("decimal", low=attempt.low, high=attempt.high) for _ in range(3)), key=value
    )
    insist(len({first, after_yes, after_no}) == 3)
    insist((10 * value(first)).denominator == 1)  # whole tenths keep the products short
    chances: dict[Places, str] = {(): first, (0,): after_yes, (1,): after_no}
    return InTurn(
        f"{pick.name()} {attempt.scene}. The first {attempt.thing} {attempt.does} with probability {first}."
        f" If so, the second {attempt.does} with probability {after_yes}. If not, the second {attempt.does}"
        f" with probability {after_no}.",
        [f"{ordinal} {attempt.thing}" for ordinal in ORDINALS[:2]],
        lambda places: _either_way(attempt.labels, chances[places]),
        _counting(2, attempt.does, attempt.do),
        "The second probability depends on what happened first.",
    )


def two_habits(pick: Picker) -> InTurn:
    """Whether someone does one thing, and then whether they do another."""
    person, (first, second, _) = crowd(pick)
    chances: dict[Places, str] = {places: pick.chance("tenths") for places in ((), (0,), (1,))}
    insist(chances[0,] != chances[1,])
    return InTurn(
        f"A {person} is picked at random. The probability that this {person} {first.does} is {chances[()]}."
        f" If so, the probability that the {person} {second.does} is {chances[0,]}. If not, it is"
        f" {chances[1,]}.",
        (first.label, second.label),
        lambda places: _either_way((first, second)[len(places)].labels, chances[places]),
        {Happens.FIRST: f"the {person} {first.does}", Happens.SECOND: f"the {person} {second.does}"},
    )


AIMS = (
    "serve a tennis ball into the court",
    "open a stiff jar",
    "light a camp fire",
    "hook a duck at a fair",
    "start an old car",
    "land a kite on a target",
)


def _until_it_works(pick: Picker, most: int) -> InTurn:
    aim, name = pick.story(AIMS), pick.name()
    chance = pick.chance(*pick.by_level(["fraction"], ["fraction", "tenths"], ["tenths"]), low=20, high=80)
    return InTurn(
        f"{name} has up to {COUNTS[most]} tries to {aim}, and stops as soon as one works. Each try works with"
        f" probability {chance}.",
        [f"{ordinal} try" for ordinal in ORDINALS[:most]],
        lambda places: () if 0 in places else _either_way(("Works", "Fails"), chance),
        {
            Happens.AT_LEAST_ONE: f"{name} succeeds in the end",
            Happens.NONE: "every try fails",
            Happens.SECOND: "the first try fails and the second works",
        },
    )


def two_tries(pick: Picker) -> InTurn:
    """A tree that stops."""
    return _until_it_works(pick, 2)


def three_tries(pick: Picker) -> InTurn:
    """A longer one."""
    return _until_it_works(pick, 3)


def _not_put_back(pick: Picker, picks: int, kinds: int) -> InTurn:
    mix, counts = pick.story(MIXES), pick.some(range(picks, 9), kinds)
    labels, first = [kind.capitalize() for kind in mix.kinds], mix.kinds[0]

    def fork(places: Places) -> Fork:
        left = [count - places.count(place) for place, count in enumerate(counts)]
        return [(label, f"{count}/{sum(left)}") for label, count in zip(labels, left, strict=False)]

    return InTurn(
        f"{mix.holding(counts)} {pick.name()} takes {COUNTS[picks]} at random, one at a time, and puts none"
        " back.",
        [f"{ordinal} pick" for ordinal in ORDINALS[:picks]],
        fork,
        _counting(picks, f"is {first}", f"are {first}")
        | {Happens.SAME: "they are of the same kind", Happens.DIFFERENT: "they are of different kinds"},
        "Nothing is put back, so there is one fewer each time.",
    )


def two_picks(pick: Picker) -> InTurn:
    """Two things from a bag that has two kinds."""
    return _not_put_back(pick, 2, 2)


def two_picks_of_three_kinds(pick: Picker) -> InTurn:
    """Two from a bag that has three kinds."""
    return _not_put_back(pick, 2, 3)


def three_picks(pick: Picker) -> InTurn:
    """Three from a bag that has two."""
    return _not_put_back(pick, 3, 2)
