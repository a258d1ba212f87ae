"""When one event tells us about another: conditional probability, and independence."""

from dataclasses import replace

from ....printing import blocks as b
from ....printing import figures
from ....questions.multiple_choice import YES_OR_NO
from ....questions.steps import Step, comes_to, other, taken_from_one, value
from ....questions.sums import amount, probability
from ...paper.choices import choice, yes_or_no
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_people import from_one_group, given_a_group, judge_which_way_round, share_of_a_group
from ..situations.about_routes import given_that
from ..situations.in_turn import Happens, second_depends, two_habits, two_picks
from ..situations.people import People, Subgroup, in_a_table, in_a_venn
from ..situations.two_sets import two_sets
from ..skill import Skill, kind
from ..stories import MIXES, crowd, number_event, numbered


def given_a_clue(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    clue, event = number_event(pick, numbers), number_event(pick, numbers)
    wanted = [n for n in clue.numbers if n in event.numbers]
    insist(0 < len(wanted) < len(clue.numbers))
    return probability(
        f"{scene} You are told that the number is {clue.words}. What is the probability that the number is"
        f" {event.words}?",
        Step(
            f"The clue leaves {len(clue.numbers)} numbers. Count those of them that are {event.words}",
            f"{len(wanted)}/{len(clue.numbers)}",
            picture=figures.cards(clue.numbers, wanted),
        ),
        slips=[
            (f"{len(wanted)}/{len(numbers)}", "Only the numbers that fit the clue are still possible."),
            (f"{len(event.numbers)}/{len(numbers)}", "That does not use the clue."),
        ],
    )


def with_a_bar(people: People, pick: Picker) -> SelfMarking:
    given, asked, letter = pick.one(((Subgroup.FIRST, "B", "A"), (Subgroup.SECOND, "A", "B")))
    steps, slips = share_of_a_group(people, given)
    return probability(
        f"{people.as_sets} One {people.person} is picked at random. Find P({asked} | {letter}).",
        Step(f"P({asked} | {letter}) is the probability of {asked}, given {letter}."),
        *steps,
        slips=slips,
        figure=people.venn(names="AB"),
    )


def from_probabilities(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    one, two, both, either, parts = two_sets(pick)
    venn = figures.venn("AB", parts)
    return probability(
        f"A {person} is picked at random. A is “{first.does}” and B is “{second.does}”. P(A) = {one}, P(B) ="
        f" {two} and P(A ∪ B) = {either}. Find P(A | B).",
        Step("Adding P(A) and P(B) counts the overlap twice, so P(A ∩ B) is", f"{one} + {two} − {either}"),
        Step("Find the overlap's share of B", f"{both} ÷ {two}", picture=replace(venn, lit=(1, 2))),
        slips=[
            (f"{both} ÷ {one}", "That is P(B | A). Which event is given?"),
            (both, "That is the probability of both. Divide it by the probability of what is given."),
        ],
        room=[b.Working(7)],
    )


def put_back_or_not(pick: Picker) -> SelfMarking:
    mix, counts, back = pick.story(MIXES), pick.some(range(2, 9), 2), pick.one((True, False))
    kind, first, total = mix.kinds[0], counts[0], sum(counts)
    changes = (
        f"If the first is {kind}, the second's probability is {first - 1}/{total - 1}. If not, it is"
        f" {first}/{total - 1}."
    )
    return choice(
        f"{mix.holding(counts)} {pick.name()} takes one at random, {'puts it back' if back else 'keeps it'},"
        f" and takes another. Are “the first is {kind}” and “the second is {kind}” independent?",
        YES_OR_NO,
        yes_or_no(back),
        f"Whatever comes first, the second is {kind} with probability {first}/{total}." if back else changes,
        f"Does the first pick change what is in the {mix.holder} for the second?",
        explain=True,
    )


def check_by_multiplying(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    one, two = pick.chance("tenths", low=20, high=80), pick.chance("tenths", low=20, high=80)
    product = comes_to(f"{one} × {two}")
    both = pick.one((product, pick.chance("decimal")))
    insist(value(one) + value(two) - 1 < value(both) < min(value(one), value(two)))
    return choice(
        f"A {person} is picked at random. The probability that this {person} {first.does} is {one}, and that"
        f" the {person} {second.does} is {two}. The probability of both is {both}. Are the two events"
        " independent? Show why.",
        YES_OR_NO,
        yes_or_no(both == product),
        f"The product of the two probabilities is {'' if both == product else 'not '}{both}.",
        "If they are independent, the probability of both is the two probabilities multiplied.",
        Step("Multiply them", f"{one} × {two}"),
    )


def check_the_fractions(people: People, pick: Picker) -> SelfMarking:
    (do, do_not), (some, others), extra = (
        pick.some(range(1, 6), 2),
        pick.some(range(2, 8), 2),
        pick.one((0, 0, 3, 4)),
    )
    people = replace(people, counts=(do * some, do_not * some, do * others + extra, do_not * others))
    both, _, second_only, neither = people.counts
    shares = f"{both}/{people.size(Subgroup.FIRST)}", f"{second_only}/{second_only + neither}"
    return choice(
        f"The two-way table is about {people.total} {people.person}s. For one who is picked at random, are"
        f" “{people.first.does}” and “{people.second.does}” independent? Show why.",
        YES_OR_NO,
        yes_or_no(not extra),
        f"In lowest terms the fractions are {value(shares[0])} and {value(shares[1])}, so they are"
        f" {'different' if extra else 'the same'}.",
        f"If they are independent, the same fraction {people.second.do} in each row.",
        Step(
            f"The fraction of the first row who {people.second.do}",
            shares[0],
            mark="M1 for two probabilities that can be compared.",
            picture=people.drawn(Subgroup.SECOND.parts),
        ),
        Step("The same for the second row", shares[1]),
        figure=people.drawn(),
    )


def make_independent(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    (do, do_not), (rows, other_rows) = pick.some(range(1, 6), 2), pick.some(range(2, 8), 2)
    both, first_only, second_only = do * rows, do_not * rows, do * other_rows
    return amount(
        f"{pick.name()}'s Venn diagram is about some {person}s. For one who is picked at random,"
        f" “{first.does}” and “{second.does}” are independent. Find x.",
        Step(
            (
                f"The same fraction {second.do} whether or not they {first.do}, so {both} : {first_only} ="
                f" {second_only} : x."
            ),
            mark=("M1 for an equation that says the events are independent."),
        ),
        Step("Solve it for x", f"{second_only} × {first_only} ÷ {both}"),
        slips=[(f"{second_only} × {both} ÷ {first_only}", "The two ratios must be the same way round.")],
        figure=figures.venn((first.label, second.label), (first_only, both, second_only, "x")),
    )


def second_from_either(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    one, two = pick.chance("tenths"), pick.chance("decimal")
    neither = comes_to(f"{other(one)} × {other(two)}")
    return probability(
        f"A {person} is picked at random. A is “{first.does}” and B is “{second.does}”. They are independent."
        f" P(A) = {one} and P(A ∪ B) = {other(neither)}. Find P(B).",
        Step("The probability of neither", taken_from_one(other(neither))),
        Step("That is P(A′) × P(B′), so P(B′) is", f"{neither} ÷ {other(one)}"),
        Step("Take that from 1", taken_from_one(other(two))),
        slips=[
            (
                f"{other(neither)} − {one}",
                "Independent events can both happen, so their probabilities do not just add.",
            ),
            (other(two), "That is P(B′)."),
        ],
    )


SKILLS = (
    Skill(
        "conditional",
        "Conditional probability",
        [
            kind(in_a_table, from_one_group, Subgroup.FIRST),
            kind(in_a_venn, from_one_group, Subgroup.SECOND),
            given_a_clue,
        ],
        [
            kind(in_a_venn, given_a_group, Subgroup.FIRST),
            kind(in_a_table, given_a_group, Subgroup.SECOND),
            kind(in_a_venn, with_a_bar),
            kind(in_a_table, judge_which_way_round),
        ],
        [
            kind(two_habits, given_that, Happens.FIRST, Happens.SECOND),
            kind(two_picks, given_that, Happens.ALL, Happens.AT_LEAST_ONE),
            from_probabilities,
            kind(second_depends, given_that, Happens.FIRST, Happens.EXACTLY_ONE),
        ],
    ),
    Skill(
        "independent",
        "Independent or not?",
        [put_back_or_not],
        [check_by_multiplying, kind(in_a_table, check_the_fractions)],
        [make_independent, second_from_either],
    ),
)
