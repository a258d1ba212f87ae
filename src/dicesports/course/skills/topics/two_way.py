"""Two-way tables."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ....printing import blocks as b
from ....questions.steps import Step, added
from ....questions.sums import probability
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_people import fill_in, fill_one_gap, how_many, judge_a_count, read_off, with_algebra
from ..situations.people import People, Subgroup, in_a_table
from ..skill import Skill, kind
from ..slips import share_slips

# Who they are, their two groups, and the three things that each might choose.
CHOICES = (
    ("pupil", ("Red team", "Blue team"), ("art", "music", "drama")),
    ("guest", ("Hall", "Garden"), ("soup", "fish", "pasta")),
    ("camper", ("Lake group", "Hill group"), ("sailing", "climbing", "riding")),
    ("player", ("Town club", "Park club"), ("water", "juice", "milk")),
    ("reader", ("Town club", "School club"), ("poems", "comics", "novels")),
    ("walker", ("Fast group", "Slow group"), ("tea", "coffee", "cocoa")),
)
Cell = tuple[int, int]


def from_shares(people: People, pick: Picker) -> SelfMarking:
    total, percent = pick.number(40, 200, 20), pick.number(20, 70, 5)
    (left, right), ones = pick.one(((1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2))), total * percent // 100
    insist(ones % (left + right) == 0)
    both, second_only = ones * left // (left + right), pick.number(3, total - ones - 3)
    people = replace(people, counts=(both, ones - both, second_only, total - ones - second_only))
    first, second = people.first.do, people.second.do
    return probability(
        f"Of {total} {people.person}s, {percent}% {first}. Among those, the ratio of those who {second} to"
        f" those who do not is {left} : {right}. Altogether, {both + second_only} {second}. Draw a two-way"
        f" table. {people.picked} {people.does(Subgroup.EXACTLY_ONE)}.",
        Step(f"Those who {first}", f"{percent}% × {total}"),
        Step("Those who do both", f"{left}/{left + right} × {ones}"),
        Step(
            "Those who do exactly one",
            f"({ones} − {both}) + ({both + second_only} − {both})",
            picture=people.drawn(Subgroup.EXACTLY_ONE.parts),
        ),
        Step(f"That is out of {total}", f"{people.size(Subgroup.EXACTLY_ONE)}/{total}"),
        slips=[(f"{ones + second_only}/{total}", "That includes those who do both.")],
        room=[b.Working(8)],
    )


class LargerTable(NamedTuple):
    """Two groups of people, who each make one of three choices."""

    person: str
    groups: tuple[str, str]
    choices: tuple[str, str, str]
    counts: list[list[int]]  # with the totals in a last row and a last column

    def drawn(self, lit: Collection[Cell] = (), gaps: Collection[Cell] = ()) -> b.RuledTable:
        """Its table."""
        rows = [
            (name, *("" if (y, x) in gaps else count for x, count in enumerate(self.counts[y])))
            for y, name in enumerate((*self.groups, "Total"))
        ]
        table = b.record(("", *map(str.capitalize, self.choices), "Total"), rows, 1.9 if gaps else 0)
        return table.lighting((y, x + 1) for y, x in lit).needing(23)


def larger_table(pick: Picker) -> LargerTable:
    """No two of its counts are the same."""
    counts = pick.some(range(3, 25), 6)
    rows = [[*row, sum(row)] for row in (counts[:3], counts[3:])]
    return LargerTable(*pick.story(CHOICES), [*rows, [sum(column) for column in zip(*rows, strict=True)]])


def finish_it(table: LargerTable, pick: Picker) -> SelfMarking:
    top, bottom, totals = table.counts
    gaps = [(0, 2), (1, 0), (1, 2), (1, 3), (2, 1)]
    return probability(
        f"{pick.name()} asks some {table.person}s what they choose. Finish the two-way table. One"
        f" {table.person} is picked at random. Find the probability that this {table.person} is in the"
        f" {table.groups[1].lower()} and chooses {table.choices[2]}.",
        Step(
            "Start with a row that has one gap",
            f"{top[3]} − {top[0]} − {top[1]}",
            picture=table.drawn([(0, 2)], gaps[1:]),
        ),
        Step("Now its column has one gap", f"{totals[2]} − {top[2]}", picture=table.drawn([(1, 2)])),
        Step(f"That is out of {totals[3]}", f"{bottom[2]}/{totals[3]}"),
        slips=[
            (f"{bottom[2]}/{bottom[3]}", f"The pick is from all the {table.person}s."),
            (f"{totals[2]}/{totals[3]}", "That includes the other group."),
        ],
        figure=table.drawn(gaps=gaps),
    )


def from_clues(table: LargerTable, pick: Picker) -> SelfMarking:
    (top, bottom, totals), (one, two, three) = table.counts, table.choices
    first, second = (group.lower() for group in table.groups)
    known = {(2, 3), (0, 3), (0, 0), (1, 1), (2, 0), (2, 1)}
    gaps = [cell for cell in product(range(3), range(4)) if cell not in known]
    return probability(
        f"Of {totals[3]} {table.person}s, {top[3]} are in the {first} and the rest are in the {second}. Each"
        f" chooses {one}, {two} or {three}. In all, {totals[0]} choose {one} and {totals[1]} choose {two}. In"
        f" the {first}, {top[0]} choose {one}. In the {second}, {bottom[1]} choose {two}. Someone in the"
        f" {second} is picked at random. Find the probability that this {table.person} chooses {three}.",
        Step(
            "Put the clues in a two-way table.",
            mark="M1 for a table or a frequency tree with the clues in it.",
            picture=table.drawn(gaps=gaps),
        ),
        Step(f"Those in the {second}", f"{totals[3]} − {top[3]}"),
        Step(f"Those of them who choose {one}", f"{totals[0]} − {top[0]}"),
        Step(
            f"Those of them who choose {three}",
            f"{bottom[3]} − {added(bottom[:2]).replace('+', '−')}",
            picture=table.drawn([(1, 2), (1, 3)]),
        ),
        Step(f"That is out of {bottom[3]}", f"{bottom[2]}/{bottom[3]}"),
        slips=[
            (f"{bottom[2]}/{totals[3]}", f"The pick is only from the {second}."),
            *share_slips(bottom[2], bottom[3], f"{table.person}s in it"),
        ],
        room=[b.Working(8)],
    )


SKILLS = (
    Skill(
        "two-way-tables",
        "Two-way tables",
        [
            kind(in_a_table, read_off, Subgroup.SECOND),
            kind(in_a_table, how_many, Subgroup.FIRST_ONLY),
            kind(in_a_table, fill_one_gap),
        ],
        [
            kind(in_a_table, fill_in, Subgroup.NEITHER),
            kind(larger_table, finish_it),
            kind(in_a_table, read_off, Subgroup.EITHER),
            kind(in_a_table, judge_a_count),
        ],
        [kind(in_a_table, from_shares), kind(larger_table, from_clues), kind(in_a_table, with_algebra)],
    ),
)
