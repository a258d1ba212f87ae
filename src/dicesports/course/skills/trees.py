"""One thing and then another: multiplying, tree diagrams, and at least one."""

from itertools import count

from ...printing import blocks as b
from ...printing import figures
from ...questions.question import Block
from ...questions.steps import Step, comes_to, other, taken_from_one, value
from ...questions.sums import amount, probability
from ...text.wording import rounded
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import ATTEMPTS, Attempt, number_event, numbered

ADDED = "Both must happen, so multiply the probabilities. Do not add them."
TWO_EVENTS = (
    ("it rains on Saturday", "it rains on Sunday"),
    ("{name} wins at chess", "{name} wins at tennis"),
    ("the first traffic light is green", "the second traffic light is green"),
    ("the hockey team wins", "the basketball team wins"),
    ("{name} sees a deer on a walk", "{name} sees an owl"),
    ("{name}'s train is full", "the station café is open"),
)


def _twice(pick: Picker, *forms: str) -> tuple[Attempt, str, str, str]:
    """An attempt that is made more than once: its two probabilities, and the sentences about it."""
    attempt = pick.story(ATTEMPTS)
    yes, scene = attempt.told(pick, *forms)
    return attempt, yes, other(yes), f"{scene} Each {attempt.thing} is independent of the others."


def _tree(attempt: Attempt, yes: str, blank: bool = False) -> Block:
    gap, chances = "☐/☐" if "/" in yes else "☐", (yes, other(yes))
    if blank:
        return figures.two_stages(attempt.labels, (yes, gap), (gap, gap), (gap, gap))
    return figures.two_stages(attempt.labels, chances, chances, chances)


def coin_and_number(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    insist(0 < len(wanted) < len(numbers))
    insist(2 * len(wanted) != len(numbers))  # or the coin's half could be mistaken for it
    share, side = f"{len(wanted)}/{len(numbers)}", pick.one(("heads", "tails"))
    return probability(
        f"{scene} Then a fair coin is tossed. What is the probability that the number is {event} and the coin"
        f" shows {side}?",
        Step(f"The probability that the number is {event}", share),
        Step(f"Half of those times, the coin shows {side}", f"{share} × 1/2"),
        slips=[(f"{share} + 1/2", ADDED), (share, f"The coin must show {side} too.")],
    )


def both_happen(pick: Picker) -> SelfMarking:
    name, form = pick.name(), pick.one(("fraction", "tenths"))
    one, two = (event.format(name=name) for event in pick.story(TWO_EVENTS))
    first, second = pick.chance(form), pick.chance(form)
    return probability(
        f"The probability that {one} is {first}. The probability that {two} is {second}. The events are"
        " independent. Find the probability that both happen.",
        Step("Multiply the probabilities", f"{first} × {second}"),
        slips=[(f"{first} + {second}", ADDED), (f"{other(first)} × {other(second)}", "That is for neither.")],
    )


def second_from_both(pick: Picker) -> SelfMarking:
    name = pick.name()
    one, two = (event.format(name=name) for event in pick.story(TWO_EVENTS))
    first, second = pick.chance("tenths"), pick.chance("decimal")
    both = comes_to(f"{first} × {second}")
    return probability(
        f"The probability that {one} is {first}. The probability that {one} and {two} is {both}. The events"
        " are independent. Find the probability that neither happens.",
        Step(f"The probability that {two}", f"{both} ÷ {first}"),
        Step("Multiply the probabilities that each does not happen", f"{other(first)} × {other(second)}"),
        slips=[
            (taken_from_one(both), "That is the probability that they do not both happen."),
            (second, "That is the probability of the second event. Now find neither."),
        ],
    )


def read_a_tree(pick: Picker) -> SelfMarking:
    attempt, yes, no, scene = _twice(pick, "fraction")
    event, first, second = pick.one(
        (
            (f"both {attempt.do}", yes, yes),
            (f"neither {attempt.does}", no, no),
            (f"the first {attempt.does} and the second {attempt.fails}", yes, no),
        )
    )
    return probability(
        f"{scene} The tree diagram shows two {attempt.things}. Find the probability that {event}.",
        Step("Follow that route, and multiply", f"{first} × {second}"),
        slips=[
            (f"{first} + {second}", ADDED),
            (first, "That is only the first branch. Follow the route to its end."),
        ],
        figure=_tree(attempt, yes),
    )


def finish_a_tree(pick: Picker) -> SelfMarking:
    attempt, yes, no, scene = _twice(pick, "fraction", "tenths")
    route = comes_to(f"{yes} × {no}")
    return probability(
        f"{scene} Finish the tree diagram for two {attempt.things}. Find the probability that exactly one"
        f" {attempt.does}.",
        Step((f"Each pair of branches has {yes} and {no}."), mark=("B1 for every branch right.")),
        Step(f"{attempt.labels[0]}, then {attempt.labels[1]}", f"{yes} × {no}"),
        Step(
            ("The other order is just as likely, so add it"),
            (f"{route} + {route}"),
            mark=("M1 for adding the two routes."),
        ),
        slips=[
            (route, "That is one route. It can also happen in the other order."),
            (f"{yes} × {yes}", "That is for both."),
        ],
        figure=_tree(attempt, yes, blank=True),
        filled=_tree(attempt, yes),
    )


def draw_a_tree(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    first, after_yes, after_no = (
        pick.chance("decimal", low=attempt.low, high=attempt.high) for _ in range(3)
    )
    insist(attempt.can_depend)
    insist(len({first, after_yes, after_no}) == 3)
    insist((10 * value(first)).denominator == 1)  # whole tenths keep the products short
    routes = f"{first} × {other(after_yes)}", f"{other(first)} × {after_no}"
    yes, no = attempt.labels
    branches = ((chance, other(chance)) for chance in (first, after_yes, after_no))
    return probability(
        f"{pick.name()} {attempt.scene}. The first {attempt.thing} {attempt.does} with probability {first}."
        f" If so, the second {attempt.does} with probability {after_yes}. If not, the second {attempt.does}"
        f" with probability {after_no}. Draw a tree diagram. Find the probability that exactly one of the two"
        f" {attempt.does}.",
        Step(
            ("Each pair of branches adds up to 1."), mark=("B1 for a tree diagram with every branch right.")
        ),
        Step(f"{yes}, then {no}", routes[0]),
        Step(f"{no}, then {yes}", routes[1]),
        Step(
            ("Add the two routes"),
            (" + ".join(map(comes_to, routes))),
            mark=("M1 for adding their two routes."),
        ),
        slips=[
            (routes[0], "That is one route. It can also happen in the other order."),
            (f"2 × {first} × {other(first)}", "The second probability depends on what happened first."),
        ],
        filled=figures.two_stages(attempt.labels, *branches),
        room=[b.Working(10)],
    )


def at_least_one(pick: Picker) -> SelfMarking:
    attempt, yes, no, scene = _twice(pick, *("fraction", "tenths")[: pick.level])
    word, times = pick.one((("two", 2), ("three", 3))[: pick.level])
    none = " × ".join([no] * times)
    return probability(
        f"{scene} Find the probability that at least one of {word} {attempt.things} {attempt.does}.",
        Step(f"The only other outcome is that none {attempt.does}", none),
        Step("Take that from 1", f"1 − {comes_to(none)}"),
        slips=[
            (f"{times} × {yes}", "Adding counts some outcomes twice. Find the probability of none first."),
            (none, "That is the probability of none. Take it from 1."),
            (" × ".join([yes] * times), "That is for every one. Just one is enough."),
        ],
        figure=_tree(attempt, yes) if pick.level == 1 else None,
    )


def enough_tries(pick: Picker) -> SelfMarking:
    attempt, _, no, scene = _twice(pick, "decimal")
    target = pick.one(("0.9", "0.95", "0.99"))
    limit = other(target)
    tries = next(n for n in count(1) if value(no) ** n < value(limit))
    last, enough = (rounded(value(no) ** n, 4) for n in (tries - 1, tries))
    insist(3 <= tries <= 12)
    insist(value(limit) not in (value(last), value(enough)))  # or the rounded figures would not decide it
    return amount(
        f"{scene} What is the smallest number of {attempt.things} for which the probability that at least one"
        f" {attempt.does} is more than {target}?",
        Step(
            (f"The probability of none must be less than {limit}."),
            mark=(f"M1 for comparing a power of {no} with {limit}."),
        ),
        Step(
            f"To four places, {no} to the power {tries - 1} is {last}, and to the power {tries} is {enough}."
        ),
        Step("The smallest number", str(tries)),
        slips=[(str(tries - 1), f"With that many, the probability is not yet more than {target}.")],
    )


SKILLS = (
    Skill("multiply-for-and", "Multiplying for “and”", [coin_and_number], [both_happen], [second_from_both]),
    Skill(
        "tree-diagrams", "Finishing or drawing a tree diagram", [read_a_tree], [finish_a_tree], [draw_a_tree]
    ),
    Skill("at-least-one", "At least one", [at_least_one], [at_least_one], [enough_tries]),
)
