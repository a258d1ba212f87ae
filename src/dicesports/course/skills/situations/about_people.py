"""What can be asked about people who are sorted two ways, however they are drawn."""

from dataclasses import replace

from ....questions.question import Slip
from ....questions.steps import Step, added
from ....questions.sums import amount, probability
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..slips import share_slips
from .people import BOTH, FIRST_ONLY, NEITHER, SECOND_ONLY, People, Subgroup

THE_OTHER = {Subgroup.FIRST: Subgroup.SECOND, Subgroup.SECOND: Subgroup.FIRST}
INCLUDE_BOTH = "Include those who do both."


def _about(people: People) -> str:
    return f"The {people.view.value} is about {people.total} {people.person}s."


def _counting(people: People, group: Subgroup) -> Step:
    return Step(
        f"Those who {people.do(group)}", added(people.counts_in(group)), picture=people.drawn(group.parts)
    )


def _miscounts(people: People, group: Subgroup) -> list[tuple[int, str]]:
    """The numbers that pupils take for a group's size, with a hint for each."""
    if group.parts[1:]:
        hint = INCLUDE_BOTH if BOTH in group.parts else "That is only part of the group. Find the rest."
        return [(people.size(group) - people.counts[group.parts[0]], hint)]
    if group == Subgroup.NEITHER:
        return [(people.total - people.counts[BOTH], "That includes those who do just one of the things.")]
    return [
        (
            people.size(Subgroup.FIRST),
            f"That is everyone who {people.does(Subgroup.FIRST)}. You need only some of them.",
        )
    ]


def chance_of(people: People, group: Subgroup) -> tuple[list[Step], list[Slip]]:
    """The steps to a group's probability from the finished figure, and the usual slips."""
    size, total = people.size(group), people.total
    slips: list[Slip] = [(f"{wrong}/{total}", hint) for wrong, hint in _miscounts(people, group)]
    steps = [_counting(people, group), Step(f"That is out of {total}", f"{size}/{total}")]
    return steps, [*slips, *share_slips(size, total, f"{people.person}s")]


def how_many(people: People, pick: Picker, group: Subgroup) -> SelfMarking:
    """A count, from the finished figure."""
    return amount(
        f"{_about(people)} How many of them {people.do(group)}?",
        _counting(people, group),
        slips=[(str(wrong), hint) for wrong, hint in _miscounts(people, group)],
        figure=people.drawn(),
    )


def read_off(people: People, pick: Picker, group: Subgroup) -> SelfMarking:
    """A probability, from the finished figure."""
    steps, slips = chance_of(people, group)
    return probability(
        f"{_about(people)} {people.picked} {people.does(group)}.", *steps, slips=slips, figure=people.drawn()
    )


def fill_one_gap(people: People, pick: Picker) -> SelfMarking:
    """The part that the total leaves."""
    gap = pick.one((BOTH, NEITHER))
    known = [part for part in range(4) if part != gap]
    others = [people.counts[part] for part in known]
    group = Subgroup.BOTH if gap == BOTH else Subgroup.NEITHER
    return amount(
        f"{_about(people)} Fill in what is missing. How many of them {people.do(group)}?",
        Step("Add the three parts that are given", added(others), picture=people.drawn(known, known)),
        Step("Take that from the total", f"{people.total} − {sum(others)}", picture=people.drawn([gap])),
        slips=[(str(sum(others)), "That is the other three parts. Take it from the total.")],
        figure=people.drawn(known=known),
    )


def _totals(people: People) -> str:
    first, second = (
        f"{people.size(group)} {people.do(group)}" for group in (Subgroup.FIRST, Subgroup.SECOND)
    )
    return f"Of {people.total} {people.person}s, {first} and {second}."


def fill_in(people: People, pick: Picker, group: Subgroup) -> SelfMarking:
    """From the two totals and their overlap."""
    both, first_only, second_only, _ = people.counts
    steps, slips = chance_of(people, group)
    one_part = [] if group.parts[1:] else [steps.pop(0)]  # which the filling in has found already
    lit = group.parts if one_part else ()
    return probability(
        f"{_totals(people)} These numbers include {both} who do both. Fill in the {people.view.value}."
        f" {people.picked} {people.does(group)}.",
        Step(
            f"{people.first.label} only",
            f"{both + first_only} − {both}",
            picture=people.drawn(known=[BOTH, FIRST_ONLY, SECOND_ONLY]),
        ),
        Step(f"{people.second.label} only", f"{both + second_only} − {both}"),
        Step(
            "Neither",
            f"{people.total} − {first_only} − {both} − {second_only}",
            mark="M1 for taking their three parts from the total.",
            picture=people.drawn(lit) if one_part else None,
        ),
        *steps,
        slips=slips,
        figure=people.drawn(known=()),
    )


def find_the_overlap(people: People, pick: Picker, group: Subgroup) -> SelfMarking:
    """From the two totals and those who do neither."""
    both, first_only, second_only, neither = people.counts
    steps, slips = chance_of(people, group)
    some = people.total - neither
    insist(people.size(group) not in (people.size(Subgroup.FIRST), people.size(Subgroup.SECOND)))
    return probability(
        f"{_totals(people)} There are {neither} who do neither. Fill in the {people.view.value}."
        f" {people.picked} {people.does(group)}.",
        Step(
            "Those who do at least one",
            f"{people.total} − {neither}",
            picture=people.drawn(Subgroup.EITHER.parts, [NEITHER]),
        ),
        Step(
            "Adding the two totals counts the overlap twice, so the overlap is",
            f"{both + first_only} + {both + second_only} − {some}",
            mark="M1 for a method for the overlap.",
        ),
        Step(f"Take the overlap from each total, to leave {first_only} and {second_only}."),
        *steps,
        slips=slips,
        figure=people.drawn(known=()),
    )


def with_algebra(people: People, pick: Picker) -> SelfMarking:
    """From parts that are given in x, and the total; and then within one group."""
    x, times, more, neither = pick.number(3, 12), pick.number(2, 4), pick.number(1, 9), people.counts[NEITHER]
    people = replace(people, counts=(x, times * x, x + more, neither))
    steps, slips = share_of_a_group(people, Subgroup.SECOND)
    left = people.total - more - neither
    return probability(
        f"{_about(people)} One of those who {people.second.do} is picked at random. Find the probability that"
        f" this {people.person} {people.first.does}.",
        Step(
            f"The parts make the total, so x + {times}x + x + {more} + {neither} = {people.total}.",
            mark="M1 for an equation for the total.",
        ),
        Step(f"Collect the terms: {times + 2}x = {left}. So x is", f"{left} ÷ {times + 2}"),
        Step(f"Put that in: {times}x = {times * x}, and x + {more} = {x + more}."),
        *steps,
        slips=slips,
        figure=people.with_words(("x", f"{times}x", f"x + {more}", str(neither))),
    )


def share_of_a_group(people: People, given: Subgroup) -> tuple[list[Step], list[Slip]]:
    """The steps to the probability of doing both, among one of the two groups; and the usual slips."""
    both, other_way = people.counts[BOTH], THE_OTHER[given]
    steps = [
        _counting(people, given)._replace(words=f"Look only at those who {people.do(given)}"),
        Step(
            f"Of those, {both} {people.do(other_way)}",
            f"{both}/{people.size(given)}",
            picture=people.drawn([BOTH]),
        ),
    ]
    return steps, [
        (f"{both}/{people.total}", "That is out of everyone. Use only the group that is given."),
        (f"{both}/{people.size(other_way)}", "That is the wrong way round. Which group is given?"),
    ]


def from_one_group(people: People, pick: Picker, given: Subgroup) -> SelfMarking:
    """A conditional probability, in plain words."""
    steps, slips = share_of_a_group(people, given)
    asked = THE_OTHER[given]
    return probability(
        f"{_about(people)} One of those who {people.do(given)} is picked at random. Find the probability that"
        f" this {people.person} {people.does(asked)}.",
        *steps,
        slips=slips,
        figure=people.drawn(),
    )


def given_a_group(people: People, pick: Picker, given: Subgroup) -> SelfMarking:
    """The same, in an exam's words."""
    steps, slips = share_of_a_group(people, given)
    asked = THE_OTHER[given]
    return probability(
        f"{_about(people)} {people.picked} {people.does(asked)}, given that the {people.person}"
        f" {people.does(given)}.",
        *steps,
        slips=slips,
        figure=people.drawn(),
    )


def judge_a_count(people: People, pick: Picker) -> SelfMarking:
    """A claim that may leave out the overlap, or count it twice."""
    group = pick.one((Subgroup.FIRST, Subgroup.EITHER))
    size, both = people.size(group), people.counts[BOTH]
    said = pick.one((size, size - both if group == Subgroup.FIRST else size + both))
    insist(said <= people.total)
    return Claim(
        pick.name(),
        f"There are {said} who {people.do(group)}.",
        said == size,
        f"There are {added(people.counts_in(group))} = {size}, counting those who do both just once.",
        _about(people),
    ).in_words(
        "Find every part that belongs to the group. Count each part once.",
        people.drawn(),
        people.drawn(group.parts),
    )


def judge_which_way_round(people: People, pick: Picker) -> SelfMarking:
    """A claim that may be out of the wrong group."""
    both, right = people.counts[BOTH], people.size(Subgroup.FIRST)
    said = pick.one((right, right, people.size(Subgroup.SECOND), people.total))
    return Claim(
        pick.name(),
        f"Given that a {people.person} {people.does(Subgroup.FIRST)}, the probability that this"
        f" {people.person} {people.does(Subgroup.SECOND)} is {both}/{said}.",
        said == right,
        f"There are {right} who {people.do(Subgroup.FIRST)}, so it is {both}/{right}.",
        _about(people),
    ).in_words(
        "The bottom number counts only the group that is given.",
        people.drawn(),
        people.drawn(Subgroup.FIRST.parts),
    )
