"""Events that cannot happen together: adding for “or”, and finding the one that is missing."""

from math import gcd

from ...printing import blocks as b
from ...questions.multiple_choice import YES_OR_NO
from ...questions.steps import Step, added, comes_to, fractions_added, taken_from_one, value
from ...questions.sums import amount, probability
from ...text.wording import listed
from ..paper.choices import choice, yes_or_no
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import number_event, numbered

# A sentence that gives all three outcomes, what one trial is called, and each outcome's name.
THREE_WAYS = (
    ("A team's match ends in {}.", "matches", ("a win", "a draw", "a loss")),
    ("A biased spinner lands on {}.", "spins", ("red", "blue", "green")),
    ("A school lunch comes with one of {}.", "lunches", ("rice", "pasta", "salad")),
    ("A cereal box has one toy, which is {}.", "boxes", ("a car", "a robot", "a dinosaur")),
    ("Each bird that visits a feeder is {}.", "birds", ("a robin", "a finch", "a sparrow")),
    ("A chest in a video game holds one of {}.", "chests", ("gold", "food", "tools")),
)


def _two_of_three(pick: Picker, form: str) -> tuple[str, list[str], list[str]]:
    """Three outcomes, the probabilities of the first two, and the sentences that give them."""
    scene, _, outcomes = pick.story(THREE_WAYS)
    names, bottom = pick.some(outcomes, 3), pick.one((5, 7, 8, 9, 10, 12))
    if form == "like fractions":
        chances = [f"{pick.number(1, bottom - 2)}/{bottom}" for _ in range(2)]
    else:
        chances = [pick.chance(form, low=10, high=65) for _ in range(2)]
    insist(value(added(chances)) < 1 and chances[0] != chances[1])
    given = (
        f"The probability of {names[0]} is {chances[0]}, and the probability of {names[1]} is {chances[1]}."
    )
    return f"{scene.format(listed(outcomes, 'or'))} {given}", names, chances


def one_or_the_other(pick: Picker) -> SelfMarking:
    form = "like fractions" if pick.level == 1 else pick.one(("fraction", "decimal", "percent"))
    scene, names, chances = _two_of_three(pick, form)
    slips = [(" × ".join(chances), "Either one will do, so add. Do not multiply.")]
    if fractions := fractions_added(added(chances)):
        tops, bottoms = zip(*fractions, strict=True)
        slips.insert(
            0, (f"{sum(tops)}/{sum(bottoms)}", "Use the same bottom number, and add only the top numbers.")
        )
    return probability(
        f"{scene} What is the probability of {names[0]} or {names[1]}?",
        Step("They cannot both happen, so add", added(chances)),
        slips=[*slips, (taken_from_one(*chances), f"That is the probability of {names[2]}.")],
    )


def can_both_happen(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    (one, these, one_kind), (two, those, other_kind) = (
        number_event(pick, numbers),
        number_event(pick, numbers),
    )
    shared = sorted(set(these) & set(those))
    insist(these and those and one_kind != other_kind)
    insist(len(shared) < 4)
    if shared:
        insist(pick.number(0, 1))  # most events overlap, and the answer should be Yes as often as No
    return choice(
        f"{scene} Are “the number is {one}” and “the number is {two}” mutually exclusive?",
        YES_OR_NO,
        yes_or_no(not shared),
        f"Both happen if the number is {listed(shared, 'or')}." if shared else "No number makes both happen.",
        "Mutually exclusive events cannot happen together. Is there a number that fits both?",
        explain=True,
    )


def overlapping(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    (one, these, _), (two, those, _) = number_event(pick, numbers), number_event(pick, numbers)
    shared, total = sorted(set(these) & set(those)), len(numbers)
    insist(0 < len(shared) < 5)
    insist(len(shared) < min(len(these), len(those)))  # neither event is inside the other
    insist(len({*these, *those}) < total)
    each = f"{len(these)}/{total} + {len(those)}/{total}"
    return probability(
        f"{scene} Find the probability that the number is {one} or {two}, or both.",
        Step(f"Both happen for {listed(shared)}, which must not be counted twice."),
        Step("Add the two probabilities, and take away the overlap", f"{each} − {len(shared)}/{total}"),
        slips=[
            (each, "The events are not mutually exclusive. Some numbers have been counted twice."),
            (f"{len(shared)}/{total}", "That is for both at once. Either one will do."),
        ],
    )


def the_third(pick: Picker) -> SelfMarking:
    form = "like fractions" if pick.level == 1 else pick.one(("decimal", "percent"))
    scene, names, chances = _two_of_three(pick, form)
    return probability(
        f"{scene} What is the probability of {names[2]}?",
        Step("The three probabilities make one whole", taken_from_one(*chances)),
        slips=[
            (added(chances), "That is for the other two. Take it from one whole."),
            (taken_from_one(chances[0]), "Take away both of the other probabilities."),
            ("1/3", "There are three outcomes, but they are not equally likely."),
        ],
    )


def with_algebra(pick: Picker) -> SelfMarking:
    scene, trials, outcomes = pick.story(THREE_WAYS)
    x, more, times = pick.chance("decimal", high=25), pick.chance("decimal", high=20), pick.number(2, 4)
    last, total = comes_to(f"{times} × {x} + {more}"), pick.number(40, 400, 20)
    insist(value(f"{x} + {last}") < 1 and x != more)
    known, names = comes_to(taken_from_one(x, last)), [name.split()[-1].capitalize() for name in outcomes]
    table = b.table(names, [(known, "x", f"{times}x + {more}")], (1, 1, 1.5)).needing(15)
    return amount(
        f"{scene.format(listed(outcomes, 'or'))} The table shows the probabilities. In {total} {trials}, how"
        f" many times would you expect {outcomes[2]}?",
        Step(
            (f"They add up to 1, so {known} + x + {times}x + {more} = 1."),
            mark=("M1 for an equation that adds up to 1."),
        ),
        Step("Solve it for x", f"{comes_to(taken_from_one(known, more))} ÷ {times + 1}"),
        Step(f"The probability of {outcomes[2]}", f"{times} × {x} + {more}"),
        Step("The expected frequency", f"{last} × {total}"),
        slips=[
            (f"{x} × {total}", f"That is for {outcomes[1]}. Put x into the other expression."),
            (last, "That is the probability. Multiply it by the number of trials."),
        ],
        figure=table,
    )


def with_a_ratio(pick: Picker) -> SelfMarking:
    scene, _, outcomes = pick.story(THREE_WAYS)
    (first, second, third), known = pick.some(outcomes, 3), pick.chance("decimal", high=70)
    (left, right), rest = pick.some(range(1, 8), 2), comes_to(taken_from_one(known))
    insist(gcd(left, right) == 1 and 100 * value(rest) % (left + right) == 0)
    return probability(
        f"{scene.format(listed(outcomes, 'or'))} The probability of {first} is {known}. The probabilities of"
        f" {second} and {third} are in the ratio {left} : {right}. Find the probability of {third}.",
        Step("The other two make", taken_from_one(known)),
        Step(f"Share that into {left + right} parts, and take {right}", f"{rest} ÷ {left + right} × {right}"),
        slips=[
            (f"{right}/{left + right}", f"The ratio shares only what is left after {first}."),
            (f"{rest} ÷ {left + right} × {left}", f"That is the probability of {second}."),
        ],
    )


SKILLS = (
    Skill(
        "add-for-or",
        "Adding for “or”",
        [one_or_the_other, can_both_happen],
        [one_or_the_other],
        [overlapping],
    ),
    Skill(
        "missing-probability", "A missing probability", [the_third], [the_third], [with_algebra, with_a_ratio]
    ),
)
