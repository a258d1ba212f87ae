"""The probability scale: its words, and placing numbers on it."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....questions.question import Block
from ....questions.steps import Step, added, other, taken_from_one, value
from ....questions.sums import amount, probability
from ....text.wording import LIKELIHOODS, likelihood, listed
from ...paper.choices import Claim, choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill
from ..stories import ATTEMPTS, MIXES, number_event, numbered

HALF = "Count the ways that it can happen. Is that none, less than half, half, more than half, or all?"


def _word(text: str, wanted: int, total: int, what: str, picture: Block | None = None) -> SelfMarking:
    why = f"It happens for {wanted or 'none'} of the {total} {what}."
    word = likelihood(Fraction(wanted, total))
    slips = [("Even chance", "An even chance needs exactly half of the outcomes.")]
    return choice(text, LIKELIHOODS, word, why, HALF, slips=slips, picture=picture)


def word_for_a_mix(pick: Picker) -> SelfMarking:
    mix, few, many = pick.story(MIXES), pick.number(2, 4), pick.number(7, 12)
    first, second = pick.one(((few, many), (many, few), (few, many), (many, few), (many, many)))
    one, two, absent = mix.kinds
    event, wanted = pick.one(
        ((one, first), (two, second)) * 2 + ((absent, 0), (f"{one} or {two}", first + second))
    )
    text = (
        f"{mix.holding((first, second))} {pick.name()} takes one at random. How likely is it to be {event}?"
    )
    return _word(text, wanted, first + second, mix.things)


def word_for_a_number(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    from_a_half = abs(Fraction(len(wanted), len(numbers)) - Fraction(1, 2))
    insist(from_a_half == 0 or from_a_half >= Fraction(1, 8))  # or two of the words could be argued for
    return _word(
        f"{scene} How likely is it that the number is {event}?",
        len(wanted),
        len(numbers),
        "numbers",
        figures.cards(numbers, wanted),
    )


def even_chance(pick: Picker) -> SelfMarking:
    mix, rest = pick.story(MIXES), (pick.number(2, 6), pick.number(2, 6))
    first = pick.one((sum(rest), pick.number(2, 12)))
    name, kind, total = pick.name(), mix.kinds[0], first + sum(rest)
    return Claim(
        name,
        f"There is an even chance that it is {kind}.",
        2 * first == total,
        f"{first} of the {total} are {kind}, which is {'exactly' if 2 * first == total else 'not'} half.",
        f"{mix.holding((first, *rest))} One is taken at random.",
    ).in_words(f"Count all the {mix.things}. Are exactly half of them {kind}?")


def best_chance(pick: Picker) -> SelfMarking:
    mix, totals = pick.story(MIXES), pick.some((5, 10, 20, 25), 3)
    counts = [pick.number(1, total - 1) for total in totals]
    shares = [100 * count // total for count, total in zip(counts, totals, strict=True)]
    best, most = shares.index(max(shares)), counts.index(max(counts))
    insist(best != most and shares.count(max(shares)) == 1)
    names, kind = [f"{mix.holder.capitalize()} {letter}" for letter in "ABC"], mix.kinds[0]
    rows = [(name, count, total - count) for name, count, total in zip(names, counts, totals, strict=True)]
    return choice(
        f"{pick.name()} will take one {mix.thing} at random, and wants it to be {kind}. Which {mix.holder}"
        " gives the best chance?",
        names,
        names[best],
        "The probabilities are"
        f" {listed(f'{n}/{t} = {s}%' for n, t, s in zip(counts, totals, shares, strict=True))}.",
        "Write each probability as a percentage, so that you can compare them.",
        slips=[(names[most], f"It has the most that are {kind}, but look at how many others it has.")],
        figure=b.record(("", *(name.capitalize() for name in mix.kinds[:2])), rows).needing(15),
        explain=True,
    )


def make_it_even(pick: Picker) -> SelfMarking:
    mix, (few, *rest) = pick.story(MIXES), sorted(pick.some(range(2, 13), 3))
    kind = mix.kinds[0]
    return amount(
        f"{mix.holding((few, *rest))} {pick.name()} will take one at random. How many more {kind} ones must"
        f" go in first, for an even chance of {kind}?",
        Step(f"Count those that are not {kind}", added(rest)),
        Step(f"There must be just as many {kind} ones, and there are {few} now", f"{sum(rest)} − {few}"),
        slips=[
            (
                f"{rest[1]} − {few}",
                "That matches only one of the other kinds. Match all the others together.",
            ),
            (added(rest), f"That is how many must be {kind} in the end. How many are there already?"),
        ],
    )


def _line(parts: int, arrows: Mapping[int, str]) -> figures.Scale:
    """The scale, with only its ends numbered."""
    line = figures.scale(parts, {letter: Fraction(at, parts) for at, letter in arrows.items()}, words=False)
    return replace(line, ticks=["0", *[""] * (parts - 1), "1"])


def _which_arrow(
    pick: Picker, text: str, chance: str, parts: int, opposite: str, first: str = ""
) -> SelfMarking:
    insist(parts > 3 and parts % value(chance).denominator == 0)
    place = int(parts * value(chance))
    others = pick.some(set(range(parts + 1)) - {place, parts - place}, 2)
    letters = dict(zip(sorted((place, parts - place, *others)), "ABCD", strict=True))
    return choice(
        text,
        list(letters.values()),
        letters[place],
        f"{first}The scale has {parts} equal parts, and {chance} is {place} of them.",
        "Count the equal parts of the scale. How many of them do you need, starting from 0?",
        slips=[(letters[parts - place], f"That shows the probability that it {opposite}.")],
        shown=[_line(parts, letters)],
    )


def arrow(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    chance, scene = attempt.told(pick, *(["fraction"] if pick.level == 1 else ["tenths", "percent"]))
    parts = value(chance).denominator if pick.level == 1 else 10
    return _which_arrow(pick, f"{scene} Which arrow shows this probability?", chance, parts, attempt.fails)


def arrow_for_not(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    chance, scene = attempt.told(pick, "fraction", "percent")
    parts = 20 if "%" in chance or value(chance).denominator % 5 == 0 else 12
    text = f"{scene} Which arrow shows the probability that it {attempt.fails}?"
    return _which_arrow(
        pick, text, other(chance), parts, attempt.does, f"{taken_from_one(chance)} = {other(chance)}. "
    )


def _one_arrow(pick: Picker) -> tuple[int, int, list[Block]]:
    """How far along an arrow is, out of how many parts, and the scale with room to answer."""
    parts = pick.one((5, 8, 10, 12))
    place = pick.number(1, parts - 1)
    insist(2 * place != parts)
    return place, parts, [_line(parts, {place: "A"}), b.Working(2.5)]


def read_the_arrow(pick: Picker) -> SelfMarking:
    attempt, (place, parts, room) = pick.story(ATTEMPTS), _one_arrow(pick)
    insist(attempt.low <= 100 * place / parts <= attempt.high)
    return probability(
        f"{pick.name()} {attempt.scene}. The arrow shows the probability that a {attempt.thing}"
        f" {attempt.does}. What is that probability?",
        Step(f"The scale has {parts} equal parts, and the arrow is {place} along", f"{place}/{parts}"),
        slips=[
            (f"{place + 1}/{parts + 1}", "Count the spaces between the marks, and not the marks."),
            (f"{parts - place}/{parts}", "Count from 0, which is on the left."),
        ],
        room=room,
    )


def count_from_the_arrow(pick: Picker) -> SelfMarking:
    mix, (place, parts, room) = pick.story(MIXES), _one_arrow(pick)
    total, kind = parts * pick.number(2, 6), mix.kinds[0]
    return amount(
        f"A {mix.holder} has {total} {mix.things}. {pick.name()} takes one at random. The arrow shows the"
        f" probability that it is {kind}. How many of the {mix.things} are not {kind}?",
        Step(f"The arrow shows {place}/{parts}, so the probability of not {kind}", f"1 − {place}/{parts}"),
        Step(f"Find that fraction of the {mix.things}", f"{parts - place}/{parts} × {total}"),
        slips=[(f"{place}/{parts} × {total}", f"That is how many are {kind}.")],
        room=room,
    )


SKILLS = (
    Skill(
        "scale-words",
        "The words of the scale",
        [word_for_a_mix],
        [word_for_a_number, even_chance],
        [best_chance, make_it_even],
    ),
    Skill(
        "place-on-scale",
        "Placing a probability on the scale",
        [arrow],
        [arrow, read_the_arrow],
        [arrow_for_not, count_from_the_arrow],
    ),
)
