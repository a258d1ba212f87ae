"""Venn diagrams, and the signs for sets."""

from dataclasses import replace
from typing import NamedTuple

from ....printing import figures
from ....questions.steps import Step, added
from ....questions.sums import amount, probability
from ...paper.choices import choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_people import (
    fill_in,
    fill_one_gap,
    find_the_overlap,
    how_many,
    read_off,
    with_algebra,
)
from ..situations.people import IN_A_VENN, PARTS, People, Subgroup, in_a_venn
from ..skill import Skill, kind
from ..slips import share_slips
from ..stories import crowd, number_event, numbered

SIGNS = "∩ means in both sets. ∪ means in one set or the other, or both. A dash means outside the set."


class InSigns(NamedTuple):
    """A set that is made from A and B."""

    signs: str
    meaning: str
    parts: tuple[int, ...]
    mixed_up: tuple[int, ...]  # the parts that the other sign would give


def _in_signs(pick: Picker) -> InSigns:
    sign, in_a, in_b = pick.one("∩∪"), pick.one((True, False)), pick.one((True, False))
    fits = [((part < 2) == in_a, (part % 2 == 0) == in_b) for part in PARTS]
    meet, join = (tuple(part for part in PARTS if needed(fits[part])) for needed in (all, any))
    return InSigns(
        f"A{'' if in_a else '′'} {sign} B{'' if in_b else '′'}",
        f"{'in' if in_a else 'outside'} A {'and' if sign == '∩' else 'or'} {'in' if in_b else 'outside'} B",
        *((meet, join) if sign == "∩" else (join, meet)),
    )


def which_is_shaded(people: People, pick: Picker) -> SelfMarking:
    groups = pick.some(
        (Subgroup.FIRST, Subgroup.BOTH, Subgroup.FIRST_ONLY, Subgroup.NEITHER, Subgroup.EITHER), 3
    )
    shaded = pick.one(groups)
    return choice(
        f"{pick.name()}'s Venn diagram is about {people.total} {people.person}s. Who is in the shaded part?",
        [f"All who {people.do(group)}" for group in groups],
        f"All who {people.do(shaded)}",
        "Inside a ring are those who do that thing. Outside it are those who do not.",
        "For each shaded part, ask which rings it is inside.",
        figure=people.drawn(shaded.parts),
    )


def in_signs(people: People, pick: Picker) -> SelfMarking:
    asked = _in_signs(pick)
    wanted, mixed_up = (sum(people.counts[part] for part in parts) for parts in (asked.parts, asked.mixed_up))
    return probability(
        f"{people.as_sets} One {people.person} is picked at random. Find P({asked.signs}).",
        Step("Count everyone", added(people.counts)),
        Step(
            f"{asked.signs} is everyone who is {asked.meaning}",
            f"{wanted}/{people.total}",
            picture=people.venn(asked.parts, names="AB"),
        ),
        slips=[
            (f"{mixed_up}/{people.total}", SIGNS),
            *share_slips(wanted, people.total, f"{people.person}s"),
        ],
        figure=people.venn(names="AB"),
    )


def shade_it(people: People, pick: Picker) -> SelfMarking:
    asked = _in_signs(pick)
    return amount(
        f"{people.as_sets} (a) Shade {asked.signs}. (b) How many {people.person}s are in the part that you"
        " shade?",
        Step(
            f"(a) Shade every part that is {asked.meaning}.",
            mark="B1 for the right shading.",
            picture=people.venn(asked.parts, names="AB"),
        ),
        Step("(b) Count what is shaded", added(people.counts[part] for part in asked.parts)),
        slips=[(added(people.counts[part] for part in asked.mixed_up), SIGNS)],
        figure=people.venn(names="AB"),
    )


def from_a_list(pick: Picker) -> SelfMarking:
    (scene, numbers), asked = numbered(pick), _in_signs(pick)
    a, b = number_event(pick, numbers), number_event(pick, numbers)
    members = [
        [n for n in numbers if (n in a.numbers, n in b.numbers) == (part < 2, part % 2 == 0)]
        for part in PARTS
    ]
    insist(all(0 < len(some) <= 5 for some in members) and len(members[3]) <= 4)
    wanted, mixed_up = (sum(len(members[part]) for part in parts) for parts in (asked.parts, asked.mixed_up))
    filled = figures.venn("AB", [", ".join(map(str, members[part])) for part in IN_A_VENN])
    return probability(
        f"{scene} Set A is the numbers that are {a.words}. Set B is the numbers that are {b.words}. Write"
        f" every number in the Venn diagram. Find P({asked.signs}).",
        Step(
            "Start with the numbers that are in both sets.",
            mark="B1 for every number in its place.",
            picture=filled,
        ),
        Step(
            f"Count the numbers that are {asked.meaning}",
            f"{wanted}/{len(numbers)}",
            picture=replace(filled, lit=[IN_A_VENN.index(part) for part in asked.parts]),
        ),
        slips=[(f"{mixed_up}/{len(numbers)}", SIGNS), *share_slips(wanted, len(numbers), "numbers")],
        figure=figures.venn("AB", [""] * 4),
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
        Step(
            "Exactly one",
            added((only_a, only_b, only_c)),
            picture=replace(figures.venn(names, counts), lit=range(3)),
        ),
        Step(f"That is out of {total}", f"{only_a + only_b + only_c}/{total}"),
        slips=[
            (f"{total - none}/{total}", "That is for at least one. Use only the parts that do not overlap.")
        ],
        figure=figures.venn(names, ("☐", only_b, only_c, "☐", ac, bc, every, none)),
    )


def three_sets_from_clues(pick: Picker) -> SelfMarking:
    person, (a, b, c) = crowd(pick)
    only_a, ab, ac, every = pick.some(range(2, 16), 4)
    names, in_a = (a.label, b.label, c.label), only_a + ab + ac + every
    return probability(
        f"In a survey of {person}s, {every} {a.do}, {b.do} and {c.do}. There are {ab + every} who {a.do} and"
        f" {b.do}, and {ac + every} who {a.do} and {c.do}. These numbers include those who do all three. In"
        f" all, {in_a} {a.do}, and one of them is picked at random. Find the probability that this {person}"
        f" does not {b.do} and does not {c.do}.",
        Step(
            f"Start in the middle. Then {a.label.lower()} and {b.label.lower()} only",
            f"{ab + every} − {every}",
        ),
        Step(f"{a.label} and {c.label.lower()} only", f"{ac + every} − {every}"),
        Step(
            f"{a.label} only",
            f"{in_a} − {ab} − {ac} − {every}",
            picture=replace(figures.venn(names, [only_a, "", "", ab, ac, "", every, ""]), lit=[0]),
        ),
        Step(f"That is out of {in_a}", f"{only_a}/{in_a}"),
        slips=[
            (f"{only_a + every}/{in_a}", "Take away those in the middle too."),
            *share_slips(only_a, in_a, f"{person}s who {a.do}"),
        ],
        figure=figures.venn(names, [""] * 8),
    )


SKILLS = (
    Skill(
        "venn-diagrams",
        "Venn diagrams",
        [
            kind(in_a_venn, read_off, Subgroup.SECOND),
            kind(in_a_venn, how_many, Subgroup.EITHER),
            kind(in_a_venn, fill_one_gap),
            kind(in_a_venn, which_is_shaded),
        ],
        [
            kind(in_a_venn, fill_in, Subgroup.NEITHER),
            from_a_list,
            kind(in_a_venn, in_signs),
            kind(in_a_venn, shade_it),
        ],
        [
            three_sets,
            kind(in_a_venn, find_the_overlap, Subgroup.EXACTLY_ONE),
            kind(in_a_venn, with_algebra),
            three_sets_from_clues,
        ],
    ),
)
