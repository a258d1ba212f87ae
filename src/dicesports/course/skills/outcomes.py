"""The outcomes of two or more choices: listing them, counting them, and the sample space."""

from collections.abc import Callable
from itertools import combinations, permutations, product
from math import prod
from operator import add, mul

from ...printing import blocks as b
from ...printing import figures
from ...questions.steps import Step
from ...questions.sums import amount, probability
from ...text.wording import counted, listed
from ..paper.choices import Claim
from .from_steps import SelfMarking
from .picker import NAMES, Picker, insist
from .skill import Skill
from .slips import share_slips
from .stories import Kind, number_event

# What is being chosen, and its parts. Each part has its name and then its options.
MENUS = (
    ("lunch", "sandwich cheese egg tuna ham", "drink milk juice water tea", "fruit"),
    ("team uniform", "shirt red blue white green", "badge lion owl fox bear", "cap"),
    ("dessert", "scoop vanilla mint lemon cherry", "topping nuts fudge sprinkles honey", "cone"),
    ("day at camp", "sport tennis hockey rugby golf", "craft painting pottery knitting origami", "walk"),
    ("greeting card", "picture cat boat tree rocket", "border gold silver plain dotted", "message"),
    ("robot", "head square round flat pointed", "base wheels legs tracks springs", "voice"),
)
JOBS = ("be captains", "take the penalties", "carry the flag", "go first in a quiz", "feed the class fish")
DIGITS = ("cards", "fridge magnets", "wooden blocks", "tiles", "door plates")
LEAGUES = (
    ("friends in a chess league", "games"),
    ("teams in a hockey league", "games"),
    ("players in a tennis league", "matches"),
    ("schools in a quiz league", "quizzes"),
)
PODIUMS = ("runners in a race", "swimmers in a final", "bands in a contest", "cakes in a contest")
TWO_NUMBERS = (
    "One fair spinner shows {first}. Another shows {second}. {name} spins both",
    "One set of cards shows {first}. Another shows {second}. {name} takes a card at random from each",
    "One bag has balls numbered {first}. Another has {second}. {name} takes a ball at random from each",
    "One box has tiles numbered {first}. Another has {second}. {name} takes a tile at random from each",
)
TWO_ALIKE = ("rolls two fair dice", "spins two fair spinners", "spins two fair wheels", "spins two fair tops")
WAYS_TO_SCORE: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "+": ("adds the numbers", add),
    "×": ("multiplies the numbers", mul),
    "−": ("finds the difference between the numbers", lambda one, other: abs(one - other)),
}


def list_two_choices(pick: Picker) -> SelfMarking:
    whole, *parts = pick.story(MENUS)
    (one, *firsts), (other, *seconds) = (part.split() for part in parts[:2])
    firsts, seconds = pick.some(firsts, pick.number(2, 4)), pick.some(seconds, pick.number(2, 3))
    ways = [f"{first} and {second}" for first, second in product(firsts, seconds)]
    return amount(
        f"{pick.name()} chooses a {one} and a {other} for a {whole}. The {one} is {listed(firsts, 'or')}. The"
        f" {other} is {listed(seconds, 'or')}. List all the outcomes. How many are there?",
        Step(
            (f"Take each {one} in turn: {'; '.join(ways)}."),
            mark=("B1 for every outcome, with none repeated."),
        ),
        Step("Count them", str(len(ways))),
        slips=[
            (f"{len(firsts)} + {len(seconds)}", f"Each {one} can go with every {other}. List them in order.")
        ],
        room=[b.Working(5)],
    )


def list_pairs(pick: Picker) -> SelfMarking:
    job, names = pick.story(JOBS), sorted(pick.some(NAMES, pick.number(4, 5)))
    one, other = pick.some(names, 2)
    pairs = list(combinations(names, 2))
    event, wanted = pick.one(
        (
            (f"{one} is picked", sum(one in pair for pair in pairs)),
            (f"{one} and {other} are both picked", 1),
            (f"{one} is picked and {other} is not", sum(one in pair and other not in pair for pair in pairs)),
        )
    )
    written = listed(first[0] + second[0] for first, second in pairs)
    return probability(
        f"Two of {listed(names)} are picked at random to {job}. List all the possible pairs. What is the"
        f" probability that {event}?",
        Step(
            (f"By their first letters, the pairs are {written}."),
            mark=("B1 for every pair, with none repeated."),
        ),
        Step(f"It happens in {wanted} of the {len(pairs)} pairs", f"{wanted}/{len(pairs)}"),
        slips=[(f"1/{len(names)}", "Count pairs, not people."), *share_slips(wanted, len(pairs), "pairs")],
        room=[b.Working(5)],
    )


def list_numbers(pick: Picker) -> SelfMarking:
    things, digits = pick.story(DIGITS), sorted(pick.some(range(1, 10), 4))
    numbers = [10 * tens + ones for tens, ones in permutations(digits, 2)]
    event, wanted, _ = number_event(pick, numbers)
    return probability(
        f"Four {things} show {listed(digits)}. {pick.name()} takes two at random, and puts them side by side"
        " in the order that they came. List the numbers that this can make. Find the probability that the"
        f" number is {event}.",
        Step((f"The numbers are {listed(numbers)}."), mark=("B1 for every number, with none repeated.")),
        Step(f"Of those {len(numbers)}, count the ones that are {event}", f"{len(wanted)}/{len(numbers)}"),
        slips=[
            (f"{len(wanted)}/16", "The same one cannot be taken twice."),
            *share_slips(len(wanted), len(numbers), "numbers"),
        ],
        room=[b.Working(5)],
    )


def multiply_choices(pick: Picker) -> SelfMarking:
    whole, *parts = pick.story(MENUS)
    names = [part.split()[0] for part in parts[: pick.by_level(2, 3, 3)]]
    counts = [pick.number(2, 8) for _ in names]
    offered = listed(counted(count, name) for count, name in zip(counts, names, strict=True))
    slips = [(" + ".join(map(str, counts)), "Each choice can go with every one of the others, so multiply.")]
    return amount(
        f"{pick.name()} can choose from {offered} for a {whole}, and takes one of each. How many different"
        " outcomes are there?",
        Step("Multiply the numbers of choices", " × ".join(map(str, counts))),
        slips=[*slips, *([(str(prod(counts[:2])), f"Now choose the {names[2]} too.")] if counts[2:] else [])],
    )


def league(pick: Picker) -> SelfMarking:
    (scene, games), size = pick.story(LEAGUES), pick.number(5, 24)
    return amount(
        f"There are {size} {scene}. Each meets every other one once. How many {games} are there?",
        Step(f"Each of the {size} meets {size - 1} others", f"{size} × {size - 1}"),
        Step("That counts each meeting twice", f"{size * (size - 1)} ÷ 2"),
        slips=[
            (f"{size} × {size - 1}", "That counts each meeting twice, once for each side."),
            (f"{size} × {size}", "Nobody meets themselves."),
        ],
    )


def podium(pick: Picker) -> SelfMarking:
    scene, size = pick.story(PODIUMS), pick.number(5, 16)
    places = ("first", "second", "third")[: pick.number(2, 3)]
    return amount(
        f"There are {size} {scene}, and there are no ties. In how many ways can {listed(places)} place be"
        " filled?",
        Step(
            "Each place has one fewer to choose from", " × ".join(str(size - n) for n in range(len(places)))
        ),
        slips=[
            (str(size ** len(places)), "The winner cannot come second as well."),
            (f"{size} × {len(places)}", "Multiply the number of choices for each place."),
        ],
    )


def sample_space(pick: Picker) -> SelfMarking:
    first, second = (
        sorted(pick.some(range(1, pick.by_level(6, 7, 10)), pick.number(3, 4))) for _ in range(2)
    )
    sign = pick.one(pick.by_level("+", "++×", "×−"))
    action, score = WAYS_TO_SCORE[sign]
    scores = [score(one, other) for one, other in product(first, second)]
    target = pick.one(scores)
    if pick.level == 1:
        event, wanted = str(target), [n for n in scores if n == target]
    else:
        event, wanted, kind = number_event(pick, scores)
        insist(0 not in wanted or kind in (Kind.MORE, Kind.LESS))  # pupils are unsure whether 0 is even, say
    insist(len(wanted) > 1)
    scene = pick.story(TWO_NUMBERS).format(first=listed(first), second=listed(second), name=pick.name())
    task = pick.by_level(
        "The sample space shows every result.", "Fill in the sample space.", "Draw a sample space."
    )
    filled = figures.sample_space(first, second, sign, score)
    drawing = Step("Work out every square.", mark="B1 for a sample space that is all right.")
    drawn = [drawing] if pick.level > 1 else []
    return probability(
        f"{scene}, and {action}. {task} What is the probability that the result is {event}?",
        *drawn,
        Step(f"It is {event} in {len(wanted)} of the {len(scores)} squares", f"{len(wanted)}/{len(scores)}"),
        slips=[
            (
                f"{len(set(wanted))}/{len(set(scores))}",
                "The results are not equally likely. Count the squares.",
            ),
            *share_slips(len(wanted), len(scores), "squares"),
        ],
        figure=pick.by_level(filled, figures.sample_space(first, second, sign), None),
        filled=filled if drawn else None,
        room=[b.Working(pick.by_level(3, 3, 8))],
    )


def as_likely(pick: Picker) -> SelfMarking:
    action, name, sides = pick.story(TWO_ALIKE), pick.name(), pick.one((4, 6, 6, 8))
    one = pick.number(2, sides)
    other = pick.one((2 * sides + 2 - one, pick.number(one + 1, 2 * sides)))
    ways = [sides - abs(total - sides - 1) for total in (one, other)]
    return Claim(
        (name),
        (f"A total of {one} is just as likely as a total of {other}."),
        (ways[0] == ways[1]),
        (f"In the sample space, {one} has {counted(ways[0], 'square')} and {other} has {ways[1]}."),
        scene=(f"{name} {action}, each numbered 1 to {sides}, and adds the numbers."),
    ).in_words("Count the squares of the sample space for each total.")


SKILLS = (
    Skill("list-outcomes", "Listing outcomes", [list_two_choices], [list_pairs], [list_numbers]),
    Skill(
        "count-outcomes",
        "Counting outcomes by multiplying",
        [multiply_choices],
        [multiply_choices],
        [podium, league],
    ),
    Skill(
        "sample-space",
        "A probability from a sample space",
        [sample_space],
        [sample_space, as_likely],
        [sample_space],
    ),
)
