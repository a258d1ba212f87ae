"""Using probability to choose between two plans."""

from typing import NamedTuple

from ....questions.steps import Step, comes_to, other, value
from ....questions.sums import amount, probability
from ...paper.choices import choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill, kind

# The aim, the one step of plan A, and the two steps of plan B.
PLANS = (
    ("score a goal", "a long shot", "a pass", "a close shot"),
    ("score at basketball", "a long throw", "a dribble", "a short throw"),
    ("win a tennis point", "a smash", "a lob", "a volley"),
    ("cross a gap in a video game", "a big jump", "a climb", "a small jump"),
    ("get a golf ball onto the green", "a long drive", "a short drive", "a chip"),
    ("land a skateboard trick", "a flip", "a spin", "a slide"),
)


class Plans(NamedTuple):
    """One hard step, or two easier ones."""

    scene: str  # which gives plan A
    hard: str  # its probability
    first: str  # the words for plan B's steps
    second: str


def plans(pick: Picker) -> Plans:
    """Plan A is a percentage at first steps, and a decimal after that."""
    aim, only, first, second = pick.story(PLANS)
    hard = pick.chance("percent" if pick.level == 1 else "decimal", low=20, high=75)
    return Plans(
        f"{pick.name()} wants to {aim}. Plan A is {only}, which works with probability {hard}.",
        hard,
        first,
        second,
    )


def _which(told: Plans, plan_b: str, working: str, hint: str) -> SelfMarking:
    lead = value(told.hard) - value(working)
    insist(0 < abs(lead) <= value("0.1"))  # too close to guess
    insist("/" not in comes_to(working))  # a decimal that ends
    lower, higher = sorted(float(value(chance)) for chance in (told.hard, working))
    return choice(
        f"{told.scene} Plan B is {plan_b}. Which is more likely to work? Show why.",
        ("Plan A", "Plan B"),
        "Plan A" if lead > 0 else "Plan B",
        f"Its probability is {higher:g}, and the other plan's is only {lower:g}.",
        hint,
        Step("For plan B", working),
    )


def one_step_each(told: Plans, pick: Picker) -> SelfMarking:
    chance = pick.chance("fraction", low=20, high=85)
    plan_b = f"a new trick, which works with probability {chance}"
    return _which(
        told,
        plan_b,
        chance.replace("/", " ÷ "),
        "Write both probabilities as decimals, so that you can compare them.",
    )


def _two_steps(told: Plans, pick: Picker) -> tuple[str, str]:
    """Plan B in words, and its sum. Each of its steps is easier than plan A."""
    first, second = (pick.chance("tenths", low=int(100 * value(told.hard)) + 5) for _ in range(2))
    words = (
        f"{told.first}, which works with probability {first}, and after that {told.second}, which works with"
        f" probability {second}"
    )
    return words, f"{first} × {second}"


def two_steps_or_one(told: Plans, pick: Picker) -> SelfMarking:
    return _which(
        told,
        *_two_steps(told, pick),
        "Plan B needs both steps, so multiply their probabilities. Then compare.",
    )


def how_many_more(told: Plans, pick: Picker) -> SelfMarking:
    (words, working), goes = _two_steps(told, pick), pick.number(100, 500, 100)
    counts = f"{told.hard} × {goes}", f"{working} × {goes}"
    worse, better = sorted(map(value, counts))
    insist(worse < better)
    return amount(
        f"{told.scene} Plan B is {words}. Each plan is tried {goes} times. How many more times would you"
        " expect the better plan to work?",
        Step("Plan A", counts[0]),
        Step("Plan B needs both of its steps", counts[1]),
        Step("Find the difference", f"{better} − {worse}"),
        slips=[(str(better), "That is how often the better plan works. Take away the other plan's number.")],
    )


def two_tries_or_one(told: Plans, pick: Picker) -> SelfMarking:
    chance = pick.chance("tenths", high=60)
    plan_b = (
        f"two tries at a new trick, of which one is enough. Each try works with probability {chance},"
        " whatever the other does"
    )
    hint = "Plan B fails only if both tries fail. Find that probability, and take it from 1."
    return _which(told, plan_b, f"1 − {other(chance)} × {other(chance)}", hint)


def just_as_good(told: Plans, pick: Picker) -> SelfMarking:
    first = pick.chance("decimal", low=int(100 * value(told.hard)) + 5)
    insist((100 * value(f"{told.hard} ÷ {first}")).denominator == 1)
    return probability(
        f"{told.scene} Plan B is {told.first}, which works with probability {first}, and after that"
        f" {told.second}. The plans are equally likely to work. Find the probability that {told.second}"
        " works.",
        Step(
            f"Call it p. Plan B needs both steps, so {first} × p = {told.hard}.",
            mark="M1 for an equation with a product.",
        ),
        Step("Divide", f"{told.hard} ÷ {first}"),
        slips=[(f"{first} − {told.hard}", "Both steps must work, so their probabilities are multiplied.")],
    )


SKILLS = (
    Skill(
        "compare-plans",
        "Comparing two plans",
        [kind(plans, one_step_each)],
        [kind(plans, two_steps_or_one), kind(plans, how_many_more)],
        [kind(plans, two_tries_or_one), kind(plans, just_as_good)],
    ),
)
