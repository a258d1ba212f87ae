"""Two things about the same people, in a two-way table or a Venn diagram."""

from typing import NamedTuple

from ...printing import blocks as b
from ...printing import figures
from ...questions.question import Block
from ...questions.steps import Step, added
from ...questions.sums import probability
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .slips import share_slips
from .stories import Habit, crowd


class TwoHabits(NamedTuple):
    """Some people, counted by whether they do each of two things."""

    person: str
    first: Habit
    second: Habit
    both: int
    first_only: int
    second_only: int
    neither: int

    @property
    def total(self) -> int:
        """How many people there are."""
        return self.both + self.first_only + self.second_only + self.neither

    @property
    def picked(self) -> str:
        """The start of a question about one of them."""
        return f"One {self.person} is picked at random. Find the probability that this {self.person}"

    def table(self, filled: bool = True) -> Block:
        """The two-way table."""
        counts = (self.both, self.first_only, self.second_only, self.neither) if filled else ()
        return figures.two_way(self.first.labels, self.second.labels, counts, 0 if filled else 1.9)

    def venn(self) -> Block:
        """The Venn diagram, filled in."""
        counts = self.first_only, self.both, self.second_only, self.neither
        return figures.venn((self.first.label, self.second.label), counts)


def two_habits(pick: Picker) -> TwoHabits:
    """Some people, with a different number in each of the four groups."""
    person, (first, second, _) = crowd(pick)
    return TwoHabits(person, first, second, *pick.some(range(2, pick.by_level(13, 20, 25)), 4))


def _read(people: TwoHabits, name: str, figure: Block) -> SelfMarking:
    wanted = people.both + people.second_only
    return probability(
        f"The {name} is about {people.total} {people.person}s. {people.picked} {people.second.does}.",
        Step(f"Count all who {people.second.do}", f"{people.both} + {people.second_only}"),
        Step(f"That is out of {people.total}", f"{wanted}/{people.total}"),
        slips=[
            (f"{people.second_only}/{people.total}", f"Count those who also {people.first.do}."),
            *share_slips(wanted, people.total, f"{people.person}s"),
        ],
        figure=figure,
    )


def _fill(people: TwoHabits, name: str, blank: Block, filled: Block) -> SelfMarking:
    person, first, second, both, first_only, second_only, neither = people
    total, ones, twos = people.total, both + first_only, both + second_only
    overlap = [(f"{total - ones - twos}/{total}", "Those who do both have been taken away twice.")]
    return probability(
        f"Of {total} {person}s, {ones} {first.do} and {twos} {second.do}. These numbers include {both} who do"
        f" both. Fill in the {name}. {people.picked} does neither.",
        Step(f"Those who {first.do} but do not {second.do}", f"{ones} − {both}"),
        Step(
            ("Those who do neither"),
            (f"{total} − {twos} − {first_only}"),
            mark=("M1 for taking the other three groups from the total."),
        ),
        Step(f"That is out of {total}", f"{neither}/{total}"),
        slips=[
            *(overlap if total > ones + twos else []),
            (f"{total - both}/{total}", "That takes in those who do just one."),
        ],
        figure=blank,
        filled=filled,
    )


def read_a_table(pick: Picker) -> SelfMarking:
    people = two_habits(pick)
    return _read(people, "two-way table", people.table())


def fill_a_table(pick: Picker) -> SelfMarking:
    people = two_habits(pick)
    return _fill(people, "two-way table", people.table(filled=False), people.table())


def table_from_shares(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    total, percent, (left, right) = (
        pick.number(40, 200, 20),
        pick.number(20, 70, 5),
        pick.one(((1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2))),
    )
    ones = total * percent // 100
    insist(ones % (left + right) == 0)
    both, second_only = ones * left // (left + right), pick.number(3, total - ones - 3)
    people = TwoHabits(person, first, second, both, ones - both, second_only, total - ones - second_only)
    return probability(
        f"Of {total} {person}s, {percent}% {first.do}. Among those, the ratio of those who {second.do} to"
        f" those who do not is {left} : {right}. Altogether, {both + second_only} {second.do}. Draw a two-way"
        f" table. {people.picked} does exactly one of the two things.",
        Step(f"Those who {first.do}", f"{percent}% × {total}"),
        Step("Those who do both", f"{left}/{left + right} × {ones}"),
        Step("Those who do exactly one", f"({ones} − {both}) + ({both + second_only} − {both})"),
        Step(f"That is out of {total}", f"{people.first_only + second_only}/{total}"),
        slips=[(f"{ones + second_only}/{total}", "That takes in those who do both.")],
        filled=people.table(),
        room=[b.Working(8)],
    )


def read_a_venn(pick: Picker) -> SelfMarking:
    people = two_habits(pick)
    return _read(people, "Venn diagram", people.venn())


def fill_a_venn(pick: Picker) -> SelfMarking:
    people = two_habits(pick)
    return _fill(
        people, "Venn diagram", figures.venn((people.first.label, people.second.label)), people.venn()
    )


def set_notation(pick: Picker) -> SelfMarking:
    people, sign = two_habits(pick), pick.one("∩∪")
    in_a, in_b = pick.one(((True, True), (True, False), (False, True), (False, False)))
    counts = {
        (True, False): people.first_only,
        (True, True): people.both,
        (False, True): people.second_only,
        (False, False): people.neither,
    }
    meet = [counts[in_a, in_b]]
    join = [count for (a, b), count in counts.items() if a == in_a or b == in_b]
    wanted, mixed_up = (meet, join) if sign == "∩" else (join, meet)
    event = f"A{'' if in_a else '′'} {sign} B{'' if in_b else '′'}"
    meaning = (
        f"{'in' if in_a else 'outside'} A {'and' if sign == '∩' else 'or'} {'in' if in_b else 'outside'} B"
    )
    return probability(
        f"In the Venn diagram, set A is the {people.person}s who {people.first.do}, and set B is those who"
        f" {people.second.do}. One {people.person} is picked at random. Find P({event}).",
        Step("Count everyone", added(list(counts.values()))),
        Step(f"{event} is everyone who is {meaning}", f"{sum(wanted)}/{people.total}"),
        slips=[
            (
                f"{sum(mixed_up)}/{people.total}",
                "∩ means in both sets. ∪ means in one set or the other, or both.",
            ),
            *share_slips(sum(wanted), people.total, f"{people.person}s"),
        ],
        figure=figures.venn("AB", list(counts.values())),
    )


def three_sets(pick: Picker) -> SelfMarking:
    person, (a, b, c) = crowd(pick)
    only_a, only_b, only_c, ab, ac, bc, every, none = counts = pick.some(range(2, 16), 8)
    total, names = sum(counts), (a.label, b.label, c.label)
    return probability(
        f"The Venn diagram is about {total} {person}s. There are {only_a + ab + ac + every} who {a.do}, and"
        f" {ab + every} who both {a.do} and {b.do}. Finish the diagram. One {person} is picked at random."
        f" Find the probability that this {person} does exactly one of the three things.",
        Step(f"{a.label} and {b.label.lower()} only", f"{ab + every} − {every}"),
        Step(f"{a.label} only", f"{only_a + ab + ac + every} − {ab + every} − {ac}"),
        Step("Exactly one", added((only_a, only_b, only_c))),
        Step(f"That is out of {total}", f"{only_a + only_b + only_c}/{total}"),
        slips=[
            (f"{total - none}/{total}", "That is for at least one. Use only the parts that do not overlap.")
        ],
        figure=figures.venn(names, ("☐", only_b, only_c, "☐", ac, bc, every, none)),
        filled=figures.venn(names, counts),
    )


SKILLS = (
    Skill("two-way-tables", "Two-way tables", [read_a_table], [fill_a_table], [table_from_shares]),
    Skill("venn-diagrams", "Venn diagrams", [read_a_venn], [fill_a_venn], [three_sets, set_notation]),
)
