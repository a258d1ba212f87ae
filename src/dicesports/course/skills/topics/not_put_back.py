"""Picks that are not put back."""

from ....printing import blocks as b
from ....questions.steps import Step, added, value
from ....questions.sums import amount, probability
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_routes import (
    finish_the_tree,
    missing_branch,
    read_the_tree,
    spot_the_mistake,
    work_out,
)
from ..situations.in_turn import Happens, three_picks, two_picks, two_picks_of_three_kinds
from ..skill import Skill, kind
from ..stories import MIXES

PUT_BACK = "The first one is not put back, so there is one fewer for the second pick."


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


def how_many_at_first(pick: Picker) -> SelfMarking:
    mix, count, total = pick.story(MIXES), pick.number(3, 8), pick.number(7, 21)
    both, colour = value(f"{count}/{total} × {count - 1}/{total - 1}"), mix.kinds[0]
    insist(count < total - 1 and both.denominator <= 40)
    product = total * (total - 1)
    return amount(
        f"A {mix.holder} has n {mix.things}, of which {count} are {colour}. {pick.name()} takes two at"
        f" random, and does not put the first one back. The probability that both are {colour} is {both}."
        f" Show that n² − n − {product} = 0, and find n.",
        Step(
            f"The probability is {count} ÷ n for the first, and {count - 1} ÷ (n − 1) for the second.",
            mark="M1 for the second probability.",
        ),
        Step(
            f"Their product is {both}, so n(n − 1) = {count * (count - 1)} ÷ {both} = {product}.",
            mark="M1 for going from the product to the equation that is given.",
        ),
        Step(f"Expand, and move everything to one side: n² − n − {product} = 0."),
        Step(
            f"Factorise: (n − {total})(n + {total - 1}) = 0. Since n is positive, it is",
            str(total),
            mark="M1 for a way to solve the quadratic.",
        ),
        slips=[(str(total - 1), "That is n − 1, which is how many are left after the first pick.")],
        room=[b.Working(7)],
    )


def how_many_of_one_kind(pick: Picker) -> SelfMarking:
    mix, count, total = pick.story(MIXES), pick.number(3, 12), pick.number(8, 21)
    both, colour = value(f"{count}/{total} × {count - 1}/{total - 1}"), mix.kinds[0]
    insist(count < total - 1 and both.denominator <= 40)
    product = count * (count - 1)
    return amount(
        f"A {mix.holder} has {total} {mix.things}. {pick.name()} takes two at random, and does not put the"
        f" first one back. The probability that both are {colour} is {both}. How many of the {mix.things} are"
        f" not {colour} at the start?",
        Step(
            f"Say that n are {colour}. The probability is n ÷ {total} for the first, and (n − 1) ÷"
            f" {total - 1} for the second.",
            mark="M1 for the two probabilities.",
        ),
        Step(f"Their product is {both}, so n(n − 1) is", f"{both} × {total} × {total - 1}"),
        Step(
            f"So n² − n − {product} = 0, which is (n − {count})(n + {count - 1}) = 0, and n = {count}.",
            mark="M1 for solving their quadratic.",
        ),
        Step("The rest", f"{total} − {count}"),
        slips=[(str(count), f"That is how many are {colour}.")],
        room=[b.Working(7)],
    )


SKILLS = (
    Skill(
        "without-replacement",
        "Without replacement",
        [second_pick, kind(two_picks, read_the_tree, Happens.ALL), kind(two_picks, missing_branch)],
        [
            kind(two_picks, finish_the_tree, Happens.ALL),
            kind(two_picks, finish_the_tree, Happens.SAME),
            kind(two_picks, work_out, Happens.AT_LEAST_ONE),
            kind(two_picks, spot_the_mistake),
        ],
        [
            kind(two_picks_of_three_kinds, work_out, Happens.DIFFERENT),
            kind(three_picks, work_out, Happens.EXACTLY_TWO),
            how_many_at_first,
            kind(three_picks, work_out, Happens.AT_LEAST_ONE),
            how_many_of_one_kind,
        ],
    ),
)
