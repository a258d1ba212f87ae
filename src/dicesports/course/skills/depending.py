"""When one event tells us about another: conditional probability, independence, and not putting back."""

from ...printing import blocks as b
from ...printing import figures
from ...questions.multiple_choice import YES_OR_NO
from ...questions.steps import Step, added, comes_to, other, value
from ...questions.sums import amount, probability
from ..paper.choices import choice, yes_or_no
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import MIXES, crowd
from .two_way import two_habits

PUT_BACK = "The first one is not put back, so there is one fewer for the second pick."


def given_a_group(pick: Picker) -> SelfMarking:
    people = two_habits(pick)
    person, first, second, both, first_only, second_only, _ = people
    asked = (
        f"One of those who {first.do} is picked at random. Find the probability that this {person}"
        f" {second.does}."
    )
    if pick.level == 2:
        asked = f"{people.picked} {second.does}, given that the {person} {first.does}."
    return probability(
        f"The {'two-way table' if pick.level == 1 else 'Venn diagram'} is about {people.total} {person}s."
        f" {asked}",
        Step(f"Look only at those who {first.do}", f"{both} + {first_only}"),
        Step(f"Of those, {both} {second.do}", f"{both}/{both + first_only}"),
        slips=[
            (f"{both}/{people.total}", "That is out of everyone. Use only the group that is given."),
            (f"{both}/{both + second_only}", "That is the wrong way round. Which group is given?"),
        ],
        figure=people.table() if pick.level == 1 else people.venn(),
    )


def the_other_way_round(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    share, if_so, if_not = (pick.chance("tenths") for _ in range(3))
    insist(if_so != if_not)
    routes = f"{share} × {if_so}", f"{other(share)} × {if_not}"
    both, second_only = map(comes_to, routes)
    either = comes_to(f"{both} + {second_only}")
    return probability(
        f"A {person} is picked at random. The probability that this {person} {first.does} is {share}. If so,"
        f" the probability that the {person} {second.does} is {if_so}. If not, it is {if_not}. Given that the"
        f" {person} {second.does}, find the probability that the {person} {first.does}.",
        Step(f"{first.label} and {second.label.lower()}", routes[0]),
        Step(f"{first.labels[1]}, but {second.label.lower()}", routes[1]),
        Step(
            (f"P({second.label.lower()})"),
            (f"{both} + {second_only}"),
            mark=("M1 for adding their two routes."),
        ),
        Step(
            ("The first route's share of that"),
            (f"{both} ÷ {either}"),
            mark=("M1 for dividing their first route by their total."),
        ),
        slips=[
            (if_so, "That is the wrong way round. Which event is given?"),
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


def second_pick(pick: Picker) -> SelfMarking:
    mix, counts, taken, wanted = (
        pick.story(MIXES),
        pick.some(range(2, 10), 2),
        pick.number(0, 1),
        pick.number(0, 1),
    )
    left, total = counts[wanted] - (taken == wanted), sum(counts)
    return probability(
        f"{mix.holding(counts)} {pick.name()} takes one, which is {mix.kinds[taken]}, and keeps it. What is"
        f" the probability that the next one, taken at random, is {mix.kinds[wanted]}?",
        Step(f"Count the {mix.things} that are left", f"{added(counts)} − 1"),
        Step(f"Count those of them that are {mix.kinds[wanted]}", f"{left}/{total - 1}"),
        slips=[
            (f"{counts[wanted]}/{total}", PUT_BACK),
            (f"{left}/{total}", "The bottom number goes down by one too."),
        ],
    )


def two_alike(pick: Picker) -> SelfMarking:
    mix, (first, second) = pick.story(MIXES), pick.some(range(2, 8), 2)
    total, kinds, gap = first + second, mix.kinds[:2], ("☐/☐", "☐/☐")
    labels, start = [kind.capitalize() for kind in kinds], (f"{first}/{total}", f"{second}/{total}")
    after = [(f"{a}/{total - 1}", f"{b}/{total - 1}") for a, b in ((first - 1, second), (first, second - 1))]
    which = pick.number(0, 1)
    return probability(
        f"{mix.holding((first, second))} {pick.name()} takes two at random, and does not put the first one"
        f" back. Finish the tree diagram. Find the probability that both are {kinds[which]}.",
        Step(
            (f"Only {total - 1} are left for the second pick."),
            mark=("B1 for all four second branches right."),
        ),
        Step("Multiply along the route", f"{start[which]} × {after[which][which]}"),
        slips=[
            (f"{start[which]} × {start[which]}", PUT_BACK),
            (
                f"{start[which]} × {(first, second)[which] - 1}/{total}",
                "The bottom number goes down by one too.",
            ),
        ],
        figure=figures.two_stages(labels, start, gap, gap),
        filled=figures.two_stages(labels, start, *after),
    )


def two_different(pick: Picker) -> SelfMarking:
    mix, counts = pick.story(MIXES), pick.some(range(2, 8), 3)
    total = sum(counts)
    alike = [f"{count}/{total} × {count - 1}/{total - 1}" for count in counts]
    same = comes_to(added(alike))
    return probability(
        f"{mix.holding(counts)} {pick.name()} takes two at random, and does not put the first one back. Find"
        " the probability that they are of different kinds.",
        Step(
            (f"Both {mix.kinds[0]}"),
            (alike[0]),
            mark=("M1 for one product in which the second fraction has changed."),
        ),
        Step(
            ("Any two of the same kind"), (added(alike)), mark=("M1 for adding the products for every kind.")
        ),
        Step(
            ("Take that from 1"),
            (f"1 − {same}"),
            mark=("M1 for taking their total from 1, or for adding the six other routes."),
        ),
        slips=[
            (same, "That is the probability that they are the same kind."),
            (f"1 − {sum(count**2 for count in counts)}/{total**2}", PUT_BACK),
        ],
        room=[b.Working(7)],
    )


def how_many_at_first(pick: Picker) -> SelfMarking:
    mix, count, total = pick.story(MIXES), pick.number(3, 8), pick.number(7, 21)
    both, kind = value(f"{count}/{total} × {count - 1}/{total - 1}"), mix.kinds[0]
    insist(count < total - 1 and both.denominator <= 40)
    product = total * (total - 1)
    return amount(
        f"A {mix.holder} has n {mix.things}, of which {count} are {kind}. {pick.name()} takes two at random,"
        f" and does not put the first one back. The probability that both are {kind} is {both}. Show that"
        f" n(n − 1) = {product}, and find n.",
        Step(
            (f"The probability is {count} ÷ n for the first, and {count - 1} ÷ (n − 1) for the second."),
            mark=("M1 for the second probability."),
        ),
        Step(
            (f"Their product is {both}, so n(n − 1) = {count * (count - 1)} ÷ {both} = {product}."),
            mark=("M1 for setting the product equal to the probability."),
        ),
        Step(f"So (n − {total})(n + {total - 1}) = 0, and n is positive", str(total)),
        slips=[(str(total - 1), "That is n − 1, which is how many are left after the first pick.")],
        room=[b.Working(7)],
    )


SKILLS = (
    Skill("conditional", "Conditional probability", [given_a_group], [given_a_group], [the_other_way_round]),
    Skill(
        "independent", "Independent or not?", [put_back_or_not], [check_by_multiplying], [make_independent]
    ),
    Skill(
        "without-replacement",
        "Without replacement",
        [second_pick],
        [two_alike],
        [two_different, how_many_at_first],
    ),
)
