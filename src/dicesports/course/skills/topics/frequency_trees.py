"""Frequency trees: reading them, finishing them, and making them from fractions and ratios."""

from dataclasses import replace
from math import gcd
from typing import NamedTuple

from ....questions.steps import Step, comes_to, other, value
from ....questions.sums import amount, probability
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_people import fill_in, from_one_group, how_many, read_off
from ..situations.people import BOTH, NEITHER, SECOND_ONLY, People, Subgroup, in_a_tree
from ..skill import Skill, kind

ONE_BRANCH = "That is only one branch. Add the other one."


def finish_it(people: People, pick: Picker) -> SelfMarking:
    both, first_only, second_only, _ = people.counts
    do, rest = both + first_only, people.total - both - first_only
    begun = people.tree(known=(BOTH, SECOND_ONLY))
    return amount(
        f"The frequency tree is about {people.total} {people.person}s. Fill in its empty boxes. How many of"
        f" the {people.person}s neither {people.first.do} nor {people.second.do}?",
        Step(f"Those who do not {people.first.do}", f"{people.total} − {do}"),
        Step(
            f"Take away those of them who {people.second.do}",
            f"{rest} − {second_only}",
            picture=people.drawn([NEITHER]),
        ),
        slips=[
            (
                f"{people.total} − {second_only}",
                "Two branches add up to the box that they start from, not to the whole.",
            ),
            (f"{do} − {both}", f"Those {people.person}s do {people.first.do}."),
        ],
        figure=replace(begun, branches=[begun.branches[0]._replace(count=str(do)), begun.branches[1]]),
    )


class Shares(NamedTuple):
    """Some people, told as shares of shares; and the steps that count those who do the second thing."""

    people: People
    scene: str
    steps: tuple[Step, ...]


def in_shares(pick: Picker) -> Shares:
    """As fractions, or for stretch as a ratio and percentages."""
    people, total, (left, right) = in_a_tree(pick), pick.number(60, 240, 20), pick.some(range(1, 6), 2)
    shares = [pick.chance("fraction" if pick.level == 2 else "percent", low=15, high=80) for _ in range(2)]
    insist(total % (left + right) == 0 and gcd(left, right) == 1 and shares[0] != shares[1])
    do = total * left // (left + right)
    routes = f"{shares[0]} × {do}", f"{shares[1]} × {total - do}"
    insist(all(value(route).denominator == 1 for route in routes))
    both, second_only = (int(comes_to(route)) for route in routes)
    people = replace(people, counts=(both, do - both, second_only, total - do - second_only))
    first, second = people.first.do, people.second.do
    split = f"{left}/{left + right} of them {first}"
    if pick.level == 3:
        split = f"the ratio of those who {first} to those who do not is {left} : {right}"
    return Shares(
        people,
        f"There are {total} {people.person}s, and {split}. Of those who do, {shares[0]} also {second}. Of"
        f" those who do not {first}, {shares[1]} {second}. Fill in the frequency tree.",
        (
            Step(f"Those who {first}", f"{left}/{left + right} × {total}"),
            Step(f"Those of them who {second}", routes[0], picture=people.drawn(Subgroup.SECOND.parts)),
            Step(f"Those who {second} but do not {first}", routes[1]),
        ),
    )


def add_two_ends(told: Shares, pick: Picker) -> SelfMarking:
    both, second_only = told.people.counts_in(Subgroup.SECOND)
    return amount(
        f"{told.scene} How many {told.people.second.do}?",
        *told.steps,
        Step("Add the two branches", f"{both} + {second_only}"),
        slips=[(str(both), ONE_BRANCH)],
        figure=told.people.drawn(known=()),
    )


def chance_of_two_ends(told: Shares, pick: Picker) -> SelfMarking:
    people, wanted = told.people, told.people.size(Subgroup.SECOND)
    return probability(
        f"{told.scene} {people.picked} {people.second.does}.",
        *told.steps,
        Step(f"Together that is {wanted} of the {people.total}", f"{wanted}/{people.total}"),
        slips=[(f"{people.counts[BOTH]}/{people.total}", ONE_BRANCH)],
        figure=people.drawn(known=()),
    )


def look_back(told: Shares, pick: Picker) -> SelfMarking:
    people, both, given = told.people, told.people.counts[BOTH], told.people.size(Subgroup.SECOND)
    return probability(
        f"{told.scene} One of those who {people.second.do} is picked at random. Find the probability that"
        f" this {people.person} {people.first.does}.",
        *told.steps,
        Step(f"Of those {given}, the top branch has {both}", f"{both}/{given}"),
        slips=[
            (
                f"{both}/{people.size(Subgroup.FIRST)}",
                "That is the wrong way round. Which group is picked from?",
            ),
            (f"{both}/{people.total}", "That is out of everyone. Use only the group that is picked from."),
        ],
        figure=people.drawn(known=()),
    )


def back_to_the_total(people: People, pick: Picker) -> SelfMarking:
    first, second, total = (
        pick.chance("percent", low=20, high=80),
        pick.chance("fraction"),
        pick.number(60, 400, 20),
    )
    rest = int(value(f"{other(first)} × {total}"))
    insist(rest % value(second).denominator == 0)
    neither = comes_to(f"{other(second)} × {rest}")
    return amount(
        f"In a survey, {first} of the {people.person}s {people.first.do}. Of those who do not, {second}"
        f" {people.second.do}. There are {neither} who do neither. How many {people.person}s are in the"
        " survey?",
        Step(
            f"The {neither} are {other(second)} of those who do not {people.first.do}",
            f"{neither} ÷ {other(second)}",
        ),
        Step(f"Those {rest} are {other(first)} of everyone", f"{rest} ÷ {other(first)}"),
        slips=[
            (str(rest), f"That is only those who do not {people.first.do}. Go back one more branch."),
            (
                f"{rest} ÷ {first}",
                f"Those {rest} do not {people.first.do}, so they are {other(first)} of everyone.",
            ),
        ],
    )


SKILLS = (
    Skill(
        "frequency-trees",
        "Frequency trees",
        [
            kind(in_a_tree, finish_it),
            kind(in_a_tree, how_many, Subgroup.SECOND),
            kind(in_a_tree, read_off, Subgroup.FIRST_ONLY),
        ],
        [
            kind(in_shares, add_two_ends),
            kind(in_a_tree, fill_in, Subgroup.NEITHER),
            kind(in_a_tree, from_one_group, Subgroup.FIRST),
        ],
        [kind(in_shares, chance_of_two_ends), kind(in_shares, look_back), kind(in_a_tree, back_to_the_total)],
    ),
)
