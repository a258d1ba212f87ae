"""Events that cannot happen together: adding for “or”, and finding the one that is missing."""

from dataclasses import replace
from math import gcd

from ....printing import blocks as b
from ....printing import figures
from ....questions.multiple_choice import YES_OR_NO
from ....questions.steps import Step, added, comes_to, fractions_added, taken_from_one, value
from ....questions.sums import amount, probability
from ....text.wording import listed
from ...paper.choices import Claim, choice, yes_or_no
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.two_sets import two_sets
from ..skill import Skill
from ..stories import MIXES, THREE_WAYS, crowd, number_event, numbered


def _two_of_three(pick: Picker, form: str) -> tuple[str, list[str], list[str]]:
    """Three outcomes, the probabilities of the first two, and the sentences that give them."""
    story = pick.story(THREE_WAYS)
    names, bottom = pick.some(story.outcomes, 3), pick.one((5, 7, 8, 9, 10, 12))
    if form == "like fractions":
        chances = [f"{pick.number(1, bottom - 2)}/{bottom}" for _ in range(2)]
    else:
        chances = [pick.chance(form, low=10, high=65) for _ in range(2)]
    insist(value(added(chances)) < 1 and chances[0] != chances[1])
    given = (
        f"The probability of {names[0]} is {chances[0]}, and the probability of {names[1]} is {chances[1]}."
    )
    return f"{story.scene} {given}", names, chances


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
        Step(
            f"Both happen for {listed(shared)}, which must not be counted twice.",
            picture=figures.cards(numbers, these + those),
        ),
        Step("Add the two probabilities, and take away the overlap", f"{each} − {len(shared)}/{total}"),
        slips=[
            (each, "The events are not mutually exclusive. Some numbers have been counted twice."),
            (f"{len(shared)}/{total}", "That is for both at once. Either one will do."),
        ],
    )


def overlap_from_either(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    one, two, _, either, parts = two_sets(pick)
    return probability(
        f"A {person} is picked at random. The probability that this {person} {first.does} is {one}, and that"
        f" the {person} {second.does} is {two}. The probability of at least one of these is {either}. Find"
        " the probability of both.",
        Step("Adding the two probabilities counts the overlap twice", f"{one} + {two}"),
        Step(
            "So the overlap is what is left over",
            f"{comes_to(f'{one} + {two}')} − {either}",
            picture=replace(figures.venn((first.label, second.label), parts), lit=[1]),
        ),
        slips=[(f"{one} × {two}", "One event may change the chance of the other, so do not multiply.")],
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


def _three_chances(pick: Picker, form: str) -> list[str]:
    """They are all different, and add up to 1."""
    chances = [pick.chance(form, low=10, high=60) for _ in range(2)]
    insist(value(added(chances)) < 1)
    chances.append(comes_to(taken_from_one(*chances)))
    insist(len(set(chances)) == 3)
    return chances


def gap_in_a_table(pick: Picker) -> SelfMarking:
    story, (*known, last) = pick.story(THREE_WAYS), _three_chances(pick, "tenths")
    return probability(
        f"{story.scene} {pick.name()}'s table shows the probabilities. What is the probability of"
        f" {story.outcomes[2]}?",
        Step(
            "The three probabilities make one whole",
            taken_from_one(*known),
            picture=b.table(story.heads, [(*known, last)]).lighting([(0, 2)]).needing(15),
        ),
        slips=[(added(known), "That is for the other two. Take it from one whole.")],
        figure=b.table(story.heads, [known], height=1.9).needing(15),
    )


def could_they_be_right(pick: Picker) -> SelfMarking:
    story, chances = pick.story(THREE_WAYS), _three_chances(pick, "tenths")
    chances[2] = pick.one((chances[2], pick.chance("tenths")))
    total = comes_to(added(chances))
    return Claim(
        pick.name(),
        f"The three probabilities could be {listed(chances)}.",
        total == "1",
        f"They must add up to 1, and {added(chances)} = {total}.",
        story.scene,
    ).in_words("Just one of the three must happen. What should the probabilities add up to?")


def two_are_equal(pick: Picker) -> SelfMarking:
    story, known = pick.story(THREE_WAYS), pick.chance("tenths", "percent", high=80)
    (first, second, third), rest = pick.some(story.outcomes, 3), comes_to(taken_from_one(known))
    insist(100 * value(rest) % 2 == 0)
    return probability(
        f"{story.scene} The probability of {first} is {known}. The other two outcomes are equally likely."
        f" Find the probability of {second}.",
        Step("The other two make", taken_from_one(known)),
        Step("Share that equally", f"{rest} ÷ 2"),
        slips=[
            (rest, f"That is for {second} and {third} together."),
            ("1/3", "Only two of them are equally likely."),
        ],
    )


def gap_and_expect(pick: Picker) -> SelfMarking:
    story, (*known, last), total = (
        pick.story(THREE_WAYS),
        _three_chances(pick, "decimal"),
        pick.number(40, 400, 20),
    )
    return amount(
        f"{story.scene} The table shows the probabilities. (a) Fill in the gap. (b) In {total}"
        f" {story.trials}, how many times would you expect {story.outcomes[2]}?",
        Step(
            "(a) The three make one whole",
            taken_from_one(*known),
            picture=b.table(story.heads, [(*known, last)]).lighting([(0, 2)]).needing(15),
        ),
        Step(f"(b) Multiply by the number of {story.trials}", f"{last} × {total}"),
        slips=[
            (last, f"That is part (a). Multiply it by {total}."),
            (f"({added(known)}) × {total}", "That is for the other two outcomes."),
        ],
        figure=b.table(story.heads, [known], height=1.9).needing(15),
    )


def with_algebra(pick: Picker) -> SelfMarking:
    story = pick.story(THREE_WAYS)
    x, more, times = pick.chance("decimal", high=25), pick.chance("decimal", high=20), pick.number(2, 4)
    last, total = comes_to(f"{times} × {x} + {more}"), pick.number(40, 400, 20)
    insist(value(f"{x} + {last}") < 1 and x != more)
    known = comes_to(taken_from_one(x, last))
    rest = comes_to(taken_from_one(known, more))
    return amount(
        f"{story.scene} The table shows the probabilities. In {total} {story.trials}, how many times would"
        f" you expect {story.outcomes[2]}?",
        Step(
            f"They add up to 1, so {known} + x + {times}x + {more} = 1.",
            mark="M1 for an equation that adds up to 1.",
        ),
        Step(f"Collect the terms: {times + 1}x = {rest}. So x is", f"{rest} ÷ {times + 1}"),
        Step(
            f"The probability of {story.outcomes[2]}",
            f"{times} × {x} + {more}",
            picture=b.table(story.heads, [(known, x, last)]).lighting([(0, 2)]).needing(15),
        ),
        Step("The expected frequency", f"{last} × {total}"),
        slips=[
            (f"{x} × {total}", f"That is for {story.outcomes[1]}. Put x into the other expression."),
            (last, "That is the probability. Multiply it by the number of trials."),
        ],
        figure=b.table(story.heads, [(known, "x", f"{times}x + {more}")], (1, 1, 1.5)).needing(15),
    )


def count_from_the_gap(pick: Picker) -> SelfMarking:
    mix, (first, second, last), total = (
        pick.story(MIXES),
        _three_chances(pick, "decimal"),
        pick.number(20, 80, 20),
    )
    count = comes_to(f"{last} × {total}")
    insist(count != "1")
    return amount(
        f"The {mix.things} in a {mix.holder} are {listed(mix.kinds, 'or')}. One is taken at random. The"
        f" probability of {mix.kinds[0]} is {first}, and of {mix.kinds[1]} is {second}. There are {count}"
        f" {mix.kinds[2]} ones. How many are {mix.kinds[0]}?",
        Step(f"The probability of {mix.kinds[2]}", taken_from_one(first, second)),
        Step(f"The {count} are that share of all the {mix.things}", f"{count} ÷ {last}"),
        Step(f"Those that are {mix.kinds[0]}", f"{first} × {total}"),
        slips=[
            (str(total), f"That is all the {mix.things}."),
            (f"{first} × {count}", f"The probability is a share of all the {mix.things}."),
        ],
    )


def with_a_ratio(pick: Picker) -> SelfMarking:
    story = pick.story(THREE_WAYS)
    (first, second, third), known = pick.some(story.outcomes, 3), pick.chance("decimal", high=70)
    (left, right), rest = pick.some(range(1, 8), 2), comes_to(taken_from_one(known))
    insist(gcd(left, right) == 1 and 100 * value(rest) % (left + right) == 0)
    return probability(
        f"{story.scene} The probability of {first} is {known}. The probabilities of"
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
        [one_or_the_other, can_both_happen],
        [overlapping, overlap_from_either],
    ),
    Skill(
        "missing-probability",
        "A missing probability",
        [the_third, gap_in_a_table, could_they_be_right],
        [the_third, two_are_equal, gap_and_expect],
        [with_algebra, with_a_ratio, count_from_the_gap],
    ),
)
