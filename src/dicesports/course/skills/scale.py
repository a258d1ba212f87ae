"""The probability scale: its words, and placing numbers on it."""

from dataclasses import replace
from fractions import Fraction

from ...printing import blocks as b
from ...printing import figures
from ...questions.steps import other, value
from ...text.wording import LIKELIHOODS, likelihood, listed
from ..paper.choices import Claim, choice
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import ATTEMPTS, MIXES, number_event, numbered

HALF = "Count the ways that it can happen. Is that none, less than half, half, more than half, or all?"


def _word(text: str, wanted: int, total: int, what: str) -> SelfMarking:
    why = f"That is true of {wanted or 'none'} of the {total} {what}."
    word = likelihood(Fraction(wanted, total))
    slips = [("Even chance", "An even chance needs exactly half of the outcomes.")]
    return choice(text, LIKELIHOODS, word, why, HALF, slips=slips)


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
        f"{scene} How likely is it that the number is {event}?", len(wanted), len(numbers), "numbers"
    )


def even_chance(pick: Picker) -> SelfMarking:
    mix, rest = pick.story(MIXES), (pick.number(2, 6), pick.number(2, 6))
    first = pick.one((sum(rest), pick.number(2, 12)))
    name, kind, total = pick.name(), mix.kinds[0], first + sum(rest)
    return Claim(
        (name),
        (f"There is an even chance that it is {kind}."),
        (2 * first == total),
        (f"{first} of the {total} are {kind}, which is {'exactly' if 2 * first == total else 'not'} half."),
        scene=(f"{mix.holding((first, *rest))} One is taken at random."),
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


def arrow(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    written, scene = attempt.told(
        pick, *pick.by_level(["fraction"], ["tenths", "percent"], ["fraction", "percent"])
    )
    asked = other(written) if pick.level == 3 else written
    bottom = value(asked).denominator
    parts = pick.by_level(bottom, 10, 20 if "%" in written or bottom % 5 == 0 else 12)
    insist(parts > 3 and parts % bottom == 0)
    place = int(parts * value(asked))
    others = pick.some(set(range(parts + 1)) - {place, parts - place}, 2)
    letters = dict(zip(sorted((place, parts - place, *others)), "ABCD", strict=True))
    line = figures.scale(parts, {letter: Fraction(at, parts) for at, letter in letters.items()}, words=False)
    what = f"the probability that it {attempt.fails}" if pick.level == 3 else "this probability"
    backwards = f"That shows the probability that it {attempt.does if pick.level == 3 else attempt.fails}."
    return choice(
        f"{scene} Which arrow shows {what}?",
        list(letters.values()),
        letters[place],
        f"The scale has {parts} equal parts, and {asked} is {place} of them.",
        "Count the equal parts of the scale. How many of them do you need, starting from 0?",
        slips=[(letters[parts - place], backwards)],
        shown=[replace(line, ticks=["0", *[""] * (parts - 1), "1"])],
    )


SKILLS = (
    Skill(
        "scale-words",
        "The words of the scale",
        [word_for_a_mix],
        [word_for_a_number, even_chance],
        [best_chance],
    ),
    Skill("place-on-scale", "Placing a probability on the scale", [arrow], [arrow], [arrow]),
)
