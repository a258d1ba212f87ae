"""One thing and then another: multiplying, and tree diagrams."""

from ....printing import blocks as b
from ....printing import figures
from ....questions.steps import Step, comes_to, other, taken_from_one, value
from ....questions.sums import probability
from ...paper.choices import choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_routes import (
    ADDED,
    draw_the_tree,
    finish_the_tree,
    missing_branch,
    read_the_tree,
    spot_the_mistake,
    work_out,
)
from ..situations.in_turn import (
    UNCONNECTED,
    Happens,
    second_depends,
    three_times,
    three_tries,
    twice,
    two_chances,
    two_events,
    two_tries,
)
from ..skill import Skill, kind
from ..stories import ATTEMPTS, number_event, numbered


def coin_and_number(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    insist(0 < len(wanted) < len(numbers))
    insist(2 * len(wanted) != len(numbers))  # or the coin's half could be mistaken for it
    share, side = f"{len(wanted)}/{len(numbers)}", pick.one(("heads", "tails"))
    return probability(
        f"{scene} Then a fair coin is tossed. What is the probability that the number is {event} and the coin"
        f" shows {side}?",
        Step(f"The probability that the number is {event}", share, picture=figures.cards(numbers, wanted)),
        Step(f"Half of those times, the coin shows {side}", f"{share} × 1/2"),
        slips=[(f"{share} + 1/2", ADDED), (share, f"The coin must show {side} too.")],
    )


def what_is_assumed(pick: Picker) -> SelfMarking:
    attempt, name = pick.story(ATTEMPTS), pick.name()
    chance, scene = attempt.told(pick, "tenths", "fraction")
    insist(attempt.can_depend and name not in scene)
    assumed = f"The first {attempt.thing} does not change the chance for the second"
    others = (
        "The two outcomes are equally likely",
        f"The second {attempt.thing} always goes as the first did",
    )
    return choice(
        f"{scene} {name} says that the probability that both of the next two {attempt.do} is {chance} ×"
        f" {chance}. What has {name} assumed?",
        pick.some((assumed, *others), 3),
        assumed,
        f"The sum uses {chance} for the second {attempt.thing}, whatever happened to the first.",
        f"Look at the number that is used for the second {attempt.thing}.",
    )


def second_from_both(pick: Picker) -> SelfMarking:
    (one, two), (first, second) = two_chances(pick)
    both = comes_to(f"{first} × {second}")
    return probability(
        f"The probability that {one.happens} is {first}. The probability that {one.happens} and {two.happens}"
        f" is {both}. {UNCONNECTED} Find the probability that neither of these happens.",
        Step(f"The probability that {two.happens}", f"{both} ÷ {first}"),
        Step("Multiply the probabilities that each does not happen", f"{other(first)} × {other(second)}"),
        slips=[
            (taken_from_one(both), "That is the probability that they do not both happen."),
            (second, "That is the probability of the second event. Now find neither."),
        ],
    )


def back_from_both(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    chance = pick.chance("tenths", "fraction", low=attempt.low, high=attempt.high)
    both, route = comes_to(f"{chance} × {chance}"), comes_to(f"{chance} × {other(chance)}")
    return probability(
        f"{pick.name()} {attempt.scene}. {attempt.unchanging} The probability that both of the next two"
        f" {attempt.things} {attempt.do} is {both}. Find the probability that exactly one of them"
        f" {attempt.does}.",
        Step(
            f"For one {attempt.thing}, p × p = {both}, so p = {chance}.",
            mark="M1 for taking the square root.",
        ),
        Step("One route", f"{chance} × {other(chance)}"),
        Step("The other order is just as likely, so add it", f"{route} + {route}"),
        slips=[
            (route, "That is one route. It can also happen in the other order."),
            (taken_from_one(both), f"That includes the route on which neither {attempt.does}."),
            (
                str(value(both) / 2),
                "The probability of both is a number times itself, and not twice a number.",
            ),
        ],
        room=[b.Working(7)],
    )


SKILLS = (
    Skill(
        "multiply-for-and",
        "Multiplying for “and”",
        [coin_and_number, kind(twice, work_out, Happens.ALL)],
        [kind(two_events, work_out, Happens.ALL), kind(twice, work_out, Happens.NONE), what_is_assumed],
        [second_from_both, kind(three_times, work_out, Happens.EXACTLY_ONE)],
    ),
    Skill(
        "tree-diagrams",
        "Finishing or drawing a tree diagram",
        [
            kind(twice, read_the_tree, Happens.ALL),
            kind(two_events, read_the_tree, Happens.FIRST_ONLY),
            kind(two_events, missing_branch),
            kind(two_tries, read_the_tree, Happens.SECOND),
        ],
        [
            kind(twice, finish_the_tree, Happens.EXACTLY_ONE),
            kind(two_events, finish_the_tree, Happens.NONE),
            kind(two_tries, finish_the_tree, Happens.AT_LEAST_ONE),
            kind(twice, spot_the_mistake),
        ],
        [
            kind(second_depends, draw_the_tree, Happens.EXACTLY_ONE),
            kind(three_times, draw_the_tree, Happens.EXACTLY_TWO),
            kind(three_tries, draw_the_tree, Happens.AT_LEAST_ONE),
            kind(second_depends, work_out, Happens.SECOND),
            back_from_both,
        ],
    ),
)
