"""The probability of one event: by counting, and by taking from 1."""

from math import gcd

from ....printing import figures
from ....questions.steps import Step, added, other, taken_from_one, value
from ....questions.sums import amount, probability
from ....text.wording import listed
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill
from ..slips import share_slips
from ..stories import ATTEMPTS, LETTERED, MIXES, number_event, numbered


def a_letter(pick: Picker) -> SelfMarking:
    action, result, things, draw = pick.story(LETTERED)
    letters = [pick.one("ABC") for _ in range(pick.one((5, 6, 8)))]
    letter, total = pick.one(letters), len(letters)
    wanted = letters.count(letter)
    return probability(
        f"{pick.name()} {action}. What is the probability that {result} {letter}?",
        Step(
            f"The letter {letter} is on {wanted} of the {total} {things}",
            f"{wanted}/{total}",
            picture=draw(letters, [letter]),
        ),
        slips=[
            (f"1/{len(set(letters))}", f"The letters are not equally likely. Count the {things}."),
            *share_slips(wanted, total, things),
        ],
        figure=draw(letters),
    )


def from_a_mix(pick: Picker) -> SelfMarking:
    mix, counts = pick.story(MIXES), pick.some(range(2, 10), pick.by_level(2, 3, 3))
    which, total = pick.number(0, len(counts) - 1), sum(counts)
    return probability(
        f"{mix.holding(counts)} {pick.name()} takes one at random. What is the probability that it is"
        f" {mix.kinds[which]}?",
        Step(f"Count all the {mix.things}", added(counts)),
        Step(f"Of those, {counts[which]} are {mix.kinds[which]}", f"{counts[which]}/{total}"),
        slips=[
            *share_slips(counts[which], total, mix.things),
            (f"1/{len(counts)}", f"The kinds are not equally likely. Count the {mix.things}."),
        ],
    )


def a_number(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    insist(1 < len(wanted) < 9)
    return probability(
        f"{scene} What is the probability that the number is {event}?",
        Step(f"The numbers that are {event} are {listed(wanted)}.", picture=figures.cards(numbers, wanted)),
        Step(f"That is {len(wanted)} of the {len(numbers)} numbers", f"{len(wanted)}/{len(numbers)}"),
        slips=share_slips(len(wanted), len(numbers), "numbers"),
    )


def two_ratios(pick: Picker) -> SelfMarking:
    mix, (a, b), (c, d) = pick.story(MIXES), pick.some(range(1, 6), 2), pick.some(range(1, 6), 2)
    insist(gcd(a, b) == gcd(c, d) == gcd(b, c) == 1 and min(b, c) > 1)
    (first, second, third), parts = mix.kinds, (a * c, b * c, b * d)
    return probability(
        f"The {mix.things} in a {mix.holder} are {listed(mix.kinds, 'or')}. The ratio of {first} to {second}"
        f" is {a} : {b}, and of {second} to {third} is {c} : {d}. One is taken at random. Find the"
        f" probability that it is {first}.",
        Step(
            (f"Make {second} the same in both ratios, to get {' : '.join(map(str, parts))}."),
            mark=(f"M1 for scaling the ratios so that {second} matches."),
        ),
        Step("Count all the parts", added(parts)),
        Step(f"The share that is {first}", f"{parts[0]}/{sum(parts)}"),
        slips=[
            (f"{a}/{a + b}", f"That leaves out the {third} ones."),
            (
                f"{a}/{a + b + c + d}",
                f"The two ratios have parts of different sizes. Match them on {second}.",
            ),
        ],
    )


def after_a_change(pick: Picker) -> SelfMarking:
    mix, counts = pick.story(MIXES), pick.some(range(5, 15), 3)
    (out, more), (first, second, _) = pick.some(range(2, 5), 2), mix.kinds
    total = sum(counts) - out + more
    return probability(
        f"{mix.holding(counts)} {pick.name()} removes {out} {first} ones, and adds {more} {second} ones. Then"
        f" one is taken at random. Find the probability that it is {second}.",
        Step(f"Count all the {mix.things} now", f"{added(counts)} − {out} + {more}"),
        Step(f"Count the {second} ones now", f"{counts[1]} + {more}"),
        Step(f"That is out of {total}", f"{counts[1] + more}/{total}"),
        slips=[
            (f"{counts[1] + more}/{sum(counts)}", f"The number of {mix.things} has changed too."),
            (f"{counts[1]}/{total}", f"There are more {second} ones now."),
        ],
    )


def does_not_happen(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, *(["fraction"] if pick.level == 1 else ["decimal", "percent"]))
    return probability(
        f"{scene} What is the probability that it {attempt.fails}?",
        Step("The two probabilities make one whole", taken_from_one(given)),
        slips=[
            (given, f"That is the probability that it {attempt.does}. Take it from one whole."),
            ("1/2", "There are two outcomes, but they are not equally likely."),
        ],
    )


def not_from_a_mix(pick: Picker) -> SelfMarking:
    mix, counts = pick.story(MIXES), pick.some(range(2, 10), 3)
    which, total = pick.number(0, 2), sum(counts)
    kind, count = mix.kinds[which], counts[which]
    return probability(
        f"{mix.holding(counts)} {pick.name()} takes one at random. What is the probability that it is not"
        f" {kind}?",
        Step(f"Count all the {mix.things}", added(counts)),
        Step(f"Take the probability of {kind} from 1", f"1 − {count}/{total}"),
        slips=[
            (f"{count}/{total}", f"That is the probability that it is {kind}."),
            ("2/3", f"The kinds are not equally likely. Count the {mix.things}."),
        ],
    )


def how_many_are_not(pick: Picker) -> SelfMarking:
    mix, is_not = pick.story(MIXES), pick.chance("fraction", "decimal", low=30)
    kind, share = mix.kinds[0], other(is_not)
    total = value(share).denominator * pick.number(2, 6)
    count = int(total * value(share))
    insist(12 <= total <= 80)
    return amount(
        f"A {mix.holder} has {count} {kind} {mix.things} and some others. One is taken at random. The"
        f" probability that it is not {kind} is {is_not}. How many of the {mix.things} are not {kind}?",
        Step(f"P({kind})", taken_from_one(is_not)),
        Step(f"Find how many {mix.things} there are", f"{count} ÷ {share}"),
        Step(f"Take away the {kind} ones", f"{total} − {count}"),
        slips=[
            (str(total), f"That is all the {mix.things}. Take away the {kind} ones."),
            (
                f"{is_not} × {count}",
                f"The probability is a share of all the {mix.things}, not of the {kind} ones.",
            ),
        ],
    )


def times_as_likely(pick: Picker) -> SelfMarking:
    attempt, times = pick.story(ATTEMPTS), pick.number(2, 9)
    insist(attempt.low <= 100 * times / (times + 1) <= attempt.high)
    return probability(
        f"{pick.name()} {attempt.scene}. The probability that a {attempt.thing} {attempt.does} is {times}"
        f" times the probability that it {attempt.fails}. Find the probability that it {attempt.fails}.",
        Step(f"Call that probability one part. The other is {times} parts, so the whole is", f"1 + {times}"),
        Step("It is one of those parts", f"1/{times + 1}"),
        slips=[
            (f"1/{times}", "The two probabilities together make 1. How many parts is that?"),
            (f"{times}/{times + 1}", f"That is the probability that it {attempt.does}."),
        ],
    )


SKILLS = (
    Skill(
        "equally-likely",
        "Equally likely outcomes",
        [from_a_mix, a_letter],
        [from_a_mix, a_number],
        [two_ratios, after_a_change],
    ),
    Skill(
        "not",
        "The probability that it does not happen",
        [does_not_happen],
        [does_not_happen, not_from_a_mix],
        [how_many_are_not, times_as_likely],
    ),
)
