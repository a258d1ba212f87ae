"""How often to expect something, by itself and along a frequency tree."""

from math import gcd

from ...charts.figures.tree import Twig
from ...printing import figures
from ...questions.question import Block
from ...questions.steps import Step, comes_to, other, value
from ...questions.sums import amount, probability
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import ATTEMPTS, Habit, crowd, number_event, numbered

STALLS = ("hoop game", "duck game", "prize wheel", "beanbag game", "treasure map game")


def expected(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, *(["fraction"] if pick.level == 1 else ["decimal", "percent"]))
    top, bottom = value(given).as_integer_ratio()
    trials = bottom * pick.number(3, 10) if pick.level == 1 else pick.number(40, 300, 20)
    slips = [(f"{other(given)} × {trials}", f"That is for the other outcome: it {attempt.fails}.")]
    if "/" in given and top > 1:
        slips.append((f"{trials} ÷ {bottom}", "Multiply by the top of the fraction too."))
    return amount(
        f"{scene} Out of {trials} {attempt.things}, how many would you expect {attempt.to_do}?",
        Step(f"Multiply the probability by the number of {attempt.things}", f"{given} × {trials}"),
        slips=slips,
    )


def expected_numbers(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    insist(1 < len(wanted) < len(numbers))
    trials, share = len(numbers) * pick.number(5, 30, 5), f"{len(wanted)}/{len(numbers)}"
    return amount(
        f"{scene} This is done {trials} times, with every number possible each time. How many times would you"
        f" expect the number to be {event}?",
        Step(f"Of the {len(numbers)} numbers, {len(wanted)} are {event}", share),
        Step("Multiply by the number of trials", f"{share} × {trials}"),
        slips=[
            (share, "That is the probability. Multiply it by the number of trials."),
            (f"{trials} ÷ {len(numbers)}", "That is for just one of the numbers."),
        ],
    )


def profit(pick: Picker) -> SelfMarking:
    game, wins = pick.story(STALLS), pick.chance("fraction", "decimal", high=30)
    players, cost, prize = (
        value(wins).denominator * pick.number(10, 40, 5),
        pick.number(2, 5),
        pick.number(6, 15),
    )
    winners = int(players * value(wins))
    insist((players - winners) * cost > winners * prize and players <= 400)
    return amount(
        f"A {game} at a school fair costs {cost} tokens to play. A player wins {prize} tokens with"
        f" probability {wins}, and otherwise gets nothing back. How many tokens should the game expect to"
        f" gain from {players} players?",
        Step("The players pay", f"{players} × {cost}"),
        Step("The expected number of winners", f"{wins} × {players}"),
        Step("Take away their prizes", f"{players * cost} − {winners} × {prize}"),
        slips=[
            (f"{winners} × {prize}", "That is what the game pays out. Take it from what the players pay."),
            (f"{players - winners} × {cost} − {winners} × {prize}", "The winners pay to play too."),
        ],
    )


def _tree(first: Habit, second: Habit, total: int, counts: tuple[object, ...]) -> Block:
    """The counts go down the page: a branch, its two ends, and then the other branch and its ends."""
    twigs = [
        Twig(
            label, str(whole), ends=[Twig(name, str(n)) for name, n in zip(second.labels, ends, strict=True)]
        )
        for label, (whole, *ends) in zip(first.labels, (counts[:3], counts[3:]), strict=True)
    ]
    return figures.tree(twigs, total)


def finish_frequencies(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    total = pick.number(40, 100, 10)
    do = pick.number(12, total - 12)
    both, second_only = pick.number(3, do - 3), pick.number(3, total - do - 3)
    neither = total - do - second_only
    return amount(
        f"The frequency tree is about {total} {person}s. Fill in its empty boxes. How many of the {person}s"
        f" neither {first.do} nor {second.do}?",
        Step(f"Those who do not {first.do}", f"{total} − {do}"),
        Step(f"Take away those of them who {second.do}", f"{total - do} − {second_only}"),
        slips=[
            (
                f"{total} − {second_only}",
                "Two branches add up to the box that they start from, not to the whole.",
            ),
            (f"{do} − {both}", f"Those {person}s do {first.do}."),
        ],
        figure=_tree(first, second, total, (do, both, "", "", second_only, "")),
        filled=_tree(first, second, total, (do, both, do - both, total - do, second_only, neither)),
    )


def frequencies_from_shares(pick: Picker) -> SelfMarking:
    person, (first, second, _) = crowd(pick)
    total, (left, right) = pick.number(60, 240, 20), pick.some(range(1, 6), 2)
    shares = [pick.chance("fraction" if pick.level == 2 else "percent", low=15, high=80) for _ in range(2)]
    insist(total % (left + right) == 0 and gcd(left, right) == 1 and shares[0] != shares[1])
    do = total * left // (left + right)
    routes = f"{shares[0]} × {do}", f"{shares[1]} × {total - do}"
    insist(all(value(route).denominator == 1 for route in routes))
    both, second_only = (int(comes_to(route)) for route in routes)
    split = f"{left}/{left + right} of them {first.do}"
    if pick.level == 3:
        split = f"the ratio of those who {first.do} to those who do not is {left} : {right}"
    text = (
        f"There are {total} {person}s, and {split}. Of those who do, {shares[0]} also {second.do}. Of the"
        f" rest, {shares[1]} {second.do}. Fill in the frequency tree."
    )
    steps = (
        Step(f"Those who {first.do}", f"{left}/{left + right} × {total}"),
        Step(f"Those of them who {second.do}", routes[0]),
        Step(f"Those of the rest who {second.do}", routes[1]),
    )
    blank = _tree(first, second, total, ("",) * 6)
    filled = _tree(
        first, second, total, (do, both, do - both, total - do, second_only, total - do - second_only)
    )
    if pick.level == 2:
        slips = [(str(both), "That is only one branch. Add the other one.")]
        last = Step("Add the two branches", f"{both} + {second_only}")
        return amount(f"{text} How many {second.do}?", *steps, last, slips=slips, figure=blank, filled=filled)
    return probability(
        f"{text} One {person} is picked at random. Find the probability that this {person} {second.does}.",
        *steps,
        Step(f"Together that is {both + second_only} of the {total}", f"{both + second_only}/{total}"),
        slips=[
            (f"{both}/{total}", "That is only one branch. Add the other one."),
            (" + ".join(shares), "The percentages are of different groups, so they cannot be added."),
        ],
        figure=blank,
        filled=filled,
    )


SKILLS = (
    Skill("expected-frequency", "Expected frequency", [expected], [expected, expected_numbers], [profit]),
    Skill(
        "frequency-trees",
        "Frequency trees",
        [finish_frequencies],
        [frequencies_from_shares],
        [frequencies_from_shares],
    ),
)
