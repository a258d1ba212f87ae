"""The outcomes of two or more choices: listing them, and counting them."""

from itertools import combinations, permutations, product
from math import prod

from ....printing import blocks as b
from ....printing import figures
from ....questions.steps import Step
from ....questions.sums import amount, probability
from ....text.wording import counted, listed, plural
from ..from_steps import SelfMarking
from ..picker import NAMES, Picker, insist
from ..skill import Skill
from ..slips import share_slips
from ..stories import number_event

# What is being chosen, and its parts. Each part has its name and then its options.
MENUS = (
    ("lunch", "sandwich cheese egg tuna ham", "drink milk juice water tea", "fruit"),
    ("team uniform", "shirt red blue white green", "badge lion owl fox bear", "cap"),
    ("dessert", "sorbet mango mint lemon cherry", "topping nuts fudge sprinkles honey", "cone"),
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
THREE_GOES = (
    ("tosses a fair coin three times", "H for heads or T for tails", "HT", "heads"),
    (
        "spins a fair spinner three times. It is half red and half blue",
        "R for red or B for blue",
        "RB",
        "red",
    ),
    ("rolls a fair die three times", "O for odd or E for even", "OE", "odd"),
    ("turns left or right at random, at each of three corners", "L for left or R for right", "LR", "left"),
    (
        "guesses true or false at random, for each of three questions",
        "T for true or F for false",
        "TF",
        "true",
    ),
)
ROWS = ("sit on a bench", "stand in a line", "pose for a photo", "line up for a relay", "sit on a sledge")
CODES = ("bike lock", "locker", "door", "tablet", "suitcase", "safe")


def list_two_choices(pick: Picker) -> SelfMarking:
    whole, *parts = pick.story(MENUS)
    (one, *firsts), (other, *seconds) = (part.split() for part in parts[:2])
    across, down = pick.one(((2, 3), (3, 2), (4, 2), (3, 3)))
    firsts, seconds = pick.some(firsts, across), pick.some(seconds, down)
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


def list_three_goes(pick: Picker) -> SelfMarking:
    action, code, letters, word = pick.story(THREE_GOES)
    ways = ["".join(way) for way in product(letters, repeat=3)]
    event, counts = pick.one(
        (
            ("exactly one is", [1]),
            ("exactly two are", [2]),
            ("at least one is", [1, 2, 3]),
            ("all three are", [3]),
        )
    )
    wanted = [way for way in ways if way.count(letters[0]) in counts]
    table = b.table(("1st", "2nd", "3rd"), ways).needing(9)
    return probability(
        f"{pick.name()} {action}. List all the outcomes, writing {code}. Find the probability that {event}"
        f" {word}.",
        Step(
            "Go in order, changing the last letter first.",
            mark="B1 for every outcome, with none repeated.",
            picture=table.lighting((ways.index(way), column) for way in wanted for column in range(3)),
        ),
        Step(f"It happens in {len(wanted)} of the {len(ways)} outcomes", f"{len(wanted)}/{len(ways)}"),
        slips=[
            (f"{len(counts)}/4", "The same letters in another order are another outcome."),
            *share_slips(len(wanted), len(ways), "outcomes"),
        ],
        room=[b.Working(5)],
    )


def list_orders(pick: Picker) -> SelfMarking:
    action, names = pick.story(ROWS), sorted(pick.some(NAMES, 3))
    one, other = pick.some(names, 2)
    orders = list(permutations(names))
    event, wanted = pick.one(
        (
            (f"{one} is next to {other}", [way for way in orders if way[1] in (one, other)]),
            (f"{one} is not next to {other}", [way for way in orders if way[1] not in (one, other)]),
            (f"{one} is at one end", [way for way in orders if way[1] != one]),
        )
    )
    table = b.table(("1st", "2nd", "3rd"), orders).needing(12)
    return probability(
        f"{listed(names)} {action}, in an order that is chosen at random. List all the orders. Find the"
        f" probability that {event}.",
        Step(
            "Put each of them first in turn.",
            mark="B1 for every order, with none repeated.",
            picture=table.lighting((orders.index(way), column) for way in wanted for column in range(3)),
        ),
        Step(f"It happens in {len(wanted)} of the {len(orders)} orders", f"{len(wanted)}/{len(orders)}"),
        slips=share_slips(len(wanted), len(orders), "orders"),
        room=[b.Working(5)],
    )


def list_numbers(pick: Picker) -> SelfMarking:
    things, digits = pick.story(DIGITS), sorted(pick.some(range(1, 10), 4))
    insist(not {6, 9} <= set(digits))  # one could be turned over to make the other
    numbers = [10 * tens + ones for tens, ones in permutations(digits, 2)]
    event, wanted, _ = number_event(pick, numbers)
    return probability(
        f"Four {things} show {listed(digits)}. {pick.name()} takes two at random, and puts them side by side"
        " in the order that they came. List the numbers that this can make. Find the probability that the"
        f" number is {event}.",
        Step(
            (f"The numbers are {listed(numbers)}."),
            mark=("B1 for every number, with none repeated."),
            picture=figures.cards(numbers, wanted),
        ),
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


def missing_choice(pick: Picker) -> SelfMarking:
    whole, *parts = pick.story(MENUS)
    (one, two, last), (first, second, third) = (part.split()[0] for part in parts), pick.some(range(2, 9), 3)
    total = first * second * third
    return amount(
        f"{pick.name()} can choose from {counted(first, one)}, {counted(second, two)} and some {plural(last)}"
        f" for a {whole}, and takes one of each. There are {total} different outcomes. How many"
        f" {plural(last)} are there?",
        Step("The outcomes for the first two choices", f"{first} × {second}"),
        Step(f"Each {last} goes with all of those", f"{total} ÷ {first * second}"),
        slips=[(f"{total} − {first} − {second}", "The numbers of choices are multiplied, and not added.")],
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


def with_a_restriction(pick: Picker) -> SelfMarking:
    thing, length, highest = pick.story(CODES), pick.number(3, 4), pick.number(5, 9)
    words, endings = pick.one((("odd", (highest + 1) // 2), ("even", highest // 2)))
    others = [highest - n for n in range(1, length)]
    return amount(
        f"The code for {pick.name()}'s {thing} has {length} digits, each from 1 to {highest}. No digit is"
        f" used twice, and the last digit is {words}. How many codes are possible?",
        Step(
            f"Start with the last digit, which has {endings} choices. That leaves {others[0]} for the first."
        ),
        Step("Each digit after that has one choice fewer", " × ".join(map(str, (endings, *others)))),
        slips=[
            (str(endings * highest ** (length - 1)), "No digit can be used twice."),
            (str(highest * prod(others)), f"The last digit must be {words}."),
        ],
    )


SKILLS = (
    Skill(
        "list-outcomes",
        "Listing outcomes",
        [list_two_choices],
        [list_pairs, list_three_goes],
        [list_numbers, list_orders],
    ),
    Skill(
        "count-outcomes",
        "Counting outcomes by multiplying",
        [multiply_choices],
        [multiply_choices, missing_choice],
        [podium, with_a_restriction, league],
    ),
)
